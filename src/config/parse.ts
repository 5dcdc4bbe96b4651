import { SetupError } from "../core/errors.ts";
import { field, type Json, listAt, objectAt, stringAt } from "../core/json.ts";
import type { RuleId } from "../core/rule-ids.ts";
import type { SourceFile } from "../core/source-range.ts";
import { parseSelector } from "../kube/selecting/parse.ts";
import { readYaml } from "./read-yaml.ts";
import { SETTINGS_SCHEMA } from "./schema.ts";
import type { Policy, Settings, TemplateSettings, Vcluster, Waiver } from "./settings.ts";
import { type Fault, faultsIn } from "./validate.ts";

export function settingsIn(source: SourceFile): Settings {
  const content = readYaml(source, faultsInSettings);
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

function* faultsInSettings(content: Json): Generator<Fault> {
  yield* faultsIn(content, SETTINGS_SCHEMA);
  for (const [index, entry] of listAt(content, ["policies"]).map(policy).entries()) {
    try {
      if ("selector" in entry) parseSelector(entry.selector);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      yield { path: ["policies", index, "selector"], message: error.message };
    }
  }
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
