import { expect, test } from "vitest";
import { crd, version } from "../rules/crd-cases.ts";
import { checkAll } from "../terraform/workspace.ts";

const vault = (spec) => `apiVersion: example.com/v1\nkind: Vault\nmetadata: { name: main }\nspec: { ${spec} }\n`;
const chart = (owner) => ({
  "shop/Chart.yaml": "apiVersion: v2\nname: shop\nversion: 1.0.0\n",
  "shop/values.yaml": `spec: { ${owner} }\n`,
  "shop/templates/vault.yaml": vault("").replace("{  }", "{{ toJson .Values.spec }}"),
});
const overlay = (owner) => ({
  "shop/kustomization.yaml": "resources: [vault.yaml]\npatches: [{ path: patch.yaml }]\n",
  "shop/vault.yaml": vault(owner),
  "shop/patch.yaml": vault("size: 2"),
});

test.each([
  ["chart", "lacks", chart(""), "failed"],
  ["chart", "has", chart("owner: a"), "passed"],
  ["overlay", "lacks", overlay(""), "failed"],
  ["overlay", "has", overlay("owner: a"), "passed"],
])("an unchanged %s is rendered to see that it %s a field that is now required", async (_, __, files, verdict) => {
  const side = (spec) => ({ ...files, "operator/crd.yaml": JSON.stringify(crd([version("v1", spec)])) });
  const report = await checkAll(side({}), side({ required: ["owner"] }));
  expect(report.templates.map((template) => [template.path, template.verdict])).toEqual([["operator", verdict]]);
});
