import { SetupError, SourceError } from "../core/errors.ts";
import { field, type Json, listAt, objectAt, stringAt } from "../core/json.ts";
import type { RuleId } from "../core/rule-ids.ts";
import type { SourceFile } from "../core/source-range.ts";
import { code } from "../core/wording.ts";
import { resolveInside } from "../source/paths.ts";
import type { Tree } from "../source/tree.ts";
import { SETTINGS_SCHEMA } from "./schema.ts";
import {
  DEFAULT_SETTINGS,
  type Policy,
  type Settings,
  type TemplateSettings,
  type Vcluster,
  type Waiver,
} from "./settings.ts";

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
    format: field(content, "format") === true,
    crds: stringsAt(content, "crds") ?? [],
    remoteSources: stringsAt(content, "remote-sources") ?? [],
    policies: listAt(content, ["policies"]).map(policy),
    podTemplates: new Map([...mapAt(content, "pod-templates")].map(([kind, path]) => [kind, String(path)])),
    vcluster: vcluster(field(content, "vcluster")),
    waivers: listAt(content, ["waivers"]).map(waiver),
  };
}

function templateSettings(entry: Json): TemplateSettings {
  return {
    variables: mapAt(entry, "variables"),
    parameters: mapAt(entry, "parameters"),
    requiredLabels: stringsAt(entry, "required-labels"),
    values: stringsAt(entry, "values"),
    valueSets: new Map([...mapAt(entry, "value-sets")].map(([name, files]) => [name, listAt(files, []).map(String)])),
    releaseName: stringAt(entry, ["release-name"]),
    namespace: stringAt(entry, ["namespace"]),
  };
}

function policy(entry: Json): Policy {
  if (typeof entry === "string") return { path: entry };
  return {
    name: String(field(entry, "name")),
    selector: stringAt(entry, ["selector"]) ?? objectAt(entry, ["selector"]),
    namespace: stringAt(entry, ["namespace"]),
  };
}

function vcluster(entry: Json | undefined): Vcluster | undefined {
  if (!entry) return undefined;
  return {
    name: String(field(entry, "name")),
    version: field(entry, "version")?.toString(),
    syncLabels: stringsAt(entry, "syncLabels") ?? [],
  };
}

function waiver(entry: Json): Waiver {
  return {
    rule: field(entry, "rule") as RuleId,
    template: String(field(entry, "template")),
    object: stringAt(entry, ["object"]),
    reason: String(field(entry, "reason")),
    expires: stringAt(entry, ["expires"]),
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
