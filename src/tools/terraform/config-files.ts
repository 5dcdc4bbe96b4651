import { SourceError } from "../../core/errors.ts";
import type { SourceFile } from "../../core/source-range.ts";
import { parseJsonBody } from "../../hcl/json-syntax.ts";
import { parseHcl } from "../../hcl/parse.ts";
import type { Body } from "../../hcl/syntax.ts";
import { hasEnding, joinPath, nameOf } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";

export const CONFIG_ENDINGS = [".tf", ".tf.json", ".tofu", ".tofu.json"];
export const LOCK_FILE = ".terraform.lock.hcl";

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

/** Oldest first. Dense text takes a hundred times its length as a tree, so only so much is kept. */
const parsed = new Map<SourceFile, Body | SourceError>();
const MOST_PARTS_KEPT = 100_000;
let partsKept = 0;

/** Throws a `SourceError` if the file does not parse. */
export function parseConfigFile(source: SourceFile): Body {
  const outcome = parsed.get(source) ?? remember(source);
  if (outcome instanceof SourceError) throw outcome;
  return outcome;
}

function remember(source: SourceFile): Body | SourceError {
  for (const [old, outcome] of parsed) {
    if (partsKept <= MOST_PARTS_KEPT) break;
    partsKept -= partsOf(outcome);
    parsed.delete(old);
  }
  const outcome = parse(source);
  parsed.set(source, outcome);
  partsKept += partsOf(outcome);
  return outcome;
}

function parse(source: SourceFile): Body | SourceError {
  try {
    return source.path.endsWith(".json") ? parseJsonBody(source) : parseHcl(source);
  } catch (error) {
    if (error instanceof SourceError) return error;
    throw error;
  }
}

function partsOf(outcome: Body | SourceError): number {
  return outcome instanceof SourceError ? 1 : (outcome.parts ?? 1);
}

export const VAR_FILE_ENDINGS = [".tfvars", ".tfvars.json"];

export function isOverrideFile(path: string): boolean {
  return /(^|[/_])override\.(tf|tofu)(\.json)?$/.test(path);
}

/** Whether Terraform reads a file of this name in the root's directory without being told to. */
export function isLoadedUnasked(name: string): boolean {
  return /^(terraform|.*\.auto)\.tfvars(\.json)?$/.test(name);
}
