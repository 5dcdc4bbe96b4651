import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkAll } from "./workspace.ts";

const CASES = join(import.meta.dirname, "../cases/terraform");
const RUNS = { seed: 7, numRuns: 60 };

function filesIn(name, side) {
  const folder = join(CASES, name, side);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name: file }) => join(parentPath, file));
  return Object.fromEntries(paths.map((path) => [path.slice(folder.length + 1), readFileSync(path, "utf8")]));
}

const cases = fc
  .constantFrom(...readdirSync(CASES))
  .map((name) => ({ name, base: filesIn(name, "base"), head: filesIn(name, "head") }));

async function outcome(base, head) {
  const { templates } = await checkAll(base, head, { named: ["templates/ws"] });
  return templates.map(({ verdict, changes, findings }) => ({
    verdict,
    changes: changes
      .map(({ address, action, restartsPods, destroysData }) => [address, action, restartsPods, destroysData].join())
      .sort(),
    findings: findings.map(({ rule, status, severity }) => [rule, status, severity].join()).sort(),
  }));
}

/** Rewrites each ordinary `.tf` file into any number of files. The cases are `terraform fmt` clean. */
function rewrite(files, change) {
  const isOrdinary = (path) => path.endsWith(".tf") && !path.includes("override");
  return Object.fromEntries(
    Object.entries(files).flatMap(([path, text]) => (isOrdinary(path) ? change(path, text) : [[path, text]])),
  );
}

const blocksOf = (text) => text.split(/(?<=^\}\n)/m);
const shuffled = (items, random) =>
  items
    .map((item) => [random.next().value, item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
const unlessHeredoc = (text, change) => (text.includes("<<") ? text : change(text));

const REWRITES = {
  "reordering blocks": (path, text, random) => [[path, shuffled(blocksOf(text), random).join("")]],
  "splitting files": (path, text, random) =>
    shuffled(blocksOf(text), random).map((part, n) => [`${path}.${n}.tf`, part]),
  reformatting: (path, text) => [
    [
      path,
      unlessHeredoc(text, (each) => each.replace(/^ +/gm, "\t").replace(/ += /g, "=").replace(/\{\n/g, "{ # why\n\n")),
    ],
  ],
  "saving on Windows": (path, text) => [
    [path, `\uFEFF${unlessHeredoc(text, (each) => each.trimEnd().replaceAll("\n", "\r\n"))}`],
  ],
};

test("a tree against itself has no changes and nothing new", async () => {
  const property = fc.asyncProperty(cases, async ({ base }) => {
    const [{ verdict, changes, findings }] = await outcome(base, base);
    expect([verdict, changes, findings.filter((finding) => finding.includes(",new,"))]).toEqual(["passed", [], []]);
  });
  await fc.assert(property, RUNS);
});

test.each(Object.entries(REWRITES))("%s changes no result", async (_, change) => {
  const property = fc.asyncProperty(cases, fc.infiniteStream(fc.nat()), async ({ base, head }, random) => {
    const rewritten = rewrite(head, (path, text) => change(path, text, random));
    expect(await outcome(base, rewritten)).toEqual(await outcome(base, head));
  });
  await fc.assert(property, RUNS);
});

test("renaming every local changes no result", async () => {
  const rename = (text) =>
    text
      .replace(/\blocal\.(\w+)/g, "local.my_$1")
      .replace(/^locals \{$[\s\S]*?^\}$/gm, (locals) => locals.replace(/^ {2}(\w+ +=)/gm, "  my_$1"));
  const hasOnlyOrdinaryLocals = ({ head }) =>
    Object.values(head).some((text) => text.includes("locals {")) &&
    !Object.keys(head).some((path) => /override|json$/.test(path));
  const property = fc.asyncProperty(cases.filter(hasOnlyOrdinaryLocals), async ({ base, head }) => {
    expect(
      await outcome(
        base,
        rewrite(head, (path, text) => [[path, rename(text)]]),
      ),
    ).toEqual(await outcome(base, head));
  });
  await fc.assert(property, { ...RUNS, numRuns: 25 });
});
