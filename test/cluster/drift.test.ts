import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { drift } from "../../src/flows/drift.ts";
import { printDriftMarkdown, printDriftSarif, printDriftText } from "../../src/report/drift-printers.ts";
import { memoryTree } from "../support/repository.ts";
import { clusterOf, workspaceTemplate } from "./stand-in.ts";

const ID = "11111111-2222-4333-8444-555555555555";
const OTHER_ID = "99999999-2222-4333-8444-555555555555";

const object =
  (apiVersion, kind) =>
  (name, labels, spec = {}, more = {}) => ({
    ...{ apiVersion, kind, spec },
    metadata: { name, namespace: "default", labels, ...more },
  });
const service = object("v1", "Service");
const policy = object("networking.k8s.io/v1", "NetworkPolicy");
const sandbox = object("agents.x-k8s.io/v1beta1", "Sandbox");
const yaml = (...manifests) => ({ "t/t.yaml": manifests.map((each) => `---\n${JSON.stringify(each)}\n`).join("") });

async function run(files, live, named = []) {
  const report = await drift(memoryTree(files), { settings: DEFAULT_SETTINGS, cluster: clusterOf(live), named });
  return { report, drifted: report.templates.flatMap((each) => each.drifted) };
}

describe("plain manifests", () => {
  const expressions = (...values) => ({ podSelector: { matchExpressions: [{ key: "a", operator: "In", values }] } });

  test.each([
    ["a further label", service("s", { a: "1" }), service("s", { a: "1", b: "2" }), undefined],
    ["a lost label", service("s", { a: "" }), service("s", {}), { metadata: { labels: { a: "" } } }],
    [
      "an odd key",
      service("s", { constructor: "1" }),
      service("s", {}),
      { metadata: { labels: { constructor: "1" } } },
    ],
    [
      "a stale selector",
      service("s", {}, { selector: { a: "1" } }),
      service("s", {}, { selector: { a: "2", b: "2" } }),
      { spec: { selector: { a: "1", b: null } } },
    ],
    [
      "a key that a controller adds",
      service("s", {}, { selector: { a: "1" } }),
      service("s", {}, { selector: { a: "1", "rollouts-pod-template-hash": "x" } }),
      undefined,
    ],
    ["reordered values", policy("p", {}, expressions("1", "2")), policy("p", {}, expressions("2", "1")), undefined],
    ["other values", policy("p", {}, expressions("1")), policy("p", {}, expressions("2")), { spec: expressions("1") }],
    [
      "a policy for all pods that was narrowed",
      policy("p", {}, { podSelector: {} }),
      policy("p", {}, { podSelector: { matchLabels: { a: "1" } } }),
      { spec: { podSelector: { matchLabels: { a: null } } } },
    ],
  ])("%s", async (_, rendered, live, patch) => {
    const { report, drifted } = await run(yaml(rendered), [live]);
    expect([report.templates[0].compared, drifted.map((each) => each.patch)]).toEqual([1, patch ? [patch] : []]);
  });

  test("an object that is not there is named, and a Secret is never read", async () => {
    const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: "k", labels: { a: "1" } } };
    const { report } = await run(yaml(service("s", { a: "1" }), secret), [{ ...secret, metadata: { name: "k" } }]);
    expect(report.templates).toMatchObject([{ compared: 0, notes: ["`Service/s` is not in the cluster."] }]);
  });

  test("a template that does not render fails, and hides no other", async () => {
    const { report, drifted } = await run(
      { ...yaml(service("s", { a: "1" })), "u/main.tf": 'resource "kubernetes_pod" {' },
      [service("s")],
    );
    expect([report.templates[1].errors, drifted]).toMatchObject([[{ file: "u/main.tf" }], [{ name: "s" }]]);
    for (const print of [printDriftText, printDriftMarkdown, printDriftSarif]) {
      expect(print(report)).toMatch(/kubectl patch service s --namespace default.*u\/main\.tf/s);
    }
  });

  test.each([
    [{ service: true }, undefined, 1],
    [{}, undefined, 0],
    [{}, { kind: "Sandbox", name: "s", controller: true }, 1],
    [{ service: true }, { kind: "Other", name: "s", controller: true }, 0],
  ])("a Sandbox with %j and a Service owned by %j has %i patches", async (spec, owner, patches) => {
    const live = service("s", {}, { selector: { a: "1" } }, { ownerReferences: owner ? [owner] : [] });
    expect((await run(yaml(sandbox("s", {}, spec)), [sandbox("s", {}, spec), live])).drifted).toHaveLength(patches);
  });
});

describe("Coder templates", () => {
  const template = (labels, name = "coder-${local.id}") =>
    workspaceTemplate(`resource "kubernetes_service_v1" "main" {
  metadata {
    name   = "${name}"
    labels = { ${labels} }
  }
  spec {
    selector = { id = local.id }
    port { port = 80 }
  }
}`);
  const workspace = (labels, id = ID) => service(`coder-${ID}`, labels, { selector: { id } });

  test("an id in the name restores the selector, and other values are left as they are", async () => {
    const files = { "a/main.tf": template("name = local.name") };
    expect((await run(files, [workspace({ name: "mine" })])).drifted).toEqual([]);
    const { drifted } = await run(files, [workspace({ name: "mine" }, OTHER_ID)]);
    expect(drifted).toMatchObject([{ patch: { spec: { selector: { id: ID } } } }]);
  });

  test("an id in the name is enough, though every label is wrong", async () => {
    const { drifted } = await run({ "a/main.tf": template('app = "a"') }, [workspace({ app: "b" }, OTHER_ID)]);
    expect(drifted).toMatchObject([{ patch: { metadata: { labels: { app: "a" } }, spec: { selector: { id: ID } } } }]);
  });

  test("a value that the object no longer holds gets no patch, and no sample", async () => {
    const { report, drifted } = await run({ "a/main.tf": template("name = local.name") }, [workspace({})]);
    expect(drifted).toMatchObject([{ repair: "reapply", differences: [{ wanted: "${workspace.name}" }] }]);
    expect(JSON.stringify(report)).not.toMatch(/kubectl|my-workspace/);
  });

  test("a sensitive label is never printed", async () => {
    const { report } = await run({ "a/main.tf": template("key = var.password") }, [workspace({})]);
    expect(report.verdict).toBe("failed");
    expect(JSON.stringify(report)).not.toContain("planted");
  });

  test.each([
    ["coder-${local.id}", service("coder-postgres", { app: "workspace" })],
    ["coder-${local.name}", service("coder-postgres", { app: "postgres" })],
    ["coder-${local.name}", service("coder-postgres", {})],
  ])("%s does not claim a stranger", async (name, stranger) => {
    const { report } = await run({ "a/main.tf": template('app = "workspace"', name) }, [stranger]);
    expect(report.templates[0].compared).toBe(0);
  });

  test("a template that sets no labels still claims its workspaces", async () => {
    const map = (metadata) =>
      workspaceTemplate(
        `resource "kubernetes_config_map_v1" "a" {\n metadata {\n name = "coder-\${local.id}"\n ${metadata}\n }\n}`,
      );
    const files = { "a/main.tf": map('labels = { a = "1" }'), "b/main.tf": map('annotations = { b = "1" }') };
    const live = object("v1", "ConfigMap")(`coder-${ID}`, {}, {}, { annotations: { b: "1" } });
    for (const named of [[], ["a"]]) expect((await run(files, [live], named)).drifted).toEqual([]);
  });

  test("a workspace belongs to the template that it is most like", async () => {
    const files = { "a/main.tf": template('kind = "a", x = "1"'), "b/main.tf": template('kind = "b", y = "1"') };
    expect((await run(files, [workspace({ kind: "b", y: "1" })], ["a"])).drifted).toEqual([]);
    expect((await run(files, [workspace({ kind: "b" })])).drifted).toMatchObject([
      { file: "b/main.tf", repair: "patch" },
    ]);
    expect((await run(files, [workspace({})])).drifted).toMatchObject([{ repair: "ambiguous", templates: ["a", "b"] }]);
    expect((await run(files, [workspace({})], ["b"])).drifted).toMatchObject([{ file: "b/main.tf", repair: "patch" }]);
  });
});
