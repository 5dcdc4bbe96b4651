import { RULE_IDS } from "../core/rule-ids.ts";
import type { Schema } from "./validate.ts";

const GLOBS = {
  type: "array",
  items: { type: "string", pattern: "^[^!]", title: "a glob that does not start with `!`" },
} as const satisfies Schema;

const REQUIRED_LABELS: Schema = {
  description:
    "Label keys that every pod must carry. Unset, Coder templates need Coder's standard set and others none.",
  type: "array",
  items: { type: "string" },
};

const SEVERITY: Schema = { enum: ["error", "warning", "notice", "off"] };

const TEMPLATE: Schema = {
  type: "object",
  additionalProperties: false,
  properties: {
    variables: { description: "Values of Terraform variables, by name.", type: "object" },
    parameters: { description: "Values of Coder parameters, by their `name`.", type: "object" },
    "required-labels": REQUIRED_LABELS,
  },
};

/** The one description of the settings file: it drives validation, and is a JSON Schema that editors can use. */
export const SETTINGS_SCHEMA: Schema = {
  type: "object",
  additionalProperties: false,
  properties: {
    version: { description: "The version of this file's format.", enum: [1] },
    include: { description: "Check only the templates in or below these directories (globs).", ...GLOBS },
    exclude: { description: "Skip the templates in or below these directories (globs).", ...GLOBS },
    "required-labels": REQUIRED_LABELS,
    rules: {
      description: "A severity for each rule that should not have its default.",
      type: "object",
      additionalProperties: false,
      properties: Object.fromEntries(RULE_IDS.map((id) => [id, SEVERITY])),
    },
    templates: {
      description:
        "Settings for the templates in or below each directory (a glob). Later entries override earlier ones.",
      type: "object",
      additionalProperties: TEMPLATE,
    },
  },
};
