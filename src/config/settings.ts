/** The one description of the settings. Types, defaults, validation, the manual and the schema for editors come from it. */
import * as v from "valibot";
import { SetupError } from "../core/errors.ts";
import type { JsonObject } from "../core/json.ts";
import { canBeAllowed, RULE_IDS, type RuleId, SEVERITIES, type Severity } from "../core/rule-ids.ts";
import { parseSelector } from "../kube/selecting/parse.ts";
import {
  ANY,
  BOOLEAN,
  fixedKeys,
  listOf,
  MAP,
  mapOf,
  matching,
  oneOf,
  optional,
  required,
  STRING,
  section,
  stringOrMap,
} from "./fields.ts";
import { covers } from "./glob.ts";

const GLOB = matching(/^[^!]/, "a glob that does not start with `!`");
const TEXT = matching(/\S/, "some text");
const TEXTS = listOf(TEXT);
const NAME = matching(/^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$/, "a name of lower-case letters, digits and dashes");
const CODER_NAME = matching(/^([a-zA-Z0-9-]+\/)?[a-zA-Z0-9-]+$/, "a name such as `devbox` or `platform/devbox`");
const DATE = matching(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/, "a date such as `2027-01-31`");

/** YAML reads a version such as 0.19 as a number. */
const VERSION_PATTERN = /^v?\d+\.\d+/;
const VERSION = v.pipe(
  v.custom((input) => typeof input !== "object" && VERSION_PATTERN.test(String(input)), "a version such as `0.19.10`"),
  v.transform(String),
  v.metadata({ json: { type: ["string", "number"], pattern: VERSION_PATTERN.source, not: { type: "integer" } } }),
);

const SELECTOR = v.pipe(
  stringOrMap(TEXT, MAP),
  v.rawCheck<string | JsonObject>(({ dataset, addIssue }) => {
    try {
      if (dataset.typed && !dataset.issues) parseSelector(dataset.value);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      addIssue({ message: error.message });
    }
  }),
);

const REQUIRED_LABELS = optional(
  "Label keys that every pod must carry. Unset, only Coder templates are asked for any: Coder's standard set.",
  listOf(STRING),
);

const KUBE_VERSION = optional(
  "The clusters' Kubernetes version, which charts see in `.Capabilities`. Default: the one that Helm was built for.",
  matching(/^v?\d+\.\d+(\.\d+([-+][\w.+-]+)?)?$/, 'a version in quotes, such as `"1.33"`'),
);

/** Only maps have a fallback here: any other would override what an earlier entry says. */
const TEMPLATE = section({
  variables: optional(
    "Values of Terraform variables, and of `${VAR}` placeholders in manifests, by name.",
    mapOf(ANY),
    {},
  ),
  parameters: optional("Values of Coder parameters, by their `name`.", mapOf(ANY), {}),
  "coder-template": optional(
    "Its `NAME` or `ORGANIZATION/NAME` on Coder. For named deployments, a map from each one's name to that.",
    stringOrMap(CODER_NAME, mapOf(CODER_NAME)),
  ),
  "stops-first": optional(
    "Coder workspaces are always stopped before they update, as the dashboard and `coder update` do.",
    BOOLEAN,
  ),
  "required-labels": REQUIRED_LABELS,
  values: optional("Helm values files or Terraform `*.tfvars` files, relative to the template.", TEXTS),
  "value-sets": optional(
    "For a template with several deployments: by name, the files that each adds to `values`.",
    mapOf(TEXTS),
    {},
  ),
  "release-name": optional("The Helm release's name. Default: `release`.", NAME),
  namespace: optional("The namespace of a Helm release, and of objects that name none.", NAME),
  "kube-version": KUBE_VERSION,
});

const POLICY = stringOrMap(
  v.pipe(
    required("A file, directory or glob of manifests.", TEXT),
    v.transform((path) => ({ path })),
  ),
  section({
    name: required("What reports call it.", TEXT),
    selector: required(
      "As `kubectl -l` takes it, or a map of labels, or `matchLabels` and `matchExpressions`.",
      SELECTOR,
    ),
    namespace: optional("The only namespace that it selects in. Default: all.", NAME),
  }),
);

const VCLUSTER = section({
  name: required("The vcluster's name.", NAME),
  version: optional("Its version, which decides how label keys are rewritten. Default: the current scheme.", VERSION),
  syncLabels: optional("Its `--sync-labels` entries.", TEXTS, []),
});

const WAIVER = section({
  rule: required("The rule whose findings are accepted.", oneOf(RULE_IDS.filter(canBeAllowed))),
  template: required("The templates in or below this directory (a glob).", GLOB),
  object: optional("Only this Terraform address or `Kind/name`.", TEXT),
  reason: required("Why. Reports show it.", TEXT),
  expires: optional("The last day (UTC) on which it holds.", DATE),
});

const MODULE = v.pipe(
  section({
    source: required("Remote Terraform modules whose source begins with this.", TEXT),
    folder: optional("Read them from this folder. `{version}` stands for the call's `version` or `ref`.", TEXT),
    mirror: optional("Fetch them from this address, which takes the place of `source`.", TEXT),
    objects: optional("`false` if they hold no Kubernetes objects, and so need not be read.", BOOLEAN),
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed || dataset.issues) return;
    const { folder, mirror, objects } = dataset.value;
    if ([folder, mirror, objects].filter((each) => each !== undefined).length === 1) return;
    addIssue({ message: "An entry of `modules` needs exactly one of `folder`, `mirror` and `objects`." });
  }),
);

const RULES = v.pipe(
  fixedKeys(Object.fromEntries(RULE_IDS.map((id) => [id, v.optional(oneOf([...SEVERITIES, "off"]))]))),
  v.transform((chosen): Readonly<Partial<Record<RuleId, Severity | "off">>> => chosen),
);

/** Paths start at the repository's root, except values files. */
export const SETTINGS_SCHEMA = v.pipe(
  section({
    version: optional("The version of this file's format.", oneOf([1]), 1),
    include: optional("Check only the templates in or below these directories (globs).", listOf(GLOB), []),
    exclude: optional("Skip the templates in or below these directories (globs).", listOf(GLOB), []),
    "required-labels": REQUIRED_LABELS,
    rules: optional("A severity for each rule that should not have its default.", RULES, {}),
    templates: optional(
      "Settings for the templates in or below each directory (a glob). Later entries override earlier ones.",
      v.pipe(
        mapOf(TEMPLATE),
        v.transform((entries): readonly (readonly [glob: string, settings: Partial<TemplateSettings>])[] => [
          ...entries,
        ]),
      ),
      {},
    ),
    "kube-version": KUBE_VERSION,
    format: optional("Add the result of `terraform fmt -check` to the comment.", BOOLEAN, false),
    crds: optional("Files, directories or globs with further CustomResourceDefinitions.", TEXTS, []),
    "remote-sources": optional(
      "Charts, modules and other remote sources may be fetched from addresses that begin with these.",
      TEXTS,
      [],
    ),
    modules: optional("Where remote Terraform modules are, or that they hold no objects.", listOf(MODULE), []),
    policies: optional("Selectors that apply to every template.", listOf(POLICY), []),
    "pod-templates": optional(
      "By kind, where a custom resource keeps its pod template, such as `spec.worker.template`.",
      mapOf(TEXT),
      {},
    ),
    vcluster: optional("Templates run in this vcluster, and `policies` on its host.", VCLUSTER),
    waivers: optional("Findings that are accepted.", listOf(WAIVER), []),
  }),
  v.transform(({ rules, ...rest }) => ({ ...rest, severities: rules })),
);

export type Settings = Readonly<v.InferOutput<typeof SETTINGS_SCHEMA>>;
export type TemplateSettings = v.InferOutput<typeof TEMPLATE>;
export type Policy = v.InferOutput<typeof POLICY>;
export type ModuleMapping = v.InferOutput<typeof MODULE>;
export type Waiver = v.InferOutput<typeof WAIVER>;

export const DEFAULT_SETTINGS: Settings = v.parse(SETTINGS_SCHEMA, {});
const DEFAULT_TEMPLATE_SETTINGS: TemplateSettings = v.parse(TEMPLATE, {});

export function isIncluded({ include, exclude }: Settings, path: string): boolean {
  const coversPath = (glob: string): boolean => covers(glob, path);
  return (include.length === 0 || include.some(coversPath)) && !exclude.some(coversPath);
}

/** Maps merge by name; otherwise a later entry replaces an earlier one. */
export function settingsFor(settings: Settings, path: string): TemplateSettings {
  const { requiredLabels, kubeVersion } = settings;
  const merged: Record<string, unknown> = { ...DEFAULT_TEMPLATE_SETTINGS, requiredLabels, kubeVersion };
  for (const [glob, entry] of settings.templates) {
    for (const [key, value] of covers(glob, path) ? Object.entries(entry) : []) {
      const earlier = merged[key];
      merged[key] =
        earlier instanceof Map && value instanceof Map ? new Map([...earlier, ...value]) : (value ?? earlier);
    }
  }
  return merged as TemplateSettings;
}
