import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { claim, deployment } from "../manifests/harness.ts";
import { object, run, yaml } from "../support/deployments.ts";
import { notesChart, serveNotesChart } from "../support/notes-chart.ts";

const OWN = { kind: "GitRepository", name: "flux-system", namespace: "flux-system" };
const kustomization = (name, path, spec = {}) =>
  object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name, "flux-system", {
    spec: { path, prune: true, sourceRef: OWN, ...spec },
  });
const release = (spec = {}, name = "notes") =>
  object("helm.toolkit.fluxcd.io/v2", "HelmRelease", name, "team", {
    spec: {
      chart: { spec: { chart: "./charts/notes", sourceRef: OWN } },
      values: { persistence: { enabled: true } },
      ...spec,
    },
  });
const configMap = (name, namespace, data) => object("v1", "ConfigMap", name, namespace, { data });
const CHART = notesChart("1.0.0", "charts/notes/");

describe("a Kustomization", () => {
  const cluster = (...children) => ({
    "clusters/prod/flux-system/sync.yaml": yaml(kustomization("flux-system", "./clusters/prod")),
    "clusters/prod/apps.yaml": yaml(...children),
  });

  test("that deploys itself reports a nested edit once, where it lands", async () => {
    const base = {
      ...cluster(kustomization("apps", "./apps")),
      "apps/web/web.yaml": deployment(),
      "apps/db/a.yaml": claim(),
    };
    const { names, verdict } = await run(base, { "apps/web/web.yaml": deployment({ image: "nginx:2" }) });
    expect([verdict, names]).toEqual(["passed", ["Kustomization/flux-system/apps"]]);
  });

  test("that turns to a source which the repository lacks is inconclusive, and one that keeps it is not", async () => {
    const from = (name) => cluster(kustomization("db", "./db", { sourceRef: { ...OWN, name } }));
    const typo = await run({ ...from("flux-system"), "db/a.yaml": claim() }, from("flux-sytem"));
    expect(typo.verdict).toBe("inconclusive");
    expect(typo.findings[0].message).toContain("`GitRepository/flux-system/flux-sytem` is not in the repository");
    for (const slip of [{ namespace: "other" }, { kind: "OCIRepository" }]) {
      const edited = cluster(kustomization("db", "./db", { sourceRef: { ...OWN, ...slip } }));
      expect((await run({ ...from("flux-system"), "db/a.yaml": claim() }, edited)).verdict).toBe("inconclusive");
    }
    const base = { ...from("fleet"), "db/a.yaml": claim() };
    expect((await run(base, { "db/b.yaml": deployment() })).verdict).toBe("passed");
    expect((await run(base, from("flux-system"))).verdict).toBe("passed");
  });

  test("whose new source cannot be read is not said to remove what it declares", async () => {
    const from = (sourceRef) => cluster(kustomization("all", "./all", { sourceRef }));
    const base = { ...from(OWN), "all/db.yaml": yaml(kustomization("db", "./db")), "db/a.yaml": claim() };
    expect(await run(base, from({ kind: "Bucket", name: "fleet" }))).toMatchObject({
      verdict: "inconclusive",
      rules: [],
    });
  });

  test("warns when what it depends on is renamed without it", async () => {
    const both = (name, wanted) =>
      cluster(
        kustomization(name, "./infra", { prune: false }),
        kustomization("web", "./web", { dependsOn: [{ name: wanted }] }),
      );
    const base = {
      ...both("infra", "infra"),
      "infra/a.yaml": yaml(configMap("a", "a", {})),
      "web/a.yaml": deployment(),
    };
    const messages = async (edits) => (await run(base, edits)).findings.map(({ message }) => message);
    for (const edits of [both("platform", "infra"), both("infra", "infar")])
      expect(await messages(edits)).toEqual([expect.stringContaining("Kustomization `web` is no longer applied.")]);
    expect(await messages(both("platform", "platform"))).toEqual([]);
  });

  test("is read from its parent's output, patches included", async () => {
    const patch = (value) => ({
      target: { kind: "Kustomization" },
      patch: stringify([{ op: "add", path: "/spec/targetNamespace", value }]),
    });
    const base = {
      ...cluster(kustomization("all", "./all", { patches: [patch("a")] })),
      "all/db.yaml": yaml(kustomization("db", "./db")),
      "db/claim.yaml": claim(),
    };
    expect((await run(base, cluster(kustomization("all", "./all", { patches: [patch("b")] })))).rules).toEqual([
      "data-loss",
    ]);
  });

  test("follows a variable in a ConfigMap of another directory, and points at it", async () => {
    const postBuild = { substituteFrom: [{ kind: "ConfigMap", name: "vars" }] };
    const vars = (NAME) => ({ "settings/vars.yaml": yaml(configMap("vars", "flux-system", { NAME })) });
    const base = {
      ...cluster(kustomization("db", "./db", { postBuild })),
      "db/claim.yaml": claim("${NAME}"),
      ...vars("one"),
    };
    expect((await run(base, vars("two"))).findings).toMatchObject([
      { rule: "data-loss", file: "settings/vars.yaml", line: 8 },
    ]);
  });

  test("takes down the releases of nested ones when it is removed, unless one orphans them", async () => {
    const base = (spec) => ({
      ...cluster(kustomization("all", "./all")),
      "all/notes.yaml": yaml(kustomization("notes", "./notes", spec)),
      "notes/release.yaml": yaml(release()),
      ...CHART,
    });
    const removal = { "clusters/prod/apps.yaml": null };
    expect((await run(base({}), removal)).rules).toEqual(["data-loss"]);
    expect((await run(base({ deletionPolicy: "Orphan" }), removal)).verdict).toBe("passed");
  });

  test("in one cluster does not hand its claim to another cluster", async () => {
    const db = yaml(kustomization("db", "./db"));
    const base = {
      "clusters/a/db.yaml": db,
      "clusters/a/x.yaml": deployment(),
      "clusters/b/x.yaml": deployment(),
      "db/claim.yaml": claim(),
    };
    const selves = Object.fromEntries(
      ["a", "b"].map((name) => [`clusters/${name}/self.yaml`, yaml(kustomization("self", `./clusters/${name}`))]),
    );
    expect((await run({ ...base, ...selves }, { "clusters/a/db.yaml": null, "clusters/b/db.yaml": db })).rules).toEqual(
      ["data-loss"],
    );
  });

  test("leaves out what .sourceignore names", async () => {
    const base = {
      ...cluster(kustomization("db", "./db")),
      "db/a.yaml": claim(),
      "db/notes.yaml": "to: do\n",
      ".sourceignore": "notes.yaml\n",
    };
    expect((await run(base, { "db/a.yaml": claim("other") })).rules).toEqual(["data-loss"]);
  });

  test("ends a loop", async () => {
    const base = {
      "a/k.yaml": yaml(kustomization("b", "./b")),
      "b/k.yaml": yaml(kustomization("a", "./a")),
      "b/claim.yaml": claim(),
    };
    expect((await run(base, { "b/claim.yaml": claim("other") })).rules).toEqual(["data-loss"]);
  });

  test("cannot leave the repository", async () => {
    const base = { ...cluster(kustomization("db", "./db")), "db/a.yaml": claim() };
    expect((await run(base, cluster(kustomization("db", "../../etc")))).rules).toEqual(["render-error"]);
  });

  test("decides for a directory that is checked by name", async () => {
    const base = {
      ...cluster(kustomization("db", "./db", { prune: false })),
      "db/a.yaml": claim(),
      "db/b.yaml": deployment(),
    };
    expect((await run(base, { "db/a.yaml": null }, ["db"])).verdict).toBe("passed");
  });
});

describe("a HelmRelease", () => {
  const files = (...objects) => ({ "apps/notes.yaml": yaml(...objects), ...CHART });
  const rulesFor = async (before, after) => (await run(files(...before), files(...after))).rules;

  test("takes inline values over a ConfigMap's, and a `targetPath` over both", async () => {
    const off = configMap("off", "team", { "values.yaml": "persistence: {enabled: false}", flag: "false" });
    const from = (entry) => release({ valuesFrom: [{ kind: "ConfigMap", name: "off", ...entry }] });
    expect(await rulesFor([release(), off], [from({}), off])).toEqual([]);
    expect(
      await rulesFor([release(), off], [from({ valuesKey: "flag", targetPath: "persistence.enabled" }), off]),
    ).toEqual(["data-loss"]);
  });

  test.each([{ targetNamespace: "team" }, { storageNamespace: "other" }])("is uninstalled by %j", async (spec) => {
    expect(await rulesFor([release()], [release(spec)])).toEqual(["data-loss"]);
  });

  test("keeps its claim if only its default name is written out, or if it is removed while suspended", async () => {
    expect(await rulesFor([release()], [release({ releaseName: "notes", storageNamespace: "team" })])).toEqual([]);
    expect(await rulesFor([release({ suspend: true })], [configMap("x", "team", {})])).toEqual([]);
  });

  test("runs its post-renderers", async () => {
    const patch = stringify([{ op: "add", path: "/spec/volumeMode", value: "Block" }]);
    const postRenderers = [{ kustomize: { patches: [{ target: { kind: "PersistentVolumeClaim" }, patch }] } }];
    expect(await rulesFor([release()], [release({ postRenderers })])).toEqual(["immutable-field"]);
  });

  test("with values in a Secret is inconclusive only when the release changes", async () => {
    const secret = (spec) => release({ valuesFrom: [{ kind: "Secret", name: "extra" }], ...spec });
    expect((await run(files(secret()), files(secret({ interval: "1h" })))).verdict).toBe("passed");
    expect(
      (await run(files(secret()), files(secret({ values: { persistence: { enabled: true, size: "9Gi" } } })))).verdict,
    ).toBe("inconclusive");
  });

  test("loses its claim to a refused upgrade if it is remediated by uninstalling", async () => {
    const url = await serveNotesChart();
    const source = object("source.toolkit.fluxcd.io/v1", "HelmRepository", "house", "team", { spec: { url } });
    const at = (version, upgrade) =>
      release({
        upgrade,
        chart: { spec: { chart: "notes", version, sourceRef: { kind: "HelmRepository", name: "house" } } },
      });
    const upgrade = { remediation: { retries: 1, strategy: "uninstall" } };
    expect(await rulesFor([source, at("1.0.0", upgrade)], [source, at("2.x", upgrade)])).toEqual(["data-loss"]);
    const { findings } = await run(files(source, at("1.0.0")), files(source, at("2.0.0")));
    expect(findings.filter(({ rule }) => rule === "selector-immutable")).toMatchObject([
      { file: "apps/notes.yaml", excerpt: { text: expect.stringContaining("2.0.0") } },
    ]);
  });

  test("is not fetched from a repository that only head names", async () => {
    const url = await serveNotesChart();
    const source = object("source.toolkit.fluxcd.io/v1", "HelmRepository", "house", "team", { spec: { url } });
    const remote = release({
      chart: { spec: { chart: "notes", sourceRef: { kind: "HelmRepository", name: "house" } } },
    });
    const { verdict, findings } = await run(files(release()), files(source, remote));
    expect([verdict, findings[0].message]).toEqual(["inconclusive", expect.stringContaining("is not fetched")]);
  });

  test("says so when no release uses an edited values file", async () => {
    const base = { ...files(release()), "charts/notes/values-old.yaml": "persistence: {enabled: true}\n" };
    const { verdict, templates } = await run(base, {
      "charts/notes/values-old.yaml": "persistence: {enabled: false}\n",
    });
    expect([verdict, templates[0].notes]).toEqual(["passed", [expect.stringContaining("No deployment")]]);
  });
});

describe("a bootstrapped cluster", () => {
  const listing = (...resources) => stringify({ resources });
  const root = (name) => ({
    [`clusters/${name}/flux-system/kustomization.yaml`]: listing("sync.yaml"),
    [`clusters/${name}/flux-system/sync.yaml`]: yaml(kustomization("flux-system", `./clusters/${name}`)),
  });
  const bare = { ...root("prod"), "clusters/prod/db.yaml": yaml(kustomization("db", "./db")), "db/a.yaml": claim() };
  const TOP = "clusters/prod/kustomization.yaml";

  test("loses everything if its root stops deploying itself", async () => {
    expect((await run(bare, { [TOP]: listing("db.yaml") })).rules).toEqual(["data-loss"]);
  });

  test("is the same with the kustomization that Flux would generate", async () => {
    const listed = { [TOP]: listing("flux-system", "db.yaml") };
    for (const report of [await run(bare, listed), await run({ ...bare, ...listed }, { [TOP]: null })])
      expect([report.verdict, report.templates.flatMap(({ changes }) => changes)]).toEqual(["passed", []]);
  });

  test("cannot follow its directory to a new name", async () => {
    const gone = Object.fromEntries(
      Object.keys(bare).flatMap((path) => (path.startsWith("clusters") ? [[path, null]] : [])),
    );
    const moved = await run(bare, { ...gone, ...root("live"), "clusters/live/db.yaml": bare["clusters/prod/db.yaml"] });
    expect([moved.verdict, moved.findings[0].message]).toEqual([
      "inconclusive",
      expect.stringContaining("never learns"),
    ]);
  });

  test("takes no variables from another cluster", async () => {
    const vars = (name) => yaml(configMap(name, "flux-system", { SIZE: "5Gi" }));
    const postBuild = { substituteFrom: [{ kind: "ConfigMap", name: "vars" }] };
    const base = {
      ...{ ...bare, ...root("staging"), "db/a.yaml": claim().replace(/storage: *\w+/, 'storage: "${SIZE}"') },
      "clusters/prod/db.yaml": yaml(kustomization("db", "./db", { postBuild })),
      ...{ "clusters/prod/vars.yaml": vars("vars"), "clusters/staging/vars.yaml": vars("vars") },
    };
    expect((await run(base, { "clusters/prod/vars.yaml": vars("other") })).verdict).toBe("inconclusive");
  });
});

describe("a git chart whose edit waits for a new version", () => {
  const values = "charts/notes/values.yaml";
  const chart = { ...CHART, [values]: CHART[values].replace("enabled: true", "enabled: false") };
  const renamed = Object.fromEntries(
    Object.entries(chart).map(([path, text]) => [path, text.replace(/(\.|^)persistence\b/gm, "$1storage")]),
  );
  const base = { ...chart, "apps/notes.yaml": yaml(release()) };
  const head = { ...renamed, "apps/notes.yaml": yaml(release({ values: { storage: { enabled: true } } })) };

  test("is upgraded as it was, with the new values", async () => {
    expect((await run(base, head)).rules).toEqual(["data-loss"]);
  });

  test("is packed anew if its `valuesFiles` change", async () => {
    const valuesFiles = ["charts/notes/values.yaml", "charts/notes/values-eu.yaml"];
    const chart = { spec: { chart: "./charts/notes", sourceRef: OWN, valuesFiles } };
    const edits = {
      [valuesFiles[1]]: "{}\n",
      "apps/notes.yaml": yaml(release({ chart, values: { storage: { enabled: true } } })),
    };
    expect((await run(base, { ...head, ...edits })).findings).toEqual([]);
  });

  test("is safe once it has that version", async () => {
    const file = "charts/notes/Chart.yaml";
    expect((await run(base, { ...head, [file]: CHART[file].replace("1.0.0", "1.1.0") })).verdict).toBe("passed");
  });
});

describe("a selector beside a deployer", () => {
  const policy = (tier, namespace) =>
    yaml(
      object("networking.k8s.io/v1", "NetworkPolicy", "back", namespace, {
        spec: { podSelector: { matchLabels: { tier } } },
      }),
    );
  const pod = (tier, namespace) =>
    `apiVersion: v1\nkind: Pod\nmetadata: { name: a, namespace: ${namespace}, labels: { tier: ${tier} } }\nspec: { containers: [{ name: a, image: a }] }\n`;

  test("meets the labels that an unchanged release takes from its values", async () => {
    const base = {
      "charts/notes/Chart.yaml": CHART["charts/notes/Chart.yaml"],
      "charts/notes/templates/a.yaml": pod("{{ .Values.role | quote }}", "team"),
      "apps/notes.yaml": yaml(release({ values: { role: "back", note: "tier" } })),
      "apps/policy.yaml": policy("back", "team"),
    };
    expect((await run(base, { "apps/policy.yaml": policy("backend", "team") })).rules).toEqual(["selector-reach"]);
  });

  test("is in the namespace that its deployer gives it", async () => {
    const base = (targetNamespace) => ({
      "clusters/prod/all.yaml": yaml(kustomization("policies", "./policies", { targetNamespace })),
      "policies/a.yaml": policy("back"),
      "web/a.yaml": pod("back", "staging"),
    });
    const edit = { "web/a.yaml": pod("front", "staging") };
    expect((await run(base("prod"), edit)).rules).toEqual([]);
    expect((await run(base("staging"), edit)).rules).toEqual(["selector-reach"]);
  });
});
