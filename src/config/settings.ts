import type { Json, JsonObject } from "../core/json.ts";
import type { RuleId, Severity } from "../core/rule-ids.ts";
import { covers } from "./glob.ts";

/** Paths in the settings start at the repository's root, except values files. */
export interface Settings {
  /** Globs over template directories. An empty `include` takes every template. */
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  /** Unset means Coder's standard set for Coder templates, and none for others. */
  readonly requiredLabels: readonly string[] | undefined;
  readonly severities: Readonly<Partial<Record<RuleId, Severity | "off">>>;
  /** Settings for the templates that match a glob. Later entries override earlier ones. */
  readonly templates: readonly (readonly [glob: string, settings: Partial<TemplateSettings>])[];
  /** Whether to run `terraform fmt -check`. */
  readonly format: boolean;
  /** Files, directories or globs. */
  readonly crds: readonly string[];
  /** The beginnings of addresses that chart dependencies and bases may be fetched from. */
  readonly remoteSources: readonly string[];
  readonly policies: readonly Policy[];
  /** By kind, the dotted path of a custom resource's pod template. */
  readonly podTemplates: ReadonlyMap<string, string>;
  readonly vcluster: Vcluster | undefined;
  readonly waivers: readonly Waiver[];
}

export interface TemplateSettings {
  readonly variables: ReadonlyMap<string, Json>;
  /** Values of Coder parameters, by `name`. */
  readonly parameters: ReadonlyMap<string, Json>;
  readonly requiredLabels: readonly string[] | undefined;
  /** Helm values files, relative to the chart. */
  readonly values: readonly string[] | undefined;
  /** By name, the further values files of each release of a chart. */
  readonly valueSets: ReadonlyMap<string, readonly string[]>;
  readonly releaseName: string | undefined;
  readonly namespace: string | undefined;
}

/** Manifests in a file, directory or glob; or a selector, as `kubectl -l` takes it or as a manifest holds it. */
export type Policy =
  | { readonly path: string }
  | { readonly name: string; readonly selector: string | JsonObject; readonly namespace: string | undefined };

export interface Vcluster {
  readonly name: string;
  /** Unset means the current scheme. */
  readonly version: string | undefined;
  readonly syncLabels: readonly string[];
}

export interface Waiver {
  readonly rule: RuleId;
  /** A glob over template directories. */
  readonly template: string;
  readonly object: string | undefined;
  readonly reason: string;
  /** The last day on which it holds, as `2027-01-31`. */
  readonly expires: string | undefined;
}

export const DEFAULT_SETTINGS: Settings = {
  include: [],
  exclude: [],
  requiredLabels: undefined,
  severities: {},
  templates: [],
  format: false,
  crds: [],
  remoteSources: [],
  policies: [],
  podTemplates: new Map(),
  vcluster: undefined,
  waivers: [],
};

export function isIncluded({ include, exclude }: Settings, path: string): boolean {
  const coversPath = (glob: string): boolean => covers(glob, path);
  return (include.length === 0 || include.some(coversPath)) && !exclude.some(coversPath);
}

/** Maps merge by name; otherwise a later entry replaces an earlier one. */
export function settingsFor(settings: Settings, path: string): TemplateSettings {
  const entries = settings.templates.filter(([glob]) => covers(glob, path)).map(([, entry]) => entry);
  const last = <Key extends keyof TemplateSettings>(key: Key): TemplateSettings[Key] | undefined =>
    entries.findLast((entry) => entry[key] !== undefined)?.[key];
  return {
    variables: new Map(entries.flatMap((entry) => [...(entry.variables ?? [])])),
    parameters: new Map(entries.flatMap((entry) => [...(entry.parameters ?? [])])),
    requiredLabels: last("requiredLabels") ?? settings.requiredLabels,
    values: last("values"),
    valueSets: new Map(entries.flatMap((entry) => [...(entry.valueSets ?? [])])),
    releaseName: last("releaseName"),
    namespace: last("namespace"),
  };
}
