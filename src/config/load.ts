import { SourceError } from "../core/errors.ts";
import type { SourceFile } from "../core/source-range.ts";
import { code } from "../core/wording.ts";
import { resolveInside } from "../source/paths.ts";
import type { Tree } from "../source/tree.ts";
import { SettingsError } from "./error.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";

export const SETTINGS_FILES: readonly string[] = [".github/template-guard.yml", ".github/template-guard.yaml"];

/** Give it the base tree, so that a change cannot loosen its own gate. Only the default file may be absent. */
export async function loadSettings(tree: Tree, file?: string): Promise<Settings> {
  const paths = settingsPaths(file);
  const [source, second] = paths.flatMap((each) => read(tree, each) ?? []);
  if (source && second) throw new SettingsError(`Both this and ${code(source.path)} exist. Keep one.`, second.path);
  if (source) return parseSettings(source);
  if (paths === SETTINGS_FILES) return DEFAULT_SETTINGS;
  throw new SettingsError("This settings file is not in the base commit. Merge it before naming it.", paths.join());
}

export async function parseSettings(source: SourceFile): Promise<Settings> {
  return (await import("./parse.ts")).settingsIn(source);
}

/** The places that the settings may be in. */
export function settingsPaths(file: string | undefined): readonly string[] {
  const path = file ? (resolveInside(".", file) ?? file) : undefined;
  return path === undefined || SETTINGS_FILES.includes(path) ? SETTINGS_FILES : [path];
}

function read(tree: Tree, path: string): SourceFile | undefined {
  try {
    return tree.source(path);
  } catch (error) {
    throw error instanceof SourceError ? new SettingsError(error.message, path) : error;
  }
}
