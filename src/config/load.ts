import { SetupError, SourceError } from "../core/errors.ts";
import { field, type Json, objectAt } from "../core/json.ts";
import type { SourceFile } from "../core/source-range.ts";
import { code } from "../core/wording.ts";
import { resolveInside } from "../source/paths.ts";
import type { Tree } from "../source/tree.ts";
import { SETTINGS_SCHEMA } from "./schema.ts";
import { DEFAULT_SETTINGS, type Settings, type TemplateSettings } from "./settings.ts";

export const SETTINGS_FILES: readonly string[] = [".github/template-guard.yml", ".github/template-guard.yaml"];

/** Give it the base tree, so that a change cannot loosen its own gate. Only the default file may be absent. */
export async function loadSettings(tree: Tree, file?: string): Promise<Settings> {
  const path = file ? (resolveInside(".", file) ?? file) : undefined;
  const named = path !== undefined && !SETTINGS_FILES.includes(path);
  const [source, second] = (named ? [path] : SETTINGS_FILES).flatMap((each) => read(tree, each) ?? []);
  if (source && second) throw new SetupError(`Both ${code(source.path)} and ${code(second.path)} exist. Keep one.`);
  if (source) return parseSettings(source);
  if (!named) return DEFAULT_SETTINGS;
  throw new SetupError(`The settings file ${code(path)} is not in the base commit. Merge it before naming it.`);
}

export async function parseSettings(source: SourceFile): Promise<Settings> {
  const { readYaml } = await import("./read-yaml.ts");
  const content = readYaml(source, SETTINGS_SCHEMA);
  return {
    include: stringsAt(content, "include") ?? [],
    exclude: stringsAt(content, "exclude") ?? [],
    requiredLabels: stringsAt(content, "required-labels"),
    severities: Object.fromEntries([...mapAt(content, "rules")].filter(([, severity]) => severity !== null)),
    templates: [...mapAt(content, "templates")].map(([glob, entry]) => [glob, templateSettings(entry)]),
  };
}

function templateSettings(entry: Json): TemplateSettings {
  return {
    variables: mapAt(entry, "variables"),
    parameters: mapAt(entry, "parameters"),
    requiredLabels: stringsAt(entry, "required-labels"),
  };
}

function stringsAt(content: Json, key: string): string[] | undefined {
  const list = field(content, key);
  return Array.isArray(list) ? list.map(String) : undefined;
}

function mapAt(content: Json, key: string): Map<string, Json> {
  return new Map(Object.entries(objectAt(content, [key])).map(([name, value = null]) => [name, value]));
}

function read(tree: Tree, path: string): SourceFile | undefined {
  try {
    return tree.source(path);
  } catch (error) {
    throw error instanceof SourceError ? new SetupError(error.message) : error;
  }
}
