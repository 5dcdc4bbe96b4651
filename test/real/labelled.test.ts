/** Small changes with the verdict that a good gate gives. They are model-labelled; each `basis` says on what. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { printMarkdown } from "../../src/report/markdown.ts";
import { cli } from "../support/cli.ts";
import { serveNotesChart } from "../support/notes-chart.ts";
import { temporaryFolder, temporaryRepository } from "../support/repository.ts";

const CASES = join(import.meta.dirname, "../cases/labelled");
/** Where the cases expect the chart repository. */
const WRITTEN_ADDRESS = "http://127.0.0.1:21110";

function filesIn(folder, chartsAt) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [
      path.slice(folder.length + 1),
      readFileSync(path, "utf8").replaceAll(WRITTEN_ADDRESS, chartsAt),
    ]),
  );
}

/** A case with `older/` is three commits. Any other has no history. */
async function commandFor(folder) {
  const chartsAt = await serveNotesChart();
  const [base, head] = ["base", "head"].map((side) => filesIn(join(folder, side), chartsAt));
  if (!existsSync(join(folder, "older"))) return `diff ${temporaryFolder(base)} ${temporaryFolder(head)}`;
  const repository = temporaryRepository(filesIn(join(folder, "older"), chartsAt));
  return `check --repo ${repository.directory} --base ${repository.commit(base)} --head ${repository.commit(head)}`;
}

describe.each(readdirSync(CASES))("%s", (set) => {
  test.each(readdirSync(join(CASES, set)))("%s", async (name) => {
    const folder = join(CASES, set, name);
    const expected = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));
    const command = await commandFor(folder);
    const print = (format) => cli(folder, `${command} --format ${format}`);
    const report = JSON.parse((await print("json")).out);
    const loud = report.templates
      .flatMap(({ findings }) => findings)
      .filter(({ status, severity }) => status === "new" && severity !== "notice");
    const deciding = loud
      .filter(({ severity }) => severity === "error" || report.verdict !== "failed")
      .map(({ rule }) => rule);

    expect(report.templates).not.toEqual([]);
    expect(expected.verdicts).toContain(report.verdict);
    if (expected.anyOf) expect(deciding.filter((rule) => expected.anyOf.includes(rule))).not.toEqual([]);
    else if (report.verdict === "failed") expect(deciding.filter((rule) => rule !== "render-error")).not.toEqual([]);
    if (expected.warns !== undefined) expect(loud.length > 0).toBe(expected.warns);
    expect(loud.filter(({ rule }) => expected.noneOf?.includes(rule))).toEqual([]);
    for (const text of expected.mustSay ?? []) expect(printMarkdown(report)).toContain(text);
    for (const text of expected.neverSay ?? []) expect(printMarkdown(report)).not.toContain(text);
    for (const format of expected.secret ? ["text", "json", "markdown", "sarif"] : []) {
      expect(JSON.stringify(await print(format))).not.toContain(expected.secret);
    }
  });
});
