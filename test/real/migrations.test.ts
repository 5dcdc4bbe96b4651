/** A release that one deployer leaves running, and another takes up in the same change. */
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { application, here } from "../support/argo.ts";
import { object, run, yaml } from "../support/deployments.ts";
import { notesChart, serveNotesChart } from "../support/notes-chart.ts";

const CHART = notesChart("1.0.0", "charts/notes/");
const [KEPT, DROPPED] = [true, false].map((enabled) => ({ persistence: { enabled } }));
const helmfile = (chart = "./charts/notes", rest = {}) => ({
  "helmfile.yaml": stringify({ releases: [{ name: "notes", namespace: "team", chart, version: "1.0.0" }], ...rest }),
});
const flux = (
  values,
  spec = { chart: "./charts/notes", sourceRef: { kind: "GitRepository", name: "flux-system" } },
  ...more
) => ({
  "flux/notes.yaml": yaml(
    object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "notes", "team", { spec: { chart: { spec }, values } }),
    ...more,
  ),
});
const terraform = (more) => ({
  "tf/main.tf": `resource "helm_release" "a" {\nname = "notes"\nnamespace = "team"\nchart = "../charts/notes"\n${more}\n}\n`,
});
const argo = (name, valuesObject = KEPT) => ({
  "argo/a.yaml": yaml(application(here("charts/notes", { helm: { valuesObject } }), {}, name)),
});

describe("from helmfile", () => {
  test.each([
    ["Flux, as it is", flux(KEPT), []],
    ["Flux, without its claim", flux(DROPPED), ["data-loss"]],
    ["Terraform, which installs it again", terraform(""), ["name-collision"]],
    ["Terraform, which upgrades it", terraform("upgrade_install = true"), []],
    ["Argo CD, under its name", argo("notes"), []],
    ["Argo CD, under another name", argo("memo"), ["data-detached"]],
  ])("to %s", async (_, files, rules) => {
    expect((await run({ ...CHART, ...helmfile() }, { "helmfile.yaml": null, ...files })).rules).toEqual(rules);
  });

  test.each([
    ["staging", []],
    ["production", ["data-loss"]],
  ])("in the context %s to Flux in `prod`", async (kubeContext, rules) => {
    const base = { ...CHART, ...helmfile(undefined, { helmDefaults: { kubeContext } }) };
    const edits = { "helmfile.yaml": null, "clusters/prod/notes.yaml": flux(DROPPED)["flux/notes.yaml"] };
    expect((await run(base, edits)).rules).toEqual(rules);
  });

  test("nothing is called new that is running", async () => {
    const { templates } = await run({ ...CHART, ...helmfile() }, { "helmfile.yaml": null, ...argo("notes") });
    const created = templates.flatMap(({ changes }) => changes).filter(({ action }) => action === "create");
    expect(created.map(({ kind }) => kind).filter((kind) => kind !== "Application")).toEqual([]);
  });

  test("to Flux, with a chart that is fetched", async () => {
    const url = await serveNotesChart();
    const source = object("source.toolkit.fluxcd.io/v1", "HelmRepository", "charts", "team", { spec: { url } });
    const spec = { chart: "notes", version: "2.0.0", sourceRef: { kind: "HelmRepository", name: "charts" } };
    // Only what base's own releases name is fetched.
    const other = {
      "flux/other.yaml": flux(KEPT, spec, source)["flux/notes.yaml"].replace("name: notes", "name: other"),
    };
    const base = { ...other, ...helmfile("charts/notes", { repositories: [{ name: "charts", url }] }) };
    expect((await run(base, { "helmfile.yaml": null, ...flux(KEPT, spec) })).rules).toContain("selector-immutable");
  });
});

test("an Argo CD values file needs the `ref` that it names", async () => {
  const side = (ref) => ({
    "argo/a.yaml": yaml(
      application([here("charts/notes", { helm: { valueFiles: ["$values/prod.yaml"] } }), here(undefined, { ref })]),
    ),
  });
  expect((await run({ ...CHART, "prod.yaml": "{}\n", ...side("values") }, side("config"))).rules).toEqual([
    "render-error",
  ]);
});
