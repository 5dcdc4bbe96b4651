import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { check } from "../../src/flows/check.ts";
import { openFolders } from "../../src/source/open.ts";

const CASES = join(import.meta.dirname, "../cases");

async function run(kind, name) {
  const folder = join(CASES, kind, name);
  const report = await check(openFolders(join(folder, "base"), join(folder, "head")), { settings: DEFAULT_SETTINGS });
  const findings = report.templates.flatMap((template) => template.findings);
  return {
    report,
    fired: findings.filter(({ status }) => status === "new").map(({ rule }) => rule),
    recorded: JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")),
  };
}

test.each(readdirSync(join(CASES, "terraform")))("%s gets the answer that real Terraform gave", async (name) => {
  const { report, fired, recorded } = await run("terraform", name);
  const { changes, racy = [], laterPlans = {}, observations = [] } = recorded;
  const line = ({ address, action, restartsPods, destroysData }) => {
    const settled = racy.includes(address) && action === "rejected" ? "create" : action;
    return `${address} ${settled} restarts=${settled !== "rejected" && restartsPods} destroys=${destroysData}`;
  };
  expect(report.templates.length).toBeGreaterThan(0);
  expect(report.templates.flatMap((template) => template.changes.map(line)).sort()).toEqual(changes.map(line).sort());

  const losesData = changes.some(({ destroysData }) => destroysData) || laterPlans.stop !== undefined;
  expect(fired.includes("data-loss") && report.verdict === "failed").toBe(losesData);
  // The recording does not say whether base had the hazard too.
  if (laterPlans.rename) expect(report.templates[0].findings.map(({ rule }) => rule)).toContain("unstable-identity");
  if (observations.some((text) => text.includes("silent no-op"))) expect(fired).toContain("silent-no-op");
  expect(report.verdict).not.toBe("inconclusive");
  if (changes.some(({ action }) => action === "rejected")) expect(report.verdict).toBe("failed");
});

const reports = readdirSync(join(CASES, "reports")).filter((name) => /^(coder|terraform)-/.test(name));

test.each(reports)("the bug report %s is caught", async (name) => {
  const { fired, recorded } = await run("reports", name);
  expect(recorded.mustReport.length).toBeGreaterThan(0);
  expect(fired).toEqual(expect.arrayContaining(recorded.mustReport));
});
