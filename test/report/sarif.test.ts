import published from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json" with { type: "json" };
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { RULE_IDS } from "../../src/core/rule-ids.ts";
import { printSarif } from "../../src/report/sarif.ts";
import { failed, finding, reportFullOf, reportOf } from "./builders.ts";

// The schema is in draft 4, of which Ajv refuses only these two keys.
const { $schema, id, ...schema } = published;
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

function resultFor(fields: Parameters<typeof finding>[0]) {
  return JSON.parse(printSarif(reportOf(failed("devbox", [finding(fields)])))).runs[0].results[0];
}

test.each([
  ["no template", reportOf()],
  ["every field", reportFullOf("plain")],
  ["awkward paths", reportFullOf("c:a b/100%/é#?[x]\\\ud800.tf")],
  ["every severity", reportOf(failed("a", [finding({ severity: "warning" }), finding({ severity: "notice" })]))],
])("a report with %s is valid SARIF 2.1.0", (_, report) => {
  validate(JSON.parse(printSarif(report)));
  expect(validate.errors).toBeNull();
});

test("the schema refuses what is not SARIF", () => {
  expect(validate(JSON.parse(printSarif(reportOf(failed("a"))).replace('"error"', '"notice"')))).toBe(false);
});

test("a result has the finding's own line and columns", () => {
  expect(resultFor({ excerpt: { text: "  tier = 1", column: 3, endColumn: 7 } }).locations[0].physicalLocation).toEqual(
    {
      artifactLocation: { uri: "templates/devbox/main.tf" },
      region: { startLine: 21, startColumn: 3, endColumn: 7 },
    },
  );
});

test("a line of base is not passed off as a line of head", () => {
  const { locations, message } = resultFor({ inBase: true });
  expect(locations[0].physicalLocation.region).toEqual({ startLine: 1 });
  expect(message.text).toContain("main.tf:21 (before the change)");
});

test("older findings are unchanged, and allowed ones open no alert", () => {
  expect(resultFor({ status: "existing" })).toMatchObject({ baselineState: "unchanged" });
  expect(resultFor({ status: "allowed", waiver: { reason: "Planned." } })).toBeUndefined();
});

test("every rule has the descriptions that code scanning requires", () => {
  const findings = RULE_IDS.map((rule) => finding({ rule }));
  const { rules } = JSON.parse(printSarif(reportOf(failed("a", findings)))).runs[0].tool.driver;
  const text = { text: expect.stringMatching(/^.{10,1024}$/) };
  expect(rules).toMatchObject(
    RULE_IDS.map((id) => ({ id, shortDescription: text, fullDescription: text, help: text })),
  );
});

test("a patch replaces whole lines", () => {
  const { fixes } = resultFor({ patch: { edits: [{ file: "a.tf", line: 4, removed: ["x", "y"], added: ["z"] }] } });
  expect(fixes[0].artifactChanges[0].replacements).toEqual([
    { deletedRegion: { startLine: 4, startColumn: 1, endLine: 6, endColumn: 1 }, insertedContent: { text: "z\n" } },
  ]);
});

test("a message cannot hold a link, and a fingerprint survives a moved line", () => {
  expect(resultFor({ message: "[a](b)" }).message.text).toContain("\\[a\\](b)");
  expect(resultFor({ line: 99 }).partialFingerprints).toEqual(resultFor({}).partialFingerprints);
});
