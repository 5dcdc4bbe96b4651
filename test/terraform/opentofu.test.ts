import { expect, test } from "vitest";
import { OPENTOFU_CHANGES, rootWith } from "./opentofu-changes.ts";
import { actions, CLAIM, CODER, checkAll, checkOne, edit, news } from "./workspace.ts";

const configMap = (value: string): string =>
  `resource "kubernetes_config_map_v1" "a" {\nmetadata { name = "a" }\ndata = { value = ${value} }\n}\n`;

test.each(OPENTOFU_CHANGES)("%s", async (_, base, head, fate) => {
  const root = (text: string) => rootWith(text, "kubernetes_config_map_v1", 'metadata { name = "a" }');
  const template = (await checkAll(root(base), root(head))).templates.find(({ path }) => path === "ws");
  const found = news(template).includes("error render-error")
    ? ["error"]
    : template?.changes.map(({ action }) => action);
  // A forgotten object stays in the cluster, so the report lists no change.
  expect(found).toEqual(fate === "kept" || fate === "forget" ? [] : [fate]);
});

test("a claim that is enabled only while the workspace runs is lost at a stop", async () => {
  const head = edit(CLAIM, ["# claim", "lifecycle { enabled = data.coder_workspace.me.start_count > 0 }"]);
  expect(news(await checkOne(CODER + CLAIM, CODER + head))).toEqual(["error data-loss"]);
});

test.each([
  ["nothing", {}, ["kubernetes_config_map_v1.a delete"]],
  ["a lock file", { "ws/.terraform.lock.hcl": 'provider "registry.opentofu.org/hashicorp/kubernetes" {\n}' }, []],
  ["a version file", { ".opentofu-version": "1.11.5" }, []],
])("a bare removed block in a .tf file, where %s shows OpenTofu", async (_, more, expected) => {
  const head = { ...more, "ws/main.tf": "removed { from = kubernetes_config_map_v1.a }" };
  const template = await checkOne({ ...more, "ws/main.tf": configMap("1") }, head);
  expect(actions(template)).toEqual(expected);
});

test("OpenTofu's functions are known, except where Coder runs Terraform", async () => {
  const [base, head] = [configMap('"a b"'), configMap('urldecode("a%20b")')];
  expect(await checkOne(base, head)).toMatchObject({ verdict: "passed", changes: [] });
  expect(news(await checkOne(CODER + base, CODER + head))).toEqual(["error render-error"]);
});

test("the type that convert is given refers to nothing, though its value may", async () => {
  const converted = (value: string) => checkOne(configMap('"1"'), configMap(`convert([${value}], list(string))[0]`));
  expect(await converted("1")).toMatchObject({ verdict: "passed", changes: [] });
  expect(news(await converted("local.absent"))).toEqual(["error render-error"]);
});
