import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { allChanges, changesOf, claim, deployment, placeOf, planEdits } from "../manifests/harness.ts";
import { SPELLINGS } from "../manifests/spellings.ts";
import { serve } from "./manifests-server.ts";

const CLAIM = "PersistentVolumeClaim/data";
const OVERLAY = "o/kustomization.yaml";
const BASE = {
  "b/kustomization.yaml": "resources: [a.yaml]\n",
  "b/a.yaml": deployment(),
  [OVERLAY]: "resources: [../b]\n",
};
const PATCH = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {replicas: 2}\n";
const TRANSFORMER = "apiVersion: builtin\nkind: PatchTransformer\nmetadata: {name: a}\npath: ";
const adding = (text, files) => planEdits(BASE, { [OVERLAY]: BASE[OVERLAY] + text, ...files });

it("kubectl reads the spellings as the tests say", () => {
  const lines = SPELLINGS.map(([text]) => `---\napiVersion: a/v1\nkind: A\nmetadata: {name: a}\na: ${text}\n`);
  const output = execFileSync("kubectl", ["label", "--local", "-f", "-", "-o", "json", "a=b"], {
    input: lines.join(""),
  });
  expect(JSON.parse(`[${String(output).replace(/^\}\n\{/gm, "},{")}]`).map(({ a }) => a)).toEqual(
    SPELLINGS.map(([, value]) => value),
  );
});

describe("an overlay's files", () => {
  it.each([
    ["a patch", "patches: [{path: p.yaml}]", { "o/p.yaml": PATCH }],
    ["one outside its directory", "patchesStrategicMerge: [../p.yaml]", { "p.yaml": PATCH }],
    ["one written in place", `patchesStrategicMerge: [${JSON.stringify(PATCH)}]`, {}],
    ["one behind a link", "patches: [{path: p.yaml}]", { "o/p.yaml": { link: "../p.yaml" }, "p.yaml": PATCH }],
    ["a transformer", "transformers: [t.yaml]", { "o/t.yaml": `${TRANSFORMER}p.yaml`, "o/p.yaml": PATCH }],
    ["one written in place", `transformers: [${JSON.stringify(`${TRANSFORMER}p.yaml`)}]`, { "o/p.yaml": PATCH }],
    [
      "a component",
      "components: [../c ü]",
      { "c ü/kustomization.yml": "kind: Component\r\nreplicas: [{name: web, count: 2}]" },
    ],
  ])("%s", async (_, text, files) => {
    const [{ update }] = await adding(text, files);
    expect([update.problems, changesOf(update)]).toEqual([[], ["Deployment/web update"]]);
  });

  it("keep their names in a generator", async () => {
    const [{ update }] = await adding(
      "configMapGenerator: [{name: a, files: [../x.conf, y=../x.conf], envs: [.env]}]",
      { "x.conf": "1", "o/.env": "z=2" },
    );
    expect(update.changes.find(({ action }) => action === "create").after.manifest.data).toEqual({
      "x.conf": "1",
      y: "1",
      z: "2",
    });
  });

  it.each([
    ["Components: [../../a]", {}, `${OVERLAY}:2`, "leads out of the repository"],
    ["secretGenerator: [{name: a, files: [/a]}]", {}, `${OVERLAY}:2`, "leads out of the repository"],
    ["transformers: [t.yaml]", { "o/t.yaml": `${TRANSFORMER}/a` }, `${OVERLAY}:2`, "leads out of the repository"],
    ["components: [c]", { "o/c": { link: "../.." } }, `${OVERLAY}:2`, "leads out of the repository"],
    ["components: [c]", {}, `${OVERLAY}:2`, "neither a file nor a directory"],
    ["", { "b/a.yaml": "a: 1\n b: 2\n" }, "b/a.yaml:2", "not valid YAML"],
    ["namPrefix: a", {}, `${OVERLAY}:1`, 'unknown field "namPrefix"'],
    ["bases: [.]", {}, `${OVERLAY}:1`, "cycle"],
  ])("fail it: %s %j", async (text, files, place, words) => {
    const [{ update }] = await adding(text, files);
    expect(update.problems.map(({ type, range, message }) => [type, placeOf(range), message])).toEqual([
      ["error", place, expect.stringContaining(words)],
    ]);
  });

  it.each([
    ["helmCharts: [{name: a}]", {}],
    ["generators: [g.yaml]", { "o/g.yaml": "apiVersion: example.com/v1\nkind: A\nmetadata: {name: a}" }],
    ["components: [../m/a]", { ".gitmodules": '[submodule "m"]\n\tpath = m\n' }],
  ])("are left out, and the rest is checked: %s", async (text, files) => {
    const [{ update }] = await adding(`${text}\ncommonLabels: {a: b}`, files);
    expect([update.gaps.length, changesOf(update)]).toEqual([1, ["Deployment/web rejected"]]);
  });
});

describe("reorganising", () => {
  it("plain YAML into a base and overlays changes nothing", async () => {
    const templates = await planEdits(
      { "k/a.yaml": deployment(), "k/b.yaml": claim() },
      { ...BASE, "k/a.yaml": null, "k/b.yaml": null, "b/a.yaml": `${deployment()}---\n${claim()}` },
    );
    expect([templates.length, allChanges(templates)]).toEqual([2, []]);
  });

  it("so that a base is no longer used deletes its objects, even if it is edited", async () => {
    const templates = await planEdits(
      { ...BASE, "b/a.yaml": claim() },
      { [OVERLAY]: "resources: []", "b/a.yaml": `${claim()}\n` },
    );
    expect(allChanges(templates)).toEqual([`${CLAIM} delete destroys`]);
  });
});

describe("a remote resource", () => {
  const listing = (address) => ({ [OVERLAY]: `resources: [../b, "${address}"]` });

  it("is fetched if base names it, or the settings", async () => {
    const { url } = await serve({ "/a.yaml": claim() });
    expect(allChanges(await planEdits({ ...BASE, ...listing(`${url}/a.yaml`) }, BASE))).toEqual([
      `${CLAIM} delete destroys`,
    ]);
    expect(allChanges(await planEdits(BASE, listing(`${url}/a.yaml`), { remoteSources: [url] }))).toEqual([
      `${CLAIM} create`,
    ]);
  });

  it.each([
    (url) => `Bases: ["${url}/a.yaml"]`,
    (url) => `patches: [{path: "${url}/a.yaml"}]`,
    (url) => `patchesStrategicMerge: ["${url}/a: b"]`,
    (url) => `transformers: [${JSON.stringify(`${TRANSFORMER}${url}/a.yaml`)}]`,
    (url) => `namePrefix: a # \u2028bases: ["${url}/a.yaml"]`,
  ])("is not fetched otherwise: %#", async (text) => {
    const { url, asked } = await serve({ "/a.yaml": claim() });
    expect([(await adding(text(url))).length, asked]).toEqual([1, []]);
  });

  it("that is missing is undecidable, and is not taken for deleted", async () => {
    const { url } = await serve({ "/a.yaml": claim() });
    const [{ update }] = await planEdits({ ...BASE, ...listing(`${url}/a.yaml`) }, listing(`${url}/b.yaml`), {
      remoteSources: [url],
    });
    expect([update.gaps.length, changesOf(update)]).toEqual([1, []]);
  });
});
