import { field } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import { asText } from "../../kube/values.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { parseFile } from "../../yaml/parse.ts";
import { treeOf, unpack } from "./archive.ts";
import { Cache, digestOf, requireDigest } from "./cache.ts";
import { publishedIn } from "./chart-index.ts";
import { FetchError, UnreachableError } from "./fetch-error.ts";
import { download, webAddress } from "./http.ts";
import { highestTag, type Layer, OciRepository, referenceIn } from "./oci.ts";
import type { Session } from "./session.ts";
import type { ArtifactSource, ChartSource, FetchedChart } from "./sources.ts";
import { highestIn, isExact } from "./versions.ts";

const CHART_LAYERS = ["application/vnd.cncf.helm.chart.content.v1.tar+gzip", "application/tar+gzip"];

export async function chartFrom(session: Session, source: ChartSource): Promise<FetchedChart> {
  const { name = "", insecure } = source;
  const base = source.repository.replace(/\/+$/, "");
  const [version, digest] = splitDigest(source);
  if (/^https?:\/\//i.test(base)) {
    const repository = webAddress(`${base}/`);
    const get = (): Promise<Layer> => fromIndex(session, repository, name, version, digest);
    return chartIn(session, await orLastKnown(new Cache(session, repository), [base, name], digest ?? version, get));
  }
  const repository = new OciRepository(session, name === "" ? base : `${base}/${name}`, insecure);
  const get = async (): Promise<Layer> =>
    repository.layer(
      digest ?? (isExact(version) ? version : highestTag(await repository.tags(), version)),
      CHART_LAYERS,
    );
  return chartIn(session, await orLastKnown(repository.cache, [base, name], digest ?? version, get));
}

export async function chartArtifactFrom(session: Session, source: ArtifactSource): Promise<FetchedChart> {
  const repository = new OciRepository(session, source.url, source.insecure);
  const reference = await referenceIn(repository, source);
  const get = (): Promise<Layer> => repository.layer(reference, source.mediaType ? [source.mediaType] : undefined);
  return chartIn(session, await orLastKnown(repository.cache, [source.url, source.mediaType], reference, get));
}

/** Helm also takes `1.2.3@sha256:…` as a version. */
function splitDigest({ version = "", digest }: ChartSource): [version: string, digest: string | undefined] {
  const [, plain = "", appended] = /^(.*?)@?(sha256:.*)?$/s.exec(version.trim()) ?? [];
  const chosen = digest || appended;
  return [plain, chosen && requireDigest(chosen)];
}

async function fromIndex(
  session: Session,
  repository: URL,
  name: string,
  range: string,
  digest?: string,
): Promise<Layer> {
  const published = await publishedIn(session, repository, name);
  const versions = published.map(({ version }) => version);
  // Helm takes a version that is spelled just so before it reads the text as a range.
  const wanted = digest ?? (versions.includes(range) ? range : highestIn(versions, range));
  const entry = published.find((each) => (digest ? each.digest : each.version) === wanted);
  if (entry === undefined) throw new FetchError("the repository lists no archive with that digest");
  const [, registry, tag = entry.version] = /^(oci:\/\/.*?)(?::([\w.+-]+))?$/.exec(entry.address) ?? [];
  if (registry !== undefined) {
    session.refer(repository, webAddress(registry.replace("oci:", "https:")));
    return new OciRepository(session, registry).layer(tag, CHART_LAYERS);
  }
  const url = webAddress(entry.address, repository);
  session.refer(repository, url);
  return session.once(["archive", url, entry.digest], async () => {
    const get = async (): Promise<Buffer> => (await download(session, url)).body;
    const content = await (entry.digest ? new Cache(session, repository).verified(entry.digest, get) : get());
    return { content, digest: digestOf(content) };
  });
}

/**
 * The source says which digest a version has, since the cache could be wrong about that. Only when its host is
 * unreachable does an exact version mean what it meant last time.
 */
async function orLastKnown(cache: Cache, chart: unknown, version: string, get: () => Promise<Layer>): Promise<Layer> {
  if (!isExact(version) && !version.startsWith("sha256:")) return get();
  const name = digestOf(JSON.stringify([chart, version])).replace("sha256:", "version-");
  const known = (await cache.read(name))?.toString() ?? "";
  try {
    const layer = await get();
    const digests = `${digestOf(layer.content)} ${layer.digest}`;
    if (digests !== known) await cache.write(name, digests);
    return layer;
  } catch (error) {
    const [ofContent = "", digest] = known.split(" ");
    const content = error instanceof UnreachableError ? await cache.blob(ofContent) : undefined;
    if (content === undefined || digest === undefined) throw error;
    return { content, digest };
  }
}

async function chartIn(session: Session, { content, digest }: Layer): Promise<FetchedChart> {
  const tree = await session.once(["chart", digestOf(content)], () => chartTree(content));
  const version = unlessUnreadable(() => {
    const file = tree.source("Chart.yaml");
    return file && asText(field(parseFile(file), "version") ?? "");
  });
  if (version === undefined) throw new FetchError(`the archive has no readable ${code("Chart.yaml")}`);
  return { tree, version, digest, archive: content };
}

async function chartTree(archive: Buffer): Promise<Tree> {
  const inChart = [...(await unpack(archive))].flatMap(([path, entry]) => {
    const rest = path.slice(path.indexOf("/") + 1);
    // Helm applied `.helmignore` when it packed the chart. In a folder it would apply it again, to the subcharts too.
    return entry.kind === "file" && path.includes("/") && rest !== ".helmignore" ? [[rest, entry] as const] : [];
  });
  return treeOf(new Map(inChart));
}
