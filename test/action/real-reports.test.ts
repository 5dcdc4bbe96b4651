/** The Action's GitHub side, fed by the real check. */
import { expect, test } from "vitest";
import { loadReport, saveReport } from "../../src/action/saved-report.ts";
import { checkChange } from "../../src/flows/check-change.ts";
import { printMarkdown } from "../../src/report/markdown.ts";
import { commitTo, exampleFiles } from "../support/github-origin.ts";
import { plantedFiles } from "../support/planted.ts";
import { pairOf, temporaryFolder } from "../support/repository.ts";
import { openPullRequest } from "./harness.ts";

const FILE = "templates/devbox/storage.tf";

test("committing the posted suggestion turns the gate green, and it is posted once", async () => {
  const base = exampleFiles("right");
  const { github, push } = await openPullRequest(base);
  const broken = base[FILE].replace(
    "    annotations",
    '    labels      = { owner = "a@example.com" }\n    annotations',
  );
  expect((await push({ [FILE]: broken })).exitCode).toBe(1);
  const suggestions = [...github.reviewComments];
  await push({});
  expect(github.reviewComments).toEqual(suggestions);

  const lines = broken.split("\n");
  for (const { body, line, start_line = line } of suggestions.reverse()) {
    lines.splice(start_line - 1, line - start_line + 1, ...body.split("```suggestion\n")[1].split("\n").slice(0, -1));
  }
  expect((await push({ [FILE]: lines.join("\n") })).exitCode, lines.join("\n")).toBe(0);
});

test("in a shallow clone, a mend of a broken base is compared with the last commit that rendered", async () => {
  const base = exampleFiles("right");
  const { github, origin, push } = await openPullRequest(base);
  const working = origin.git("rev-parse", "--short=7", "HEAD");
  commitTo(origin, "main", { [FILE]: `${base[FILE]}\n}` });
  expect((await push({ [FILE]: base[FILE].replace('-home"', '-disk"') })).exitCode).toBe(1);
  expect(github.comments[0].body).toContain("data-loss");
  expect(github.comments[0].body).toContain(`compared with \`${working}\``);
});

test("a patch to lines outside the diff is only a diff block", async () => {
  const { github, push } = await openPullRequest(exampleFiles("right"));
  await push({ [FILE]: exampleFiles("right")[FILE].replace('-home"', '-disk"') });
  expect(github.reviewComments).toEqual([]);
  expect(github.comments[0].body).toMatch(/```diff\n[^`]*\+ +ignore_changes/);
});

test.each([
  ["patches", exampleFiles("base"), exampleFiles("wrong")],
  ["reach and errors", plantedFiles("base"), plantedFiles("head")],
  ["invalid settings", {}, { ".github/template-guard.yml": "a: 1" }],
])("a saved report with %s prints as the original does", async (_, base, head) => {
  const pair = pairOf(base, head);
  const report = await checkChange(pair, { trusted: pair.base, remark: () => {} });
  expect(report.verdict).toBe("failed");
  expect(printMarkdown(await loadReport(saveReport(report, temporaryFolder()).json))).toBe(printMarkdown(report));
});
