import { describe, expect, test } from "vitest";
import { audit } from "../../src/flows/audit.ts";
import { auditFails } from "../../src/report/audit.ts";
import { printAuditMarkdown, printAuditText } from "../../src/report/audit-printers.ts";
import { printSarif } from "../../src/report/sarif.ts";
import { CONTAINERS, deployment, object, policy, service, settingsOf, workspace, yaml } from "../reach/builders.ts";
import { type Files, memoryTree } from "../support/repository.ts";

const SELECTOR = "com.coder.resource=true";
const FLEET = {
  "labelled/main.tf": workspace('{ "com.coder.resource" = "true" }'),
  "annotated/main.tf": workspace("{}", { annotations: '{ "com.coder.resource" = "true" }' }),
  "net/p.yaml": yaml(policy("coder/isolate", { "com.coder.resource": "true" })),
};

async function audited(files: Files, selector?: string, settings = "{}") {
  return audit(memoryTree(files), { settings: await settingsOf(settings), selector });
}

test("each workload's labels and selectors are listed, and hazards fail only the strictest gate", async () => {
  const report = await audited(FLEET);
  expect(report).toMatchObject({ schemaVersion: 1, verdict: "passed", reach: [] });
  expect(report.templates).toMatchObject([
    {
      path: "annotated",
      findings: [{ rule: "required-labels", status: "existing" }],
      workloads: [
        {
          labels: { "com.coder.workspace.id": "${workspace.id}" },
          onlyAnnotations: ["com.coder.resource"],
          selectedBy: [],
        },
      ],
    },
    {
      path: "labelled",
      workloads: [{ onlyAnnotations: [], selectedBy: [{ selector: "NetworkPolicy/isolate", certain: true }] }],
    },
    { path: "net", findings: [], workloads: [] },
  ]);
  expect([auditFails(report, "error"), auditFails(report, "warning")]).toEqual([false, true]);
});

describe("with a selector", () => {
  test("the templates that it misses fail, whatever the rule's severity", async () => {
    const report = await audited(FLEET, SELECTOR, "rules: { selector-reach: off }");
    expect(report.templates.map(({ verdict }) => verdict)).toEqual(["failed", "passed", "passed"]);
    expect(report.templates[0]?.findings[0]?.message).toMatch(/misses the pods.*only an annotation/);
    expect([auditFails(report, "error"), auditFails(report, "never")]).toEqual([true, false]);
  });

  test("it passes if none is missed, or the miss is waived", async () => {
    expect((await audited(FLEET, "com.coder.workspace.id")).verdict).toBe("passed");
    const waiver = "waivers: [{ rule: selector-reach, template: annotated, reason: Being retired. }]";
    expect((await audited(FLEET, SELECTOR, waiver)).verdict).toBe("passed");
  });

  test("labels or pods that cannot be seen are never a pass", async () => {
    const open = workspace("var.labels", { more: 'variable "labels" {}' });
    expect((await audited({ "t/main.tf": open }, SELECTOR)).verdict).toBe("inconclusive");
    const released = 'data "coder_workspace" "me" {}\nresource "helm_release" "w" {\n  name  = "w"\n  chart = "w"\n}';
    expect((await audited({ "t/main.tf": released }, SELECTOR)).verdict).toBe("inconclusive");
  });

  test("it is on the host of a vcluster", async () => {
    const report = await audited(FLEET, SELECTOR, "vcluster: { name: dev, version: 0.19.10 }");
    expect(report.templates[1]?.findings[0]?.remedy).toContain("--sync-labels=com.coder.resource");
  });

  test("one that is malformed stops the audit", async () => {
    await expect(audited(FLEET, "a==b==c")).rejects.toThrow("is not valid");
  });
});

test("custom resources count for the labels", async () => {
  const template = { metadata: { labels: { team: "a" } }, spec: CONTAINERS };
  const all = yaml(
    object("agents.x-k8s.io/v1beta1 Sandbox", "s", { spec: { podTemplate: template } }),
    object("coder.com/v1alpha1 CoderControlPlane", "c", { spec: {} }),
    object("example.com/v1 Farm", "f", { spec: { worker: template } }),
  );
  const report = await audited(
    { "t/a.yaml": all },
    undefined,
    "{ required-labels: [team], pod-templates: { Farm: spec.worker } }",
  );
  expect(report.templates[0]?.workloads).toMatchObject([
    { kind: "Sandbox", missing: [] },
    { kind: "CoderControlPlane", missing: ["team"], selectedBy: [{ selector: "Service/c" }] },
    { kind: "Farm", missing: [] },
  ]);
});

test("a selector that matches nothing is a hazard, and a broken template hides no other", async () => {
  const report = await audited({
    "a/a.yaml": yaml(service("s", { app: "x" }), deployment("d", {})),
    "b/main.tf": 'resource "kubernetes_pod" {',
  });
  expect(report.templates).toMatchObject([
    { verdict: "passed", findings: [{ rule: "selector-reach", status: "existing" }] },
    { verdict: "failed", findings: [{ rule: "render-error" }] },
  ]);
  expect(printAuditText(report, { color: false })).toContain("2 templates audited: 1 does not render; 1 has hazards.");
});

test("progress is reported after each template", async () => {
  const steps: string[] = [];
  const settings = await settingsOf("{}");
  await audit(memoryTree(FLEET), {
    settings,
    onProgress: ({ done, total, path }) => steps.push(`${done}/${total} ${path}`),
  });
  expect(steps).toEqual(["1/3 annotated", "2/3 labelled", "3/3 net"]);
});

test("every format names the miss, and none prints a sample", async () => {
  const report = await audited(FLEET, SELECTOR);
  const [text, markdown] = [printAuditText(report, { color: false }), printAuditMarkdown(report)];
  expect(text).toMatch(
    /^annotated +Deployment\/coder-\$\{workspace.id\} +MISSED +1 of 8; 1 only in annotations +nothing +1$/m,
  );
  expect(markdown).toContain(
    "| `labelled` | `Deployment/coder-${workspace.id}` | selected | 2 of 8 | `NetworkPolicy/isolate` | 1 |",
  );
  expect(JSON.parse(printSarif(report)).runs[0].results[0]).toMatchObject({ ruleId: "selector-reach", level: "error" });
  expect(text + markdown + JSON.stringify(report)).not.toContain("6f1c2b7e");
  expect(printAuditMarkdown(report, { maxBytes: 900 })).toMatch(/^## ❌ Audit FAILED.*MISSED.*Shortened to fit/s);
});
