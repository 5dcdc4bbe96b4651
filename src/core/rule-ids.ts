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
  "crd-breaking",
  "push-refused",
  "name-collision",
  "rollout-hazard",
  "workspace-blocked",
  "data-detached",
] as const;

export type RuleId = (typeof RULE_IDS)[number];

export const SEVERITIES = ["error", "warning", "notice"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const RANK: Readonly<Record<Severity, number>> = { error: 2, warning: 1, notice: 0 };

/** Nothing is known about a template that does not render, so there is nothing to accept. */
export function canBeAllowed(rule: RuleId): boolean {
  return rule !== "render-error";
}
