export const RULE_IDS = [
  "render-error",
  "data-loss",
  "selector-immutable",
  "selector-mismatch",
  "immutable-field",
  "label-invalid",
  "name-invalid",
  "schema-invalid",
  "required-labels",
  "agent-wiring",
  "dangling-reference",
  "unstable-identity",
  "silent-no-op",
  "undecidable",
] as const;

export type RuleId = (typeof RULE_IDS)[number];
export type Severity = "error" | "warning" | "notice";
