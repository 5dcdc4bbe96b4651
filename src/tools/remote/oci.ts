/** The reading half of the OCI distribution protocol. */
import { type Json, listAt, stringAt } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import { treeOf, unpack } from "./archive.ts";
import { Cache, digestOf, requireDigest } from "./cache.ts";
import { FetchError } from "./fetch-error.ts";
import { type Answer, ask, download, jsonIn, orPlain, successful, webAddress } from "./http.ts";
import type { Session } from "./session.ts";
import type { ArtifactSource, Fetched } from "./sources.ts";
import { highestIn } from "./versions.ts";

const MANIFESTS = "application/vnd.oci.image.manifest.v1+json, application/vnd.docker.distribution.manifest.v2+json";
const MOST_PAGES = 200;

export interface Layer {
  readonly content: Buffer;
  /** The manifest's. */
  readonly digest: string;
}

export async function artifactFrom(session: Session, source: ArtifactSource): Promise<Fetched> {
  const repository = new OciRepository(session, source.url, source.insecure);
  const reference = await referenceIn(repository, source);
  const { content, digest } = await repository.layer(reference, source.mediaType ? [source.mediaType] : undefined);
  const tree = await session.once(["artifact", digestOf(content)], async () => treeOf(await unpack(content)));
  return { tree, version: reference.replaceAll("_", "+"), digest };
}

/** The tag or digest, chosen in the order that Flux has. */
export async function referenceIn(repository: OciRepository, source: ArtifactSource): Promise<string> {
  const { digest, semver, semverFilter, tag } = source;
  if (digest) return requireDigest(digest);
  if (!semver) return tag || "latest";
  const tags = await repository.tags();
  return highestTag(semverFilter ? await matching(tags, semverFilter) : tags, semver);
}

/** A tag cannot hold a `+`, so a version has `_` in its place. */
export function highestTag(tags: readonly string[], range: string): string {
  const versions = tags.filter((tag) => /^v?\d+\.\d+\.\d+/.test(tag)).map((tag) => tag.replaceAll("_", "+"));
  return highestIn(versions, range);
}

async function matching(tags: readonly string[], filter: string): Promise<string[]> {
  const { RE2JS } = await import("re2js");
  try {
    const pattern = RE2JS.compile(filter);
    return tags.filter((tag) => pattern.matcher(tag).find());
  } catch {
    throw new FetchError(`the filter ${code(filter)} is not a regular expression`);
  }
}

export class OciRepository {
  readonly cache: Cache;
  readonly #session: Session;
  readonly #root: URL;
  readonly #name: string;
  readonly #isInsecure: boolean;

  constructor(session: Session, address: string, insecure = false) {
    const [, host, name] = /^(?:oci:\/\/)?([\w.-]+(?::\d+)?)\/(\w[\w.-]*(?:\/\w[\w.-]*)*)\/?$/.exec(address) ?? [];
    if (host === undefined || name === undefined) throw new FetchError("that is not the address of an OCI repository");
    const isDockerHub = /^(index\.)?docker\.io$/.test(host);
    this.#session = session;
    this.#name = name;
    this.#root = webAddress(`https://${isDockerHub ? "registry-1.docker.io" : host}/v2/${name}/`);
    this.#isInsecure = insecure;
    this.cache = new Cache(session, this.#root);
  }

  tags(): Promise<string[]> {
    return this.#session.once(["tags", this.#root], async () => {
      const tags: Json[] = [];
      let next: string | undefined = "tags/list";
      for (let pages = 0; next !== undefined; pages++) {
        if (pages === MOST_PAGES) throw new FetchError(`the list of tags is longer than ${MOST_PAGES} pages`);
        const { body, headers }: Answer = await this.#get(next, "application/json");
        for (const tag of listAt(jsonIn(body, "the list of tags"), ["tags"])) tags.push(tag);
        next = /<[^>?]*(\?[^>]*)>;\s*rel="?next/.exec(String(headers.link))?.[1]?.replace("?", "tags/list?");
      }
      return tags.filter((tag) => typeof tag === "string");
    });
  }

  /** The first layer with one of `mediaTypes`, or without them the first of all. */
  async layer(reference: string, mediaTypes?: readonly string[]): Promise<Layer> {
    const manifest = await this.#manifest(reference.replaceAll("+", "_"));
    const layer = listAt(jsonIn(manifest, "the manifest"), ["layers"]).find(
      (each) => mediaTypes?.includes(stringAt(each, ["mediaType"]) ?? "") ?? true,
    );
    const digest = stringAt(layer, ["digest"]);
    if (digest === undefined) {
      throw new FetchError(`it has no layer${mediaTypes?.[0] ? ` of the type ${code(mediaTypes[0])}` : ""}`);
    }
    const content = await this.#session.once(["blob", this.#root, digest], () =>
      this.cache.verified(digest, async () => (await this.#get(`blobs/${digest}`)).body),
    );
    return { content, digest: digestOf(manifest) };
  }

  async #manifest(reference: string): Promise<Buffer> {
    const isDigest = reference.includes(":");
    if (!isDigest && !/^\w[\w.-]{0,127}$/.test(reference)) throw new FetchError(`${code(reference)} is not a tag`);
    const get = async (): Promise<Buffer> => (await this.#get(`manifests/${reference}`, MANIFESTS)).body;
    return this.#session.once(["manifest", this.#root, reference], () =>
      isDigest ? this.cache.verified(reference, get) : get(),
    );
  }

  async #get(path: string, accept?: string): Promise<Answer> {
    const session = this.#session;
    let url = new URL(path, this.#root);
    const attempt = (at: URL): Promise<Answer> => {
      url = at;
      return ask(session, at, { accept, basicOnly: true });
    };
    const first = await orPlain(url, attempt, this.#isInsecure);
    const challenge = first.headers["www-authenticate"] ?? "";
    const wantsToken = first.status === 401 && first.url.origin === url.origin && /^bearer /i.test(challenge);
    if (!wantsToken) return successful(session, first);
    return download(session, url, { accept, bearer: await this.#token(challenge, url) });
  }

  /** The token service may be another host. Like any host, it gets only the login that was given for it. */
  #token(challenge: string, registry: URL): Promise<string> {
    return this.#session.once(["token", this.#root], async () => {
      const parameter = (name: string): string => new RegExp(`\\b${name}="([^"]*)"`).exec(challenge)?.[1] ?? "";
      const url = webAddress(parameter("realm"), registry);
      this.#session.refer(registry, url);
      url.searchParams.set("service", parameter("service"));
      url.searchParams.set("scope", `repository:${this.#name}:pull`);
      const answer = jsonIn((await download(this.#session, url, { basicOnly: true })).body, "the registry's token");
      return stringAt(answer, ["token"]) ?? stringAt(answer, ["access_token"]) ?? "";
    });
  }
}
