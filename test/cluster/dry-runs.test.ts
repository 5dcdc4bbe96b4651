import { expect, test } from "vitest";
import { check } from "../../src/check.ts";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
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
  expect(report.findings[0].message).toContain('coder-${workspace.id} (hidden) "(hidden)" (hidden)');
  expect(JSON.stringify(report)).not.toMatch(/planted|6f1c2b7e/);
});

test("an unknown argument is filled in, but an unknown namespace leaves a note", async () => {
  const accept = () => ({ answer: "accepted" });
  expect((await run(template(1), template(2), accept)).sent).toMatchObject([
    { spec: { containers: [{ args: ["a", "2"] }] } },
  ]);
  const { sent, report } = await run(template(1, "var.unset"), template(2, "var.unset"), accept);
  expect([sent, report.notes]).toEqual([[], [expect.stringContaining("needs a value for `var.unset`")]]);
});

test("an object that does not change is not sent", async () => {
  expect((await run(template(1), template(1, undefined, "# A comment."), refusing("no"))).sent).toEqual([]);
});

test.each([
  ["exceeded quota: pods", "passed"],
  ['error looking up service account default/runner: serviceaccount "runner" not found', "passed"],
  ['error looking up service account default/other: serviceaccount "other" not found', "failed"],
])("%s: %s", async (reason, verdict) => {
  const account = 'resource "kubernetes_service_account_v1" "a" {\n  metadata { name = "runner" }\n}';
  expect((await run(template(1), template(2, undefined, account), refusing(reason))).report.verdict).toBe(verdict);
});
