import { expect, test } from "vitest";
import { recordedObservations, sideOf } from "../../scripts/recorders/controllers.ts";
import { checkOne, news } from "../terraform/workspace.ts";
import { CONTROLLER_CASES } from "./cases.ts";

const RECORDED = recordedObservations();

function filesOf(name, side) {
  const documents = sideOf(name, side).map((manifest) => JSON.stringify(manifest));
  return documents.length > 0 ? { "app/all.yaml": documents.join("\n---\n") } : { "README.md": "" };
}

test.each(Object.entries(CONTROLLER_CASES))("%s is judged as the controllers behaved", async (name, entry) => {
  const report = await checkOne(filesOf(name, "base"), filesOf(name, "head"));
  const findings = news(report).filter((finding) => !finding.startsWith("notice"));
  expect(findings).toEqual(entry.findings);

  const { deletedPods, deleted, volumes, endpoints } = RECORDED[name];
  const fates = Object.values(volumes);
  const says = (rules) => findings.some((finding) => rules.test(finding));
  const losesData = fates.includes("deleted") || deleted.some((each) => !each.startsWith("PersistentVolumeClaim/"));
  expect(says(/data-loss/) !== (entry.unseen === "data")).toBe(losesData);
  const row = (name) => report.checks.find((check) => check.name === name)?.result ?? "";
  expect(/released/.test(row("Volumes"))).toBe(fates.includes("released"));
  const { runningPods } = RECORDED[name];
  expect(says(/data-detached/)).toBe(fates.includes("unmounted") && runningPods[1] >= runningPods[0]);
  const endsPods = /stop|restart/.test(row("Running pods"));
  expect(endsPods !== (entry.unseen === "pods")).toBe(deletedPods > 0);
  const losesTraffic = Object.values(endpoints).some(([before, after]) => before > 0 && after === 0);
  const hasService = Object.keys(endpoints).length > 0;
  if (hasService) expect(says(/selector-reach|dangling-reference/) !== (entry.unseen === "traffic")).toBe(losesTraffic);
});
