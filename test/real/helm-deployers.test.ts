/** Terraform's `helm_release`, Kustomize's `helmCharts` and helmfile, beyond what is recorded. */
import { execFileSync } from "node:child_process";
import { beforeEach, describe, expect, it } from "vitest";
import { inFolder } from "../../src/tools/programs/scratch-folder.ts";
import { checkEdits, findingsOf, under } from "../helm/findings.ts";
import { NOTES_CHART, release } from "../helm/release-cases.ts";
import { claim, deployment, job, planEdits } from "../manifests/harness.ts";
import { chartArchive, chartRepository, listen, newRun, serving } from "../support/remote.ts";

const LOSS = ["error data-loss"];
const UNDECIDED = ["warning undecidable"];
const map = (value: string): string =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: extra }\ndata: { a: ${value} }\n`;
const placesOf = (report) =>
  report.templates.flatMap(({ findings }) => findings.map(({ file, line }) => `${file}:${line}`));
const outcome = async (base, edits) => findingsOf(await checkEdits(base, edits));

/** Version 2.0.0 of its chart `app` has another selector. */
function repository() {
  const archive = (version: string) =>
    chartArchive("app", version, { "templates/a.yaml": deployment({ app: `v${version[0]}` }) });
  return listen(serving(chartRepository("app", { "1.0.0": archive("1.0.0"), "2.0.0": archive("2.0.0") })));
}

beforeEach(() => newRun());

describe("helm_release", () => {
  const root = (text: string) => ({ "main.tf": text.replaceAll("NAMESPACE", "team") });
  const BASE = { ...NOTES_CHART, ...root(release()) };

  it("takes the blocks of the provider's version 2", async () => {
    const blocks =
      'dynamic "set" {\nfor_each = { persistence = false }\ncontent {\nname = set.key\nvalue = set.value\n}\n}';
    expect(await outcome(BASE, root(release(blocks)))).toEqual(LOSS);
  });

  it("is fetched from a repository that base names, and a finding points at the version", async () => {
    const { url } = await repository();
    const at = (version: string) =>
      root(
        `resource "helm_release" "a" {\nname = "a"\nrepository = "${url}"\nchart = "app"\nversion = "${version}"\n}\n`,
      );
    const report = await checkEdits(at("1.0.0"), at("2.0.0"));
    expect([findingsOf(report), placesOf(report)]).toEqual([["error selector-immutable"], ["main.tf:5"]]);
    expect(await outcome(at("1.0.0"), at("3.0.0"))).toEqual(UNDECIDED);
  });

  it("is no gap of its root", async () => {
    const report = await checkEdits(
      BASE,
      root(`${release('set = [{ name = "a", value = aws_s3_bucket.a.arn }]')}resource "aws_s3_bucket" "a" {}\n`),
    );
    expect([report.verdict, report.templates.flatMap(({ gaps = [] }) => gaps)]).toEqual(["passed", []]);
  });

  it("is undecided where a value that only the apply knows decides what there is", async () => {
    const text = `variable "on" {}\n${release('set = [{ name = "persistence", value = var.on }]')}`;
    expect(await outcome(BASE, root(text))).toContain(UNDECIDED[0]);
  });

  it("is a gap where an edit shows only with other values", async () => {
    const at = (on: boolean) =>
      root(
        `variable "more" { default = false }\n${release(`dynamic "set" {\nfor_each = var.more ? [1] : []\ncontent {\nname = "persistence"\nvalue = ${on}\n}\n}`)}`,
      );
    expect(await outcome({ ...NOTES_CHART, ...at(true) }, at(false))).toEqual(UNDECIDED);
  });

  it.each(["kubernetes", "kubernetes ="])("is undecided where its provider names another cluster: %s", async (form) => {
    const at = (context: string) =>
      root(`provider "helm" {\n${form} { config_context = "${context}" }\n}\n${release()}`);
    expect(await outcome({ ...NOTES_CHART, ...at("east") }, at("west"))).toEqual(UNDECIDED);
  });

  it("cannot take over, under a new name, the claim that its old release kept", async () => {
    const kept = claim("data", { metadata: "  annotations: { helm.sh/resource-policy: keep }\n" });
    const base = { ...BASE, "chart/templates/claim.yaml": kept };
    expect(await outcome(base, root(release("", { name: "memo" })))).toEqual(["error name-collision"]);
    expect(await outcome(base, root(release("take_ownership = true", { name: "memo" })))).toEqual([]);
  });

  it("is undecided where its name may change", async () => {
    const text = `variable "name" {}\n${release("", { name: "${var.name}" })}`;
    expect(await outcome(BASE, root(text))).toEqual(UNDECIDED);
  });

  it("is uninstalled when it moves to another address, or to another root", async () => {
    expect(await outcome(BASE, root(release("", { label: "memo" })))).toEqual(LOSS);
    const moved = root(release().replace("/chart", "/../chart"))["main.tf"];
    const roots = {
      ...NOTES_CHART,
      "a/main.tf": moved,
      "b/main.tf": 'resource "kubernetes_namespace" "b" {\nmetadata { name = "b" }\n}\n',
    };
    expect(await outcome(roots, { "a/main.tf": "locals {}\n", "b/more.tf": moved })).toEqual(LOSS);
  });

  it.each([
    ['set_sensitive = [{ name = "app", value = "hunter2" }]'],
    ['set = [{ name = "app", value = var.secret }]'],
    ['values = [yamlencode({ app = var.secret, other = "plain" })]'],
    ['values = ["app: ${upper(var.secret)}"]'],
    ['values = [yamlencode({ app = sensitive("hunter2") })]'],
  ])("never prints a sensitive value: %s", async (values) => {
    const secret = 'variable "secret" {\nsensitive = true\ndefault = "hunter2"\n}\n';
    const template = deployment({ app: '{{ .Values.app | default "web" }}', image: '{{ .Values.app | default "a" }}' });
    const report = await checkEdits({ ...BASE, "chart/templates/a.yaml": template }, root(secret + release(values)));
    expect(report.verdict).not.toBe("passed");
    expect(JSON.stringify(report)).not.toMatch(/hunter2/i);
  });

  it("fails if its arguments cannot be evaluated", async () => {
    expect(await outcome(BASE, root(release('values = [file("none.yaml")]')))).toEqual(["error render-error"]);
  });

  describe("in a workspace", () => {
    const at = (body: string) =>
      root(`data "coder_workspace" "me" {}\n${release(body, { name: "ws-${data.coder_workspace.me.id}" })}`);
    const following = (key: string) =>
      at(`set = [{ name = "${key}", value = data.coder_workspace.me.start_count == 1 }]`);

    it("is also upgraded with the values of a stop", async () => {
      expect(await outcome({ ...NOTES_CHART, ...at("") }, following("persistence"))).toEqual(LOSS);
      expect(await outcome({ ...NOTES_CHART, ...at("") }, following("running"))).toEqual([]);
    });

    it.each([
      ['{{ if eq (toString .Values.running) "false" }}{{ fail "no" }}{{ end }}', "error render-error"],
      [job({ image: "a:{{ toString .Values.running | replace `<nil>` `true` }}" }), "error immutable-field"],
    ])("fails if the upgrade of a stop does: %#", async (text, finding) => {
      const base = { ...NOTES_CHART, "chart/templates/a.yaml": text, ...at("") };
      expect(await outcome(base, following("running"))).toEqual([finding]);
    });

    it("needs its chart in the directory that is pushed", async () => {
      const base = { ...NOTES_CHART, ...under("ws", { ...NOTES_CHART, ...at("") }) };
      const outside = { "ws/main.tf": base["ws/main.tf"].replace("/chart", "/../chart") };
      expect(await outcome(base, outside)).toEqual(["warning push-refused"]);
    });
  });

  it("loses its claim when a workspace stops, if it comes and goes with the workspace", async () => {
    const workspace = 'data "coder_workspace" "me" {}\n';
    const name = "ws-${data.coder_workspace.me.id}";
    const at = (body: string) => root(workspace + release(body, { name }));
    const tied = "count = data.coder_workspace.me.start_count";
    const report = await checkEdits({ ...NOTES_CHART, ...at("") }, at(tied));
    const [finding] = report.templates.flatMap(({ findings }) => findings).filter(({ rule }) => rule === "data-loss");
    expect(finding).toMatchObject({ status: "new", scenario: "stop", file: "main.tf", line: 7 });
    expect(finding.headline).toContain("ws-${workspace.id}");
    expect(await outcome({ ...NOTES_CHART, ...at(tied) }, at(`${tied}\nvalues = ["a: 1"]`))).toEqual([]);
  });
});

describe("helmCharts", () => {
  const VENDORED = under("o/charts", NOTES_CHART);
  const overlay = (entry: string, more = "") => ({
    "o/kustomization.yaml": `namespace: team\nhelmCharts:\n  - { name: chart, ${entry} }\n${more}`,
  });

  it.each([
    ["valuesFile: a.yaml, valuesInline: { a: inline, b: inline }, additionalValuesFiles: [b.yaml]"],
    ["valuesFile: a.yaml, valuesInline: { a: inline, c: inline }, valuesMerge: merge"],
    ["valuesFile: a.yaml, valuesInline: { c: inline }, valuesMerge: replace, releaseName: named"],
    ["valuesInline: { persistence: false }, valuesMerge: merge"],
    ["valuesInline: { persistence: null }"],
  ])("gives what Kustomize itself does: %s", async (entry) => {
    const files = { ...VENDORED, ...overlay(entry), "o/a.yaml": "a: file\nb: file\n", "o/b.yaml": "b: further\n" };
    const real = await inFolder(new Map(Object.entries(files)), async (cwd) =>
      execFileSync("kustomize", ["build", "--enable-helm", "o"], { cwd, encoding: "utf8" }),
    );
    const [planned, ...others] = await planEdits({}, files);
    const [given, made] = ["ConfigMap", "PersistentVolumeClaim"].map(
      (kind) => planned.update.changes.find(({ after }) => after.manifest.kind === kind).after.manifest,
    );
    expect(others).toEqual([]);
    expect(real).toContain(`all: '${given.data.all}'`);
    expect(real).toContain(`name: ${made.metadata.name}\n`);
  });

  it("is selected by its values and by its vendored chart, which is not checked by itself", async () => {
    const base = { ...VENDORED, ...overlay("valuesFile: values.yaml"), "o/values.yaml": "persistence: true\n" };
    for (const edit of [{ "o/values.yaml": "persistence: false\n" }, { "o/charts/chart/templates/claim.yaml": null }]) {
      const report = await checkEdits(base, edit);
      expect([report.templates.map(({ path }) => path), findingsOf(report)]).toEqual([["o"], LOSS]);
    }
  });

  it("is patched like any other resource", async () => {
    const patch =
      "patches: [{ patch: '{ apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: a }, $patch: delete }' }]";
    const base = { ...VENDORED, ...overlay("releaseName: a") };
    expect(await outcome(base, overlay("releaseName: a", patch))).toEqual(LOSS);
  });

  it("is fetched, and a finding points at the version", async () => {
    const { url } = await repository();
    const at = (version: string) => ({
      "o/kustomization.yaml": `helmCharts:\n- name: app\n  repo: ${url}\n  version: ${version}\n`,
    });
    const report = await checkEdits(at("1.0.0"), at("2.0.0"));
    expect([findingsOf(report), placesOf(report)]).toEqual([["error selector-immutable"], ["o/kustomization.yaml:4"]]);
    const [{ checks, findings }] = report.templates;
    expect(checks).toContainEqual({ name: "Chart", result: "`app` `1.0.0` → `2.0.0`" });
    expect(findings[0].remedy).toMatch(/^Stay on the earlier version/);
  });
});

describe("what an overlay leaves out", () => {
  const PLUGIN = "apiVersion: viaduct.ai/v1\nkind: ksops\nmetadata: { name: a }\nfiles: [./secret.enc.yaml]\n";
  const BASE = {
    "b/kustomization.yaml": "generators: [plugin.yaml]\n",
    "b/plugin.yaml": PLUGIN,
    "b/secret.enc.yaml": "a: 1\n",
    "o/kustomization.yaml":
      "resources: [../b, a.yaml, claim.yaml]\npatches: [{ path: p.yaml, target: { kind: Secret } }]\n",
    "o/a.yaml": map("one"),
    "o/claim.yaml": claim(),
    "o/p.yaml": "- { op: add, path: /type, value: a }",
  };

  it.each([
    ["another resource", { "o/a.yaml": map("two") }, []],
    ["a claim beside it", { "o/claim.yaml": map("two").replace("extra", "other") }, LOSS],
    ["a patch above it", { "o/p.yaml": "- { op: add, path: /type, value: b }" }, UNDECIDED],
    [
      "a transformer above it",
      { "o/kustomization.yaml": `${BASE["o/kustomization.yaml"]}commonAnnotations: { a: b }` },
      UNDECIDED,
    ],
    ["a file that it names", { "b/secret.enc.yaml": "a: 2\n" }, UNDECIDED],
  ])("an edit to %s", async (_, edit, findings) => {
    expect(await outcome(BASE, edit)).toEqual(findings);
  });

  it("is touched by any edit to what a transformer plugin is given", async () => {
    const base = { ...BASE, "o/kustomization.yaml": "resources: [a.yaml]\ntransformers: [../b/plugin.yaml]\n" };
    expect(await outcome(base, { "o/a.yaml": map("two") })).toEqual(UNDECIDED);
  });

  it("names both versions of a remote base", async () => {
    const { url } = await listen(serving({}));
    const at = (ref: string) => ({ "o/kustomization.yaml": `resources: [a.yaml, "${url}/a/b.git//c?ref=${ref}"]\n` });
    const base = { ...at("v1"), "o/a.yaml": map("one") };
    expect(JSON.stringify(await checkEdits(base, at("v2")))).toContain("from `v1` to `v2`");
    expect(await outcome(base, { "o/a.yaml": map("two") })).toEqual([]);
  });
});

describe("helmfile", () => {
  const helmfile = (more = "", path = "helmfile.yaml") => ({
    [path]: `releases:\n  - name: notes\n    chart: ./chart\n    values: [values/*.yaml]\n${more}`,
  });
  const BASE = { ...NOTES_CHART, ...helmfile(), "values/a.yaml": "persistence: true\n" };

  it.each([
    ["a values file", { "values/a.yaml": "persistence: false\n" }, LOSS],
    ["a later one", { "values/b.yaml": "persistence: false\n" }, LOSS],
    ["`set`", helmfile("    set: [{ name: persistence, value: false }]\n"), LOSS],
    ["`installed`", helmfile("    installed: false\n"), LOSS],
    ["the entry, which is deleted", { "helmfile.yaml": "releases: []\n" }, []],
    ["the file, which is deleted", { "helmfile.yaml": null }, []],
    ["its secrets", helmfile("    secrets: [secret.yaml]\n"), UNDECIDED],
    ["its patches", helmfile("    jsonPatches: [a.yaml]\n"), UNDECIDED],
    ["its syntax", helmfile("  - [\n"), ["error render-error"]],
  ])("an edit to %s", async (_, edit, findings) => {
    expect(await outcome(BASE, edit)).toEqual(findings);
  });

  it("checks a local chart with its release's values, and not by itself", async () => {
    const base = { ...BASE, "values/a.yaml": "persistence: false\n" };
    const report = await checkEdits(base, { "chart/templates/claim.yaml": map("one") });
    expect(report.templates.map(({ deployment, verdict }) => [deployment, verdict])).toEqual([
      ["release/notes", "passed"],
    ]);
  });

  it("may have any name, and fetches from its repositories", async () => {
    const { url } = await repository();
    const at = (version: string) => ({
      "clusters/a.yaml": `repositories: [{ name: r, url: "${url}" }]\nreleases:\n- name: a\n  chart: r/app\n  version: ${version}\n`,
    });
    const report = await checkEdits(at("1.0.0"), at("2.0.0"));
    expect([findingsOf(report), placesOf(report)]).toEqual([["error selector-immutable"], ["clusters/a.yaml:5"]]);
  });

  it("is a gap if it is templated and the change touches it", async () => {
    const base = {
      "helmfile.yaml.gotmpl":
        "releases:\n  - name: a\n    chart: r/a\n    values:\n      - env/{{ .Environment.Name }}.yaml\n",
      "env/prod.yaml": "a: 1\n",
      "other/a.yaml": "a: 1\n",
    };
    expect(await outcome(base, { "env/prod.yaml": "a: 2\n" })).toEqual(UNDECIDED);
    expect((await checkEdits(base, { "other/a.yaml": "a: 2\n" })).templates).toEqual([]);
  });

  it("is not confused with other lists of releases", async () => {
    const bosh = (version: string) => ({ "bosh.yml": `releases:\n  - { name: a, version: ${version} }\n` });
    expect((await checkEdits(bosh("1"), bosh("2"))).templates).toEqual([]);
  });
});

describe("a HelmRelease's options", () => {
  const CRD = (field: string) =>
    `apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: { name: as.a.io }\nspec:\n  group: a.io\n  names: { kind: A, plural: as }\n  scope: Cluster\n  versions: [{ name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object, description: ${field} } } }]\n`;
  const flux = (upgrade: string) => ({
    "apps/a.yaml": `apiVersion: source.toolkit.fluxcd.io/v1\nkind: GitRepository\nmetadata: { name: here }\nspec: { url: "https://example.com/a/b" }\n---
apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: { name: notes }\nspec:
  chart: { spec: { chart: chart, reconcileStrategy: Revision, sourceRef: { kind: GitRepository, name: here } } }
  upgrade: { ${upgrade} }\n`,
  });
  const CHART = { ...NOTES_CHART, "chart/crds/a.yaml": CRD("one") };

  it.each([
    ["", ["warning silent-no-op"]],
    ["crds: Create", ["warning silent-no-op"]],
    ["crds: CreateReplace", []],
  ])("decide whether an edit to crds/ is applied: %s", async (upgrade, findings) => {
    expect(await outcome({ ...CHART, ...flux(upgrade) }, { "chart/crds/a.yaml": CRD("two") })).toEqual(findings);
  });

  it.each([
    ["force: true", ["warning immutable-field"]],
    ["force: true, serverSideApply: disabled", ["error immutable-field"]],
    ["force: true, serverSideApply: enabled", []],
  ])("decide whether a claim is overwritten: %s", async (upgrade, findings) => {
    expect(await outcome({ ...CHART, ...flux("") }, flux(upgrade))).toEqual(findings);
  });
});
