import { expect, test } from "vitest";
import { judge } from "../../src/action/judge.ts";
import { headings } from "../github/publisher.ts";
import { startGitHub } from "../support/github.ts";
import { checkOut, commitTo, exampleFiles, pullRequestEvent } from "../support/github-origin.ts";
import { temporaryRepository } from "../support/repository.ts";
import { runStep } from "./harness.ts";

async function pullRequest(base, inputs = {}) {
  const github = await startGitHub();
  const origin = temporaryRepository(base);
  const push = (files) => {
    commitTo(origin, "feature", files);
    const event = pullRequestEvent(origin, github);
    return runStep(github, event, checkOut(origin, event.sha), { inputs, judge });
  };
  return { github, push };
}

test.each([".github/template-guard.yml", "ci/guard.yml"])(
  "invalid new settings in %s fail with a comment, which is resolved once they are mended",
  async (file) => {
    const { github, push } = await pullRequest({ "README.md": "" }, { config: file });
    const broken = await push({ [file]: "version: 1\nexclud: [a]\n" });
    expect([broken.exitCode, github.statuses.at(-1).state]).toEqual([1, "failure"]);
    expect(broken.annotations).toContainEqual(expect.objectContaining({ level: "error", file, line: 2 }));
    expect(github.comments[0].body).toContain("Did you mean `exclude`?");

    expect((await push({ [file]: "exclude: [a]\n" })).exitCode).toBe(0);
    expect(headings(github)).toEqual([expect.stringContaining("RESOLVED")]);
  },
);

test("the label that a failing comment offers passes the next run, with the finding still shown", async () => {
  const { github, push } = await pullRequest(exampleFiles("base"));
  expect((await push(exampleFiles("wrong"))).exitCode).toBe(1);
  github.pull.labels = [/template-guard:allow:[\w-]+/.exec(github.comments[0].body)[0]];
  expect((await push({})).exitCode).toBe(0);
  expect(github.comments[0].body).toMatch(/PASSED.*selector-immutable/s);
});
