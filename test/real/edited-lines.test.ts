/** Edits that a template's usual inputs do not run. */
import { describe, expect, it } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { check } from "../../src/flows/check.ts";
import { claim, deployment } from "../manifests/harness.ts";
import { pairOf } from "../support/repository.ts";

async function reportOn(base, edits, settings = {}) {
  const report = await check(pairOf(base, { ...base, ...edits }), { settings: { ...DEFAULT_SETTINGS, ...settings } });
  expect(report.templates).toHaveLength(1);
  const [{ verdict, findings, notes, gaps = [] }] = report.templates;
  const loud = findings.filter(({ status, severity }) => status === "new" && severity !== "notice");
  return { verdict, rules: loud.map(({ rule }) => rule), text: JSON.stringify([loud, notes, gaps]) };
}

const failing = (rule, words) => ({ verdict: "failed", rules: [rule], text: expect.stringContaining(words) });
const passing = (words) => ({ verdict: "passed", rules: [], text: expect.stringContaining(words) });

describe("in a chart", () => {
  const chart = (template, values, more = {}) => ({
    "c/Chart.yaml": "apiVersion: v2\nname: c\nversion: 1.0.0\n",
    "c/values.yaml": values,
    "c/templates/a.yaml": template,
    ...more,
  });
  const edit = (files, from, to, settings) =>
    reportOn(
      files,
      Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace(from, to)])),
      settings,
    );
  const behind = (condition, text = claim()) => `{{- ${condition} }}\n${text}{{- end }}\n`;
  const rename = (files, settings) => edit(files, "name: data", "name: other", settings);

  it.each([
    ["if .Values.disk.enabled", "disk: { enabled: false }", "`disk.enabled=true`"],
    ["if not .Values.lean", "lean: true", "`lean=false`"],
    ['if and .Values.a (eq .Values.mode "disk")', "a: false\nmode: memory", "`a=true` and `mode=disk`"],
    ["with .Values.size", 'size: ""', "any `size`"],
    ['if has "disk" .Values.parts', "parts: [web]", "other items in `parts`"],
    ["if ne .Values.size nil", "", "any `size`"],
    ["range .Values.disks", "disks: []", "any `disks`"],
    ["if .Values.lean }}{{ else if gt (int .Values.count) 1", "lean: true\ncount: 1", "`lean=false` and `count=2`"],
    ['if .Capabilities.APIVersions.Has "x.io/v1"', "", "`x.io/v1` served"],
    ["$disk := .Values.disk }}{{ if $disk.keep", "disk: { keep: false }", "`disk.keep=true`"],
  ])("are reached behind `%s`", async (condition, values, words) => {
    expect(await rename(chart(behind(condition), values))).toEqual(failing("data-loss", words));
  });

  it.each([
    "{{/* A note. */}}",
    "{{- /* A note. */ -}}",
    "{{- /* A note. */\n-}}",
    "{{- /* A note. */\t-}}",
    '{{- $opening := "{{/*" -}}',
  ])("are reached after %j, whether or not a comment follows", async (line) => {
    for (const last of ["", "{{/* Another. */}}\n"]) {
      const files = chart(`${line}\n${behind("if .Values.enabled")}${last}`, "enabled: false");
      expect(await rename(files)).toEqual(failing("data-loss", "`enabled=true`"));
    }
  });

  it("are reached by the chart's example first", async () => {
    const files = chart(behind("if .Values.keep"), "keep: false", { "c/ci/disk.yaml": "keep: true" });
    expect(await rename(files)).toEqual(failing("data-loss", "with `ci/disk.yaml`"));
  });

  it("are reached through a named template that the defaults run elsewhere", async () => {
    const helper = { "c/templates/_a.tpl": '{{ define "n" }}{{ .top.Release.Name }}-one{{ end }}' };
    const name = '{{ include "n" (dict "top" $) }}';
    const account = { "c/templates/b.yaml": `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: ${name} }\n` };
    const files = chart(behind("if .Values.keep", claim(name)), "keep: false", { ...helper, ...account });
    expect(await edit(files, "-one", "-two")).toEqual(failing("data-loss", "`keep=true`"));
  });

  it("include a default that only a switch brings into use", async () => {
    const files = chart(
      behind("if .Values.keep", claim("data", { size: "{{ .Values.size }}" })),
      "keep: false\nsize: 9Gi",
    );
    expect(await edit(files, "9Gi", "1Gi")).toMatchObject({ verdict: "failed" });
  });

  it("include a file that only a switch brings into use", async () => {
    const files = chart(behind("if .Values.keep", claim('{{ .Files.Get "name" }}')), "keep: false", {
      "c/name": "one",
    });
    expect(await reportOn(files, { "c/name": "two" })).toEqual(failing("data-loss", "`keep=true`"));
  });

  it("include removed ones", async () => {
    const files = chart(behind("if .Values.keep"), "keep: false");
    expect(await reportOn(files, { "c/templates/a.yaml": "" })).toEqual(failing("data-loss", "`keep=true`"));
  });

  it("fail for a fault that no value could mend", async () => {
    const files = chart(behind("range .Values.disks", claim("{{ .name }}")), "disks: []");
    expect(await edit(files, "{{ .name }}", "{{ .Release.Name }}")).toEqual(failing("render-error", "any `disks`"));
  });

  it("fail for a value that is asked of the wrong map", async () => {
    const files = chart(
      behind("if .Values.disk.enabled }}{{ with .Values.disk", `${claim("{{ .name }}")}{{ end }}`),
      "disk: { enabled: false, name: a }",
    );
    expect(await edit(files, "{{ .name }}", "{{ .Values.name }}")).toEqual(
      failing("render-error", "`disk.enabled=true`"),
    );
  });

  it("do not fail for a switch that no running release can have", async () => {
    const app = "web{{ if .Values.fancy }}-fancy{{ end }}";
    const edits = chart(deployment({ app }), "fancy: false");
    expect(await reportOn(chart(deployment(), ""), edits)).toEqual(passing("`fancy=true`"));
  });

  it("do not fail for a value that the user must give with a switch", async () => {
    const template = behind(
      "if .Values.disk.enabled",
      claim("{{ .Values.disk.name }}{{ .Values.disk.site }}", { size: '{{ required "" .Values.size }}' }),
    );
    const edits = chart(template, 'disk: { enabled: false, name: "", site: <your-site> }');
    expect(await reportOn(chart("", ""), edits)).toEqual(passing("any `disk.name`"));
  });

  it("do not fail for a sample of the wrong shape", async () => {
    const files = chart(behind("if .Values.disk"), "");
    expect(await edit(files, "if .Values.disk", "if and .Values.disk (not .Values.disk.off)")).toEqual(
      passing("any `disk`"),
    );
  });

  describe("that nothing reaches", () => {
    const hidden = (text) => behind('if lookup "v1" "Secret" "a" "a"', text);
    const settings = "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\ndata: { a: one }\n";
    const beside = { "c/templates/b.yaml": deployment({ image: "one" }) };

    it.each([
      ["are the whole edit", chart(hidden(settings), ""), "inconclusive"],
      [
        "hold a guarded field",
        chart(
          hidden(
            deployment({ app: "a" })
              .replace("app: a", "{ app: one }")
              .replace(/matchLabels:\s+/, "matchLabels: "),
          ),
          "",
          beside,
        ),
        "inconclusive",
      ],
      ["are a part of the edit", chart(hidden(settings), "", beside), "passed"],
    ])("and that %s", async (_, files, verdict) => {
      expect(await edit(files, /\bone\b/, "two")).toMatchObject({
        verdict,
        text: expect.stringContaining("c/templates/a.yaml"),
      });
    });

    it("pass where the settings name the releases, and the report says so", async () => {
      const files = chart(behind("if .Values.keep"), "keep: false");
      expect(await rename(files, { templates: [["c", { values: [] }]] })).toEqual(passing("c/templates/a.yaml:5"));
    });
  });
});

describe("in a component that no overlay uses", () => {
  const component = (body) => `apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\n${body}`;
  const app = { "app/kustomization.yaml": "resources: [a.yaml]\n", "app/a.yaml": deployment() };
  const labelled = (team) => ({
    "parts/a/kustomization.yaml": component(`labels: [{ pairs: { team: ${team} }, includeSelectors: true }]\n`),
  });
  const patch = (replicas) => ({
    "parts/a/kustomization.yaml": component("patches: [{ path: p.yaml }]\n"),
    "parts/a/p.yaml": `apiVersion: apps/v1\nkind: Deployment\nmetadata: { name: web }\nspec: { replicas: ${replicas} }\n`,
  });

  it("are tried on an overlay", async () => {
    expect(await reportOn({ ...app, ...labelled("a") }, labelled("b"))).toEqual(
      failing("selector-immutable", "added to `app`"),
    );
    expect(await reportOn({ ...app, ...patch(2) }, patch(3))).toEqual(passing("added to `app`"));
  });

  it("are tried by themselves", async () => {
    const files = { "a/kustomization.yaml": component("resources: [a.yaml]\n"), "a/a.yaml": claim() };
    expect(await reportOn(files, { "a/a.yaml": claim("other") })).toEqual(failing("data-loss", "by itself"));
  });

  it("are inconclusive if they patch nothing here", async () => {
    expect(await reportOn(patch(2), patch(3))).toMatchObject({ verdict: "inconclusive" });
  });
});
