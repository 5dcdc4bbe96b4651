/** Findings of one severity are reported in this order. `npm run generate:rules` adds a new rule's id. */
export const RULE_IDS = [
  "render-error",
  "data-loss",
  "selector-immutable",
  "selector-mismatch",
  "immutable-field",
  "label-invalid",
  "name-invalid",
  "schema-invalid",
  "selector-reach",
  "required-labels",
  "agent-wiring",
  "dangling-reference",
  "unstable-identity",
  "silent-no-op",
  "undecidable",
] as const;

export type RuleId = (typeof RULE_IDS)[number];
export type Severity = "error" | "warning" | "notice";

/** Nothing is known about a template that does not render, so there is nothing to accept. */
export function canBeAllowed(rule: RuleId): boolean {
  return rule !== "render-error";
}
