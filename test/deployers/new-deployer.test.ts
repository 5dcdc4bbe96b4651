/** docs/architecture.md promises that one entry in `CHILD_DEPLOYERS` is all that a new deployer needs. */
import { beforeAll, expect, test } from "vitest";
import { argo } from "../../src/deployers/argo/argo.ts";
import { CHILD_DEPLOYERS } from "../../src/deployers/deployers.ts";
import { deployment } from "../manifests/harness.ts";
import { application, here } from "../support/argo.ts";
import { object, run, yaml } from "../support/deployments.ts";

/** Deploys the directory that a `Bundle` names, as an Application would. */
const example = {
  childrenOf(declaration, context) {
    const manifest = application(here(declaration.manifest.spec.path));
    return argo.childrenOf({ ...declaration, manifest }, context).map((child) => ({ ...child, name: "Bundle/web" }));
  },
};
beforeAll(() => {
  CHILD_DEPLOYERS.push({ groups: ["example.test"], load: async () => example });
  return () => CHILD_DEPLOYERS.pop();
});

const bundle = (path) => object("example.test/v1", "Bundle", "web", "team", { spec: { path, persistence: true } });
const map = (value) => object("v1", "ConfigMap", "other", "team", { data: { value } });
const BASE = {
  "fleet/all.yaml": yaml(bundle("v1"), map("a")),
  "v1/web.yaml": deployment(),
  "v2/web.yaml": deployment({ image: "nginx:2" }),
};

test("its parent gets a report only if more than a declaration changes", async () => {
  expect((await run(BASE, { "fleet/all.yaml": yaml(bundle("v2"), map("a")) })).names).toEqual(["Bundle/web"]);
  expect((await run(BASE, { "fleet/all.yaml": yaml(bundle("v2"), map("b")) })).names).toHaveLength(2);
});

test("a kind that only shares a declaration's name is not hidden", async () => {
  const other = (size) => object("app.k8s.io/v1beta1", "Application", "other", "team", { spec: { size } });
  const base = { ...BASE, "fleet/all.yaml": yaml(bundle("v1"), other(1)) };
  expect((await run(base, { "fleet/all.yaml": yaml(bundle("v2"), other(2)) })).names).toHaveLength(2);
});

test("a deleted declaration is judged by what it deployed, and not as an owner of data", async () => {
  expect((await run(BASE, { "fleet/all.yaml": yaml(map("a")) })).findings).toEqual([]);
});
