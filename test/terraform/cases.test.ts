import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseSettings } from "../../src/config/load.ts";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { check } from "../../src/flows/check.ts";
import { openFolders } from "../../src/source/open.ts";

const CASES = join(import.meta.dirname, "../cases");

async function run(kind, name, settings = DEFAULT_SETTINGS) {
  const folder = join(CASES, kind, name);
  const report = await check(openFolders(join(folder, "base"), join(folder, "head")), { settings });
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

const stopping = readdirSync(join(CASES, "terraform")).filter((name) =>
  existsSync(join(CASES, "terraform", name, "stops-first.txt")),
);

test.each(stopping)("%s gets real Terraform's answer after a stop too", async (name) => {
  const settings = await parseSettings({
    path: "settings.yml",
    text: "templates: { templates: { stops-first: true } }",
  });
  const { report, fired, recorded } = await run("terraform", name, settings);
  const created = recorded.afterStop.filter(({ action }) => action === "create").map(({ address }) => address);
  // A report takes the stop's deletion and the start's creation as one replacement.
  const line = ({ address, action, destroysData }) =>
    `${address} ${created.includes(address) ? "replace" : action} ${destroysData}`;
  expect(report.templates[0].changes.map(line).sort()).toEqual(recorded.afterStop.map(line).sort());
  const isStillReplaced = recorded.afterStop.some(({ kind, action }) => kind === "Deployment" && action === "replace");
  expect(fired.includes("selector-immutable")).toBe(isStillReplaced);

  const { findings } = (await run("terraform", name)).report.templates[0];
  const { message } = findings.find(({ rule }) => rule === "selector-immutable");
  expect(message.includes("needs a start on a running workspace")).toBe(!isStillReplaced);
});

const reports = readdirSync(join(CASES, "reports")).filter((name) => /^(coder|terraform)-/.test(name));

test.each(reports)("the bug report %s is caught", async (name) => {
  const { fired, recorded } = await run("reports", name);
  expect(recorded.mustReport.length).toBeGreaterThan(0);
  expect(fired).toEqual(expect.arrayContaining(recorded.mustReport));
});
