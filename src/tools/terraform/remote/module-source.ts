/** What the `source` of a module call means, by Terraform's rules. */
import { posix } from "node:path";

export const PUBLIC_REGISTRY = "registry.terraform.io";

export interface ModuleSource {
  readonly kind: "registry" | "git" | "archive" | "oci" | "unsupported";
  /** Where the package is, without the folder in it or the version. For a registry, `host/namespace/name/provider`. */
  readonly address: string;
  /** The module's folder in the package, or `.`. */
  readonly folder: string;
  /** A registry's version constraint, a git ref, or an OCI tag or digest. */
  readonly version: string | undefined;
  /** What an archive's address has after `?`, which may be a signature. */
  readonly query: string;
}

const REGISTRY = /^(?:([\w-]+(?:\.[\w-]+)+(?::\d+)?)\/)?(\w[\w-]*\/\w[\w-]*\/[0-9a-z]+)$/;
const FORGE = /^((?:github\.com|bitbucket\.org)\/[^/]+\/[^/]+)(?:\/(.*))?$/;
const ARCHIVE = /\.(zip|tar|tar\.gz|tgz)$/;

export function isLocalSource(source: string): boolean {
  return /^(\.\.?([/\\]|$)|\/)/.test(source);
}

/** `constraint` is the call's `version`, which only a registry takes. */
export function parseModuleSource(text: string, constraint?: string): ModuleSource {
  const [, forced, location = "", search = ""] = /^(?:(\w+)::)?([^?]*)(?:\?(.*))?$/s.exec(text) ?? [];
  const [, address = "", inner = ""] = /^((?:\w+:\/\/)?.*?)(?:\/\/(.*))?$/s.exec(location) ?? [];
  const parameters = new URLSearchParams(search);
  const make = (kind: ModuleSource["kind"], at: string, version?: string | null, above = ""): ModuleSource => {
    const folder = posix.join(".", above, inner).replace(/\/$/, "");
    const query = search.replace(/(^|&)(archive|checksum)=[^&]*/g, "").replace(/^&/, "");
    return { kind, address: at, folder, version: version || undefined, query: kind === "archive" ? query : "" };
  };
  const [, repository, below] = FORGE.exec(address) ?? [];
  if (repository !== undefined) return make("git", repository, parameters.get("ref"), below);
  if (forced === "git" || (!forced && address.startsWith("git@"))) return make("git", address, parameters.get("ref"));
  if (forced && !/^https?$/.test(forced)) return make("unsupported", `${forced}::${address}`);
  const [, host = PUBLIC_REGISTRY, name] = REGISTRY.exec(address) ?? [];
  if (name !== undefined) return make("registry", `${host.toLowerCase()}/${name}`, constraint);
  if (address.startsWith("oci://")) return make("oci", address, parameters.get("digest") ?? parameters.get("tag"));
  const isArchive = /^https?:\/\//.test(address) && (ARCHIVE.test(address) || parameters.has("archive"));
  return make(isArchive ? "archive" : "unsupported", address);
}

/** The address, the folder and the version, for a reader. */
export function showModuleSource({ address, folder, version }: ModuleSource): string {
  const place = address.replace(`${PUBLIC_REGISTRY}/`, "") + (folder === "." ? "" : `//${folder}`);
  return version === undefined ? place : `${place} ${version}`;
}

/** The provider that a registry's module is for. Other sources do not say. */
export function providerOf({ kind, address }: ModuleSource): string | undefined {
  return kind === "registry" ? address.slice(address.lastIndexOf("/") + 1) : undefined;
}
