import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { claim } from "../manifests/harness.ts";
import { object, run, yaml } from "../support/deployments.ts";
import { notesChart } from "../support/notes-chart.ts";

const persistence = (enabled) => stringify({ persistence: { enabled } });
const CHART = notesChart("1.0.0", "charts/notes/");
CHART["charts/notes/values.yaml"] = CHART["charts/notes/values.yaml"].replace("enabled: true", "enabled: false");
const PROD = { "charts/notes/values-prod.yaml": persistence(true) };

describe("a chart's environment", () => {
  test.each(["values-prod-eu.yaml", "values-prod.eu.yaml"])("named %s is tried over its stage's", async (name) => {
    const file = `charts/notes/${name}`;
    const { findings } = await run({ ...CHART, ...PROD, [file]: "{}\n" }, { [file]: persistence(false) });
    expect(findings).toMatchObject([
      { rule: "data-loss", message: expect.stringContaining("on top of `values-prod.yaml`") },
    ]);
  });

  test("named values-production.yaml is no layer of values-prod.yaml", async () => {
    const file = "charts/notes/values-production.yaml";
    expect((await run({ ...CHART, ...PROD, [file]: "{}\n" }, { [file]: persistence(false) })).verdict).toBe("passed");
  });

  test("that repeats all of its stage's values stands alone", async () => {
    const file = "charts/notes/values-prod-eu.yaml";
    expect((await run({ ...CHART, ...PROD, [file]: persistence(false) }, { [file]: "{}\n" })).verdict).toBe("passed");
  });

  test("is checked when it is edited, though a deployer uses only another", async () => {
    const source = {
      repoURL: "https://git.example/a/b",
      path: "charts/notes",
      helm: { valueFiles: ["values-staging.yaml"] },
    };
    const application = object("argoproj.io/v1alpha1", "Application", "notes", "argocd", {
      spec: { source, destination: { namespace: "a" } },
    });
    const base = {
      ...CHART,
      ...PROD,
      "charts/notes/values-staging.yaml": persistence(true),
      "argo/a.yaml": yaml(application),
    };
    expect((await run(base, { "charts/notes/values-prod.yaml": persistence(false) })).rules).toEqual(["data-loss"]);
  });
});

test("a value that is renamed together with its default needs none made up", async () => {
  const chart = (key) => ({
    "a/Chart.yaml": CHART["charts/notes/Chart.yaml"],
    "a/values.yaml": stringify({ disk: { enabled: false, [key]: "fast" } }),
    "a/templates/a.yaml": `{{ if .Values.disk.enabled }}\n${claim().replace(/^spec:\n/m, `spec:\n  storageClassName: {{ .Values.disk.${key} }}\n`)}{{ end }}\n`,
  });
  const { verdict, templates } = await run(chart("class"), chart("className"));
  expect([verdict, templates[0].notes.at(-1)]).toEqual(["passed", "Also checked with `disk.enabled=true`."]);
});

test.each([
  ["prod", ["data-loss"]],
  ["common", []],
])("an overlay named %s that its sibling extends finds %j", async (name, rules) => {
  const overlay = (namespace, resource) => stringify({ namespace, resources: [resource] });
  const file = `overlays/${name}/kustomization.yaml`;
  const base = {
    [`overlays/${name}/a.yaml`]: claim(),
    [file]: overlay("one", "a.yaml"),
    "overlays/prod-eu/kustomization.yaml": overlay("eu", `../${name}`),
  };
  expect((await run(base, { [file]: overlay("two", "a.yaml") })).rules).toEqual(rules);
});

test("a stage that hands its namespace to the overlay which extends it is only a base", async () => {
  const base = {
    "overlays/prod/a.yaml": claim(),
    "overlays/prod/kustomization.yaml": stringify({ namespace: "shop", resources: ["a.yaml"] }),
    "overlays/prod-eu/kustomization.yaml": stringify({ resources: ["../prod"] }),
  };
  const { verdict } = await run(base, {
    "overlays/prod/kustomization.yaml": stringify({ resources: ["a.yaml"] }),
    "overlays/prod-eu/kustomization.yaml": stringify({ namespace: "shop", resources: ["../prod"] }),
  });
  expect(verdict).toBe("passed");
});
