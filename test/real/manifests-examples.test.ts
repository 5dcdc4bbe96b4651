import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { check } from "../../src/flows/check.ts";
import { openFolders } from "../../src/source/open.ts";

async function findings(example, side) {
  const [base, head] = ["base", side].map((name) => join(import.meta.dirname, "../../examples", example, name));
  const { templates } = await check(openFolders(base, head), { settings: DEFAULT_SETTINGS });
  return templates.map(({ findings }) => findings.map(({ rule, file, line }) => `${rule} ${file}:${line}`));
}

test.each([
  ["helm-chart", "selector-immutable charts/shop/templates/_labels.tpl:4"],
  ["kustomize-overlay", "selector-immutable k8s/production/kustomization.yaml:5"],
  ["coder-control-plane", "schema-invalid deploy/coder.yaml:8"],
  ["flux", "data-loss cluster/wiki.yaml:8"],
  ["argo-cd", "data-loss argocd/wiki.yaml:13"],
])("the example %s fails on its wrong side alone", async (example, finding) => {
  expect((await findings(example, "wrong")).filter((each) => each.length > 0)).toEqual([
    expect.arrayContaining([finding]),
  ]);
  expect(await findings(example, "right")).toEqual([[]]);
});
