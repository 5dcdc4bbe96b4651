import type { Json } from "../core/json.ts";
import type { RuleId, Severity } from "../core/rule-ids.ts";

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
