import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ruleFiles } from "../../scripts/rules.ts";
import { RULES } from "../../src/rules/rules.ts";
import { checkAll } from "../terraform/workspace.ts";
import { RULE_CASES } from "./cases.ts";

test("the lists of rules and their reference are current (npm run generate:rules)", async () => {
  for (const [path, text] of await ruleFiles()) expect(readFileSync(path, "utf8")).toBe(text);
});

describe.each(RULES)("$id", (rule) => {
  const { fires = [], silent = [] } = RULE_CASES[rule.id] ?? {};
  async function findingsIn({ base, head, settings }) {
    const { templates } = await checkAll(base, head, { settings });
    expect(templates).toHaveLength(1);
    return templates[0].findings.filter(({ status }) => status === "new");
  }

  test("has a remedy, a firing case and a silent case", () => {
    expect(rule.remedy).toMatch(/\w.*\.$/);
    expect(fires.length).toBeGreaterThan(0);
    expect(silent.length).toBeGreaterThan(0);
  });

  test.each(fires)("fires, and says $says", async (example) => {
    const message = expect.stringContaining(example.says);
    const wanted = { rule: rule.id, severity: example.severity, message, remedy: expect.stringMatching(/\w/) };
    expect(await findingsIn(example)).toContainEqual(expect.objectContaining(wanted));
  });

  test.each(silent)("is silent in case %#", async (example) => {
    const rules = (await findingsIn(example)).map((finding) => finding.rule);
    expect(rules).not.toContain(rule.id);
    expect(rules).not.toContain("render-error");
  });
});
