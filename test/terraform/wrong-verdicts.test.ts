import { describe, expect, test } from "vitest";
import { CLAIM, CODER, checkAll, checkOne, edit, news, WORKSPACE } from "./workspace.ts";

const configMap = (name: string, value = '"a"'): string =>
  `resource "kubernetes_config_map_v1" "a" {\nmetadata { name = ${name} }\ndata = { value = ${value} }\n}\n`;

describe("a resource type on an API that is no longer served", () => {
  const budget = (type: string, most = 1): string =>
    `resource "${type}" "a" {\nmetadata { name = "a" }\nspec {\nmax_unavailable = ${most}\nselector {}\n}\n}\n`;

  test("fails when it is added, and names the type to use", async () => {
    const { findings } = await checkOne(configMap('"a"'), budget("kubernetes_pod_disruption_budget"));
    expect(findings).toMatchObject([{ rule: "schema-invalid", status: "new" }]);
    expect(JSON.stringify(findings)).toContain("Use `kubernetes_pod_disruption_budget_v1`");
  });

  test("includes the unversioned autoscaler, once it has metrics", async () => {
    const scaler = (more: string) => `resource "kubernetes_horizontal_pod_autoscaler" "a" {
      metadata { name = "a" }
      spec {
        max_replicas = 2
        scale_target_ref {
          kind = "Deployment"
          name = "a"
        }
        ${more}
      }
    }`;
    expect(news(await checkOne({}, scaler("")))).not.toContain("error schema-invalid");
    expect(JSON.stringify(await checkOne({}, scaler('metric { type = "Pods" }')))).toContain("autoscaler_v2`");
  });

  test("does not fail a change beside it", async () => {
    const old = budget("kubernetes_pod_disruption_budget");
    expect((await checkOne(old, old + configMap('"a"'))).verdict).toBe("passed");
  });
});

describe.each([
  [
    "Terraform",
    (selector: string, labels: string) => `resource "kubernetes_deployment_v1" "a" {
      metadata { name = "a" }
      spec {
        selector { match_labels = { ${selector} } }
        template {
          metadata { labels = { ${labels} } }
          spec {
            container {
              name  = "a"
              image = "a:1"
            }
          }
        }
      }
    }`,
  ],
  [
    "a manifest",
    (selector: string, labels: string) => ({
      "k8s/a.yaml": `apiVersion: apps/v1
kind: Deployment
metadata: { name: a }
spec:
  selector: { matchLabels: { ${selector} } }
  template:
    metadata: { labels: { ${labels} } }
    spec: { containers: [{ name: a, image: "a:1" }] }
`,
    }),
  ],
])("a selector in %s that the server never accepted", (_, deployment) => {
  const good = '"app": "a"';

  test.each([
    ["did not match its pods", '"app": "b"', good],
    ["had another key", '"ap": "a"', good],
    ["had an illegal key", '"a pp": "a"', '"a pp": "a"'],
  ])("can be mended if it %s", async (_, selector, labels) => {
    expect(news(await checkOne(deployment(selector, labels), deployment(good, good)))).toEqual([]);
  });

  test("is not asked back when it is edited and still wrong", async () => {
    const { findings } = await checkOne(deployment('"app": "b"', good), deployment('"app": "c"', good));
    expect(findings.map(({ rule }) => rule)).toEqual(["selector-mismatch"]);
  });

  test("is told from one that it did accept", async () => {
    const other = '"app": "b"';
    expect(news(await checkOne(deployment(other, other), deployment(good, good)))).toEqual([
      "error selector-immutable",
    ]);
  });
});

describe("a made-up parameter value", () => {
  const parameter = (...lines: string[]): string =>
    `data "coder_parameter" "p" {\nname = "p"\nmutable = true\n${lines.join("\n")}\n}\n`;
  const VALUE = "data.coder_parameter.p.value";
  const sized = edit(CLAIM, ['"10Gi"', VALUE]);
  const newsOf = async (head: string) => news(await checkOne({}, CODER + head));

  test("keeps the unit of a size, and so shows that the disk can shrink", async () => {
    const { findings } = await checkOne({}, CODER + parameter('default = "4Gi"') + sized);
    expect(findings.map(({ rule }) => rule)).toEqual(["unstable-identity"]);
    expect(findings[0]?.headline).toContain("3Gi");
  });

  test("is not tried if the validation refuses it", async () => {
    const validation = 'validation {\nregex = "^[48]Gi$"\nerror = "no"\n}';
    expect(await newsOf(parameter('default = "4Gi"', validation) + sized)).toEqual([]);
  });

  test.each([
    ["a list", parameter('type = "list(string)"', 'default = jsonencode(["a"])'), `jsondecode(${VALUE})[0]`],
    ["a key of a map", parameter('default = "small"'), `{ small = "a" }[${VALUE}]`],
    ["a document", parameter('default = jsonencode({ a = "b" })'), `jsondecode(${VALUE}).a`],
  ])("does not fail a template that reads it as %s", async (_, declaration, name) => {
    expect(await newsOf(declaration + configMap(name))).not.toContain("error render-error");
  });
});

describe("a folder whose files roots link to", () => {
  const repository = (value: string, more = {}) => ({
    "common/main.tf": configMap("var.name", value),
    "prod/main.tf": { link: "../common/main.tf" },
    "prod/variables.tf": 'variable "name" { default = "prod" }',
    ...more,
  });
  const checked = async (more = {}) =>
    (await checkAll(repository("1", more), repository("2", more))).templates.map(({ path }) => path);

  test("is no root", async () => {
    expect(await checked({ "common/outputs.tf": 'output "a" { value = 1 }' })).toEqual(["prod"]);
  });

  test.each([
    ["values", { "common/terraform.tfvars": 'name = "common"' }],
    ["a backend", { "common/backend.tf": 'terraform {\n  backend "local" {}\n}' }],
  ])("is a root too if it has %s of its own", async (_, more) => {
    expect(await checked(more)).toEqual(["common", "prod"]);
  });
});

describe("an agent beside a remote module", () => {
  const remote = (inputs: string): string => `module "pod" {\nsource = "example/pod/kubernetes"\n${inputs}\n}\n`;
  const fires = async (head: unknown) => news(await checkOne(WORKSPACE, head)).includes("error agent-wiring");

  test.each([
    ["is handed the token", CODER + CLAIM + remote("token = coder_agent.main.token")],
    [
      "is handed it through a local module",
      {
        "ws/main.tf": `${CODER + CLAIM}module "near" {\nsource = "./near"\ntoken = coder_agent.main.token\n}`,
        "ws/near/main.tf": `variable "token" {}\n${remote("env = { token = var.token }")}`,
      },
    ],
    ["may now declare the agent", `data "coder_workspace" "me" {}\n${CLAIM}${remote("")}`],
  ])("may still connect if the module %s", async (_, head) => {
    expect(await fires(head)).toBe(false);
  });

  test("never connects if the module is handed only its id", async () => {
    expect(await fires(CODER + CLAIM + remote("agent_id = coder_agent.main.id"))).toBe(true);
  });
});
