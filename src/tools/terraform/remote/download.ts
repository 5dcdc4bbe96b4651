/** Gets a module's package from git, a registry, an archive or an OCI registry. */
import { posix } from "node:path";
import { listAt, stringAt } from "../../../core/json.ts";
import { code } from "../../../core/wording.ts";
import { resolveInside } from "../../../source/paths.ts";
import type { Tree } from "../../../source/tree.ts";
import { treeOf, unpack } from "../../remote/archive.ts";
import { FetchError } from "../../remote/fetch-error.ts";
import { repositoryFrom } from "../../remote/git.ts";
import { download, jsonIn, orPlain, webAddress } from "../../remote/http.ts";
import { artifactFrom } from "../../remote/oci.ts";
import type { Session } from "../../remote/session.ts";
import { chooseVersion } from "./constraints.ts";
import { type ModuleSource, parseModuleSource } from "./module-source.ts";

export interface Package {
  readonly tree: Tree;
  /** The module's folder in it. */
  readonly folder: string;
  readonly version: string | undefined;
}

export async function downloadModule(session: Session, source: ModuleSource): Promise<Package> {
  const { tree, folder, version } = await packageOf(session, source);
  const inside = resolveInside(".", folder);
  if (inside === undefined || tree.filesBelow(inside).length === 0)
    throw new FetchError(`it has no folder ${code(folder)}`);
  return { tree, folder: inside, version };
}

async function packageOf(session: Session, source: ModuleSource): Promise<Package> {
  const { kind, address, folder, version, query } = source;
  switch (kind) {
    case "registry":
      return fromRegistry(session, source);
    case "git":
      return { tree: (await repositoryFrom(session, { url: address, ref: version })).tree, folder, version };
    case "oci": {
      const reference = version?.startsWith("sha256:") ? { digest: version } : { tag: version };
      return { tree: (await artifactFrom(session, { url: address, ...reference })).tree, folder, version };
    }
    case "archive": {
      const url = webAddress(query === "" ? address : `${address}?${query}`);
      const tree = await session.once(["module archive", url], async () =>
        treeOf(await unpack((await download(session, url)).body)),
      );
      // A forge's archive has one folder at the top, for which registries write `*`.
      return { tree, folder: folder.replace(/^\*(?=\/|$)/, () => tree.paths()[0]?.split("/")[0] ?? "*"), version };
    }
    case "unsupported":
      throw new FetchError(
        "only git, registries and archives over HTTP are supported",
        "Map it to a folder or a mirror under `modules` in the settings.",
      );
  }
}

/** The module registry protocol: where the service is, which versions it has, and where one of them is. */
async function fromRegistry(session: Session, source: ModuleSource): Promise<Package> {
  const [host = "", ...names] = source.address.split("/");
  const service = await session.once(["module service", host], () => serviceOf(session, host));
  const root = webAddress(`${names.join("/")}/`, service);
  const versions = await session.once(["module versions", root], async () => {
    const answer = jsonIn((await download(session, new URL("versions", root))).body, "the list of versions");
    return listAt(answer, ["modules", 0, "versions"]).flatMap((each) => stringAt(each, ["version"]) ?? []);
  });
  const version = chooseVersion(versions, source.version);
  const location = await session.once(["module location", root, version], () => locationOf(session, root, version));
  if (location.kind === "registry") throw new FetchError("the registry points at a registry in turn");
  const { tree, folder } = await packageOf(session, location);
  return { tree, folder: posix.join(folder, source.folder), version };
}

async function serviceOf(session: Session, host: string): Promise<URL> {
  const { body, url } = await orPlain(webAddress(`https://${host}/.well-known/terraform.json`), (at) =>
    download(session, at),
  );
  const service = stringAt(jsonIn(body, `the list of services of ${code(host)}`), ["modules.v1"]);
  if (service === undefined) throw new FetchError(`${code(host)} is not a module registry`);
  return webAddress(service.replace(/\/?$/, "/"), url);
}

async function locationOf(session: Session, root: URL, version: string): Promise<ModuleSource> {
  const { headers, body, url } = await download(session, new URL(`${encodeURIComponent(version)}/download`, root));
  const location = String(
    headers["x-terraform-get"] ?? stringAt(jsonIn(body, "the download's address"), ["location"]) ?? "",
  );
  const source = parseModuleSource(/^\.{0,2}\//.test(location) ? webAddress(location, url).href : location);
  // A signed address often has no ending that names an archive.
  const isWeb = source.kind === "unsupported" && /^https?:/.test(source.address);
  const found = isWeb ? { ...source, kind: "archive" as const, query: /\?(.*)/s.exec(location)?.[1] ?? "" } : source;
  // What a private registry points at is private too, whichever host has it.
  const host = /^(?:\w+:\/\/)?(?:[^@/]*@)?([\w.-]+(?::\d+)?)/.exec(found.address)?.[1];
  if (host !== undefined) session.refer(webAddress(`https://${host}`), root);
  return found;
}
