import { describe, expect, it } from "vitest";
import { SetupError } from "../../src/core/errors.ts";
import { allChanges, annotated, changesOf, claim, deployment, job, placeOf, planEdits } from "./harness.ts";

const CLAIM = "PersistentVolumeClaim/data";
const inNamespace = (name) => claim("data", { metadata: `  namespace: ${name}\n` });
const edit = async (before, after, options) =>
  allChanges(await planEdits({ "a/a.yaml": before }, { "a/a.yaml": after }, options));

describe("an object's life", () => {
  const forced = annotated("kustomize.toolkit.fluxcd.io/force", "enabled");
  const hook = annotated("argocd.argoproj.io/hook", "PreSync");
  const jobs = (metadata) => [job({ metadata }), job({ metadata, image: "a:2" })];

  it.each([
    ["a removed directory is pruned", claim(), null, [`${CLAIM} delete destroys`]],
    ["so is an emptied file", claim(), "# nothing\n", [`${CLAIM} delete destroys`]],
    [
      "unless Flux keeps it",
      claim("data", { metadata: annotated("kustomize.toolkit.fluxcd.io/prune", "disabled") }),
      null,
      [`${CLAIM} forget`],
    ],
    [
      "or Argo CD",
      claim("data", { metadata: annotated("argocd.argoproj.io/sync-options", "A=b, Prune=false") }),
      null,
      [`${CLAIM} forget`],
    ],
    ["a forced update replaces", ...jobs(forced), ["Job/migrate replace restarts"]],
    ["a hook is not updated", ...jobs(hook), []],
    ["but must be valid", "", job({ metadata: hook, name: "A" }), ["Job/A rejected"]],
    [
      "another namespace is another object",
      inNamespace("a"),
      inNamespace("b"),
      [`${CLAIM} create`, `${CLAIM} delete destroys`],
    ],
    [
      "a kind may be newer than the model",
      "",
      "apiVersion: admissionregistration.k8s.io/v1\nkind: Novelty\nmetadata: {name: a}",
      ["Novelty/a create"],
    ],
    [
      "but not misspelt",
      "",
      "apiVersion: networking.k8s.io/v1\nkind: Ingres\nmetadata: {name: a}",
      ["Ingres/a rejected"],
    ],
    ["`default` is no other", claim(), inNamespace("default"), []],
    ["a placeholder may be the same", inNamespace("a"), inNamespace("${NS}"), [`${CLAIM} create`, `${CLAIM} unknown`]],
    ["one in a selector too", deployment(), deployment({ app: "${APP}" }), ["Deployment/web unknown restarts"]],
    [
      "an unchanged one is the same",
      deployment({ app: "${A}" }),
      deployment({ app: "${A}", image: "b" }),
      ["Deployment/web update restarts"],
    ],
    [
      "mending an illegal selector is no refusal",
      deployment({ app: "a@b" }),
      deployment(),
      ["Deployment/web update restarts"],
    ],
  ])("%s", async (_, before, after, expected) => expect(await edit(before, after)).toEqual(expected));

  it("takes the namespace from the settings", async () => {
    expect(await edit(claim(), inNamespace("a"), { templates: [["a", { namespace: "a" }]] })).toEqual([]);
  });

  it.each([
    [[false], "rejected"],
    [[false, true], "update"],
  ])("grows a claim by the StorageClasses elsewhere: %j", async (flags, action) => {
    const sized = (size) => `${claim("data", { size })}  storageClassName: slow\n`;
    const head = "apiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: {name: slow}\nprovisioner: a\n";
    const classes = flags.map((flag) => `${head}allowVolumeExpansion: ${flag}\n`).join("---\n");
    const templates = await planEdits({ "a/a.yaml": sized("1Gi"), "b/b.yaml": classes }, { "a/a.yaml": sized("2Gi") });
    expect(allChanges(templates)).toEqual([`${CLAIM} ${action}`]);
  });

  it("warns of what server-side apply refuses, unless it refuses base too", async () => {
    const twice = (image) => `${deployment({ image })}          env: [{name: A}, {name: A}]\n`;
    const refusals = async (before) =>
      (await planEdits({ "a/a.yaml": before }, { "a/a.yaml": twice("b") }))[0].update.changes[0].serverSideRefusals;
    expect([(await refusals(deployment())).length, (await refusals(twice("a"))).length]).toEqual([1, 0]);
  });

  it("pairs alternatives by their file", async () => {
    const base = { "a/dev.yaml": deployment({ app: "dev" }), "a/prod.yaml": deployment({ app: "prod" }) };
    const templates = await planEdits(base, { "a/dev.yaml": deployment({ app: "dev", image: "b" }) });
    expect(allChanges(templates)).toEqual(["Deployment/web update restarts"]);
  });

  it("reads a Secret that SOPS encrypted", async () => {
    const secret = (data) =>
      `apiVersion: v1\nkind: Secret\nmetadata: {name: s}\ndata:\n  a: ENC[AES256_GCM,data:${data}]\nsops: {mac: a}\n`;
    const [{ update }] = await planEdits({ "a/a.yaml": secret("a") }, { "a/a.yaml": secret("b") });
    expect(update.changes).toMatchObject([{ action: "update", defects: [] }]);
  });
});

describe("moves between templates", () => {
  const base = { "a/claim.yaml": claim(), "a/web.yaml": deployment(), "b/job.yaml": job() };

  it("delete nothing", async () => {
    const templates = await planEdits(base, { "a/claim.yaml": null, "b/claim.yaml": claim() });
    expect(allChanges(templates)).toEqual([]);
    expect(templates.map(({ notes }) => notes[0].split(".")[0])).toEqual([
      "1 object moved to `b`",
      "1 object moved here from `a`",
    ]);
  });

  it("are compared where they arrive", async () => {
    const templates = await planEdits(base, { "a/web.yaml": null, "c/web.yaml": deployment({ app: "new" }) });
    expect(templates.map(({ update }) => changesOf(update))).toEqual([[], ["Deployment/web rejected"]]);
  });

  it("do not excuse a deletion when the other template had the object already", async () => {
    const templates = await planEdits(
      { ...base, "b/claim.yaml": claim() },
      { "a/claim.yaml": null, "b/job.yaml": `${job()}\n` },
    );
    expect(allChanges(templates)).toEqual([`${CLAIM} delete destroys`]);
  });
});

describe("what cannot be read", () => {
  const broken = claim().replace("spec:", "spec: [");

  it("fails its own template, with no changes, and no other", async () => {
    const base = { "a/a.yaml": claim(), "b/b.yaml": deployment() };
    const [a, b] = await planEdits(base, { "a/a.yaml": broken, "b/b.yaml": deployment({ image: "b" }) });
    expect([a.update.changes, a.update.problems.map(({ type, range }) => `${type} ${placeOf(range)}`)]).toEqual([
      [],
      ["error a/a.yaml:7"],
    ]);
    expect(changesOf(b.update)).toEqual(["Deployment/web update restarts"]);
  });

  it("is not taken for deleted when it no longer looks like a manifest", async () => {
    const [{ update }] = await planEdits({ "a/a.yaml": claim() }, { "a/a.yaml": "{ oops" });
    expect([update.changes, update.problems[0].type]).toEqual([[], "error"]);
  });

  it("leaves open what its repair does, if no earlier version is at hand", async () => {
    const [{ update }] = await planEdits({ "a/a.yaml": broken }, { "a/a.yaml": claim() });
    expect([changesOf(update), update.problems]).toEqual([[], []]);
    expect(update.gaps).toMatchObject([{ reason: expect.stringContaining("Base does not render") }]);
  });

  it("is undecidable if it is base that passes a limit", async () => {
    const [{ update }] = await planEdits({ "a/a.yaml": `${claim()}a: &a [*a]` }, { "a/a.yaml": claim() });
    expect(update.gaps).toMatchObject([{ reason: expect.stringContaining("In base") }]);
  });

  it("is undecidable if another tool fills it in", async () => {
    const [{ update }] = await planEdits({ "a/a.yaml": claim() }, { "a/a.yaml": claim("{{ name }}") });
    expect([changesOf(update), update.gaps.map(({ isLeftAlone }) => isLeftAlone)]).toEqual([[], [undefined]]);
  });

  it("is still an error beside such syntax in a text", async () => {
    const [{ update }] = await planEdits({}, { "a/a.yaml": `a: |\n  b {{ c }}\n${broken}` });
    expect(update.problems[0].type).toBe("error");
  });

  it("includes a link out of the repository", async () => {
    const [{ update }] = await planEdits({ "a/a.yaml": claim() }, { "a/b.yaml": { link: "../../b.yaml" } });
    expect(update.problems[0].message).toContain("leads out of the repository");
  });
});

describe("custom resources", () => {
  const crd = (type) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {size: {type: ${type}, x-kubernetes-validations: [{rule: isSemver(string(self))}]}}}}}
`;
  const widget = { "x/a/a.yaml": "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\nsize: 1\n" };

  it.each([
    ["one anywhere", { "z/crd.yaml": crd("string") }, [], "rejected"],
    ["the nearest", { "a/crd.yaml": crd("string"), "x/b/crd.yaml": crd("integer") }, [], "create"],
    ["the deployed one", { "a/crd.yaml": crd("integer"), "x/testdata/crd.yaml": crd("string") }, [], "create"],
    ["only a fixture", { "test/crd.yaml": crd("string") }, [], "rejected"],
    [
      "the one in the settings",
      { "a/crd.yaml": crd("string"), "x/b/crd.yaml": crd("integer") },
      ["a/*.yaml"],
      "rejected",
    ],
  ])("with %s of the CRDs", async (_, base, crds, action) => {
    const [{ update }] = await planEdits(base, widget, { crds });
    expect(changesOf(update)).toEqual([`Widget/w ${action}`]);
  });

  it("says so when there is no CRD", async () => {
    const [{ notes }] = await planEdits({}, widget);
    expect(notes).toEqual([expect.stringContaining("No CRD is at hand for `Widget/w`")]);
  });

  it.each([
    ["size: 1", "size: 2", [expect.stringContaining("isSemver")]],
    ["name: w", "name: w, labels: {a: b}", []],
  ])("has a gap only if the change touches what an unknown function guards: %s", async (from, to, reasons) => {
    const edit = { "x/a/a.yaml": widget["x/a/a.yaml"].replace(from, to) };
    const [{ update }] = await planEdits({ ...widget, "z/crd.yaml": crd("integer") }, edit);
    expect(update.gaps.map(({ reason }) => reason)).toEqual(reasons);
  });

  it("refuses settings that name no file", () =>
    expect(planEdits({}, widget, { crds: ["b"] })).rejects.toThrow(SetupError));
});
