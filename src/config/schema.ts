import { canBeAllowed, RULE_IDS, SEVERITIES } from "../core/rule-ids.ts";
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

const TEXT = { type: "string", pattern: "\\S", title: "some text" } as const satisfies Schema;
const TEXTS = { type: "array", items: TEXT } as const satisfies Schema;
const NAME = {
  type: "string",
  pattern: "^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$",
  title: "a name of lower-case letters, digits and dashes",
} as const satisfies Schema;

const SEVERITY: Schema = { enum: [...SEVERITIES, "off"] };

const TEMPLATE: Schema = {
  type: "object",
  additionalProperties: false,
  properties: {
    variables: {
      description: "Values of Terraform variables, and of `${VAR}` placeholders in manifests, by name.",
      type: "object",
    },
    parameters: { description: "Values of Coder parameters, by their `name`.", type: "object" },
    "required-labels": REQUIRED_LABELS,
    values: { description: "Helm values files, relative to the chart.", ...TEXTS },
    "value-sets": {
      description: "For a chart with several releases: by name, the values files that each adds to `values`.",
      type: "object",
      additionalProperties: TEXTS,
    },
    "release-name": { description: "The Helm release's name. Default: `release`.", ...NAME },
    namespace: { description: "The namespace of objects that name none.", ...NAME },
  },
};

const POLICY: Schema = {
  anyOf: [
    { description: "A file, directory or glob of manifests.", ...TEXT },
    {
      type: "object",
      additionalProperties: false,
      required: ["name", "selector"],
      properties: {
        name: { description: "What reports call it.", ...TEXT },
        selector: {
          description: "As `kubectl -l` takes it, or a map of labels, or `matchLabels` and `matchExpressions`.",
          anyOf: [TEXT, { type: "object" }],
        },
        namespace: { description: "The only namespace that it selects in. Default: all.", ...NAME },
      },
    },
  ],
};

const VCLUSTER: Schema = {
  description: "Templates run in this vcluster, and `policies` on its host.",
  type: "object",
  additionalProperties: false,
  required: ["name"],
  properties: {
    name: { description: "The vcluster's name.", ...NAME },
    version: {
      description: "Its version, which decides how label keys are rewritten. Default: the current scheme.",
      pattern: "^v?\\d+\\.\\d+",
      title: "a version such as `0.19.10`",
    },
    syncLabels: { description: "Its `--sync-labels` entries.", ...TEXTS },
  },
};

const WAIVER: Schema = {
  type: "object",
  additionalProperties: false,
  required: ["rule", "template", "reason"],
  properties: {
    rule: { description: "The rule whose findings are accepted.", enum: RULE_IDS.filter(canBeAllowed) },
    template: { description: "The templates in or below this directory (a glob).", ...GLOBS.items },
    object: { description: "Only this Terraform address or `Kind/name`.", ...TEXT },
    reason: { description: "Why. Reports show it.", ...TEXT },
    expires: {
      description: "The last day (UTC) on which it holds.",
      type: "string",
      pattern: "^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])$",
      title: "a date such as `2027-01-31`",
    },
  },
};

/** The one description of the settings file: it drives validation, and `docs/generated/settings.schema.json` is made from it. */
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
    format: { description: "Add the result of `terraform fmt -check` to the comment.", type: "boolean" },
    crds: { description: "Files, directories or globs with further CustomResourceDefinitions.", ...TEXTS },
    "remote-sources": {
      description: "Chart dependencies and Kustomize bases may be fetched from addresses that begin with these.",
      ...TEXTS,
    },
    policies: { description: "Selectors that apply to every template.", type: "array", items: POLICY },
    "pod-templates": {
      description: "By kind, where a custom resource keeps its pod template, such as `spec.worker.template`.",
      type: "object",
      additionalProperties: TEXT,
    },
    vcluster: VCLUSTER,
    waivers: { description: "Findings that are accepted.", type: "array", items: WAIVER },
  },
};
