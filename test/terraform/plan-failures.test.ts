import { describe, expect, test } from "vitest";
import { filesOf, ROOTS } from "./declarations.ts";
import { actions, checkAll, checkOne, edit, news, WORKSPACE } from "./workspace.ts";

const block = (type, ...lines) => `${type} {\n${lines.join("\n")}\n}\n`;
const map = (name, ...lines) =>
  block(`resource "kubernetes_config_map_v1" "${name}"`, `metadata { name = "${name}" }`, ...lines);

async function refusals(base, head) {
  const { templates } = await checkAll(base, head);
  return templates
    .flatMap(({ findings }) => findings)
    .filter(({ rule, status }) => rule === "schema-invalid" && status === "new")
    .map(({ message }) => message);
}

describe("a plain root", () => {
  test.each(Object.entries(ROOTS))("with %s", async (_, root) => {
    const expected = root.says ? [expect.stringContaining(root.says)] : [];
    expect(await refusals({ "infra/main.tf": map("b") }, filesOf(root))).toEqual(expected);
  });

  test("is not failed by a fault that base has too", async () => {
    const { main } = ROOTS["an alias that no block has"];
    expect((await checkOne(main, main + map("b"))).verdict).toBe("passed");
  });

  test("may compute `prevent_destroy` under OpenTofu", async () => {
    const { main } = ROOTS["a computed prevent_destroy"];
    expect(await refusals({ "ws/main.tofu": map("a") }, { "ws/main.tofu": main })).toEqual([]);
  });

  test("that configures no provider may be given its aliases by a caller elsewhere", async () => {
    expect(await refusals(map("b"), map("b", "provider = kubernetes.eu"))).toEqual([]);
  });
});

describe("the helm provider's version", () => {
  const blocks = ROOTS["a set block in version 3"].main;
  const list = ROOTS["a set list in version 3"].main;
  const asking = (text, version) => edit(text, ["~> 3.0", version]);
  const locked = (text, version) => ({
    "ws/main.tf": asking(text, ">= 2.0"),
    "ws/.terraform.lock.hcl": block('provider "registry.terraform.io/hashicorp/helm"', `version = "${version}"`),
  });

  test("decides between blocks and lists", async () => {
    expect(await refusals(asking(blocks, "~> 2.17"), blocks)).toHaveLength(1);
    expect(await refusals(asking(blocks, "~> 2.17"), asking(list, "~> 2.17"))).toHaveLength(1);
    expect(await refusals(asking(blocks, "~> 2.17"), list)).toEqual([]);
  });

  test("may come from the lock file", async () => {
    expect(await refusals(locked(blocks, "2.17.0"), locked(blocks, "3.0.2"))).toHaveLength(1);
  });

  test("allows both forms where it is open", async () => {
    for (const text of [blocks, list]) expect(await refusals(map("b"), asking(text, ">= 2.0"))).toEqual([]);
  });
});

describe("a kubernetes_manifest", () => {
  const manifest = (name, content, ...lines) =>
    block(`resource "kubernetes_manifest" "${name}"`, `manifest = ${JSON.stringify(content)}`, ...lines);
  const crd = (...versions) =>
    manifest("crd", {
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: "ledgers.example.com" },
      spec: {
        group: "example.com",
        scope: "Cluster",
        names: { kind: "Ledger", plural: "ledgers" },
        versions: versions.map((name, at) => ({
          name,
          served: true,
          storage: at === 0,
          schema: { openAPIV3Schema: { type: "object" } },
        })),
      },
    });
  const ledger = (name, version = "v1") =>
    manifest(name, { apiVersion: `example.com/${version}`, kind: "Ledger", metadata: { name } }, "depends_on = []");

  test.each([
    ["creates its CRD", map("b"), map("b") + crd("v1") + ledger("a")],
    ["creates its CRD", {}, crd("v1") + ledger("a")],
    ["adds this version", crd("v1") + ledger("a"), crd("v1", "v2") + ledger("a", "v2")],
  ])("fails the plan if the same apply %s", async (says, base, head) => {
    expect(await refusals(base, head)).toEqual([expect.stringContaining(says)]);
  });

  test("may follow its CRD, or another of its kind", async () => {
    expect(await refusals(crd("v1"), crd("v1") + ledger("a"))).toEqual([]);
    expect(await refusals(ledger("a"), crd("v1") + ledger("a") + ledger("b"))).toEqual([]);
  });
});

describe("a value that is known only after the apply", () => {
  const sources = block('resource "random_id" "r"', "byte_length = 2") + map("a");
  const ID = "kubernetes_config_map_v1.a.id";
  const user = (line) => block('resource "kubernetes_secret_v1" "s"', 'metadata { name = "s" }', line);

  test.each([
    ['count = random_id.r.hex == "" ? 0 : 1', "inconclusive"],
    [`count = ${ID} != null ? 1 : 0`, "inconclusive"],
    [`for_each = toset([${ID}])`, "inconclusive"],
    [`for_each = { (${ID}) = 1 }`, "inconclusive"],
    [`for_each = { for k in ["a"] : k => ${ID} }`, "passed"],
    [`for_each = try({ a = ${ID} }, {})`, "inconclusive"],
    [`for_each = { a = ${ID} }`, "passed"],
    [`for_each = merge({ a = ${ID} }, {})`, "passed"],
    ["count = length([random_id.r.hex])", "passed"],
  ])("in %s is %s", async (line, verdict) => {
    expect((await checkOne(map("b"), sources + user(line))).verdict).toBe(verdict);
    expect((await checkOne(sources, sources + user(line))).verdict).toBe("passed");
  });
});

describe("a provider block that goes with its resources", () => {
  const provider = (...lines) => block('provider "kubernetes"', 'host = "https://a.example"', ...lines);
  const called = { "ws/main.tf": map("b") + block('module "m"', 'source = "./m"') };

  test.each([
    ["an alias", "rejected", provider('alias = "eu"') + map("a", "provider = kubernetes.eu") + map("b"), map("b")],
    ["a module's own", "rejected", { ...called, "ws/m/main.tf": provider() + map("a") }, map("b")],
    ["the root's default", "delete", provider() + map("a") + map("b"), map("b")],
    [
      "an empty one in a module",
      "delete",
      { ...called, "ws/m/main.tf": block('provider "kubernetes"') + map("a") },
      map("b"),
    ],
  ])("being %s, their deletion is %s", async (_, action, base, head) => {
    expect(actions(await checkOne(base, head))).toEqual([expect.stringMatching(new RegExp(`\\.a ${action}$`))]);
  });
});

test("an object that is refused anyway gets no warning about a rename", async () => {
  const base = edit(WORKSPACE, ["instance = data.coder_workspace.me.id", "instance = data.coder_workspace.me.name"]);
  const limits = block("resources", 'requests = { cpu = "2" }', 'limits = { cpu = "1" }');
  expect(news(await checkOne(base, edit(base, ["# container", limits])))).toEqual(["error schema-invalid"]);
});
