import { stringify } from "yaml";
import { parseSettings } from "../../src/config/load.ts";
import { type CheckOptions, check } from "../../src/flows/check.ts";
import { type Files, pairOf } from "../support/repository.ts";

export type Labels = Record<string, string>;

export function object(type: string, name: string, rest: object = {}) {
  const [apiVersion, kind] = type.split(" ");
  const [own, namespace] = name.split("/").reverse();
  const { metadata, ...others } = rest as { metadata?: object };
  return { apiVersion, kind, metadata: { name: own, namespace, ...metadata }, ...others };
}

export const CONTAINERS = { containers: [{ name: "main", image: "main:1" }] };

/** `name` may be `namespace/name`. Its own selector is on `id`, so that other labels are free to change. */
export function deployment(name: string, labels: Labels, { annotations = {}, spec = {}, metadata = {} } = {}) {
  const id = { id: name.split("/").at(-1) };
  const template = { metadata: { labels: { ...id, ...labels }, annotations }, spec: CONTAINERS };
  return object("apps/v1 Deployment", name, { metadata, spec: { selector: { matchLabels: id }, template, ...spec } });
}

export const service = (name: string, selector: Labels, labels: Labels = {}) =>
  object("v1 Service", name, { metadata: { labels }, spec: { selector, ports: [{ name: "http", port: 80 }] } });

export const policy = (name: string, matchLabels: Labels, more = {}) =>
  object("networking.k8s.io/v1 NetworkPolicy", name, { spec: { podSelector: { matchLabels }, ...more } });

export const budget = (name: string, selector: object) =>
  object("policy/v1 PodDisruptionBudget", name, { spec: { maxUnavailable: 1, selector } });

export const namespace = (name: string, labels: Labels = {}) => object("v1 Namespace", name, { metadata: { labels } });

export function webhook(name: string, selectors: object, [group, resource] = ["", "pods"]) {
  const rules = [{ apiGroups: [group], apiVersions: ["v1"], operations: ["CREATE"], resources: [resource] }];
  const fixed = { admissionReviewVersions: ["v1"], sideEffects: "None", clientConfig: { url: "https://hook.example" } };
  const webhooks = [{ name: "hook.example.com", ...fixed, rules, ...selectors }];
  return object("admissionregistration.k8s.io/v1 MutatingWebhookConfiguration", name, { webhooks });
}

export function yaml(...objects: object[]): string {
  return objects.map((each) => stringify(each, { aliasDuplicateObjects: false, version: "1.1" })).join("---\n");
}

/** A Coder template with one Deployment. Maps are written in HCL. */
export function workspace(labels: string, { more = "", namespace = '"coder"', annotations = "{}" } = {}): string {
  return `data "coder_workspace" "me" {}
data "coder_workspace_owner" "me" {}
resource "coder_agent" "main" {
  os   = "linux"
  arch = "amd64"
}
locals {
  id     = { "com.coder.workspace.id" = data.coder_workspace.me.id }
  labels = ${labels}
}
resource "kubernetes_deployment_v1" "main" {
  metadata {
    name      = "coder-\${data.coder_workspace.me.id}"
    namespace = ${namespace}
  }
  spec {
    selector {
      match_labels = local.id
    }
    template {
      metadata {
        labels      = merge(local.id, local.labels)
        annotations = ${annotations}
      }
      spec {
        container {
          name  = "dev"
          image = "dev:1"
        }
      }
    }
  }
}
${more}`;
}

export const settingsOf = (text: string) => parseSettings({ path: "settings.yml", text });

/** `head` holds just the files that differ. `lines` has one for each change of reach. */
export async function run(
  base: Files,
  head: Record<string, string | null>,
  settings = "{}",
  options: Partial<CheckOptions> = {},
) {
  const after = Object.fromEntries(Object.entries({ ...base, ...head }).filter(([, text]) => text !== null)) as Files;
  const report = await check(pairOf(base, after), { settings: await settingsOf(settings), ...options });
  const all = report.templates.flatMap(({ path, findings }) => findings.map((finding) => ({ ...finding, path })));
  const findings = all.filter(({ rule, status }) => rule === "selector-reach" && status !== "existing");
  if (process.env.SHOW)
    for (const f of findings)
      process.stderr.write(`${f.severity} ${f.file}:${f.line} ${f.message}\n   Fix: ${f.remedy}\n`);
  const lines = report.reach.flatMap(({ selector, lost, gained }) => [
    ...lost.map((each) => `${selector} lost ${each}`),
    ...gained.map((each) => `${selector} gained ${each}`),
  ]);
  return {
    report,
    all,
    findings,
    lines,
    said: findings.map(({ severity, message }) => `${severity}: ${message}`).join("\n"),
  };
}

/** One template, before and after. */
export const edit = (before: object[], after: object[], settings?: string) =>
  run({ "app/all.yaml": yaml(...before) }, { "app/all.yaml": yaml(...after) }, settings);
