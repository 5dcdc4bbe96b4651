import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { loadApi } from "../../src/kube/api.ts";
import { isSame } from "../../src/kube/compare.ts";
import { restartsPods } from "../../src/kube/workloads.ts";

const CASES = join(import.meta.dirname, "../cases/manifests");
// Charts and overlays need their tools, so the tests of the whole check cover those.
const names = readdirSync(CASES).filter((name) => !/^(helm|kustomize)-/.test(name));

function objectsIn(folder) {
  const objects = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".yaml"))
    .flatMap((file) => parseAllDocuments(readFileSync(join(folder, file), "utf8"), { version: "1.1" }))
    .map((document) => document.toJS())
    .flatMap((object) => object?.items ?? object ?? []);
  return new Map(objects.map((object) => [`${object.kind}/${object.metadata.name}`, object]));
}

test.each(names)("%s gets the answer that a real API server gave", async (name) => {
  const [base, head] = ["base", "head"].map((side) => objectsIn(join(CASES, name, side)));
  const api = await loadApi([...head.values()]);
  const earlier = await loadApi([...base.values()]);
  const options = { storageClass: (className) => head.get(`StorageClass/${className}`) };
  const outcomes = [...head].flatMap(([id, next]) => {
    const previous = base.get(id);
    if (previous) expect(earlier.create(previous).violations).toEqual([]);
    const { live, stored, violations } = previous ? api.apply(previous, next, "client", options) : api.create(next);
    expect(violations.filter(({ uncertain }) => uncertain)).toEqual([]);
    if (violations.length > 0) return [`${id} rejected false`];
    if (!live) return [`${id} create false`];
    return isSame(live, stored) ? [] : [`${id} update ${restartsPods(live, stored)}`];
  });
  const recorded = JSON.parse(readFileSync(join(CASES, name, "expected.json"), "utf8"))
    .changes.filter(({ action }) => action !== "delete")
    .map((change) => `${change.kind}/${change.name} ${change.action} ${change.restartsPods}`);
  expect(outcomes.sort()).toEqual(recorded.sort());
});
