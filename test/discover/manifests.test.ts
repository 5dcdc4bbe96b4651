import { describe, expect, it } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { allTemplates, findTemplates } from "../../src/tools/find-templates.ts";
import { claim } from "../manifests/harness.ts";
import { memoryTree, pairOf } from "../support/repository.ts";

const OBJECT = claim();
const CHART = "apiVersion: v2\nname: a\nversion: 1.0.0\n";
const POD = 'resource "kubernetes_pod" "a" {}\n';
const uses = (...paths) => `resources:\n${paths.map((path) => `  - ${path}\n`).join("")}`;
const needs = (path) => `${CHART}dependencies:\n  - name: b\n    repository: "file://${path}"\n`;

const show = ({ renderer, path, basePath, removed }) => `${renderer} ${removed ? "-" : basePath ? "" : "+"}${path}`;

async function touched(base, edits, { named = [], ...settings } = {}) {
  const head = Object.fromEntries(Object.entries({ ...base, ...edits }).filter(([, content]) => content !== null));
  return (await findTemplates(pairOf(base, head), { ...DEFAULT_SETTINGS, ...settings }, named)).map(show);
}

it.each([
  ["YAML and JSON", { "a/a.yml": OBJECT, "a/b/a.json": '{"apiVersion": "v1", "kind": "Pod"}' }, ["yaml a", "yaml a/b"]],
  ["an indented document", { "a/a.yaml": OBJECT.replace(/^/gm, "  ") }, ["yaml a"]],
  ["no object inside other YAML", { "a/values.yaml": `extra:\n${OBJECT.replace(/^/gm, "  ")}` }, []],
  ["no tool's settings", { "skaffold.yaml": "apiVersion: skaffold/v4\nkind: Config\n" }, []],
  [
    "a chart, not its parts",
    { "c/Chart.yaml": CHART, "c/templates/a.yaml": OBJECT, "c/charts/d/Chart.yaml": CHART },
    ["helm c"],
  ],
  ["no library", { "c/Chart.yaml": `${CHART}type: library\n` }, []],
  [
    "overlays, not bases",
    { "b/kustomization.yaml": uses("a.yaml"), "b/a.yaml": OBJECT, "o/Kustomization": uses("../b") },
    ["kustomize o"],
  ],
  ["no component", { "c/kustomization.yaml": "kind: Component\n" }, []],
  [
    "no base of a broken overlay",
    { "b/kustomization.yaml": "", "o/kustomization.yaml": `${uses("../b")}{` },
    ["kustomize o"],
  ],
  [
    "a circle",
    { "a/kustomization.yaml": uses("../b"), "b/kustomization.yaml": uses("../a") },
    ["kustomize a", "kustomize b"],
  ],
  [
    "no file that an overlay uses",
    { "s/a.yaml": OBJECT, "o/kustomization.yaml": uses("../s/a.yaml") },
    ["kustomize o"],
  ],
  [
    "what a kustomization above does not list",
    { "kustomization.yaml": uses("app/a.yaml"), "app/a.yaml": OBJECT, "jobs/a.yaml": OBJECT },
    ["kustomize .", "yaml jobs"],
  ],
  [
    "what a chart above does not read",
    {
      "Chart.yaml": CHART,
      "templates/a.yaml": '{{ .Files.Glob "files/*.yaml" }}',
      "crds/a.yaml": OBJECT,
      "files/a.yaml": OBJECT,
      "k8s/a.yaml": OBJECT,
    },
    ["helm .", "yaml k8s"],
  ],
  ...[
    'file("${path.module}/files/a.yaml")',
    'file("files/${each.key}")',
    'fileset(path.module, "files/**/*.yaml")',
    'fileset("files", "*")',
    '"${path.module}/files"',
  ].map((read) => [
    `none that Terraform reads by ${read}`,
    {
      "a.tf": `${POD}locals {
  a = ${read}
}
`,
      "files/a.yaml": OBJECT,
      "k8s/a.yaml": OBJECT,
    },
    ["terraform .", "yaml k8s"],
  ]),
  [
    "what Terraform only mentions",
    {
      "a.tf": `${POD}provider "kubernetes" {}
# "kubernetes/a.yaml"
`,
      "kubernetes/a.yaml": OBJECT,
    },
    ["terraform .", "yaml kubernetes"],
  ],
])("templates: %s", async (_, files, expected) => {
  expect((await allTemplates(memoryTree(files), DEFAULT_SETTINGS)).map(show)).toEqual(expected);
});

describe("which templates a change may touch", () => {
  const overlays = {
    "base/kustomization.yaml": `${uses("a.yaml")}configMapGenerator: [{name: a, files: [key=../a.conf]}]\n`,
    "part/kustomization.yaml": "kind: Component\npatches: [{path: a.yaml}]\n",
    "dev/kustomization.yaml": `${uses("../base")}transformers: [t.yaml]\n`,
    "dev/t.yaml": "apiVersion: builtin\nkind: PatchTransformer\npath: p.yaml\n",
    "prod/kustomization.yaml": `${uses("../base")}components: [../part]\n`,
  };
  const charts = {
    "a/Chart.yaml": needs("../b"),
    "b/Chart.yaml": `${needs("../lib")}`,
    "lib/Chart.yaml": `${CHART}type: library`,
  };
  const both = ["kustomize dev", "kustomize prod"];

  it.each([
    ["a base's file", overlays, { "base/a.yaml": OBJECT }, both],
    ["a generator's file", overlays, { "a.conf": "a" }, both],
    ["a component's patch", overlays, { "part/a.yaml": OBJECT }, ["kustomize prod"]],
    ["a transformer's patch", overlays, { "dev/p.yaml": OBJECT }, ["kustomize dev"]],
    ["a removed base", overlays, { "base/kustomization.yaml": null }, both],
    ["a file that nothing lists", overlays, { "base/b.yaml": OBJECT }, []],
    ["a library", charts, { "lib/templates/_a.tpl": "a" }, ["helm a", "helm b"]],
    [
      "a linked directory",
      { "a/Chart.yaml": CHART, "a/templates": { link: "../t" }, "t/a.yaml": "" },
      { "t/a.yaml": "a" },
      ["helm a"],
    ],
    ["a removed chart", { "a/Chart.yaml": CHART }, { "a/Chart.yaml": null }, ["helm -a"]],
    [
      "YAML that becomes an overlay",
      { "a/a.yaml": OBJECT },
      { "a/kustomization.yaml": uses("a.yaml") },
      ["kustomize a"],
    ],
    [
      "an overlay that becomes YAML",
      { "a/a.yaml": OBJECT, "a/kustomization.yaml": uses("a.yaml") },
      { "a/kustomization.yaml": null },
      ["yaml a"],
    ],
    ["YAML that becomes a chart", { "a/a.yaml": OBJECT }, { "a/a.yaml": null, "a/Chart.yaml": CHART }, ["helm a"]],
    ["a workflow", {}, { ".github/workflows/a.yml": "on: push\n" }, []],
  ])("%s", async (_, base, edits, expected) => expect(await touched(base, edits)).toEqual(expected));

  it("knows the values files that the settings name", async () => {
    const templates = [["b", { valueSets: new Map([["prod", ["../env/prod.yaml"]]]) }]];
    expect(await touched(charts, { "env/prod.yaml": "a: 1" }, { templates })).toContain("helm b");
  });

  it("takes a named base", async () =>
    expect(await touched(overlays, {}, { named: ["base"] })).toEqual(["kustomize base"]));
});
