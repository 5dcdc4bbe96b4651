import { expect, test } from "vitest";
import { checkAll, news } from "../terraform/workspace.ts";
import { crd, version } from "./crd-cases.ts";

const definition = (size) =>
  JSON.stringify(crd([version("v1", { properties: { size: { type: "integer", ...size } } })]));
const vault = (size) => `apiVersion: example.com/v1\nkind: Vault\nmetadata: { name: main }\nspec: { size: ${size} }\n`;
const files = (schema, resource) => ({ "operator/crd.yaml": definition(schema), "shop/vault.yaml": resource });
const rule = (text, rest) => ({ "x-kubernetes-validations": [{ rule: text, ...rest }] });

test.each([
  ["is updated in the same change", vault(9), vault(5)],
  ["was invalid before", vault("nine"), vault("nine")],
])("a resource that %s does not fail the edit to its CRD", async (_, before, after) => {
  const { verdict, templates } = await checkAll(files({}, before), files({ maximum: 5 }, after));
  expect([verdict, news(templates[0])]).toEqual(["passed", ["warning crd-breaking"]]);
});

test("a resource is held against the new CRD even if only the CRD's directory is named", async () => {
  const { verdict } = await checkAll(files({}, vault(9)), files({ maximum: 5 }, vault(9)), { named: ["operator"] });
  expect(verdict).toBe("failed");
});

test("a new rule that cannot be evaluated leaves the resources that it guards undecided", async () => {
  const { verdict } = await checkAll(files({}, vault(9)), files(rule("isSemver(string(self))"), vault(9)));
  expect(verdict).toBe("inconclusive");
});

test("an update may do what a rule forbids only in a new resource", async () => {
  const schema = rule("oldSelf.hasValue() || self == 1", { optionalOldSelf: true });
  const { verdict } = await checkAll(files(schema, vault(1)), files(schema, vault(2)));
  expect(verdict).toBe("passed");
});

test("a resource in an unchanged Terraform root is held against the new CRD", async () => {
  const root = `resource "kubernetes_manifest" "vault" {
  manifest = { apiVersion = "example.com/v1", kind = "Vault", metadata = { name = "a", namespace = "a" }, spec = { size = 9 } }
}\n`;
  const side = (schema) => ({ "operator/crd.yaml": definition(schema), "shop/main.tf": root });
  const { templates } = await checkAll(side({}), side({ maximum: 5 }));
  expect(templates[0].findings[0].message).toContain("Vault `a` in `shop/main.tf`");
});
