import { describe, expect, it } from "vitest";
import { DEFAULT_SETTINGS, settingsFor } from "../../src/config/settings.ts";
import { isSymbolic, symbol } from "../../src/core/symbolic.ts";
import { blame } from "../../src/model/blame.ts";
import { loadRelease } from "../../src/tools/helm/render-release.ts";
import { locateIn } from "../../src/yaml/locate.ts";
import { parseFile } from "../../src/yaml/parse.ts";
import { annotated, claim, deployment, job, placeOf } from "../manifests/harness.ts";
import { memoryTree, pairOf } from "../support/repository.ts";

const CHART = { "Chart.yaml": "apiVersion: v2\nname: c\nversion: 1.0.0\n" };
const printing = (fields) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\ndata:\n  ${fields.join("\n  ")}\n`;
const nowhere = () => undefined;
const json = (values) => ({ type: "json", values, origin: nowhere });
const set = (key, value, as = "auto") => ({ type: "set", as, key, value, origin: nowhere });

function render(template, release = {}, { files = {}, tree = memoryTree({}), change, settings } = {}) {
  const chart = {
    tree: memoryTree({ ...CHART, "templates/a.yaml": template, ...files }),
    directory: ".",
    isFetched: true,
  };
  const side = {
    tree,
    change,
    settings: settingsFor({ ...DEFAULT_SETTINGS, ...settings }, "."),
    trust: { tree, allowed: [] },
  };
  return loadRelease({ chart, releaseName: "r", namespace: "n", layers: [], ...release }, side)();
}

async function valuesSeen(release, files) {
  const { objects } = await render(printing(["all: {{ toJson .Values | quote }}"]), release, { files });
  return JSON.parse(objects[0].manifest.data.all);
}

describe("layers of values", () => {
  it("override one another in order, whatever their type", async () => {
    const layers = [
      set("a", "early", "string"),
      set("b", "early"),
      { type: "text", text: "b: text\nlist: [{ x: 1 }, { x: 2 }]\n", origin: nowhere },
      set("a", "1"),
      set("list[1].y", "true", "string"),
      set("c\\.d", "p,q={r}", "literal"),
      json({ gone: null }),
    ];
    expect(await valuesSeen({ layers }, { "values.yaml": "gone: 1\nkept: 1\n" })).toEqual({
      a: 1,
      b: "text",
      "c.d": "p,q={r}",
      kept: 1,
      list: [{ x: 1 }, { x: 2, y: "true" }],
    });
  });

  it("can replace the chart's own", async () => {
    const release = { layers: [json({ a: 1 })], replacesDefaults: true };
    expect(await valuesSeen(release, { "values.yaml": "b: 1\n" })).toEqual({ a: 1 });
  });

  it("cannot make Helm read another file", async () => {
    const seen = await valuesSeen({ layers: [set("a=chart/values,b", "x", "literal")] });
    expect(seen).toEqual({ "a=chart/values,b": "x" });
  });
});

it("leaves out hooks and `crds` on request", async () => {
  const template = job({ metadata: annotated("helm.sh/hook", "pre-upgrade") });
  const options = { files: { "crds/a.yaml": claim() } };
  expect((await render(template, {}, options)).objects).toHaveLength(2);
  expect((await render(template, { skipsCrds: true, skipsHooks: true }, options)).objects).toEqual([]);
});

it("tells a chart of the upgrade, the cluster's version and the repository's CRDs", async () => {
  const has = (version) => `{{ .Capabilities.APIVersions.Has "${version}" }}`;
  const template = printing([
    `a: "{{ .Release.IsUpgrade }} {{ .Capabilities.KubeVersion.Minor }}"`,
    `b: ${["x.io/v1", "x.io/v1/Thing", "x.io/v2", "y.io/v1"].map(has).join(" ")}`,
  ]);
  const crd = `apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: { name: things.x.io }
spec: { group: x.io, names: { kind: Thing }, versions: [{ name: v1, served: true }, { name: v2, served: false }] }\n`;
  const options = { tree: memoryTree({ "crd.yaml": crd }), settings: { kubeVersion: "1.29" } };
  const { objects } = await render(template, { isUpgrade: true, apiVersions: ["y.io/v1"] }, options);
  expect(objects[0].manifest.data).toEqual({ a: "true 29", b: "true true false true" });
});

it("renders an install where an upgrade needs what `lookup` would find", async () => {
  const guard = `{{ if and .Release.IsUpgrade (not (lookup "v1" "Secret" "n" "a")) }}{{ fail "no password" }}{{ end }}\n`;
  expect(await render(guard + claim(), { isUpgrade: true })).toMatchObject({ problems: [], objects: [{}] });
});

describe("symbols", () => {
  const host = symbol("HOST");

  it("survive as text, in any layer and in the release's name", async () => {
    const layers = [json({ a: `www.${host}` }), set("b", host), { type: "text", text: `c: ${host}`, origin: nowhere }];
    const template = printing([
      "a: {{ .Values.a | lower }}",
      "b: {{ .Values.b }}-{{ .Values.c }}",
      "r: {{ .Release.Name }}",
    ]);
    const { objects, gaps } = await render(template, { layers, releaseName: host });
    expect([objects[0].manifest.data, gaps]).toEqual([{ a: `www.${host}`, b: `${host}-${host}`, r: host }, []]);
  });

  it.each(["int", "b64enc", "sha256sum", "upper", "trunc 7", "trunc 2"])("stay unknown through `%s`", async (name) => {
    const template = printing([`a: {{ .Values.a | ${name} }}`, "b: plain"]);
    const { objects, gaps } = await render(template, { layers: [json({ a: host })] });
    expect([isSymbolic(objects[0].manifest.data.a), objects[0].manifest.data.b, gaps]).toEqual([true, "plain", []]);
  });

  it("stand for numbers", async () => {
    const template = printing(["a: {{ if gt .Values.a 0.0 }}{{ .Values.a }}{{ end }}"]);
    const { objects } = await render(template, { layers: [json({ a: host })] }, { files: { "values.yaml": "a: 1" } });
    expect(isSymbolic(objects[0].manifest.data.a)).toBe(true);
  });

  it("are not held against the schema, while their neighbours are", async () => {
    const schema = { properties: { a: { enum: ["x"] }, b: { type: "integer" } } };
    const options = { files: { "values.schema.json": JSON.stringify(schema) } };
    const problemsWith = async (b) => (await render(claim(), { layers: [json({ a: host, b })] }, options)).problems;
    expect(await problemsWith(1)).toEqual([]);
    expect(await problemsWith("one")).toMatchObject([{ type: "error" }]);
  });

  it.each([
    ["a switch", `{{ if .Values.a }}\n${claim()}{{ end }}`, "a: true"],
    ["a comparison", `{{ if eq .Values.a "disk" }}\n${claim()}{{ end }}`, "a: disk"],
    ["a list", `{{ range .Values.a }}\n${claim()}{{ end }}`, "a: []"],
    ["a refusal", '{{ fail "no" }}', ""],
  ])("leave %s undecided", async (_, template, defaults) => {
    const { problems, gaps } = await render(
      template,
      { layers: [json({ a: host })] },
      { files: { "values.yaml": defaults } },
    );
    expect([problems, gaps]).toMatchObject([[], [{ reason: expect.stringContaining("`a`") }]]);
  });
});

describe("a finding in a fetched chart", () => {
  const SELECTOR = ["spec", "selector", "matchLabels", "app"];
  const deployer = ({ version = 1, app = "a", other = "x" }) =>
    `version: ${version}\nvalues:\n  other: ${other}\n  app: ${app}\ntext: |\n  deep:\n    app: ${app}\n`;

  async function blamed(before, after, edit, type = "json") {
    const change = pairOf({ "r.yaml": deployer({}) }, { "r.yaml": deployer(edit) });
    const side = (tree, template) => {
      const file = tree.source("r.yaml");
      const at = (...path) => ({ range: locateIn(file, path).range, from: [] });
      const { values, text } = parseFile(file);
      const layer =
        type === "json"
          ? { type, values, origin: (path) => at("values", ...path) }
          : { type, text, origin: () => at("text") };
      return render(template, { layers: [layer], fallback: at("version").range }, { tree, change });
    };
    const [base, head] = await Promise.all([side(change.base, before), side(change.head, after)]);
    return placeOf(
      head.problems[0]?.range ?? blame({ before: base.objects[0], after: head.objects[0] }, SELECTOR).range,
    );
  }

  const using = (action) => deployment({ app: `{{ ${action} }}` });
  it.each([
    ["the edited value", using(".Values.app"), undefined, { app: "b", other: "y" }, 4],
    ["a value that is hard to follow", using('index .Values "app"'), undefined, { app: "b", other: "y" }, 4],
    ["the version", using(".Values.app"), using('print .Values.app "2"'), { version: 2 }, 1],
    ["the version, for an error", using(".Values.app"), '{{ fail "no" }}', { version: 2 }, 1],
    ["the line of a text", using(".Values.deep.app"), undefined, { app: "b" }, 7, "text"],
  ])("points at %s", async (_, before, after, edit, line, type) => {
    expect(await blamed(before, after ?? before, edit, type)).toBe(`r.yaml:${line}`);
  });
});
