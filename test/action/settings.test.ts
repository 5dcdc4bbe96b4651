import { expect, test } from "vitest";
import { headings } from "../github/publisher.ts";
import { addLabel, exampleFiles } from "../support/github-origin.ts";
import { openPullRequest } from "./harness.ts";

test.each([".github/template-guard.yml", "ci/guard.yml"])(
  "invalid new settings in %s fail with a comment, which is resolved once they are mended",
  async (file) => {
    const { github, push } = await openPullRequest({ "README.md": "" }, { config: file });
    const broken = await push({ [file]: "version: 1\nexclud: [a]\n" });
    expect([broken.exitCode, github.statuses.at(-1).state]).toEqual([1, "failure"]);
    expect(broken.annotations).toContainEqual(expect.objectContaining({ level: "error", file, line: 2 }));
    expect(github.comments[0].body).toContain("Did you mean `exclude`?");

    expect((await push({ [file]: "exclude: [a]\n" })).exitCode).toBe(0);
    expect(headings(github)).toEqual([expect.stringContaining("RESOLVED")]);
  },
);

test("the label that a failing comment offers passes the next run, with the finding still shown", async () => {
  const { github, push } = await openPullRequest(exampleFiles("base"));
  expect((await push(exampleFiles("wrong"))).exitCode).toBe(1);
  await addLabel(github, /template-guard:allow:[\w-]+/.exec(github.comments[0].body)[0]);
  expect((await push({})).exitCode).toBe(0);
  expect(github.comments[0].body).toMatch(/PASSED.*selector-immutable/s);
});
