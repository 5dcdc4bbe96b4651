import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { DIALECTS, matchesGlob } from "../../src/deployers/argo/glob.ts";
import { findDeployments } from "../../src/deployers/find-deployments.ts";
import { contextOf } from "../../src/deployers/plan-deployments.ts";
import { claim, deployment } from "../manifests/harness.ts";
import { application, applicationSet, here, REPOSITORY } from "../support/argo.ts";
import { object, run, yaml } from "../support/deployments.ts";
import { pairOf } from "../support/repository.ts";

const declared = (...objects) => ({ "argo/apps.yaml": yaml(...objects) });
const marked = (options) => `  annotations: { argocd.argoproj.io/sync-options: "${options}" }\n`;
const syncing = (...syncOptions) => ({ syncPolicy: { automated: { prune: true }, syncOptions } });
const DB = { "db/claim.yaml": claim(), "db/web.yaml": deployment() };
const NEW_SELECTOR = { "db/web.yaml": deployment({ app: "other" }) };

test.each([
  ["filter", "*.yaml", "a/b.yaml", true],
  ["filter", "{config.json,env-*/*}", "env-1/a.yaml", true],
  ["filter", "202[!4]-*", "2024-a.yaml", false],
  ["values", "envs/*.yaml", "envs/a/b.yaml", false],
  ["values", "envs/**/*.yaml", "envs/b.yaml", true],
  ["values", "envs/**/b.yaml", "envs/a/ab.yaml", false],
  ["directories", "apps/*", "apps/a/b", false],
  ["directories", "apps/**", "apps/a", true],
  ["files", "apps/*/config.json", "apps/a/b/config.json", true],
  ["files", "apps/**/config.json", "apps/config.json", false],
  ["files", `${"*a".repeat(40)}b`, "a".repeat(200), false],
])("as a glob for %s, %s against %s is %s", (dialect, glob, path, expected) => {
  expect(matchesGlob(glob, path, DIALECTS[dialect])).toBe(expected);
});

describe("an Application", () => {
  test.each([
    ["automated pruning", syncing(), "", ["data-loss"]],
    ["no automation", { syncPolicy: {} }, "", []],
    ["automation switched off", { syncPolicy: { automated: { prune: true, enabled: false } } }, "", []],
    ["Prune=false on the object", syncing(), "Prune=false", []],
    ["Prune=confirm on the Application", syncing("Prune=confirm"), "", []],
    ["an object that overrides Prune=false", syncing("Prune=false"), "Prune=true", ["data-loss"]],
    ["Delete=false, which is about something else", syncing(), "Delete=false", ["data-loss"]],
  ])("drops a claim with %s", async (_, spec, options, rules) => {
    const base = { ...declared(application(here("db"), spec)), ...DB };
    base["db/claim.yaml"] = claim("data", { metadata: marked(options) });
    expect((await run(base, { "db/claim.yaml": null })).rules).toEqual(rules);
  });

  test.each([
    ["Force=true", [], { size: "2Gi" }, []],
    ["Force=true", [], { size: "1Mi" }, ["data-loss"]],
    ["Force=true,ServerSideApply=true", [], { size: "1Mi" }, ["immutable-field"]],
    ["Force=true", ["Replace=true"], { size: "2Gi" }, ["data-loss"]],
    ["Replace=true", [], { size: "2Gi" }, ["immutable-field"]],
  ])("edits a claim that has %s, under %j, to %j", async (own, shared, edit, rules) => {
    const files = (options) => ({ "db/claim.yaml": claim("data", { ...options, metadata: marked(own) }) });
    const base = { ...declared(application(here("db"), syncing(...shared))), ...files({}) };
    expect((await run(base, files(edit))).rules).toEqual(rules);
  });

  test("loses a claim that becomes a hook, even if it does not prune", async () => {
    const base = { ...declared(application(here("db"), { syncPolicy: {} })), ...DB };
    const metadata = "  annotations: { argocd.argoproj.io/hook: PreSync }\n";
    expect((await run(base, { "db/claim.yaml": claim("data", { metadata }) })).rules).toEqual(["data-loss"]);
  });

  test.each([
    [{ jsonPointers: ["/spec/resources/requests"] }, "RespectIgnoreDifferences=true", "silent-no-op"],
    [{ jqPathExpressions: ['.spec.resources["requests"]?'] }, "ApplyOutOfSyncOnly=true", "silent-no-op"],
    [{ jsonPointers: ["/spec/resources"] }, "CreateNamespace=true", "immutable-field"],
    [{ jsonPointers: ["/spec/resources"], name: "other" }, "RespectIgnoreDifferences=true", "immutable-field"],
  ])("that ignores %j under %s answers a smaller claim with %s", async (entry, option, rule) => {
    const spec = { ...syncing(option), ignoreDifferences: [{ kind: "PersistentVolumeClaim", ...entry }] };
    const base = { ...declared(application(here("db"), spec)), ...DB };
    expect((await run(base, { "db/claim.yaml": claim("data", { size: "1Mi" }) })).findings).toMatchObject([{ rule }]);
  });

  test("that becomes empty is not synced without allowEmpty", async () => {
    const files = (spec) => ({ ...declared(application(here("db"), spec)), "db/claim.yaml": claim() });
    expect((await run(files(syncing()), { "db/claim.yaml": "# none\n" })).rules).toEqual([]);
    expect((await run(files({}), { "db/claim.yaml": "# none\n" })).rules).toEqual(["data-loss"]);
  });

  test("takes its claim along when it is renamed, unless that has Delete=false", async () => {
    const base = { ...declared(application(here("db"))), ...DB };
    const renamed = declared(application(here("db"), {}, "other"));
    expect((await run(base, renamed)).rules).toEqual(["data-loss"]);
    const kept = { ...base, "db/claim.yaml": claim("data", { metadata: marked("Delete=false") }) };
    expect((await run(kept, renamed)).rules).toEqual([]);
  });

  test("loses its claim with a new destination namespace, and points at that line", async () => {
    const moved = declared(
      application(here("db"), { destination: { server: "https://kubernetes.default.svc", namespace: "other" } }),
    );
    const { findings } = await run({ ...declared(application(here("db"))), ...DB }, moved);
    expect(findings).toMatchObject([{ rule: "data-loss", file: "argo/apps.yaml", line: 12 }]);
  });

  test.each([
    [{ recurse: true, include: "{*.yml,data/*}" }, []],
    [{}, ["data-loss"]],
    [{ recurse: true, exclude: "data/*" }, ["data-loss"]],
    [{ recurse: true, include: "web.yaml" }, ["data-loss"]],
  ])("reads a directory with %j", async (directory, rules) => {
    const app = (options) => declared(application(here("db", { directory: options })));
    const base = { ...app({ recurse: true }), "db/web.yaml": deployment(), "db/data/claim.yaml": claim() };
    expect((await run(base, app(directory))).rules).toEqual(rules);
  });

  test("takes an object from the last source that makes it", async () => {
    const base = { ...declared(application([here("db"), here("local")])), ...DB, "local/web.yaml": deployment() };
    expect((await run(base, NEW_SELECTOR)).verdict).toBe("passed");
    expect((await run(base, { "local/web.yaml": deployment({ app: "other" }) })).rules).toEqual(["selector-immutable"]);
  });

  test.each([
    [{ name: "in-cluster" }, []],
    [{ server: "https://other.example.test" }, ["error data-detached"]],
    [{ name: "production" }, ["warning data-detached"]],
  ])("that is sent to %j gives %j", async (cluster, expected) => {
    const moved = declared(application(here("db"), { destination: { ...cluster, namespace: "team" } }));
    const { findings } = await run({ ...declared(application(here("db"))), ...DB }, moved);
    expect(findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(expected);
  });

  test("is followed where Terraform writes it", async () => {
    const root = (name) => ({
      "infra/main.tf": `resource "kubernetes_manifest" "db" {\n  manifest = ${JSON.stringify(application(here("db"), {}, name))}\n}\n`,
    });
    expect((await run({ ...root("a"), ...DB }, root("b"))).rules).toEqual(["data-loss"]);
    expect((await run({ ...root("a"), ...DB }, NEW_SELECTOR)).names).toEqual(["Application/argocd/a"]);
  });

  test("fails if its path is gone", async () => {
    const { rules } = await run({ ...declared(application(here("db"))), "db/a.yaml": claim() }, { "db/a.yaml": null });
    expect(rules).toEqual(["render-error"]);
  });

  test("that a plugin builds is a gap beside the directory's own check, and only if it is touched", async () => {
    const base = {
      ...declared(application(here("db", { plugin: { name: "sops" } }))),
      ...DB,
      "x/a.yaml": deployment(),
    };
    const { rules, templates } = await run(base, NEW_SELECTOR);
    expect(rules).toContain("selector-immutable");
    expect(templates.map(({ verdict }) => verdict).sort()).toEqual(["failed", "inconclusive"]);
    expect((await run(base, { "x/a.yaml": deployment({ image: "nginx:2" }) })).verdict).toBe("passed");
  });

  test("with Jsonnet is inconclusive only if that changes", async () => {
    const base = { ...declared(application(here("db"))), ...DB, "db/a.jsonnet": "{}" };
    expect((await run(base, { "db/a.jsonnet": "[]" })).verdict).toBe("inconclusive");
    expect((await run(base, { "db/web.yaml": deployment({ image: "nginx:2" }) })).verdict).toBe("passed");
  });

  test("that turns to another branch is inconclusive", async () => {
    const on = (targetRevision) => declared(application(here("db", { targetRevision })));
    expect((await run({ ...on("HEAD"), ...DB }, on("next"))).verdict).toBe("inconclusive");
    expect((await run({ ...on("next"), ...DB }, NEW_SELECTOR)).rules).toEqual(["selector-immutable"]);
  });
});

describe("an ApplicationSet", () => {
  const git = (rest) => ({ git: { repoURL: REPOSITORY, revision: "HEAD", ...rest } });
  const list = (...elements) => ({ list: { elements } });
  const APPS = { "apps/a/claim.yaml": claim("a"), "apps/b/claim.yaml": claim("b") };
  const byDirectory = (rest = {}, directories = []) =>
    declared(
      applicationSet(
        [git({ directories: [{ path: "apps/*" }, ...directories] })],
        "{{path.basename}}",
        here("{{ path }}"),
        rest,
      ),
    );

  test.each([
    [{}, ["data-loss"]],
    [{ preserveResourcesOnDeletion: true }, []],
    [{ applicationsSync: "create-update" }, []],
  ])("loses a directory with the policy %j", async (syncPolicy, rules) => {
    expect((await run({ ...byDirectory({ syncPolicy }), ...APPS }, { "apps/b/claim.yaml": null })).rules).toEqual(
      rules,
    );
  });

  test("whose generator turns to another branch is inconclusive", async () => {
    const on = (revision) =>
      declared(
        applicationSet([git({ revision, directories: [{ path: "apps/*" }] })], "{{path.basename}}", here("{{ path }}")),
      );
    expect((await run({ ...on("HEAD"), ...APPS }, on("next"))).verdict).toBe("inconclusive");
    expect((await run({ ...on("next"), ...APPS }, { "apps/c/claim.yaml": claim("c") })).verdict).toBe("passed");
  });

  test("of many Applications is only sampled for references to another template's object", async () => {
    const elements = [..."abcdefg"].map((name) => ({ name }));
    const base = {
      ...declared(applicationSet([list(...elements)], "{{name}}", here("web"))),
      "web/web.yaml": `${deployment()}          envFrom: [{ configMapRef: { name: shared-env } }]\n`,
      "config/a.yaml": yaml(object("v1", "ConfigMap", "shared-env", "team", {})),
      "config/b.yaml": claim(),
    };
    const { templates } = await run(base, { "config/a.yaml": null });
    expect(JSON.stringify(templates[0].gaps)).toContain("only 5 of the deployments of `web`");
  });

  test("keeps its finalizer when a patch adds another", async () => {
    const base = { ...byDirectory({ templatePatch: "metadata: {finalizers: [other]}" }), ...APPS };
    expect((await run(base, { "apps/b/claim.yaml": null })).rules).toEqual(["data-loss"]);
  });

  test("reports an edit once, under the Application that it reaches", async () => {
    const { names } = await run({ ...byDirectory(), ...APPS }, { "apps/b/web.yaml": deployment() });
    expect(names).toEqual(["Application/argocd/b"]);
  });

  test("deletes what it excludes, and all when it is removed", async () => {
    const base = { ...byDirectory(), ...APPS };
    expect((await run(base, byDirectory({}, [{ path: "apps/b", exclude: true }]))).rules).toEqual(["data-loss"]);
    expect((await run(base, { "argo/apps.yaml": null })).rules).toEqual(["data-loss", "data-loss"]);
  });

  test("takes over an Application of the same name", async () => {
    const base = { ...declared(...["a", "b"].map((name) => application(here(`apps/${name}`), {}, name))), ...APPS };
    expect((await run(base, byDirectory())).verdict).toBe("passed");
  });

  test("follows a matrix over git files, and points at the edited parameter", async () => {
    const generators = [list({ stage: "prod" }), git({ files: [{ path: "stages/{{ .stage }}/*.yaml" }] })];
    const set = applicationSet(
      [{ matrix: { generators } }],
      "{{ .stage }}-{{ .path.filename | normalize }}",
      here("apps/{{ .app.name }}"),
      { goTemplate: true },
    );
    const config = (name) => ({ "stages/prod/db.yaml": `owner: x\napp:\n  name: ${name}\n` });
    const { findings } = await run({ ...declared(set), ...APPS, ...config("a") }, config("b"));
    expect(findings).toMatchObject([{ rule: "data-loss", file: "stages/prod/db.yaml", line: 3 }]);
  });

  test("applies selectors, a generator's own template and templatePatch", async () => {
    const elements = list({ name: "a", on: "yes" }, { name: "b", on: "no" });
    const set = (generator, rest = {}) =>
      declared(applicationSet([generator], "{{name}}", here("apps/{{name}}"), rest));
    const base = { ...set(elements), ...APPS };
    const own = {
      list: { ...elements.list, template: { metadata: {}, spec: { project: "", source: { path: "apps/a" } } } },
    };
    for (const edit of [
      set({ ...elements, selector: { matchLabels: { on: "yes" } } }),
      set(own),
      set(elements, { templatePatch: "spec: {source: {path: apps/a}}" }),
    ])
      expect((await run(base, edit)).rules).toContain("data-loss");
  });

  test("with another generator is a gap when it changes, and its directory is still checked", async () => {
    const set = (generator) => declared(applicationSet([generator], "{{name}}-db", here("db")));
    const clusters = (env) => ({ clusters: { selector: { matchLabels: { env } } } });
    const base = { ...set(clusters("a")), ...DB };
    expect((await run(base, set(clusters("b")))).verdict).toBe("inconclusive");
    expect((await run(base, NEW_SELECTOR)).rules).toEqual(["selector-immutable"]);
    expect((await run({ ...set(list({ name: "a" })), ...DB }, set(clusters("a")))).verdict).toBe("inconclusive");
  });

  test("whose path is unknown leaves the directories that it may deploy their own check", async () => {
    const base = { ...declared(applicationSet([{ clusters: {} }], "{{name}}", here("apps/{{name}}"))), ...APPS };
    const { templates } = await run(base, { "apps/a/claim.yaml": claim("c") });
    expect(templates.map(({ verdict }) => verdict).sort()).toEqual(["failed", "inconclusive"]);
  });

  test("deletes nothing on the strength of a template that it cannot evaluate", async () => {
    const set = (name) => declared(applicationSet([list({ name: "a" })], name, here("apps/a"), { goTemplate: true }));
    const { verdict, findings } = await run({ ...set("{{ .name }}"), ...APPS }, set("{{ .name | slugify }}"));
    expect([verdict, findings[0].message]).toEqual(["inconclusive", expect.stringContaining("slugify")]);
  });

  test("fails on a parameter that is missing under missingkey=error", async () => {
    const options = { goTemplate: true, goTemplateOptions: ["missingkey=error"] };
    const set = (element) => declared(applicationSet([list(element)], "{{ .name }}", here("apps/a"), options));
    expect((await run({ ...set({ name: "a" }), ...APPS }, set({ nmae: "a" }))).rules).toEqual(["render-error"]);
  });
});

describe("a chart that is not edited", () => {
  const rootsWith = async (files) => {
    const base = {
      "charts/a/Chart.yaml": "name: a\n",
      "charts/a/values.yaml": "a: 1\n",
      "charts/b/Chart.yaml": `name: b\nsources: [${REPOSITORY}]\n`,
      ...files,
    };
    const pair = pairOf(base, { ...base, "charts/a/values.yaml": "a: 2\n" });
    const { groups } = await findDeployments(contextOf({ ...pair, remotes: () => [REPOSITORY] }, DEFAULT_SETTINGS));
    return groups.flat().map(({ deployment }) => deployment.path);
  };
  const template = (kind) => ({
    "charts/b/templates/a.yaml": `apiVersion: argoproj.io/v1alpha1\nkind: ${kind}\nspec: {{ toYaml .Values.spec }}\n`,
  });
  const values = (url) => ({ "charts/b/values.yaml": `spec:\n  source:\n    repoURL: ${url}\n` });

  test.each([
    ["    chart: redis\n    helm:\n      values: |\n        path: /a\n", false],
    ['    {{- include "source"\n      (dict "chart" "redis") }}\n', false],
    ["{{- if .Values.chart }}\n    chart: redis\n{{- else }}\n    path: a\n{{- end }}\n", true],
    ["    {{- toYaml .Values.spec.source | nindent 4 }}\n", true],
  ])("with the source %j is rendered: %s", async (source, isRendered) => {
    const text = `apiVersion: argoproj.io/v1alpha1\nkind: Application\nspec:\n  source:\n${source}  project: a\n`;
    const roots = await rootsWith({ "charts/b/templates/a.yaml": text, ...values(REPOSITORY) });
    expect(roots.includes("charts/b")).toBe(isRendered);
  });

  test("is rendered only if it writes Applications and names this repository", async () => {
    expect(await rootsWith({ ...template("Application"), ...values(REPOSITORY) })).toEqual(["charts/b", "charts/a"]);
    expect(await rootsWith({ ...template("Rollout"), ...values(REPOSITORY) })).toEqual(["charts/a"]);
    expect(await rootsWith({ ...template("Application"), ...values("https://example.test/a/b") })).toEqual([
      "charts/a",
    ]);
  });
});
