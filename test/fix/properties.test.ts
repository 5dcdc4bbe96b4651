import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { applyEdits } from "../../src/core/text-lines.ts";
import { editsBetween } from "../../src/fix/diff.ts";
import { printableDiff } from "../../src/fix/dry-run.ts";
import { temporaryFolder } from "../support/repository.ts";
import { harmfulChanges } from "./generated.ts";
import { findingsOf, fixed, patched } from "./harness.ts";
import { MAIN } from "./workspace.ts";

const SEED = Number(process.env.FIX_SEED ?? 1);
const RUNS = Number(process.env.FIX_RUNS ?? 40);

const saving = fc.constantFrom<(text: string) => string>(
  (text) => text,
  (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  (text) => text.replace(/^ +/gm, (margin) => "\t".repeat(margin.length / 2)).trimEnd(),
);

it("a printed fix, applied, passes, and keeps every comment", async () => {
  const property = fc.asyncProperty(harmfulChanges, saving, async (change, save) => {
    const [base, head] = [{ [MAIN]: save(change.base) }, { [MAIN]: save(change.head) }];
    const findings = await findingsOf(base, head);
    expect(findings.map(({ rule }) => rule)).toContain("selector-immutable");
    // Aligning may draw in a neighbouring line, whose value is masked.
    const isMasked = findings.some(({ maskedPatch }) => maskedPatch);
    const result = isMasked ? await fixed(base, head) : patched(head, findings);
    expect(await findingsOf(base, result)).toEqual([]);
    for (const comment of change.head.match(/(# |\/[/*] ).*/g) ?? []) expect(result[MAIN]).toContain(comment);
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
});

const texts = fc
  .array(fc.constantFrom("a\n", "b\n", "\n", "-- c\n"), { minLength: 1, maxLength: 30, size: "max" })
  .map((lines) => lines.join(""));

it("line edits lead from one text to the other", () => {
  const property = fc.property(texts, texts, (before, after) => {
    expect(applyEdits(before, editsBetween("file", before, after))).toBe(after);
  });
  fc.assert(property, { seed: SEED, numRuns: 500 });
});

it("git applies a unified diff, whatever the name and the line endings", () => {
  const pairs = fc.sample(fc.tuple(texts, texts, saving), { seed: SEED, numRuns: 60 });
  const files = pairs
    .map(([before, after, save], index) => ({
      path: `${["plain", "with space", "größe", 'quo"te\t'][index % 4]}${index}.tf`,
      before: save(`${before}end\n`),
      after: save(`${after}${index % 2 ? "end" : "END"}\n`),
    }))
    .filter(({ before, after }) => before !== after);
  const cwd = temporaryFolder(Object.fromEntries(files.map(({ path, before }) => [path, before])));
  const input = files
    .map((file) => printableDiff(file, [{ text: file.before }, { text: file.after }], []).text)
    .join("");
  execFileSync("git", ["apply"], { cwd, input, stdio: "pipe" });
  for (const { path, after } of files) expect(readFileSync(join(cwd, path), "utf8")).toBe(after);
});
