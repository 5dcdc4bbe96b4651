/** Holds the product against what Helm 3, Helm 4 and Terraform's provider were recorded to do. */
import { describe, expect, it } from "vitest";
import { recordedUpgrades } from "../../scripts/recorders/helm.ts";
import type { Report } from "../../src/report/report.ts";
import { CHART, type Files, filledIn, HELM_CASES, type HelmCase } from "../helm/cases.ts";
import { checkEdits, findingsOf, under } from "../helm/findings.ts";
import { NOTES_CHART, RELEASE_CASES, release } from "../helm/release-cases.ts";
import { planPair } from "../manifests/harness.ts";
import { pairOf } from "../support/repository.ts";

const recorded = recordedUpgrades();
const LOSS = "error data-loss";

function filled(files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, filledIn(text, "default")]));
}

function checkSides(base: Files, head: Files): Promise<Report> {
  const gone = Object.fromEntries(Object.keys(base).map((path) => [path, null]));
  return checkEdits(filled(base), { ...gone, ...filled(head) });
}

/** A chart by itself is never forced, so Terraform deploys those cases. */
function checkCase({ base, head, applied, force }: HelmCase): Promise<Report> {
  const old = { ...(base && under("chart", { ...CHART, ...base })), ...(applied && { "k8s/a.yaml": applied }) };
  const next = under("chart", { ...CHART, ...head });
  if (!force) return checkSides(old, next);
  return checkSides({ ...old, "main.tf": release() }, { ...next, "main.tf": release("force_update = true") });
}

describe("helm upgrade", () => {
  it.each(Object.entries(HELM_CASES))("%s", async (name, change) => {
    const findings = findingsOf(await checkCase(change));
    expect(findings).toEqual(change.findings);
    const versions = Object.values(recorded.helm[name]);
    const failures = versions.filter(({ error }) => error !== undefined).length;
    // An error if both versions fail, and a warning if one does.
    const severities = findings.filter((each) => each !== LOSS).map((each) => each.split(" ")[0]);
    expect(severities).toEqual([[], ["warning"], ["error"]][failures]);
    expect(findings.includes(LOSS)).toBe(versions.some(({ lost }) => lost.length > 0));
  });
});

describe("Terraform's helm_release", () => {
  it.each(Object.entries(RELEASE_CASES))("%s", async (name, { base, head, findings }) => {
    const [old, next] = [base, head].map((files) => ({ ...NOTES_CHART, ...files }));
    expect(findingsOf(await checkSides(old, next))).toEqual(findings);
    const { error, lost, values } = recorded.terraform[name];
    expect(findings.includes(LOSS)).toBe(lost.length > 0);
    expect(findings.includes("error immutable-field")).toBe(error !== undefined);

    const planned = await planPair(pairOf(filled(old), filled(next)));
    const given = planned
      .flatMap(({ update }) => update.changes)
      .find(({ after }) => after?.manifest.kind === "ConfigMap");
    if (!given) {
      // A release that is not rendered is gone, or runs as it did.
      if (values) expect(values).toEqual({ persistence: true, ...(name === "values-dropped" && { a: 1 }) });
      return;
    }
    // The only symbol stands for the one sensitive value.
    const rendered = JSON.parse(given.after.manifest.data.all.replace(/\uFDD0.*?\uFDD2/, "sensitive"));
    if (findings.includes("warning silent-no-op")) expect(rendered).not.toEqual(values);
    else expect(rendered).toEqual(values);
  });
});
