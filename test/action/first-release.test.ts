/**
 * What the release at c45f898 wrote still works. Its `init` wrote the settings, and its Action wrote the report and the
 * comments for examples/six-templates done wrong. `example-settings.yml` is its example of every setting.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadSettings } from "../../src/config/load.ts";
import { headings } from "../github/publisher.ts";
import { HEAD, startGitHub } from "../support/github.ts";
import { exampleFiles, PROJECT } from "../support/github-origin.ts";
import { memoryTree, temporaryFolder } from "../support/repository.ts";
import { openPullRequest, runStep } from "./harness.ts";

const read = (name: string) => readFileSync(join(PROJECT, "test/action/fixtures/first-release", name), "utf8");
const SETTINGS = ".github/template-guard.yml";
const NAMES = ["devbox", "golang", "java", "jupyter", "nodejs", "shell"];

test("its example settings load", async () => {
  const settings = await loadSettings(memoryTree({ [SETTINGS]: read("example-settings.yml") }), undefined);
  expect(settings.waivers).not.toEqual([]);
});

test.each([
  ["a new pull request", "[]"],
  ["its own comments", read("comments.json")],
])("its saved report is posted to %s", async (_, comments) => {
  const github = await startGitHub();
  Object.assign(github, { comments: JSON.parse(comments), lastId: 2_000 });
  const workflow_run = {
    ...{ event: "pull_request", head_sha: HEAD, head_branch: "feature" },
    ...{ head_repository: { full_name: "fork/templates" }, html_url: "https://github.example/actions/runs/5" },
  };
  const event = { name: "workflow_run", payload: { workflow_run }, sha: HEAD, ref: "refs/heads/main" };
  await runStep(github, event, temporaryFolder({ "report.json": read("report.json") }), { inputs: { mode: "post" } });
  expect(github.statuses).toMatchObject([{ state: "failure", context: "template-guard" }]);
  expect(headings(github)).toEqual(
    NAMES.map((name) => `${name === "shell" ? "PASSED" : "FAILED"} for template ${name}`),
  );
});

test("under its settings, its comments are edited and not duplicated", async () => {
  const { github, push } = await openPullRequest({ ...exampleFiles("base"), [SETTINGS]: read("template-guard.yml") });
  Object.assign(github, { comments: JSON.parse(read("comments.json")), lastId: 2_000 });
  const ids = github.comments.map(({ id }) => id);
  expect((await push(exampleFiles("right"))).exitCode).toBe(0);
  expect(github.comments.map(({ id }) => id)).toEqual(ids);
  expect(headings(github)).toEqual(NAMES.map((name) => `PASSED for template ${name}`));
});
