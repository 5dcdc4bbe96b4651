import type { SourceFile } from "../core/source-range.ts";
import { parseJsonBody } from "../hcl/json-syntax.ts";
import { parseHcl } from "../hcl/parse.ts";
import type { Body } from "../hcl/syntax.ts";
import { hasEnding, joinPath, nameOf } from "../source/paths.ts";
import type { Tree } from "../source/tree.ts";

export const CONFIG_ENDINGS = [".tf", ".tf.json", ".tofu", ".tofu.json"];

/** Terraform skips hidden files. Editors' backups (`main.tf~`, `#main.tf#`) already have other endings. */
export function isConfigFile(path: string): boolean {
  return hasEnding(path, CONFIG_ENDINGS) && !nameOf(path).startsWith(".");
}

/** The paths of a module's files, sorted. As in OpenTofu, `x.tofu` takes the place of `x.tf`. */
export function configFilesIn(tree: Tree, directory: string): string[] {
  const names = new Set(tree.filesIn(directory).filter(isConfigFile));
  const isShadowed = (name: string): boolean =>
    /\.tf(\.json)?$/.test(name) && names.has(name.replace(/\.tf(\.json)?$/, ".tofu$1"));
  return [...names].filter((name) => !isShadowed(name)).map((name) => joinPath(directory, name));
}

const bodies = new WeakMap<SourceFile, Body>();

/** Throws a `SourceError` if the file does not parse. */
export function parseConfigFile(source: SourceFile): Body {
  const body = bodies.get(source) ?? (source.path.endsWith(".json") ? parseJsonBody(source) : parseHcl(source));
  bodies.set(source, body);
  return body;
}
