import type { Json } from "../core/json.ts";
import type { RuleId, Severity } from "../core/rule-ids.ts";
import { covers } from "./glob.ts";

export interface Settings {
  /** Globs over template directories. An empty `include` takes every template. */
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  /** Unset means Coder's standard set for Coder templates, and none for others. */
  readonly requiredLabels: readonly string[] | undefined;
  readonly severities: Readonly<Partial<Record<RuleId, Severity | "off">>>;
  /** Settings for the templates that match a glob. Later entries override earlier ones. */
  readonly templates: readonly (readonly [glob: string, settings: Partial<TemplateSettings>])[];
}

export interface TemplateSettings {
  readonly variables: ReadonlyMap<string, Json>;
  /** Values of Coder parameters, by `name`. */
  readonly parameters: ReadonlyMap<string, Json>;
  readonly requiredLabels: readonly string[] | undefined;
}

export const DEFAULT_SETTINGS: Settings = {
  include: [],
  exclude: [],
  requiredLabels: undefined,
  severities: {},
  templates: [],
};

export function isIncluded({ include, exclude }: Settings, path: string): boolean {
  const coversPath = (glob: string): boolean => covers(glob, path);
  return (include.length === 0 || include.some(coversPath)) && !exclude.some(coversPath);
}

/** Variables and parameters merge by name; a later list of required labels replaces an earlier one. */
export function settingsFor(settings: Settings, path: string): TemplateSettings {
  const entries = settings.templates.filter(([glob]) => covers(glob, path)).map(([, entry]) => entry);
  return {
    variables: new Map(entries.flatMap((entry) => [...(entry.variables ?? [])])),
    parameters: new Map(entries.flatMap((entry) => [...(entry.parameters ?? [])])),
    requiredLabels: entries.findLast((entry) => entry.requiredLabels)?.requiredLabels ?? settings.requiredLabels,
  };
}
