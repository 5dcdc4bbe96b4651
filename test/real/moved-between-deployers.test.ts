/** What moves from one Kustomization to another survives only if the new one is applied before the old one prunes. */
import { describe, expect, test } from "vitest";
import { claim, deployment } from "../manifests/harness.ts";
import { object, run, yaml } from "../support/deployments.ts";
import { notesChart } from "../support/notes-chart.ts";

const OWN = { kind: "GitRepository", name: "flux-system", namespace: "flux-system" };
const kustomization = (name, spec = {}) =>
  object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name, "flux-system", {
    spec: { path: `./${name}`, prune: true, sourceRef: OWN, ...spec },
  });
const release = (enabled) =>
  yaml(
    object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "notes", "team", {
      spec: { chart: { spec: { chart: "./charts/notes", sourceRef: OWN } }, values: { persistence: { enabled } } },
    }),
  );

const oneRoot = (old = {}, next = {}) => ({
  "flux/all.yaml": yaml(kustomization("old", old), kustomization("next", next)),
});
const twoRoots = (old = {}, next = {}, shared = []) => ({
  "flux/one/all.yaml": yaml(kustomization("old", old), ...shared),
  "flux/two/all.yaml": yaml(kustomization("next", next), ...shared),
});

function move(text, roots) {
  const base = {
    ...notesChart("1.0.0", "charts/notes/"),
    ...roots,
    "old/stays.yaml": deployment({ name: "a" }),
    "next/stays.yaml": deployment({ name: "b" }),
    "deep/release.yaml": release(true),
    "old/moves.yaml": text,
  };
  return run(base, { "old/moves.yaml": null, "next/moves.yaml": text });
}

describe.each([
  ["a claim", claim()],
  ["a HelmRelease with a claim", release(true)],
  ["a Kustomization above such a release", yaml(kustomization("deep"))],
])("%s", (_, text) => {
  test.each([
    ["one root", oneRoot],
    ["two roots", twoRoots],
  ])("under %s", async (_, roots) => {
    const { verdict, findings } = await move(text, roots());
    expect(verdict).toBe("inconclusive");
    expect(findings).toMatchObject([
      { headline: expect.stringContaining("may be destroyed"), remedy: expect.stringContaining("from pruning") },
    ]);
    expect(findings[0].message.includes("one cluster")).toBe(roots === twoRoots);
    expect((await move(text, roots({ prune: false }))).findings).toEqual([]);
    expect((await move(text, roots({ dependsOn: [{ name: "next" }] }))).findings).toEqual([]);
    expect((await move(text, roots({}, { dependsOn: [{ name: "old" }] }))).rules).toEqual(["data-loss"]);
  });

  test("is lost between two roots that declare the same name, and so are two clusters", async () => {
    const shared = kustomization("shared", { path: "./charts/none", suspend: true });
    expect((await move(text, twoRoots({}, {}, [shared]))).rules).toEqual(["data-loss"]);
  });
});

test("a dependency on another source does not order a move", async () => {
  const roots = oneRoot({ dependsOn: [{ name: "next" }] }, { sourceRef: { ...OWN, name: "mirror" } });
  expect((await move(claim(), roots)).verdict).toBe("inconclusive");
});

test.each([
  ["a Namespace", yaml(object("v1", "Namespace", "team")), "inconclusive"],
  ["a Deployment", deployment(), "passed"],
  ["a HelmRelease without a claim", release(false), "passed"],
  [
    "a claim that is never pruned",
    claim("data", { metadata: "  labels: { kustomize.toolkit.fluxcd.io/prune: disabled }\n" }),
    "passed",
  ],
])("the move of %s", async (_, text, verdict) => {
  for (const roots of [oneRoot(), twoRoots()]) expect((await move(text, roots)).verdict).toBe(verdict);
});
