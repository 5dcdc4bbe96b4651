import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { openFolders } from "../../src/source/open.ts";
import { allChanges, describeChange, planPair } from "./harness.ts";

const CASES = join(import.meta.dirname, "../cases/manifests");

export const recordedCases = (needsTool) =>
  readdirSync(CASES).filter((name) => /^(helm|kustomize)-/.test(name) === needsTool);

export async function expectRecordedChanges(name) {
  const templates = await planPair(openFolders(join(CASES, name, "base"), join(CASES, name, "head")));
  const { changes } = JSON.parse(readFileSync(join(CASES, name, "expected.json"), "utf8"));
  expect(templates.map(({ update }) => update.problems)).toEqual([[]]);
  expect(allChanges(templates)).toEqual(changes.map(describeChange).sort());
}
