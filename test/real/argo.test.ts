import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { NotEvaluated } from "../../src/deployers/argo/sets/go-functions.ts";
import { evaluateTemplate } from "../../src/deployers/argo/sets/go-template.ts";
import { claim, deployment, planEdits } from "../manifests/harness.ts";
import { application, here, REPOSITORY } from "../support/argo.ts";
import { run, yaml } from "../support/deployments.ts";
import { notesChart, serveNotesChart } from "../support/notes-chart.ts";

const CHART = notesChart("1.0.0", "charts/notes/");
const [ON, OFF] = [true, false].map((enabled) => `persistence:\n  enabled: ${enabled}\n`);
const declared = (...objects) => ({ "argo/apps.yaml": yaml(...objects) });

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "argo-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

describe("a Helm source", () => {
  const withHelm = (helm) => declared(application(here("charts/notes", { helm })));
  const files = { ...CHART, "envs/a-on.yaml": ON, "envs/b-off.yaml": OFF, "envs/name": "other" };
  const enabled = (value) => [{ name: "persistence.enabled", value }];

  test.each([
    [{ valueFiles: ["/envs/*.yaml"] }, true],
    [
      { valueFiles: ["../../envs/a-on.yaml", "/envs/a*.yaml", "/envs/none.yaml"], ignoreMissingValueFiles: true },
      false,
    ],
    [{ valueFiles: ["/envs/b-off.yaml"], values: ON }, false],
    [{ values: OFF, valuesObject: { replicas: 2 } }, false],
    [{ values: ON, parameters: enabled("false") }, true],
    [{ releaseName: "other" }, true],
    [{ namespace: "other" }, false],
  ])("with %j loses its claim: %s", async (helm, isLost) => {
    const { rules } = await run({ ...files, ...withHelm({}) }, withHelm(helm));
    expect(rules.includes("data-loss")).toBe(isLost);
    expect(rules.length > 0).toBe(isLost);
  });

  test("fills Argo CD's variables in parameters, and reads a file parameter", async () => {
    const name = "persistence.storageClass";
    const classWith = async (helm) => {
      const planned = await planEdits({ ...files, ...withHelm({}) }, withHelm(helm));
      const manifests = planned.flatMap(({ update }) => update.changes.map(({ after }) => after?.manifest));
      return manifests.find((each) => each?.kind === "PersistentVolumeClaim").spec.storageClassName;
    };
    const value = "${ARGOCD_APP_NAME},$ARGOCD_APP_NAMESPACE$NONE";
    expect(await classWith({ parameters: [{ name, value }] })).toBe("notes,team");
    expect(await classWith({ fileParameters: [{ name, path: "/envs/name" }] })).toBe("other");
  });

  test("follows .argocd-source.yaml", async () => {
    const override = { "charts/notes/.argocd-source-notes.yaml": yaml({ helm: { parameters: enabled("false") } }) };
    expect((await run({ ...files, ...withHelm({}) }, override)).rules).toContain("data-loss");
  });

  test("from a chart repository reads a new file that its $ref glob matches", async () => {
    const chart = { repoURL: await serveNotesChart(), chart: "notes", targetRevision: "1.0.0" };
    const sources = [
      { ...chart, helm: { valueFiles: ["$own/envs/*.yaml"] } },
      { repoURL: REPOSITORY, ref: "own" },
    ];
    const base = { ...declared(application(sources)), "envs/a.yaml": ON };
    expect((await run(base, { "envs/b.yaml": OFF })).rules).toContain("data-loss");
  });
});

test("a Kustomize source is edited as `kustomize edit` does it", async () => {
  const files = {
    "kustomization.yaml": yaml({
      resources: ["all.yaml"],
      namePrefix: "old-",
      images: [{ name: "nginx", newName: "mirror/nginx", newTag: "2" }],
    }),
    "all.yaml": `${deployment()}---\n${deployment({ name: "db", image: "postgres:1" })}`,
  };
  const images = ["nginx=*:3", "postgres=host:5000/pg@sha256:abc"];
  const folder = folderOf(files);
  for (const edit of [
    "set nameprefix new-",
    `set image ${images.join(" ")}`,
    "set replicas web=3",
    "add label --without-selector --include-templates team:a",
    "add annotation owner:b",
    "set namespace other",
  ])
    execFileSync("kustomize", ["edit", ...edit.split(" ")], { cwd: folder, stdio: "pipe" });
  const kustomize = {
    ...{ namePrefix: "new-", images, replicas: [{ name: "web", count: "3" }], namespace: "other" },
    ...{ commonLabels: { team: "a" }, labelWithoutSelector: true, labelIncludeTemplates: true },
    commonAnnotations: { owner: "b" },
  };
  const built = async (kustomization, source) => {
    const base = { "db/all.yaml": files["all.yaml"], "db/kustomization.yaml": kustomization };
    const planned = await planEdits(base, declared(application(source)));
    const { update } = planned.find(({ deployment }) => deployment.name);
    return update.changes.map(({ after }) => after.manifest);
  };
  const expected = await built(readFileSync(join(folder, "kustomization.yaml"), "utf8"), here("db"));
  expect(expected).toHaveLength(2);
  expect(await built(files["kustomization.yaml"], here("db", { kustomize }))).toEqual(expected);
});

test("a new namespace touches what an overlay takes from a source that is not fetched", async () => {
  const to = (namespace) => declared(application(here("db"), { destination: { name: "in-cluster", namespace } }));
  const missing = `${await serveNotesChart()}/none.yaml`;
  const base = { ...to("a"), "db/kustomization.yaml": yaml({ resources: [missing] }) };
  expect((await run(base, to("b"))).verdict).toBe("inconclusive");
});

describe("a chart that writes Applications", () => {
  const written = (name, source) => yaml(application(source, {}, name)).replace(/"(\{\{.*\}\})"/g, "$1");
  const files = {
    "bootstrap/Chart.yaml": "apiVersion: v2\nname: bootstrap\nversion: 1.0.0\n",
    "bootstrap/values.yaml": 'stage: ""\n',
    "bootstrap/templates/apps.yaml": written(
      "apps",
      here("apps", { helm: { valueFiles: ["values-{{ .Values.stage }}.yaml"] } }),
    ),
    "apps/Chart.yaml": "apiVersion: v2\nname: apps\nversion: 1.0.0\n",
    "apps/values.yaml": 'stage: ""\n',
    "apps/templates/db.yaml": `{{ if .Values.stage }}\n${written("db", here('db/{{ .Files.Get (print "pins/" .Values.stage) }}'))}{{ end }}\n`,
    ...Object.fromEntries(
      ["staging", "production"].flatMap((stage) => [
        [`apps/values-${stage}.yaml`, `stage: ${stage}\n`],
        [`apps/pins/${stage}`, "a"],
      ]),
    ),
    "db/a/claim.yaml": claim("a"),
    "db/b/claim.yaml": claim("b"),
  };

  test("does not pass an edit to values that only a child which never renders would read", async () => {
    const helm = { valueFiles: ["/shared/db.yaml", "/shared/none.yaml"] };
    const base = {
      ...CHART,
      "bootstrap/Chart.yaml": files["bootstrap/Chart.yaml"],
      "bootstrap/templates/db.yaml": written("db", here("charts/notes", { helm })),
      "shared/db.yaml": ON,
    };
    expect((await run(base, { "shared/db.yaml": OFF })).verdict).toBe("inconclusive");
  });

  test("is followed for each environment, though its own parent's defaults name none", async () => {
    const { templates } = await run(files, { "apps/pins/production": "b" });
    expect(templates.filter(({ verdict }) => verdict !== "passed")).toMatchObject([
      { deployment: "Application/argocd/db with values-production.yaml", verdict: "failed" },
    ]);
  });
});

describe("a Go template", () => {
  const values = { name: "My_App.v2", n: 3, on: true, off: false, list: ["a", "b"], map: { z: "<1>", a: { b: "c" } } };
  const evaluated = (text) => evaluateTemplate(text, values, { isStrict: false, missing: () => undefined });

  test("gives what Go gives", () => {
    const templates = [
      'a {{- .name | lower | replace "_" "-" | trunc 6 -}} b{{/* no */}}',
      '{{ if eq .name "x" "y" }}1{{ else if and .on (not .off) }}2{{ else }}3{{ end }}',
      "{{ range $i, $v := .list }}{{ $i }}={{ $v }}{{ $.n }},{{ end }}{{ range .none }}x{{ else }}y{{ end }}",
      "{{ range $k, $v := .map }}{{ $k }}{{ end }}{{ with .map.a }}{{ .b }}{{ end }}",
      '{{ $x := "a" }}{{ if .on }}{{ $x = "b" }}{{ $x := "c" }}{{ end }}{{ $x }}',
      '{{ .none | default "d" }}{{ .off | default "e" }}{{ or .none .n }}{{ ternary "y" "n" .on }}',
      '{{ index .list 1 }}{{ index . "map" "a" "b" }}{{ dig "a" "x" "f" .map }}{{ hasKey .map "z" }}{{ (.map).a.b }}',
      '{{ printf "%s-%v" .name .n | quote }}{{ join "," .list | squote }}{{ splitList "/" "a/b" | last }}',
      '{{ base "a/b/" }} {{ dir "a/b/c" }} {{ dir "a" }} {{ trimSuffix ".v2" .name | trimPrefix "My" }} {{ trunc -2 .name }}',
      '{{ toJson .map }}{{ toYaml .list | nindent 2 }}{{ eq .none "a" }}{{ ne .none "a" }}{{ "a\\nb" | indent 1 }}',
    ];
    const folder = folderOf({
      "Chart.yaml": "apiVersion: v2\nname: a\nversion: 1.0.0\n",
      "values.yaml": JSON.stringify(values),
      "templates/a.yaml": `${templates.map((text, at) => `{{ define "${at}" }}${text}{{ end }}`).join("")}
results:${templates.map((_, at) => `\n- {{ include "${at}" (deepCopy .Values.AsMap) | toJson }}`).join("")}`,
    });
    expect(templates.map(evaluated)).toEqual(parse(execFileSync("helm", ["template", folder]).toString()).results);
  });

  test.each(["{{ .map }}", "{{ eq .n 3 }}", "{{ now }}", '{{ template "a" }}', "{{ if .on }}", "{{ index .list 2 }}"])(
    "%s is not guessed at",
    (text) => expect(() => evaluated(text)).toThrow(NotEvaluated),
  );
});
