import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { renderTemplate } from "../../src/flows/render.ts";
import { memoryTree } from "../support/repository.ts";
import { actions, checkAll, checkOne, edit, news, WORKSPACE } from "./workspace.ts";

const PVC = "kubernetes_persistent_volume_claim_v1";
const claim = (label, name = '"a"', more = "") => `resource "${PVC}" "${label}" {
  ${more}
  metadata { name = ${name} }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources { requests = { storage = "1Gi" } }
  }
}\n`;
const configMap = (value, label = "a") => `resource "kubernetes_config_map_v1" "${label}" {
  metadata { name = "${label}" }
  data = { value = ${value} }
}\n`;
const block = (type, ...lines) => `${type} {\n${lines.join("\n")}\n}\n`;
const moved = (from, to) => block("moved", `from = ${from}`, `to = ${to}`);
const inWs = (files) => Object.fromEntries(Object.entries(files).map(([name, text]) => [`ws/${name}`, text]));
const render = (files) =>
  renderTemplate(memoryTree(typeof files === "string" ? { "ws/main.tf": files } : files), "ws", DEFAULT_SETTINGS);

async function renderedValue(files) {
  const { manifests, errors } = await render(inWs(files));
  expect(errors).toEqual([]);
  return manifests[0].data.value;
}

describe("addresses", () => {
  const each = (keys) => claim("a", "each.value", `for_each = ${keys}`);
  const inModule = (call) => inWs({ "main.tf": call, "disk/main.tf": claim("a") });
  const call = (label, more = "") => block(`module "${label}"`, 'source = "./disk"', more);

  test.each([
    ["count appears", claim("a"), claim("a", '"a"', "count = 1")],
    ["count goes", claim("a", '"a"', "count = 1"), claim("a")],
    ["moves are chained", claim("a"), claim("c") + moved(`${PVC}.a`, `${PVC}.b`) + moved(`${PVC}.b`, `${PVC}.c`)],
    ["a key is moved", each('{ x = "a" }'), each('{ y = "a" }') + moved(`${PVC}.a["x"]`, `${PVC}.a["y"]`)],
    [
      "an old move no longer applies",
      claim("b") + moved(`${PVC}.a`, `${PVC}.b`),
      `${claim("b") + moved(`${PVC}.a`, `${PVC}.b`)}\n`,
    ],
    ["a module is moved", inModule(call("x")), inModule(call("y") + moved("module.x", "module.y"))],
    [
      "a module is moved to an instance",
      inModule(call("x")),
      inModule(call("x", "count = 1") + moved("module.x", "module.x[0]")),
    ],
    [
      "an object is forgotten and imported under another type",
      edit(claim("a"), ["_v1", ""]),
      claim("a") +
        block("removed", "from = kubernetes_persistent_volume_claim.a", block("lifecycle", "destroy = false")) +
        block("import", `to = ${PVC}.a`, 'id = "default/a"'),
    ],
  ])("nothing changes when %s", async (_, base, head) => {
    const template = await checkOne(base, head);
    expect([actions(template), template.verdict]).toEqual([[], "passed"]);
  });

  test.each([
    ["a module is renamed", inModule(call("x")), inModule(call("y"))],
    ["a module gains count, which moves nothing", inModule(call("x")), inModule(call("x", "count = 1"))],
    ["a removed block destroys", claim("a") + configMap(1), configMap(1) + block("removed", `from = ${PVC}.a`)],
    [
      "a list loses its first item",
      claim("a", '["a", "b"][count.index]', "count = 2"),
      claim("a", '["b"][count.index]', "count = 1"),
    ],
  ])("data is lost when %s", async (_, base, head) => {
    expect(news(await checkOne(base, head))).toContain("error data-loss");
  });

  test("the remedy for a renamed address works", async () => {
    const [{ remedy }] = (await checkOne(claim("a"), claim("b"))).findings;
    const lines = [...remedy.matchAll(/`((?:from|to) = [^`]+)`/g)].map((match) => match[1]);
    expect(actions(await checkOne(claim("a"), claim("b") + block("moved", ...lines)))).toEqual([]);
  });

  test("two resources cannot create one object", async () => {
    expect(actions(await checkOne(claim("a"), claim("a") + claim("b")))).toEqual([`${PVC}.b rejected`]);
  });
});

describe("values", () => {
  const variable = block('variable "v"', 'default = "default"');

  test.each([
    ["terraform.tfvars over the default", { "terraform.tfvars": 'v = "a"' }, "a"],
    ["terraform.tfvars.json over that", { "terraform.tfvars": 'v = "a"', "terraform.tfvars.json": '{"v": "b"}' }, "b"],
    [
      "the last auto file over all",
      { "terraform.tfvars": 'v = "a"', "b.auto.tfvars": 'v = "c"', "a.auto.tfvars": 'v = "b"' },
      "c",
    ],
    ["no other tfvars file", { "prod.tfvars": 'v = "a"' }, "default"],
    ["an override file", { "x_override.tf": block('variable "v"', 'default = "a"') }, "a"],
    ["a .tofu file in place of its .tf", { "main.tofu": configMap('"a"') }, "a"],
  ])("come from %s", async (_, files, expected) => {
    expect(await renderedValue({ "main.tf": variable + configMap("var.v"), ...files })).toBe(expected);
  });

  test("take optional attributes' defaults", async () => {
    const typed = block(
      'variable "v"',
      'type = object({ a = optional(string, "x"), b = number })',
      'default = { b = "1" }',
    );
    expect(await renderedValue({ "main.tf": typed + configMap('"${var.v.a}${var.v.b + 1}"') })).toBe("x2");
  });

  test("come from files beside a module", async () => {
    const files = {
      "main.tf": block('module "m"', 'source = "./m"') + configMap("module.m.text"),
      "m/main.tf": block('output "text"', 'value = templatefile("${path.module}/t.tftpl", { who = "you" })'),
      "m/t.tftpl": "hello ${who}",
    };
    expect(await renderedValue(files)).toBe("hello you");
  });

  test.each(["../../outside", "/etc/hostname", "link"])("never come from %s", async (path) => {
    const { errors } = await render({
      "ws/main.tf": configMap(`file("${path}")`),
      "ws/link": { link: "../../outside" },
    });
    expect(errors).toMatchObject([{ file: "ws/main.tf", line: 3 }]);
  });

  test("may be called __proto__ or constructor", async () => {
    const locals = block("locals", '__proto__ = { constructor = "a", __proto__ = "b" }');
    expect(await renderedValue({ "main.tf": locals + configMap('join("", values(local.__proto__))') })).toBe("ba");
  });

  test("of a foreign resource that feeds no object are never evaluated", async () => {
    expect(
      await renderedValue({ "main.tf": block('resource "aws_instance" "a"', 'ami = 1 + "x"') + configMap('"a"') }),
    ).toBe("a");
  });
});

describe("what the repository does not hold", () => {
  const disk = (size, label = "a") => block(`resource "aws_ebs_volume" "${label}"`, `size = ${size}`);
  const random = (keeper) => block('resource "random_pet" "a"', `keepers = { k = ${keeper} }`);

  test.each([
    [
      "a symbol equals itself",
      disk(1) + claim("a", "aws_ebs_volume.a.id"),
      disk(1) + claim("a", '"${aws_ebs_volume.a.id}"'),
      "passed",
    ],
    [
      "it follows moved",
      disk(1) + claim("a", "aws_ebs_volume.a.id"),
      disk(1, "b") + claim("a", "aws_ebs_volume.b.id") + moved("aws_ebs_volume.a", "aws_ebs_volume.b"),
      "passed",
    ],
    [
      "it is in doubt when its resource changes",
      disk(1) + claim("a", "aws_ebs_volume.a.id"),
      disk(2) + claim("a", "aws_ebs_volume.a.id"),
      "inconclusive",
    ],
    [
      "a changed prefix differs whatever follows",
      disk(1) + claim("a", '"a-${aws_ebs_volume.a.id}"'),
      disk(1) + claim("a", '"b-${aws_ebs_volume.a.id}"'),
      "failed",
    ],
    [
      "a random value stays",
      random(1) + claim("a", "random_pet.a.id"),
      `${random(1) + claim("a", "random_pet.a.id")}\n`,
      "passed",
    ],
    [
      "until its keepers change",
      random(1) + claim("a", "random_pet.a.id"),
      random(2) + claim("a", "random_pet.a.id"),
      "failed",
    ],
    [
      "a claim comes under an unknown condition",
      claim("a"),
      `variable "on" {}\n${claim("a", '"a"', "count = var.on ? 1 : 0")}`,
      "inconclusive",
    ],
  ])("%s", async (_, base, head, verdict) => {
    expect((await checkOne(base, head)).verdict).toBe(verdict);
  });

  test("blocks under an unknown condition are not held against each other", async () => {
    const probe = (type, content) => block(`dynamic "${type}"`, `for_each = var.${type}`, block("content", content));
    const probes = block("liveness_probe", probe("exec", 'command = ["true"]'), probe("tcp_socket", "port = 80"));
    const head = `variable "exec" {}\nvariable "tcp_socket" {}\n${edit(WORKSPACE, ["# container", probes])}`;
    expect(news(await checkOne(`variable "exec" {}\nvariable "tcp_socket" {}\n${WORKSPACE}`, head))).toEqual([]);
  });

  test("a remote module is named, and inconclusive only when it is what changed", async () => {
    const remote = (version) => block('module "m"', 'source = "example/x/kubernetes"', `version = "${version}"`);
    const untouched = await checkOne(remote(1) + configMap(1), remote(1) + configMap(2));
    expect([untouched.verdict, untouched.gaps.map(({ reason }) => reason)]).toEqual([
      "passed",
      [expect.stringContaining("`module.m` is not checked")],
    ]);
    expect((await checkOne(remote(1) + configMap(1), remote(2) + configMap(1))).verdict).toBe("inconclusive");
  });
});

describe("parameters", () => {
  const parameter = (label, more) => block(`data "coder_parameter" "${label}"`, 'name = "disk"', more);
  const sized = (label, more) =>
    parameter(label, more) + edit(WORKSPACE, ['"10Gi"', `"\${data.coder_parameter.${label}.value}Gi"`]);
  const options = (...values) =>
    values.map((value) => block("option", `name = "${value}"`, `value = "${value}"`)).join("");

  test("pair by name, and keep their value", async () => {
    expect(actions(await checkOne(sized("a", "default = 10"), sized("b", "default = 5")))).toEqual([]);
  });

  test("are tried option by option", async () => {
    const base = sized("a", `default = 10\n${options(10, 50)}`);
    const head = edit(base, ["${data.coder_parameter.a.value}", "${min(data.coder_parameter.a.value, 20)}"]);
    const { findings, changes } = await checkOne(base, head);
    expect(changes).toEqual([]);
    expect(findings).toMatchObject([
      { rule: "data-loss", severity: "error", headline: expect.stringContaining("when `disk` is `50`") },
    ]);
  });

  test("fail when a new name drops what owners chose", async () => {
    const base = sized("a", `default = 10\n${options(10, 50)}`);
    const { findings } = await checkOne(base, edit(base, ['name = "disk"', 'name = "size"']));
    const headline = expect.stringContaining("when `disk` is `50`");
    expect(findings).toMatchObject([{ rule: "data-loss", severity: "error", headline }]);
  });

  test("warn when an owner can shrink the disk later", async () => {
    const [fixed, mutable] = ["", "mutable = true\n"].map((more) =>
      sized("a", `${more}default = 50\n${options(10, 50)}`),
    );
    expect(news(await checkOne(fixed, mutable))).toEqual(["warning unstable-identity"]);
  });
});

describe("a template is checked", () => {
  const files = (text) =>
    inWs({ "main.tf": configMap('file("${path.module}/a.txt")'), "a.txt": text, "README.md": "a" });

  test("when a file that it reads changes", async () => {
    expect(actions(await checkOne(files("a"), files("b")))).toEqual(["kubernetes_config_map_v1.a update"]);
  });

  test.each([
    ["when another file changes", files("a"), { ...files("a"), "ws/README.md": "b" }],
    ["when what is wrong cannot concern a Kubernetes object", "", 'resource "docker_volume" "a" { name = var.a }\n'],
    ["when it has no Kubernetes objects", 'resource "docker_volume" "a" {}\n', 'resource "docker_volume" "b" {}\n'],
  ])("but not %s", async (_, base, head) => {
    expect((await checkAll(base, head)).templates).toEqual([]);
  });
});

describe("raw manifests", () => {
  const service = (ip) => `resource "kubectl_manifest" "a" {
  yaml_body = <<-YAML
    apiVersion: v1
    kind: Service
    metadata: { name: a }
    spec: { clusterIP: ${ip}, ports: [{ port: 80 }] }
  YAML
}\n`;

  const widget = (size) => `resource "kubernetes_manifest" "a" {
  manifest = { apiVersion = "example.com/v1", kind = "Widget", metadata = { name = "a" }, spec = { size = ${size} } }
}\n`;
  const crd = JSON.stringify({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "widgets.example.com" },
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind: "Widget", plural: "widgets" },
      versions: [
        {
          name: "v1",
          served: true,
          storage: true,
          schema: {
            openAPIV3Schema: {
              type: "object",
              properties: { spec: { type: "object", properties: { size: { type: "integer", maximum: 5 } } } },
            },
          },
        },
      ],
    },
  });

  test("are held against a CRD in the repository", async () => {
    const side = (size) => ({ "ws/main.tf": widget(size), "crds/widget.json": crd });
    expect(news(await checkOne(side(1), side(9)))).toEqual(["error schema-invalid"]);
  });

  test("are named as unchecked without one", async () => {
    expect((await checkOne(widget(1), widget(9))).notes).toEqual([
      expect.stringContaining("No CRD is at hand for `Widget/a`"),
    ]);
  });

  test("in kubectl_manifest are updated as kubectl would", async () => {
    expect(actions(await checkOne(service("10.0.0.1"), service("None")))).toEqual(["kubectl_manifest.a rejected"]);
  });
});

describe("render", () => {
  test("hides sensitive values, and marks unknown ones", async () => {
    const variables = `variable "s" {\n default = "hunter2"\n sensitive = true\n}\nvariable "u" {}\n`;
    const { manifests } = await render(variables + configMap("var.s") + configMap('"x-${var.u}"', "b"));
    expect(manifests.map(({ data }) => data.value)).toEqual(["${var.s}", "x-${var.u}"]);
  });

  test("puts legal stand-ins where a placeholder would be refused, and says so", async () => {
    const { manifests, notes } = await render(
      `variable "u" {}\n${edit(claim("a", '"a-${var.u}"'), ['"1Gi"', '"${var.u}Gi"'])}`,
    );
    expect(manifests).toMatchObject([
      { metadata: { name: "a-var-u" }, spec: { resources: { requests: { storage: "1Gi" } } } },
    ]);
    expect(notes).toEqual([expect.stringContaining("`var.u`")]);
  });
});

describe("past a limit, one template fails and the next is still checked:", () => {
  const doubling = Array.from({ length: 40 }, (_, n) => `s${n + 1} = "\${local.s${n}}\${local.s${n}}"`);
  const chain = Array.from({ length: 5000 }, (_, n) => `c${n + 1} = local.c${n}`);

  test.each([
    ["count", { "main.tf": claim("a", '"a"', "count = 1e9") }],
    [
      "for_each",
      {
        "main.tf": claim("a", '"a"', 'for_each = { for p in setproduct(range(100), range(100)) : join("-", p) => 1 }'),
      },
    ],
    ["string growth", { "main.tf": block("locals", 's0 = "aaaaaaaa"', ...doubling) + configMap("local.s40") }],
    ["chained locals", { "main.tf": block("locals", "c0 = 1", ...chain) + configMap("local.c5000") }],
    ["nesting", { "main.tf": configMap(`${"(".repeat(5000)}1${")".repeat(5000)}`) }],
    [
      "a module that calls itself",
      {
        "main.tf": block('module "m"', 'source = "./m"') + configMap(1),
        "m/main.tf": block('module "m"', 'source = "./"'),
      },
    ],
    ["a module outside the repository", { "main.tf": block('module "m"', 'source = "../../m"') + configMap(1) }],
  ])("%s", async (_, files) => {
    const { templates } = await checkAll({}, { ...inWs(files), "zz/main.tf": configMap(1) });
    expect(templates.map((template) => [template.verdict, ...new Set(news(template))])).toEqual([
      ["failed", "error render-error"],
      ["passed"],
    ]);
  });
});
