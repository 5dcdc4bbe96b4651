/**
 * Changes to a Terraform root with a `helm_release`, for `npm run record -- helm` to apply with the real provider.
 * What happened is in test/cases/helm/observed.json. `NAMESPACE` stands for one that only this case uses.
 */
import { claim } from "../manifests/harness.ts";
import type { Files } from "./cases.ts";

export interface ReleaseCase {
  readonly base: Files;
  readonly head: Files;
  /** What the product finds, as `severity rule`. */
  readonly findings: readonly string[];
}

const chartFile = (version: string): string => `apiVersion: v2\nname: notes\nversion: ${version}\n`;

/** The ConfigMap shows the values that the chart was given. */
export const NOTES_CHART: Files = {
  "chart/Chart.yaml": chartFile("1.0.0"),
  "chart/values.yaml": "persistence: true\n",
  "chart/templates/claim.yaml": `{{ if .Values.persistence }}\n${claim("{{ .Release.Name }}")}{{ end }}\n`,
  "chart/templates/values.yaml":
    "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: given }\ndata:\n  all: {{ toJson .Values | quote }}\n",
};

export function release(body = "", { label = "notes", name = "notes" } = {}): string {
  return `resource "helm_release" "${label}" {
  name      = "${name}"
  namespace = "NAMESPACE"
  chart     = "\${path.module}/chart"
  wait      = false
${body}
}
`;
}

const LOSS = "error data-loss";
const NO_CLAIM = { "chart/templates/claim.yaml": "" };
const edit = (base: string, head: string, ...findings: string[]): ReleaseCase => ({
  base: { "main.tf": base },
  head: { "main.tf": head },
  findings,
});
const chartEdit = (head: Files, ...findings: string[]): ReleaseCase => ({
  base: { "main.tf": release() },
  head: { "main.tf": release(), ...head },
  findings,
});

export const RELEASE_CASES: Readonly<Record<string, ReleaseCase>> = {
  "order-of-values": edit(
    release(),
    release(`
  set_sensitive = [{ name = "d", value = "sensitive" }]
  set_list = [{ name = "c", value = ["x", "1", ""] }, { name = "d", value = ["list"] }]
  set = [
    { name = "b", value = "2" }, { name = "c", value = "set" }, { name = "d", value = "set" },
    { name = "e", value = "2", type = "string" }, { name = "f", value = "p,q", type = "literal" },
    { name = "g", value = "{u,v}" }, { name = "h\\\\.i", value = true }, { name = "j", value = "2", type = "literal" },
  ]
  values = ["a: { x: 1, y: 1 }\\nb: values", "", yamlencode({ a = { y = 2 } })]`),
  ),
  "persistence-off": edit(release(), release('set = [{ name = "persistence", value = false }]'), LOSS),
  renamed: edit(release(), release("", { name: "memo" }), LOSS),
  removed: edit(release(), "locals {}\n", LOSS),
  forgotten: edit(release(), "removed {\n  from = helm_release.notes\n  lifecycle { destroy = false }\n}\n"),
  moved: edit(
    release(),
    `${release("", { label: "memo" })}moved {\n  from = helm_release.notes\n  to = helm_release.memo\n}\n`,
  ),
  "edit-ignored": edit(release(), release('values = ["persistence: false"]\nlifecycle { ignore_changes = [values] }')),
  "values-reused": edit(release('values = ["a: 1"]'), release('values = ["b: 1"]\nreuse_values = true')),
  "values-dropped": edit(release('values = ["a: 1"]'), release(), "warning silent-no-op"),
  "values-reset": edit(release('values = ["a: 1"]'), release("reset_values = true")),
  forced: edit(release(), release("force_update = true"), "error immutable-field"),
  "chart-edited": chartEdit({ "chart/values.yaml": "persistence: true\nmore: 1\n" }, "warning silent-no-op"),
  "chart-bumped": chartEdit({ ...NO_CLAIM, "chart/Chart.yaml": chartFile("1.0.1") }, LOSS),
  "chart-and-timeout-edited": chartEdit({ ...NO_CLAIM, "main.tf": release("timeout = 200") }, LOSS),
};
