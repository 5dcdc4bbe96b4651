import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { renderTemplate } from "../../src/flows/render.ts";
import { openFolders } from "../../src/source/open.ts";
import { RETIRED_APIS } from "../../src/tools/terraform/providers/kubernetes/retired-apis.ts";
import { loadProvider } from "../../src/tools/terraform/providers/kubernetes/schema.ts";
import { temporaryFolder } from "../support/repository.ts";
import { checkAll } from "../terraform/workspace.ts";

const CASES = join(import.meta.dirname, "../cases/terraform");
const EXAMPLE = join(import.meta.dirname, "../../examples/six-templates/right");

const METRIC = `metric {
  type = "Resource"
  resource {
    name = "cpu"
    target {
      type                = "Utilization"
      average_utilization = 50
    }
  }
}`;
const BEHAVIOR = `behavior {
  scale_up {
    select_policy = "Max"
    policy {
      type           = "Pods"
      value          = 1
      period_seconds = 60
    }
  }
}`;

function kubectl(args, input) {
  return spawnSync("kubectl", ["--kubeconfig", inject("cluster").kubeconfig, ...args], { input, encoding: "utf8" });
}

test("the API server accepts what render makes of every case's base and of the example", async () => {
  const templates = [
    ...readdirSync(CASES).map((name) => [join(CASES, name, "base"), "templates/ws"]),
    ...readdirSync(join(EXAMPLE, "templates")).map((name) => [EXAMPLE, `templates/${name}`]),
  ];
  const manifests = new Map();
  for (const [root, path] of templates) {
    const rendered = await renderTemplate(openFolders(root, root).head, path, DEFAULT_SETTINGS);
    expect(rendered.errors).toEqual([]);
    for (const manifest of rendered.manifests) manifests.set(JSON.stringify(manifest), manifest);
  }
  const items = [...manifests.values()];
  // Other tests on this server create and delete namespaces of the same names.
  for (const { kind, metadata } of items) {
    if (kind === "Namespace") metadata.name = `made-${metadata.name}`;
    else if (metadata.namespace) metadata.namespace = `rendered-${metadata.namespace}`;
  }
  for (const namespace of new Set(items.flatMap(({ metadata }) => metadata.namespace ?? []))) {
    kubectl(["create", "namespace", namespace]);
    kubectl(["create", "serviceaccount", "default", "--namespace", namespace]);
  }
  const list = JSON.stringify({ apiVersion: "v1", kind: "List", items });
  const { stdout, stderr } = kubectl(
    ["create", "--dry-run=server", "--validate=strict", "--output=name", "-f", "-"],
    list,
  );
  expect(stderr).not.toMatch(/error/i);
  expect(stdout.trim().split("\n")).toHaveLength(items.length);
});

test.each([
  ['name = "a"', "`terraform fmt -check` passes"],
  ['name="a"', "`terraform fmt -check` fails on `main.tf`"],
])("the format setting adds a row for %s", async (line, result) => {
  const head = `resource "kubernetes_config_map_v1" "a" {\n  metadata {\n    ${line}\n  }\n}\n`;
  const { templates } = await checkAll({}, head, { settings: "format: true" });
  expect(templates[0].checks).toContainEqual({ name: "Format", result });
});

test("the retired APIs are those of the provider's types that the server does not serve", async () => {
  const provider = await loadProvider();
  const served = kubectl(["api-versions"]).stdout.split("\n");
  const sent = new Set(provider.types().flatMap((type) => provider.resource(type)?.object.apiVersion ?? []));
  expect([...sent].filter((version) => !served.includes(version)).sort()).toEqual([...RETIRED_APIS.keys()]);
});

test.each([
  ["kubernetes_horizontal_pod_autoscaler", ""],
  ["kubernetes_horizontal_pod_autoscaler", METRIC],
  ["kubernetes_horizontal_pod_autoscaler", BEHAVIOR],
  ["kubernetes_horizontal_pod_autoscaler_v2", METRIC],
])("the provider and the check agree on whether a %s can be applied: %#", async (type, more) => {
  const root = `resource "${type}" "a" {
    metadata { generate_name = "scaled-" }
    spec {
      max_replicas = 2
      scale_target_ref {
        api_version = "apps/v1"
        kind        = "Deployment"
        name        = "a"
      }
      ${more}
    }
  }`;
  const cwd = temporaryFolder({ "main.tf": root });
  const env = {
    PATH: process.env.PATH,
    HOME: cwd,
    CHECKPOINT_DISABLE: "1",
    KUBE_CONFIG_PATH: inject("cluster").kubeconfig,
  };
  expect(spawnSync("terraform", ["init", `-plugin-dir=${inject("pluginDir")}`], { cwd, env }).status).toBe(0);
  const { status, stderr } = spawnSync("terraform", ["apply", "-auto-approve"], { cwd, env, encoding: "utf8" });
  if (status !== 0) expect(stderr).toContain("the server could not find the requested resource");
  expect((await checkAll({}, root)).verdict).toBe(status === 0 ? "passed" : "failed");
});
