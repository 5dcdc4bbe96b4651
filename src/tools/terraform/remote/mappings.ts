/** The `modules` setting, which says where a source's module really is, or that it holds no objects. */
import { posix } from "node:path";
import type { ModuleMapping } from "../../../config/settings.ts";
import { isCoderRegistry } from "../guarded-types.ts";
import { type ModuleSource, PUBLIC_REGISTRY } from "./module-source.ts";

export type Mapped =
  | { readonly kind: "no objects" }
  | { readonly kind: "folder"; readonly path: string }
  /** `allowed` is the mirror, which needs no other permission since the settings name it. */
  | { readonly kind: "fetch"; readonly source: ModuleSource; readonly allowed: readonly string[] };

/** The entry with the longest matching `source` decides. Coder's own modules hold no objects unless one says so. */
export function mapSource(source: ModuleSource, mappings: readonly ModuleMapping[]): Mapped {
  const inPackage = stepsOf(source.address);
  const steps = [...inPackage, ...(source.folder === "." ? [] : source.folder.split("/"))];
  const [match] = mappings
    .map((mapping) => ({ mapping, start: stepsOf(mapping.source.replace(/\?.*/, "")) }))
    .filter(
      ({ start }) => start.length > 0 && start.every((step, at) => step.toLowerCase() === steps[at]?.toLowerCase()),
    )
    .sort((a, b) => b.start.length - a.start.length);
  const { folder, mirror, objects = !isCoderRegistry(source.address) } = match?.mapping ?? {};
  const matched = match?.start.length ?? 0;
  if (folder !== undefined) {
    const version = source.version?.replace(/^\s*=\s*/, "") ?? "";
    const path = posix.join(
      folder.replaceAll("{version}", () => version),
      ...steps.slice(matched),
    );
    return { kind: "folder", path };
  }
  if (mirror === undefined) return objects ? { kind: "fetch", source, allowed: [] } : { kind: "no objects" };
  const start = mirror.replace(source.kind === "registry" ? /^\w+:\/\// : /^git::/, "").replace(/\/+$/, "");
  const rest = inPackage.slice(matched);
  const address = [start, ...rest].join("/") + (rest.length > 0 && source.address.endsWith(".git") ? ".git" : "");
  return { kind: "fetch", source: { ...source, address }, allowed: [start] };
}

/** The host and each part of the path, whatever the protocol. */
function stepsOf(address: string): string[] {
  const bare = address.replace(/^(\w+::)?(\w+:\/\/)?([^@/]*@)?/, "").replace(/^([\w.-]+):(?!\d+(\/|$))/, "$1/");
  const steps = bare.split("/").flatMap((step) => step.replace(/\.git$/, "") || []);
  return steps.length === 0 || /[.:]|^localhost$/.test(steps[0] ?? "") ? steps : [PUBLIC_REGISTRY, ...steps];
}
