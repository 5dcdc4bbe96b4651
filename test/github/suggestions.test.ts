import { expect, test } from "vitest";
import { placePatch } from "../../src/github/placement.ts";
import type { Edit } from "../../src/report/patches.ts";
import { failed, finding, reportOf } from "../report/builders.ts";
import { startGitHub } from "../support/github.ts";
import { post } from "./publisher.ts";

const HEAD_TEXT = "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n";
/** Lines 2 to 4 and 8 to 10 of head. */
const DIFF = "@@ -2,3 +2,3 @@ a\n b\n-old\n+c\n d\n@@ -8,2 +8,3 @@\n h\n+i\n j";

const edit = (line: number, removed: string[], added: string[]): Edit => ({ file: "main.tf", line, removed, added });

async function pullRequest() {
  const github = await startGitHub();
  github.pull.files = [{ filename: "image.png" }, { filename: "main.tf", patch: DIFF }];
  const run = (edits: Edit[], text = HEAD_TEXT, status: "new" | "allowed" = "new") => {
    const findings = [finding({ patch: { edits }, status }), finding({ patch: { edits: [...edits] }, status })];
    return post(github, reportOf(failed("a", findings)), { readText: () => text });
  };
  const suggested = () =>
    github.reviewComments.map(({ start_line, line, body }) => [
      start_line ?? line,
      line,
      /^(`{3,})suggestion\n(.*?)\n?\1$/ms.exec(body)?.[2],
    ]);
  return { github, run, suggested };
}

test.each<[string, Edit[], unknown[]]>([
  ["a replaced line", [edit(3, ["c"], ["C"])], [[3, 3, "C"]]],
  ["a range", [edit(2, ["b", "c"], ["B"])], [[2, 3, "B"]]],
  ["a deletion", [edit(3, ["c"], [])], [[3, 3, ""]]],
  ["touching edits", [edit(4, ["d"], ["D"]), edit(3, ["c"], ["C"])], [[3, 4, "C\nD"]]],
  ["a line with a fence", [edit(3, ["c"], ["```", "@all"])], [[3, 3, "```\n@all"]]],
  [
    "edits in two hunks",
    [edit(3, ["c"], ["C"]), edit(9, ["i"], ["I"])],
    [
      [3, 3, "C"],
      [9, 9, "I"],
    ],
  ],
  ["a line outside the diff", [edit(6, ["f"], ["F"])], []],
  ["a range that leaves its hunk", [edit(4, ["d", "e"], [])], []],
  ["a patch that is only partly in the diff", [edit(3, ["c"], ["C"]), edit(6, ["f"], ["F"])], []],
  ["a file outside the diff", [{ ...edit(3, ["c"], ["C"]), file: "other.tf" }], []],
])("%s is suggested whole or not at all, and is always in the comment once", async (_, edits, expected) => {
  const { github, run, suggested } = await pullRequest();
  expect(await run(edits)).toEqual([]);
  expect(suggested()).toEqual(expected);
  expect(github.comments[0]?.body.match(/^`{3,}diff/gm)).toHaveLength(1);
});

test.each([
  [3, [3, 3, "new\nc {"]],
  [11, [10, 10, "}\nnew"]],
])("an insertion at line %i rewrites the line next to it", async (line, expected) => {
  const { github, run, suggested } = await pullRequest();
  const asBlock = (text: string) => text.replace("c\n", "c {\n").replace("j", "}");
  github.pull.files = [{ filename: "main.tf", patch: asBlock(DIFF) }];
  await run([edit(line, [], ["new"])], asBlock(HEAD_TEXT));
  expect(suggested()).toEqual([expected]);
});

test("lines are counted in the head commit, not in the test merge", async () => {
  const { run, suggested } = await pullRequest();
  await run([edit(5, ["c"], ["C"])], `from\nbase\n${HEAD_TEXT}`);
  expect(suggested()).toEqual([[3, 3, "C"]]);
});

test("a file with CRLF line ends gets the same suggestion", async () => {
  const { github, run, suggested } = await pullRequest();
  github.pull.files = [{ filename: "main.tf", patch: DIFF.replaceAll("\n", "\r\n") }];
  await run([edit(3, ["c"], ["C"])], HEAD_TEXT.replaceAll("\n", "\r\n"));
  expect(suggested()).toEqual([[3, 3, "C"]]);
});

test("a patch is never suggested twice, after a lost reply or a later push", async () => {
  const { github, run, suggested } = await pullRequest();
  github.faults.push({ on: /reviews/, reply: [502, {}], stored: true });
  expect(await run([edit(3, ["c"], ["C"])])).toEqual([]);
  await run([edit(4, ["c"], ["C"])], `shifted\n${HEAD_TEXT}`);
  expect(suggested()).toHaveLength(1);
});

test("an allowed finding gets no suggestion", async () => {
  const { run, suggested } = await pullRequest();
  await run([edit(3, ["c"], ["C"])], HEAD_TEXT, "allowed");
  expect(suggested()).toEqual([]);
});

test("a refused review is a warning, and the comment still has the patch", async () => {
  const { github, run } = await pullRequest();
  github.faults.push({ on: /reviews/, reply: [422, { message: "Line could not be resolved" }] });
  expect(await run([edit(3, ["c"], ["C"])])).toMatchObject([{ level: "warning" }]);
  expect(github.comments[0]?.body).toContain("- c\n+ C");
});

test.each([
  [
    ["a {", 'b = "planted"'],
    ["a {", "new"],
  ],
  [
    ['b = "planted"', "c = local.c"],
    ["new", "c = local.c"],
  ],
  [["a: planted", "b = planted"], undefined],
  [["planted", "planted"], undefined],
])("an insertion between %j repeats no line that sets a value", (neighbours, lines) => {
  const file = { diff: `@@ -0,0 +1,2 @@\n+${neighbours.join("\n+")}`, text: neighbours.join("\n") };
  const placed = placePatch({ edits: [{ file: "f.tf", line: 2, removed: [], added: ["new"] }] }, () => file);
  expect(placed[0]?.lines).toEqual(lines);
});

test("two runs that post at once end with one suggestion", async () => {
  const { github, run, suggested } = await pullRequest();
  const edits = [edit(3, ["c"], ["C"])];
  github.beforeReply = (line) => {
    if (!line.endsWith("/reviews")) return;
    github.beforeReply = undefined;
    return run(edits);
  };
  expect(await run(edits)).toEqual([]);
  expect(suggested()).toEqual([[3, 3, "C"]]);
});
