import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { check } from "../../src/flows/check.ts";
import { pairOf } from "../support/repository.ts";
import { clusterOf, workspaceTemplate } from "./stand-in.ts";

const template = (version, namespace = '"default"', more = "") => ({
  "t/main.tf": workspaceTemplate(`resource "kubernetes_pod_v1" "main" {
  metadata {
    name        = "coder-\${local.id}"
    namespace   = ${namespace}
    annotations = { key = var.password }
  }
  spec {
    container {
      name  = "main"
      image = "main"
      args  = [var.unset, "${version}"]
      env {
        name  = "KEY"
        value = "planted \\"environment\\"\\nplanted line"
      }
    }
  }
}
${more}`),
});

async function run(base, head, answer) {
  const sent = [];
  const cluster = clusterOf([], async (manifest) => {
    sent.push(manifest);
    return answer(manifest);
  });
  const [report] = (await check(pairOf(base, head), { settings: DEFAULT_SETTINGS, cluster })).templates;
  return { sent, report };
}
const refusing = (reason) => (manifest) =>
  manifest.kind === "Pod" ? { answer: "refused", reason } : { answer: "accepted" };

test("a refusal fails the template, without a secret or a sample", async () => {
  const echo = ({ metadata, spec }) => {
    const { value } = spec.containers[0].env[0];
    return {
      answer: "refused",
      reason: `${metadata.name} ${metadata.annotations.key} ${JSON.stringify(value)} ${value}`,
    };
  };
  const { report } = await run(template(1), template(2), echo);
  expect(report).toMatchObject({ verdict: "failed", changes: [{ action: "rejected", restartsPods: true }] });
  expect(report.findings[0].message).toContain('coder-${workspace.id} *** "***');
  expect(JSON.stringify(report)).not.toMatch(/planted|6f1c2b7e/);
});

const accept = () => ({ answer: "accepted" });
const edited = (files, from, to) => ({ "t/main.tf": files["t/main.tf"].replace(from, to) });

test("an unknown argument is filled in, and an unknown namespace becomes the kubeconfig's", async () => {
  const { sent, report } = await run(template(1, "var.unset"), template(2, "var.unset"), accept);
  expect([sent[0].spec.containers[0].args, sent[0].metadata.namespace]).toEqual([["a", "2"], undefined]);
  expect(report.notes).toEqual([
    expect.stringContaining("`var.unset`, so the dry run used the kubeconfig's namespace"),
  ]);
});

test("an unknown image leaves a note", async () => {
  const { sent, report } = await run(template(1), edited(template(1), 'image = "main"', "image = var.unset"), accept);
  expect([sent, report.notes]).toEqual([[], [expect.stringContaining("needs a value for `var.unset`")]]);
});

test("a variable's new default is not sent, since Coder keeps the stored value, but another edit is", async () => {
  const withDefault = (version, value) => edited(template(version), '"unset" {}', `"unset" { default = "${value}" }`);
  const severities = async (version) =>
    (await run(withDefault(1, "a"), withDefault(version, "b"), refusing("no"))).report.findings
      .filter(({ rule }) => rule === "schema-invalid")
      .map(({ severity }) => severity);
  expect([await severities(1), await severities(2)]).toEqual([[], ["error"]]);
});

test("an object that does not change is not sent", async () => {
  expect((await run(template(1), template(1, undefined, "# A comment."), refusing("no"))).sent).toEqual([]);
});

test.each([
  ["exceeded quota: pods", "passed"],
  ['error looking up service account default/runner: serviceaccount "runner" not found', "passed"],
  ['error looking up service account default/other: serviceaccount "other" not found', "failed"],
])("%s: %s", async (reason, verdict) => {
  const account =
    'resource "kubernetes_service_account_v1" "a" {\n  metadata {\n    name = "runner"\n    namespace = "coder-${local.id}"\n  }\n}';
  expect((await run(template(1), template(2, undefined, account), refusing(reason))).report.verdict).toBe(verdict);
});
