/** A release under a new name or in a new namespace starts on new claims, even where nothing deletes the old ones. */
import { describe, expect, test } from "vitest";
import { application, here } from "../support/argo.ts";
import { object, run, yaml } from "../support/deployments.ts";
import { notesChart, serveNotesChart } from "../support/notes-chart.ts";

const DETACHED = ["data-detached"];
const CHART = notesChart("1.0.0", "charts/notes/");

const statefulSet = (name, image = "postgres:16") =>
  object("apps/v1", "StatefulSet", name, undefined, {
    spec: {
      serviceName: "db",
      selector: { matchLabels: { app: "db" } },
      template: {
        metadata: { labels: { app: "db" } },
        spec: { containers: [{ name: "db", image, volumeMounts: [{ name: "data", mountPath: "/data" }] }] },
      },
      volumeClaimTemplates: [
        {
          metadata: { name: "data" },
          spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
        },
      ],
    },
  });
const SET_CHART = {
  "charts/db/Chart.yaml": "apiVersion: v2\nname: db\nversion: 1.0.0\n",
  "charts/db/templates/db.yaml": yaml(statefulSet("{{ .Release.Name }}", "{{ .Values.image }}")),
  "charts/db/values.yaml": "image: postgres:16\n",
};
/** Mounts the claim that `claim` names, and makes none. */
const MOUNTING_CHART = {
  ...CHART,
  ...Object.fromEntries(
    Object.entries(CHART)
      .filter(([path]) => path.includes("templates/"))
      .map(([path, text]) => [
        path,
        text.includes("claimName") ? text.replace("{{ .Release.Name }}-data", "{{ .Values.claim }}") : "",
      ]),
  ),
};

describe("a helmfile release", () => {
  const helmfile = (...releases) => ({
    "helmfile.yaml": yaml({ releases: releases.map((each) => ({ chart: "./charts/notes", ...each })) }),
  });

  test.each([[{ name: "memo", namespace: "team" }], [{ name: "notes", namespace: "other" }]])(
    "that becomes %j starts on an empty claim",
    async (release) => {
      const { findings } = await run(
        { ...CHART, ...helmfile({ name: "notes", namespace: "team" }) },
        helmfile(release),
      );
      expect(findings).toMatchObject([
        {
          rule: "data-detached",
          severity: "error",
          file: "helmfile.yaml",
          message: expect.stringContaining("notes-data"),
        },
      ]);
    },
  );

  test("from a repository is fetched under its old name too", async () => {
    const repositories = [{ name: "house", url: await serveNotesChart() }];
    const at = (name, version = "1.0.0") => ({
      "helmfile.yaml": yaml({ repositories, releases: [{ name, chart: "house/notes", version }] }),
    });
    expect((await run(at("notes"), at("memo"))).rules).toEqual(DETACHED);
    expect((await run(at("notes", "0.9.0"), at("memo"))).verdict).toBe("inconclusive");
  });

  test("may be renamed if it has no claim", async () => {
    const values = [{ persistence: { enabled: false } }];
    const base = { ...CHART, ...helmfile({ name: "notes", values }) };
    expect((await run(base, helmfile({ name: "memo", values }))).findings).toEqual([]);
  });

  test("may be renamed with another if each mounts its old claim", async () => {
    const on = (name, claim) => ({ name, values: [{ claim }] });
    const base = { ...MOUNTING_CHART, ...helmfile(on("a", "one"), on("b", "two")) };
    expect((await run(base, helmfile(on("c", "two"), on("d", "one"), on("e", "three")))).findings).toEqual([]);
    expect((await run(base, helmfile(on("c", "two"), on("d", "three")))).rules).toEqual(DETACHED);
  });

  test("may be joined by a second one, or give way to another application or cluster", async () => {
    const db = (name, rest = {}) => ({ name, chart: "./charts/db", ...rest });
    const base = { ...SET_CHART, ...helmfile(db("a")) };
    expect((await run(base, helmfile(db("a"), db("b")))).findings).toEqual([]);
    expect((await run(base, helmfile(db("b", { values: [{ image: "redis:7" }] })))).findings).toEqual([]);
    expect((await run(base, helmfile(db("b", { kubeContext: "other" })))).findings).toEqual([]);
  });

  test("leaves a StatefulSet's claims behind even if the old name is uninstalled", async () => {
    const db = (name, installed = true) => ({ name, chart: "./charts/db", installed });
    expect((await run({ ...SET_CHART, ...helmfile(db("a")) }, helmfile(db("a", false), db("b")))).rules).toEqual(
      DETACHED,
    );
  });
});

describe("an Application that does not prune", () => {
  const declared = (source, { name = "notes", namespace = "team" } = {}) => {
    const destination = { name: "in-cluster", namespace };
    const { metadata, ...rest } = application(source, { syncPolicy: {}, destination }, name);
    return { "argo/apps.yaml": yaml({ ...rest, metadata: { ...metadata, finalizers: [] } }) };
  };
  const chart = (helm = {}) => here("charts/notes", { helm });

  test.each([
    ["name", declared(chart(), { name: "memo" })],
    ["release name", declared(chart({ releaseName: "memo" }))],
    ["namespace", declared(chart(), { namespace: "other" })],
  ])("starts on an empty claim with a new %s", async (_, edit) => {
    const { findings } = await run({ ...CHART, ...declared(chart()) }, edit);
    expect(findings).toMatchObject([{ rule: "data-detached", severity: "error", file: "argo/apps.yaml" }]);
  });

  test("keeps its claim under a new name if the release keeps the old one", async () => {
    const renamed = declared(chart({ releaseName: "notes" }), { name: "memo" });
    expect((await run({ ...CHART, ...declared(chart()) }, renamed)).findings).toEqual([]);
  });

  test("is recognised when its directory moves too", async () => {
    const base = { ...declared(here("notes")), "notes/db.yaml": yaml(statefulSet("db")) };
    const moved = (namespace) => ({
      ...declared(here("memo"), { name: "memo", namespace }),
      "notes/db.yaml": null,
      "memo/db.yaml": base["notes/db.yaml"],
    });
    expect((await run(base, moved("memo"))).rules).toEqual(DETACHED);
    expect((await run(base, moved("team"))).findings).toEqual([]);
  });

  test("is not the heir of another application with the same kind of database", async () => {
    const app = (name) => ({
      ...declared(here(name), { name, namespace: name }),
      [`${name}/all.yaml`]: yaml(statefulSet("db"), statefulSet(name, `${name}:1`)),
    });
    expect((await run(app("wiki"), { ...app("shop"), "wiki/all.yaml": null })).findings).toEqual([]);
  });
});

test("a renamed HelmRelease leaves its StatefulSet's claims behind", async () => {
  const chart = { spec: { chart: "./charts/db", sourceRef: { kind: "GitRepository", name: "flux-system" } } };
  const named = (name) => ({
    "apps/db.yaml": yaml(object("helm.toolkit.fluxcd.io/v2", "HelmRelease", name, "flux-system", { spec: { chart } })),
  });
  expect((await run({ ...SET_CHART, ...named("a") }, named("b"))).rules).toEqual(DETACHED);
});
