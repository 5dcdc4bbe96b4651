import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import type { JsonObject } from "../../src/core/json.ts";
import { check } from "../../src/flows/check.ts";
import type { LiveCluster } from "../../src/model/live-cluster.ts";
import { pairOf } from "../support/repository.ts";
import { budget, deployment, namespace, policy, run, service, webhook, workspace, yaml } from "./builders.ts";

const WEB = { app: "web" };
const app = (name: string, labels: Record<string, string> = WEB) => yaml(deployment(name, labels));
const LOST = ["NetworkPolicy/isolate lost Deployment/web"];

describe("unchanged templates", () => {
  const relabel = (isolate: string, web: string) =>
    run({ "policies/p.yaml": yaml(policy(isolate, WEB)), "web/d.yaml": app(web) }, { "web/d.yaml": app(web, {}) });

  test("have their policies read, and get no report", async () => {
    const { lines, report, findings, said } = await relabel("shop/isolate", "shop/web");
    expect(lines).toEqual(LOST);
    expect(report.templates.map(({ path }) => path)).toEqual(["web"]);
    expect(findings).toMatchObject([{ file: "web/d.yaml", severity: "error" }]);
    expect(said).toContain("NetworkPolicy `isolate` (in `policies`)");
  });

  test("have their Services read, unless those have pods of their own", async () => {
    const lose = async (beside: object[]) => {
      const base = { "net/s.yaml": yaml(service("shop/web", WEB), ...beside), "web/d.yaml": app("shop/web") };
      return (await run(base, { "web/d.yaml": app("shop/web", {}) })).lines;
    };
    expect(await lose([])).toEqual(["Service/web lost Deployment/web"]);
    expect(await lose([deployment("shop/other", WEB)])).toEqual([]);
  });

  test("count only if the namespace may match", async () => {
    expect((await relabel("other/isolate", "shop/web")).lines).toEqual([]);
    expect((await relabel("shop/isolate", "web")).said).toContain("This holds if it covers their namespace");
  });

  test("may be Terraform, with the selector given to a module", async () => {
    const module = `variable "labels" {}
resource "kubernetes_network_policy_v1" "this" {
  metadata { name = "isolate" }
  spec {
    pod_selector { match_labels = var.labels }
    policy_types = ["Ingress"]
  }
}`;
    const root = 'module "isolate" {\n  source = "../modules/policy"\n  labels = { app = "web" }\n}';
    const base = { "modules/policy/main.tf": module, "infra/main.tf": root, "web/d.yaml": app("default/web") };
    expect((await run(base, { "web/d.yaml": app("default/web", {}) })).lines).toEqual(LOST);
  });

  test("another environment's copy is not a match", async () => {
    const copy = (name: string, labels: Record<string, string>) =>
      yaml(deployment(name, labels), budget(name, { matchLabels: labels }));
    const next = { app: "site" };
    for (const name of ["web", "web-prod"]) {
      const { said } = await run(
        { "dev/a.yaml": copy("web", WEB), "prod/a.yaml": copy(name, WEB).replaceAll("id: web-prod", "id: web") },
        { "dev/a.yaml": copy("web", next) },
      );
      expect(said).toBe("");
    }
    const base = {
      "dev/web/d.yaml": app("web"),
      "prod/web/d.yaml": app("web"),
      "prod/policies/p.yaml": yaml(policy("isolate", WEB)),
    };
    expect((await run(base, { "dev/web/d.yaml": app("web", {}) })).lines).toEqual([]);
    expect((await run(base, { "prod/web/d.yaml": app("web", {}) })).lines).toEqual(LOST);
  });

  test("have their workloads read when a selector changes", async () => {
    const base = { "policies/p.yaml": yaml(policy("shop/isolate", WEB)), "web/d.yaml": app("shop/web") };
    const { lines, report } = await run(base, { "policies/p.yaml": yaml(policy("shop/isolate", { app: "site" })) });
    expect([lines, report.templates.map(({ path }) => path)]).toEqual([LOST, ["policies"]]);
    expect((await run(base, { "more/p.yaml": yaml(policy("shop/second", WEB)) })).said).toBe("");
  });

  test("have their Namespaces read, and their workloads when one is relabelled", async () => {
    const hook = yaml(
      webhook("inject", { namespaceSelector: { matchLabels: { mesh: "yes" } }, objectSelector: { matchLabels: WEB } }),
    );
    const base = (mesh: string) => ({
      "hooks/h.yaml": hook,
      "spaces/n.yaml": yaml(namespace("shop", { mesh })),
      "web/d.yaml": app("shop/web"),
    });
    const lost = ["MutatingWebhookConfiguration/inject lost Deployment/web"];
    expect((await run(base("no"), { "web/d.yaml": app("shop/web", {}) })).lines).toEqual([]);
    expect((await run(base("yes"), { "web/d.yaml": app("shop/web", {}) })).lines).toEqual(lost);
    const relabelled = await run(base("yes"), base("no"));
    expect([relabelled.lines, relabelled.findings[0]?.path]).toEqual([lost, "spaces"]);
  });

  test("one that does not render is named, and fails nothing", async () => {
    const base = { "policies/p.yaml": `${yaml(policy("isolate", WEB))}  - [`, "web/d.yaml": app("web") };
    const { report } = await run(base, { "web/d.yaml": app("web", {}) });
    expect(report).toMatchObject({
      verdict: "passed",
      templates: [{ gaps: [{ reason: expect.stringContaining("`policies`") }] }],
    });
  });

  test("are not rendered unless their text names the label and the namespace", async () => {
    const broken = (name: string, labels: Record<string, string>) => `${yaml(policy(name, labels))}  - [`;
    const base = {
      "a/p.yaml": broken("shop/a", { app: "api" }),
      "b/p.yaml": broken("other/b", WEB),
      "web/d.yaml": app("shop/web"),
    };
    const report = await check(pairOf(base, { ...base, "web/d.yaml": app("shop/web", {}) }), {
      settings: DEFAULT_SETTINGS,
    });
    expect(report.templates).toMatchObject([{ path: "web", notes: [] }]);
  });

  test("are read as users save them, and a comment names no namespace", async () => {
    const text = `\uFEFF# For one namespace: any.\n---\n${yaml(policy("isolate", WEB))}---\n`.replaceAll("\n", "\r\n");
    const base = { "règles réseau/p.yml": text, "web/d.yaml": app("shop/web") };
    const inline = {
      ...base,
      "règles réseau/p.yml": yaml(policy("isolate", WEB)).replace("spec:", "spec: # whole namespace"),
    };
    for (const files of [base, inline])
      expect((await run(files, { "web/d.yaml": app("shop/web", {}) })).lines).toEqual(LOST);
  });

  test("a workload may move to another template", async () => {
    const base = { "a/all.yaml": yaml(service("web", WEB), deployment("web", WEB)) };
    expect((await run(base, { "a/all.yaml": yaml(service("web", WEB)), "b/d.yaml": app("web") })).said).toBe("");
  });
});

describe("`policies` in the settings", () => {
  const RESOURCE = { "com.coder.resource": "true" };
  const labelled = workspace('{ "com.coder.resource" = "true" }');
  const base = { "net/p.yaml": yaml(policy("coder/isolate", RESOURCE)), "a/main.tf": labelled, "b/main.tf": labelled };
  const lost = ["NetworkPolicy/isolate lost Deployment/coder-${workspace.id}"];

  test.each([
    "'com.coder.resource in (true),!legacy'",
    '{ com.coder.resource: "true" }',
    "{ matchExpressions: [{ key: com.coder.resource, operator: Exists }] }",
  ])("a literal selector applies to every template: %s", async (selector) => {
    const { lines } = await run(
      { "a/main.tf": labelled },
      { "a/main.tf": workspace("{}") },
      `policies: [{ name: mine, selector: ${selector} }]`,
    );
    expect(lines).toEqual(["mine lost Deployment/coder-${workspace.id}"]);
  });

  test("a file is heard once, though it is a template too", async () => {
    const { lines, findings } = await run(base, { "a/main.tf": workspace("{}") }, "policies: [net]");
    expect([lines, findings.length]).toEqual([lost, 1]);
  });

  test.each(["policies: [net/*.yaml]", "{ policies: [net], exclude: [net] }"])(
    "an edited file is checked against all: %s",
    async (settings) => {
      const { lines, findings } = await run(
        base,
        { "net/p.yaml": yaml(policy("coder/isolate", { team: "x" })) },
        settings,
      );
      expect(lines).toEqual(lost);
      expect(findings.map(({ path, file }) => [path, file])).toEqual([
        ["a", "net/p.yaml"],
        ["b", "net/p.yaml"],
      ]);
    },
  );

  test("deleting or breaking the file does not loosen the gate", async () => {
    const settings = "{ policies: [net], exclude: [net] }";
    expect((await run(base, { "net/p.yaml": null }, settings)).lines).toEqual(lost);
    const { all } = await run(base, { "net/p.yaml": "kind: [\napiVersion: v1" }, settings);
    expect(all).toMatchObject([{ rule: "render-error", file: "net/p.yaml" }]);
  });

  test("a wrong entry stops the check", async () => {
    await expect(run(base, {}, "policies: [nowhere]")).rejects.toThrow("`nowhere`");
    await expect(run(base, {}, "policies: [{ name: x, selector: 'a=b=c' }]")).rejects.toThrow("`a=b=c` is not valid");
  });
});

describe("a Coder template", () => {
  const front = (selector: string, space = '"coder"') => `resource "kubernetes_service_v1" "web" {
  metadata {
    name      = "web-\${data.coder_workspace.me.id}"
    namespace = ${space}
  }
  spec {
    selector = ${selector}
    port { port = 80 }
  }
}`;
  const LABELS = '{ app = "dev", name = data.coder_workspace.me.name, user = data.coder_workspace_owner.me.id }';
  const adding = (selector: string, space?: string) =>
    run(
      { "t/main.tf": workspace(LABELS, { namespace: space }) },
      { "t/main.tf": workspace(LABELS, { namespace: space, more: front(selector, space) }) },
    );

  test("is warned of a selector that other people's workspaces meet too", async () => {
    for (const selector of ['{ app = "dev" }', "{ name = data.coder_workspace.me.name }"]) {
      expect((await adding(selector)).said).toMatch(/^warning: .* other people's workspaces/);
    }
    expect((await adding("local.id")).said).toBe("");
    expect((await adding("{ user = data.coder_workspace_owner.me.id }")).said).toBe("");
    expect((await adding('{ app = "dev" }', "data.coder_workspace.me.id")).said).toBe("");
  });

  test("has such a selector as an older finding if base has it", async () => {
    const more = front('{ app = "dev" }');
    const { all } = await run(
      { "t/main.tf": workspace(LABELS, { more }) },
      { "t/main.tf": workspace(LABELS, { more }).replace("dev:1", "dev:2") },
    );
    expect(all.filter(({ rule }) => rule === "selector-reach")).toMatchObject([{ status: "existing" }]);
  });

  test("points at the edited local, and prints no sample", async () => {
    const more = front("{ name = data.coder_workspace.me.name, user = data.coder_workspace_owner.me.id }");
    const { report, findings, said } = await run(
      { "t/main.tf": workspace(LABELS, { more }) },
      { "t/main.tf": workspace(LABELS.replace("owner.me.id", "owner.me.name"), { more }) },
    );
    expect(findings).toMatchObject([{ line: 9, severity: "error" }]);
    expect(said).toContain("from `${owner.id}` to `${owner.name}`");
    expect(JSON.stringify(report)).not.toMatch(/my-workspace|6f1c2b7e|c3a8e5d1/);
  });

  test("keeps its selectors to itself, though every template has the same samples", async () => {
    const withService = workspace(LABELS, { more: front("{ user = data.coder_workspace_owner.me.id }") });
    const head = { "a/main.tf": withService.replace("dev:1", "dev:2"), "b/main.tf": workspace("{}") };
    expect((await run({ "a/main.tf": withService, "b/main.tf": workspace(LABELS) }, head)).said).toBe("");
  });

  test("is checked with each option of a parameter", async () => {
    const parameter = `data "coder_parameter" "tier" {
  name    = "tier"
  default = "small"
${["small", "large"].map((value) => `  option {\n    name  = "${value}"\n    value = "${value}"\n  }`).join("\n")}
}`;
    const template = (labels: string) =>
      workspace(labels, { more: parameter }).replace(
        'name      = "coder-',
        'name      = "${data.coder_parameter.tier.value}-',
      );
    const head = template('{ isolated = data.coder_parameter.tier.value == "small" }');
    const { said } = await run(
      { "t/main.tf": template("{ isolated = true }") },
      { "t/main.tf": head },
      "policies: [{ name: p, selector: isolated=true }]",
    );
    expect(said).toMatch(/^error: .* leave the policy .* when `tier` is `large`/);
  });

  test("keeps its reach when only a variable's default changes", async () => {
    const withDefault = (value: string) =>
      workspace("{ app = var.app }", { more: `variable "app" { default = "${value}" }` });
    const { said } = await run(
      { "t/main.tf": withDefault("a") },
      { "t/main.tf": withDefault("b") },
      "policies: [{ name: p, selector: app=a }]",
    );
    expect(said).toBe("");
  });
});

test("a live cluster's selectors count, except the copies of those that the change edits", async () => {
  const live = [policy("shop/isolate", WEB), service("shop/web", WEB)] as unknown as JsonObject[];
  const cluster = {
    crds: async () => [],
    selectors: async () => live,
    dryRun: async () => ({ answer: "accepted" }),
  } as unknown as LiveCluster;
  const both = (labels: Record<string, string>) => ({
    "web/a.yaml": yaml(deployment("shop/web", labels), service("shop/web", labels)),
  });
  const { lines, said } = await run(both(WEB), both({ app: "site" }), "{}", { cluster });
  expect(lines).toEqual(LOST);
  expect(said).toContain("(in the cluster)");
});

describe("a renamed workload", () => {
  const isolate = policy("isolate", WEB);
  const rename = async (next: string) =>
    (await run({ "a/a.yaml": yaml(isolate), "a/d.yaml": app("web") }, { "a/d.yaml": next })).lines;

  test("leaves a policy that misses its new labels", async () => {
    expect(await rename(app("site", { app: "site" }).replace("main:1", "main:2"))).toEqual(LOST);
  });

  test("stays if it keeps the labels, or a new policy takes over", async () => {
    expect(await rename(app("site"))).toEqual(["NetworkPolicy/isolate gained Deployment/site"]);
    expect(await rename(yaml(deployment("site", { app: "site" }), policy("site", { app: "site" })))).toEqual([]);
  });

  test("is not one that runs something else", async () => {
    expect(await rename(app("site", { app: "site" }).replace("main:1", "other:1"))).toEqual([]);
  });
});
