import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { check } from "../../src/flows/check.ts";
import { drift } from "../../src/flows/drift.ts";
import { clusterOf } from "../cluster/stand-in.ts";
import { findingsOf } from "../helm/findings.ts";
import { allChanges, annotated, changesOf, claim, deployment, job, placeOf, planEdits } from "../manifests/harness.ts";
import { memoryTree, pairOf, temporaryFolder } from "../support/repository.ts";
import { serve } from "./manifests-server.ts";

const CLAIM = "PersistentVolumeClaim/data";
const chartFile = (name, more = "") => `apiVersion: v2\nname: ${name}\nversion: 1.2.0\nappVersion: "3.4"\n${more}`;
const chart = (text, more) => ({ "c/Chart.yaml": chartFile("c", more), "c/templates/a.yaml": text });
const needs = (repository, more = "") =>
  `dependencies:\n  - {name: d, version: 1.2.0, repository: "${repository}"${more}}\n`;
const edit = (before, after, options) => planEdits(chart(before), chart(after), options);

async function findings(base, edits) {
  const report = await check(pairOf(base, { ...base, ...edits }), { settings: DEFAULT_SETTINGS });
  return report.templates.flatMap((template) => template.findings);
}

async function verdictOf(before, after, namespace) {
  const settings = { ...DEFAULT_SETTINGS, templates: namespace ? [["c", { namespace }]] : [] };
  const report = await check(pairOf(chart(before), chart(after)), { settings });
  return [report.verdict, ...findingsOf(report)];
}

describe("an object that a chart makes only once", () => {
  const unless = (call, text) => `{{- if not (${call}) }}\n${text}{{- end }}\n`;
  const once = (text, kind = "PersistentVolumeClaim") =>
    unless(`lookup "v1" "${kind}" .Release.Namespace "data"`, text);
  const keep = annotated("helm.sh/resource-policy", "keep");
  const secret = (value, metadata = "") =>
    `apiVersion: v1\nkind: Secret\nmetadata:\n  name: data\n${metadata}stringData: { a: "${value}" }\n`;
  const random = once(secret("{{ randAlpha 9 }}", keep), "Secret");
  const first = `{{- if eq .Release.Revision 1 }}\n${job()}{{- end }}\n`;
  const readBack = `---\n{{- with lookup "v1" "Secret" .Release.Namespace "data" }}{{ $_ := b64dec .data.a }}{{ end }}\n${secret("b")}`;
  const needsServer = readBack.replace("b64dec .data.a", "index .metadata.managedFields 0");
  const LOST = ["failed", "error data-loss"];

  it.each([
    [
      "a piped name",
      claim(),
      unless('"data" | lookup "v1" "PersistentVolumeClaim" $.Release.Namespace', claim()),
      LOST,
    ],
    [
      "brackets in and around the call",
      claim(),
      unless(
        '(lookup "v1" (print "Persistent" "VolumeClaim") .Release.Namespace (trimAll ")|" "data)")).spec',
        claim(),
      ),
      LOST,
    ],
    ["a Secret that is read back beside it", `${claim()}${readBack}`, `${once(claim())}${readBack}`, LOST],
    ["another namespace", claim(), unless('lookup "v1" "PersistentVolumeClaim" "other" "data"', claim()), ["passed"]],
    ["a new claim", "", once(claim()), ["passed", "warning unstable-identity"]],
    ["a new Secret", "", once(secret("a"), "Secret"), ["passed", "warning unstable-identity"]],
    [
      "a run that fails",
      `${claim()}${needsServer}`,
      `${once(claim())}${needsServer}`,
      ["inconclusive", "warning undecidable"],
    ],
    ["a run that fails on both sides", `${claim()}${needsServer}`, `${claim()}${needsServer}---\n${job()}`, ["passed"]],
    [
      "a condition on what a failing run finds",
      `{{- $old := lookup "v1" "PersistentVolumeClaim" .Release.Namespace "data" }}\n${claim()}${needsServer}`,
      `{{- $old := lookup "v1" "PersistentVolumeClaim" .Release.Namespace "data" }}\n${unless("$old", claim())}${needsServer}`,
      ["inconclusive", "warning undecidable"],
    ],
    [
      "a further random key",
      random,
      random.replace("{ a:", '{ b: "{{ randAlpha 9 }}", a:'),
      ["passed", "warning silent-no-op"],
    ],
    ["a new claim that is kept", "", once(claim("data", { metadata: keep })), ["passed"]],
    ["a hazard that base has", once(claim()), `${once(claim())}---\n${job()}`, ["passed"]],
    [
      "an edit",
      once(secret("a", keep), "Secret"),
      once(secret("b", keep), "Secret"),
      ["passed", "warning silent-no-op"],
    ],
  ])("%s", async (_, before, after, expected) => expect(await verdictOf(before, after)).toEqual(expected));

  it.each([(text) => JSON.stringify({ extra: text }), (text) => `extra: |\n${text.replace(/^/gm, "  ")}`])(
    "is seen in a value that `tpl` runs",
    async (values) => {
      const base = {
        ...chart("{{ tpl .Values.extra . }}"),
        "c/values.yaml": 'extra: ""',
        "c/values-prod.yaml": values(claim()),
      };
      const found = await findings(base, { "c/values-prod.yaml": values(once(claim())) });
      expect(found.map(({ rule }) => rule)).toEqual(["data-loss"]);
    },
  );

  it.each([random, first])("is no change beside another edit", async (text) => {
    expect(allChanges(await edit(text, `${text}---\n${claim()}`))).toEqual([`${CLAIM} create`]);
  });
});

it.each([
  ["its own", "password", []],
  ["another", "other", ["warning rollout-hazard"]],
])("a random password is kept only if `lookup` reads it back: %s Secret", async (_, name, expected) => {
  const text = `{{- $old := lookup "v1" "Secret" .Release.Namespace "${name}" }}
apiVersion: v1
kind: Secret
metadata: { name: password }
data: { password: {{ dig "data" "password" (randAlpha 9 | b64enc) $old | quote }} }
---
apiVersion: v1
kind: Pod
metadata: { name: db }
spec:
  containers: [{ name: db, image: db, envFrom: [secretRef: { name: password }], volumeMounts: [{ name: a, mountPath: /a }] }]
  volumes: [{ name: a, persistentVolumeClaim: { claimName: data } }]
---
${claim()}`;
  expect(await verdictOf(claim(), text)).toEqual(["passed", ...expected]);
});

describe("a release whose namespace is not known", () => {
  const inside = (namespace) => claim("data", { metadata: `  namespace: ${namespace}\n` });
  const [literal, own] = [inside("default"), inside("{{ .Release.Namespace }}")];
  const OPEN = ["inconclusive", "warning undecidable"];

  it.each([
    [literal, own, undefined, OPEN],
    [claim(), literal, undefined, OPEN],
    [own, inside('{{ .Values.namespace | default "default" }}'), undefined, OPEN],
    [own, `{{- $n := .Values.ns\n  | default "default" }}\n${inside("{{ $n }}")}`, undefined, OPEN],
    [literal, own, "default", ["passed"]],
    [literal, own, "shop", ["failed", "error data-loss"]],
    [claim(), own, undefined, ["passed"]],
    [literal, `${literal}---\n${job()}`, undefined, ["passed"]],
  ])("case %#", async (before, after, namespace, expected) => {
    expect(await verdictOf(before, after, namespace)).toEqual(expected);
  });

  it("says what it assumed when a claim moves", async () => {
    const [{ notes }] = await edit(inside("shop"), own);
    expect(notes.join()).toContain("The release is taken to be in the namespace `default`");
  });
});

describe("Helm's own rules", () => {
  const hook = annotated("helm.sh/hook", "pre-upgrade");
  const rolled = (action) => deployment({ pod: `      annotations: { a: "{{ ${action} }}" }\n` });
  const revised = "migrate-{{ $.Release.Revision }}";

  it.each([
    ["a hook is not updated", job({ metadata: hook }), job({ metadata: hook, image: "b" }), []],
    [
      "a kept claim is not deleted",
      claim("data", { metadata: annotated("helm.sh/resource-policy", "keep") }),
      "",
      [`${CLAIM} forget`],
    ],
    [
      "a date restarts pods",
      rolled('now | date "2006"'),
      `${rolled('now | date "2006"')}# a`,
      ["Deployment/web update restarts"],
    ],
    ["the word alone does not", rolled('print "now"'), `${rolled('print "now"')}# a`, []],
    [
      "a Job for each revision is new",
      job({ name: revised }),
      job({ name: revised, image: "b" }),
      ["Job/migrate-1 delete restarts", "Job/migrate-2 create"],
    ],
    [
      "built-in kinds are capabilities",
      "",
      `{{ if .Capabilities.APIVersions.Has "batch/v1/Job" | and (.Capabilities.APIVersions.Has "apiregistration.k8s.io/v1") }}\n${job()}{{ end }}`,
      ["Job/migrate create"],
    ],
  ])("%s", async (_, before, after, expected) => expect(allChanges(await edit(before, after))).toEqual(expected));

  it("destroys nothing with a removed chart", async () => {
    const [{ update, notes }] = await planEdits(chart(claim()), { "c/Chart.yaml": null, "c/templates/a.yaml": null });
    expect([update.changes, notes]).toEqual([[], [expect.stringContaining("stay installed")]]);
  });

  it("reads a further file only if a template may", async () => {
    const reading = chart(rolled('.Files.Get "a.conf" | sha256sum'));
    expect(allChanges(await planEdits(reading, { "c/a.conf": "a" }))).toEqual(["Deployment/web update restarts"]);
    expect(await planEdits(chart(claim()), { "c/a.conf": "a" })).toEqual([]);
  });
});

describe("what changes later", () => {
  it.each([
    [deployment({ app: "a{{ .Chart.Version }}" }), "is refused with every new chart version"],
    [deployment({ app: "a{{ .Chart.AppVersion | sha256sum | trunc 20 }}" }), "is refused with every new `appVersion`"],
    [claim("data-{{ randAlpha 9 | lower }}"), "`data-${random}` is replaced, and its data is lost on every render"],
  ])("is unstable: %#", async (text, words) => {
    expect(await findings({}, chart(text))).toMatchObject([
      { rule: "unstable-identity", message: expect.stringContaining(words) },
    ]);
  });

  it("is not, in a label", async () => {
    expect(
      await findings({}, chart(deployment({ pod: "        v: a{{ .Chart.Version }}{{ randAlpha 5 }}\n" }))),
    ).toEqual([]);
  });

  it("is older than an edit elsewhere", async () => {
    const found = await findings(chart(deployment({ app: "a{{ randAlpha 9 }}" })), { "c/values.yaml": "a: 1" });
    expect(new Set(found.map(({ status }) => status))).toEqual(new Set(["existing"]));
  });
});

it.each(["{{ .Release.Revision }}", "{{ randAlpha 9 | lower }}", "{{ .Chart.Version }}"])(
  "a name that holds %s is older than a new chart version",
  async (part) => {
    const base = chart(`${job({ name: `a-${part}` })}---\n${job({ name: `b-${part}` })}`);
    const found = await findings(base, { "c/Chart.yaml": chartFile("c").replace("1.2.0", "1.3.0") });
    expect(found.map(({ rule, status }) => `${rule} ${status}`)).toEqual(Array(2).fill("unstable-identity existing"));
    expect(found[0].remedy).toMatch(/^Nothing, if the Job is meant to run each time/);
  },
);

it("a chart's `kubeVersion` is not held against Helm's own", async () => {
  expect(await findings({}, chart(claim(), 'kubeVersion: ">=1.10.0-0 <1.11.0-0"\n'))).toEqual([]);
});

describe("values", () => {
  const base = {
    ...chart(deployment({ name: "{{ .Release.Name }}", app: "{{ .Values.app }}" })),
    "c/values.yaml": "app: a",
  };

  it("are planned set by set", async () => {
    const valueSets = new Map(Object.entries({ dev: [], prod: ["../prod.yaml"] }));
    const templates = [["c", { valueSets, releaseName: "shop" }]];
    const planned = await planEdits({ ...base, "prod.yaml": "app: b" }, { "prod.yaml": "app: c" }, { templates });
    expect(planned.map(({ deployment, update }) => [deployment.name, changesOf(update)])).toEqual([
      ["prod", ["Deployment/shop rejected"]],
    ]);
  });

  it("beside the chart are tried when they change, and blamed", async () => {
    const found = await findings(
      { ...base, "c/values-prod.yaml": "b: 1\napp: b" },
      { "c/values-prod.yaml": "b: 1\napp: c" },
    );
    expect(found).toMatchObject([{ rule: "selector-immutable", file: "c/values-prod.yaml", line: 2 }]);
  });

  it("beside the chart are tried when a template changes, and not when another of them does", async () => {
    const files = { ...chart(`{{ if .Values.keep }}\n${claim()}{{ end }}`), "c/values-prod.yaml": "keep: true" };
    const planned = await planEdits(files, { "c/templates/a.yaml": "" });
    expect(planned.map(({ deployment, update }) => [deployment.name, changesOf(update)])).toEqual([
      [undefined, []],
      ["values-prod.yaml", [`${CLAIM} delete destroys`]],
    ]);
    const added = await planEdits(files, { "c/values-dev.yaml": "keep: true" });
    expect(added.map(({ deployment }) => deployment.name)).toEqual(["values-dev.yaml"]);
  });

  it("of the chart's tests stand in for defaults that never rendered, and only for those", async () => {
    const needy = (app) => chart(deployment({ app: `${app}{{ required "a" .Values.a }}` }));
    const tested = { "c/ci/a-values.yaml": "a: a" };
    const [{ update, notes }] = await planEdits({ ...needy("a"), ...tested }, needy("b"));
    expect([changesOf(update), notes]).toEqual([
      ["Deployment/web rejected"],
      [expect.stringContaining("ci/a-values.yaml")],
    ]);
    expect((await planEdits({ ...base, ...tested }, needy("b")))[0].update.problems).toMatchObject([{ type: "error" }]);
  });

  it("are checked against the chart's schema, which loads nothing from elsewhere", async () => {
    const { url, asked } = await serve({});
    const withSchema = (app) => planEdits(base, { "c/values.schema.json": JSON.stringify({ properties: { app } }) });
    expect((await withSchema({ type: "number" }))[0].update.problems[0].message).toMatch(
      /want number|Expected: number/,
    );
    expect([(await withSchema({ $ref: `${url}/a.json` }))[0].update.problems, asked]).toEqual([[], []]);
  });
});

describe("a failing chart", () => {
  it.each([
    ["c/templates/a.yaml", 'a: 1\n{{ required "give a name" .Values.name }}', "c/templates/a.yaml:2", "give a name"],
    ["c/templates/a.yaml", "a: 1\n{{ .Values.a.b }}", "c/templates/a.yaml:2", "nil pointer"],
    ["c/templates/a.yaml", "a: 1\n\n{{ nope }}", "c/templates/a.yaml:3", "not defined"],
    ["c/templates/a.yaml", "a: 1\n b: [\n", "c/templates/a.yaml:2", "YAML parse error"],
    ["c/templates/a.yaml", "metadata: {name: a}\n", "c/templates/a.yaml:1", "has no `apiVersion`"],
    ["c/templates/a.yaml", { link: "/outside.yaml" }, "c/Chart.yaml:1", "leads out of the repository"],
    ["c/values.yaml", "a: 1\n b: 2\n", "c/values.yaml:2", "cannot load values.yaml"],
    ["c/Chart.yaml", chartFile("c", needs("file://../../d")), "c/Chart.yaml:6", "outside the repository"],
  ])("%s holding %j", async (path, content, place, words) => {
    const [{ update }] = await planEdits(chart(claim()), { [path]: content });
    expect(update.changes).toEqual([]);
    expect(update.problems.map(({ range, message }) => [placeOf(range), message])).toEqual([
      [place, expect.stringContaining(words)],
    ]);
  });
});

describe("dependencies", () => {
  const dependency = { "d/Chart.yaml": chartFile("d"), "d/templates/a.yaml": claim() };

  async function repository() {
    const folder = temporaryFolder(dependency);
    for (const args of [
      ["package", "d"],
      ["repo", "index", "."],
    ])
      execFileSync("helm", args, { cwd: folder });
    return serve(
      Object.fromEntries(["index.yaml", "d-1.2.0.tgz"].map((name) => [`/${name}`, readFileSync(join(folder, name))])),
    );
  }

  it("are taken from the repository", async () => {
    const templates = await planEdits(
      { ...chart("", needs("file://../d")), ...dependency },
      { "d/templates/a.yaml": "" },
    );
    expect(templates.map(({ update }) => changesOf(update))).toEqual(Array(2).fill([`${CLAIM} delete destroys`]));
  });

  it("are fetched from a source that base names, or the settings", async () => {
    const { url } = await repository();
    expect(allChanges(await planEdits(chart("", needs(url)), chart("")))).toEqual([`${CLAIM} delete destroys`]);
    expect(allChanges(await planEdits(chart(""), chart("", needs(url)), { remoteSources: [url] }))).toEqual([
      `${CLAIM} create`,
    ]);
  });

  it("are not fetched from a new source, and the rest is still checked", async () => {
    const { url, asked } = await repository();
    const [{ update }] = await planEdits(chart(deployment()), chart(deployment({ app: "b" }), needs(url)));
    expect([asked, update.gaps.length, changesOf(update)]).toEqual([[], 1, ["Deployment/web rejected"]]);
  });

  it("are a gap when missing, which counts only if the change touches it", async () => {
    const { url } = await serve({});
    const base = chart(claim(), needs(url, ", condition: d.enabled"));
    const rulesWith = async (edits) => (await findings(base, edits)).map(({ rule }) => rule);
    expect(await rulesWith({ "c/values.yaml": "a: 1" })).toEqual([]);
    expect(await rulesWith({ "c/values.yaml": "d: { a: 1 }" })).toEqual(["undecidable"]);
    const off = await planEdits({ ...base, "c/values.yaml": "d: {enabled: false}" }, { "c/templates/a.yaml": "" });
    expect([off[0].update.gaps, allChanges(off)]).toEqual([[], [`${CLAIM} delete destroys`]]);
  });

  it("that are missing do not stop a chart that reads their values and names", async () => {
    const more = needs((await serve({})).url);
    const pod = `      annotations: { a: "{{ include "d.fullname" . }}:{{ .Values.d.service.port }}" }\n`;
    const template = (app) => `{{ if .Values.d.auth.enabled }}{{ end }}${deployment({ app, pod })}`;
    const rulesWith = async (edited) =>
      (await findings(chart(template("a"), more), chart(edited, more))).map(({ rule }) => rule);
    expect(await rulesWith(`${template("a")}  replicas: 2\n`)).toEqual([]);
    expect(await rulesWith(template("b"))).toEqual(["selector-immutable"]);
  });

  it.each([
    ["a removed claim", "", ["data-loss", "undecidable"]],
    ["a broken template", "a: [", ["render-error"]],
    ["no error that the dependency might mend", '{{ include "cache.labels" . }}', ["undecidable"]],
  ])("that are missing leave %s to be found", async (_, template, rules) => {
    const more = needs((await serve({})).url).replace("name: d", "name: cache");
    expect((await findings(chart(claim()), chart(template, more))).map(({ rule }) => rule)).toEqual(rules);
  });
});

it("drift takes the release's name from the live object, unless the settings give it", async () => {
  const service = (labels, selector) => ({
    ...{ apiVersion: "v1", kind: "Service", spec: { selector } },
    metadata: { name: "web", namespace: "default", labels },
  });
  const own = { instance: "{{ .Release.Name }}" };
  const tree = memoryTree(chart(JSON.stringify(service(own, own), undefined, 1)));
  const patches = async (selector, templates = []) => {
    const cluster = clusterOf([service({ instance: "prod" }, selector)]);
    const report = await drift(tree, { settings: { ...DEFAULT_SETTINGS, templates }, cluster, named: [] });
    return report.templates.flatMap(({ drifted }) => drifted.map(({ patch }) => patch.spec.selector));
  };
  expect(await patches({ instance: "prod" })).toEqual([]);
  expect(await patches({})).toEqual([{ instance: "prod" }]);
  expect(await patches({ instance: "prod" }, [["c", { releaseName: "shop" }]])).toEqual([{ instance: "shop" }]);
});
