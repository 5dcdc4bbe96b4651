/** Moves, renames and edits at a distance, in repositories that several deployers share. */
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { claim, deployment } from "../manifests/harness.ts";
import { object, run, yaml } from "../support/deployments.ts";
import { notesChart } from "../support/notes-chart.ts";

const OWN = { kind: "GitRepository", name: "flux-system", namespace: "flux-system" };
const kustomization = (name, spec = {}) =>
  object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name, "flux-system", {
    spec: { path: `./${name}`, prune: true, sourceRef: OWN, ...spec },
  });
const release = (spec = {}, chart = {}) =>
  yaml(
    object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "notes", "team", {
      spec: { chart: { spec: { chart: "./charts/notes", sourceRef: OWN, ...chart } }, ...spec },
    }),
  );
const cluster = (...names) => ({ "clusters/prod/all.yaml": yaml(...names.map((name) => kustomization(name))) });
const CHART = notesChart("1.0.0", "charts/notes/");
const REST = { ...CHART, ...cluster("a", "b"), "a/web.yaml": deployment(), "b/api.yaml": deployment({ name: "api" }) };
const BASE = { ...REST, "a/notes.yaml": release() };
const OFF = { persistence: { enabled: false } };
const outcome = async (base, edits) => {
  const { verdict, findings } = await run(base, edits);
  return [verdict, ...findings.map(({ rule, file, line }) => `${rule} ${file}:${line}`)];
};

describe("a move", () => {
  test.each([
    ["a new Kustomization", "c/notes.yaml", cluster("a", "b", "c")],
    ["the root", "clusters/prod/notes.yaml", {}],
  ])("of a release to %s races the old one's pruning", async (_, file, edits) => {
    const moved = { ...edits, "a/notes.yaml": null, [file]: release() };
    expect(await outcome(BASE, moved)).toEqual(["inconclusive", `undecidable ${file}:2`]);
  });

  test("of a release from the root keeps it installed, and is compared where it arrives", async () => {
    const base = { ...REST, "clusters/prod/notes.yaml": release() };
    const to = (text) => ({ "clusters/prod/notes.yaml": null, "a/notes.yaml": text });
    expect(await outcome(base, to(release()))).toEqual(["passed"]);
    expect((await run(base, to(release({ values: OFF })))).rules).toEqual(["data-loss"]);
  });

  test.each([
    ["archive", ["data-loss"]],
    ["b", []],
    ["clusters/prod", []],
  ])("of a claim to %s gives %j", async (directory, rules) => {
    const edits = { "a/claim.yaml": null, [`${directory}/claim.yaml`]: claim() };
    expect((await run({ ...REST, "a/claim.yaml": claim() }, edits)).rules).toEqual(rules);
  });

  test("of a claim to a subdirectory that Argo CD does not read prunes it", async () => {
    const spec = {
      source: { repoURL: "https://example.com/a/b", path: "db" },
      syncPolicy: { automated: { prune: true } },
    };
    const base = {
      "apps/db.yaml": yaml(object("argoproj.io/v1alpha1", "Application", "db", "argocd", { spec })),
      ...{ "db/claim.yaml": claim(), "db/web.yaml": deployment() },
    };
    expect((await run(base, { "db/claim.yaml": null, "db/storage/claim.yaml": claim() })).rules).toEqual(["data-loss"]);
  });
});

describe("an edit far from a Flux release", () => {
  const reading = { ...REST, "a/notes.yaml": release({ valuesFrom: [{ kind: "ConfigMap", name: "given" }] }) };
  const generator = (fields) =>
    stringify({ configMapGenerator: [{ name: "given", options: { disableNameSuffixHash: true }, ...fields }] });

  test("to .sourceignore may prune it", async () => {
    expect((await run(BASE, { ".sourceignore": "notes.yaml\n" })).rules).toEqual(["data-loss"]);
    expect((await run(BASE, { ".sourceignore": "docs/\n" })).verdict).toBe("passed");
  });

  test("that deletes its values is no pass", async () => {
    const given = yaml(object("v1", "ConfigMap", "given", "team", { data: { "values.yaml": "replicas: 1" } }));
    expect((await run({ ...reading, "b/given.yaml": given }, { "b/given.yaml": null })).verdict).toBe("inconclusive");
  });

  test("to values that another overlay generates is followed", async () => {
    const base = { ...reading, "b/kustomization.yaml": generator({ files: ["values.yaml"] }), "b/values.yaml": "{}" };
    expect((await run(base, { "b/values.yaml": stringify(OFF) })).rules).toEqual(["data-loss"]);
  });

  test("to generated variables is followed", async () => {
    const postBuild = { substituteFrom: [{ kind: "ConfigMap", name: "given" }] };
    const base = {
      "clusters/prod/all.yaml": yaml(kustomization("a", { postBuild }), kustomization("b")),
      "a/claim.yaml": claim("data", { size: '"${SIZE}"' }),
      "b/kustomization.yaml": generator({ envs: ["given.env"] }),
      "b/given.env": "# Disks\r\nSIZE=20Gi\r\n",
    };
    expect(await outcome(base, { "b/given.env": "# Disks\r\nSIZE=10Gi\r\n" })).toEqual([
      "failed",
      "immutable-field b/given.env:2",
    ]);
  });

  test("to the branch of its source is no pass, though a branch that stays is", async () => {
    const on = (branch) => ({
      "clusters/prod/source.yaml": yaml(
        object("source.toolkit.fluxcd.io/v1", "GitRepository", OWN.name, OWN.namespace, {
          spec: { url: "https://example.com/a/b", ref: { branch } },
        }),
      ),
    });
    expect((await run({ ...BASE, ...on("main") }, on("next"))).verdict).toBe("inconclusive");
    const edit = { "a/notes.yaml": release({ values: { persistence: { size: "6Gi" } } }) };
    expect((await run({ ...BASE, ...on("next") }, edit)).verdict).toBe("passed");
  });
});

describe("a Flux release of a chart in git", () => {
  const [template, metadata] = ["charts/notes/templates/deployment.yaml", "charts/notes/Chart.yaml"];
  const image = { [template]: CHART[template].replace("notes:1", "notes:2") };

  test("misses an edit without a new version", async () => {
    expect(await outcome(BASE, image)).toEqual(["passed", `silent-no-op ${metadata}:3`]);
  });

  test.each([
    ["a new version", BASE, { ...image, [metadata]: CHART[metadata].replace("1.0.0", "1.0.1") }],
    ["`Revision`", { ...REST, "a/notes.yaml": release({}, { reconcileStrategy: "Revision" }) }, image],
    ["a first install", REST, { ...image, "a/notes.yaml": release({ values: OFF }) }],
    ["only new values", BASE, { "charts/notes/README.md": "Hi", "a/notes.yaml": release({ values: { replicas: 0 } }) }],
  ])("misses nothing with %s", async (_, base, edits) => {
    expect((await run(base, edits)).findings.map(({ rule }) => rule)).not.toContain("silent-no-op");
  });

  test("is installed anew when the chart takes another name", async () => {
    const renamed = { [metadata]: CHART[metadata].replace("notes", "wiki") };
    expect((await run(BASE, renamed)).rules).toEqual(["data-loss"]);
    const inPlace = release({ upgrade: { chartNameChangeStrategy: "InPlaceUpdate" } });
    expect((await run({ ...REST, "a/notes.yaml": inPlace }, renamed)).rules).toEqual([]);
  });

  test("is held against an Ingress in its own directory", async () => {
    const ingress = (name) => ({
      "a/ingress.yaml": yaml(
        object("networking.k8s.io/v1", "Ingress", "notes", "team", {
          spec: { defaultBackend: { service: { name, port: { number: 80 } } } },
        }),
      ),
    });
    const service = `apiVersion: v1\nkind: Service\nmetadata:\n  name: {{ .Values.service | default "front" }}
spec: { selector: { app: notes }, ports: [{ port: 80 }] }\n`;
    const base = { ...BASE, ...ingress("front"), "charts/notes/templates/service.yaml": service };
    const renamed = { "a/notes.yaml": release({ values: { service: "door" } }) };
    expect((await run(base, renamed)).rules).toEqual(["dangling-reference"]);
    expect(await outcome(base, { ...renamed, ...ingress("door") })).toEqual(["passed"]);
  });
});

describe("an environment's values", () => {
  const [short, long] = ["prod", "production"].map((name) => `charts/notes/values-${name}.yaml`);
  const base = { ...CHART, [short]: "replicas: 1\npersistence:\n  size: 20Gi\n" };

  test("are where a lost claim is reported", async () => {
    expect(await outcome(base, { [short]: `${base[short]}  enabled: false\n` })).toEqual([
      "failed",
      `data-loss ${short}:4`,
    ]);
  });

  test("stay masked where a quoted text runs over several lines", async () => {
    const values = (word, rest = "") => ({ [short]: `replicas: 1\ntext: "one\n  ${word}: two"\n${rest}` });
    const { findings } = await run({ ...CHART, ...values("old") }, values("hunter2", stringify(OFF)));
    expect(findings).toMatchObject([{ file: short, excerpt: { text: expect.stringMatching(/^ +\*+$/) } }]);
  });

  test("stay one release when their stage is spelled out", async () => {
    const edits = { [short]: null, [long]: base[short].replace("20Gi", "10Gi") };
    expect((await run(base, edits)).rules).toEqual(["immutable-field"]);
  });

  test("are reported as removed beside another edit", async () => {
    const { names } = await run(base, { [short]: null, "web/web.yaml": deployment() });
    expect(names).toContain("values-prod.yaml");
  });
});

test("a helmfile's bases count as part of it", async () => {
  const helmfile = stringify({ bases: ["defaults.yaml"], releases: [{ name: "notes", chart: "./charts/notes" }] });
  const defaults = (kubeContext) => ({ "defaults.yaml": stringify({ helmDefaults: { kubeContext } }) });
  const base = { ...CHART, "helmfile.yaml": helmfile, ...defaults("one") };
  expect((await run(base, defaults("two"))).findings).toMatchObject([
    { rule: "data-detached", message: expect.stringContaining("`kubeContext`") },
  ]);
  expect((await run(base, { "defaults.yaml": "helmDefaults: {{ exec }}\n" })).verdict).not.toBe("passed");
});
