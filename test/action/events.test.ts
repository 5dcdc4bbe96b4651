import { describe, expect, test } from "vitest";
import type { Event } from "../../src/action/event.ts";
import { startGitHub } from "../support/github.ts";
import { checkOut, commitTo, pullRequestEvent } from "../support/github-origin.ts";
import { temporaryRepository } from "../support/repository.ts";
import { runStep } from "./harness.ts";

const NO_COMMIT = "0".repeat(40);
const GONE = "1".repeat(40);

/** `feature` has two commits, and `main` has moved on since it branched. */
async function history() {
  const origin = temporaryRepository({ settings: "loose" });
  const root = origin.git("rev-parse", "HEAD");
  const first = commitTo(origin, "feature", { one: "1" });
  const head = commitTo(origin, "feature", { two: "2" });
  const main = commitTo(origin, "main", { settings: "strict" });
  return { origin, root, first, head, main, github: await startGitHub() };
}

function onBranch(name: string, branch: string, sha: string, payload = {}): Event {
  return { name, sha, ref: `refs/heads/${branch}`, payload: { repository: { default_branch: "main" }, ...payload } };
}

describe("a pull request", () => {
  test("is its test merge against the first parent, even when the payload's base is older", async () => {
    const { origin, github, root, main, head } = await history();
    const event = pullRequestEvent(origin, github, root);
    const { asked, changed } = await runStep(github, event, checkOut(origin, event.sha));
    expect(changed).toEqual(["one", "two"]);
    expect(asked?.pair).toMatchObject({ baseCommit: main, headCommit: event.sha });
    expect(github.statuses).toMatchObject([{ sha: head, state: "success", context: "template-guard" }]);
  });

  test("is judged by the settings of its base", async () => {
    const { origin, github } = await history();
    commitTo(origin, "feature", { extra: "looser" });
    const event = pullRequestEvent(origin, github);
    const { asked } = await runStep(github, event, checkOut(origin, event.sha), { inputs: { config: "extra" } });
    expect(asked?.config).toBe("extra");
    expect(asked?.trusted.paths()).toEqual(["settings"]);
  });

  test("gives the same sides when the head commit is checked out", async () => {
    const { origin, github, head, main } = await history();
    const event = pullRequestEvent(origin, github);
    const { asked } = await runStep(github, event, checkOut(origin, head));
    expect(asked?.pair).toMatchObject({ baseCommit: main, headCommit: event.sha });
  });

  test("is fetched as data on pull_request_target", async () => {
    const { origin, github, main } = await history();
    const event = {
      ...pullRequestEvent(origin, github),
      name: "pull_request_target",
      sha: main,
      ref: "refs/heads/main",
    };
    const workspace = checkOut(origin, main);
    expect((await runStep(github, event, workspace)).changed).toEqual(["one", "two"]);
    expect(origin.git("-C", workspace, "ls-files")).toBe("settings");
  });

  test("whose test merge is stale uses the merge base, but the base branch's settings", async () => {
    const { origin, github, root } = await history();
    const stale = pullRequestEvent(origin, github).sha;
    commitTo(origin, "feature", { three: "3" });
    const event = { ...pullRequestEvent(origin, github), sha: stale };
    origin.git("update-ref", "refs/pull/7/merge", stale);
    const { asked, changed } = await runStep(github, event, checkOut(origin, stale));
    expect(changed).toEqual(["one", "three", "two"]);
    expect(asked?.pair.baseCommit).toBe(root);
    expect(asked?.trusted.source("settings")?.text).toBe("strict");
  });

  test.each([
    ["in the run that this starts", "main"],
    ["when an earlier run is repeated", "staging"],
  ])("that was given another base branch is not judged by its old test merge, %s", async (_, named) => {
    const { origin, github } = await history();
    commitTo(origin, "staging", { one: "1", two: "2" });
    github.pull.target = "staging";
    const event = pullRequestEvent(origin, github);
    github.pull.target = "main";
    event.payload.pull_request.base.ref = named;
    expect((await runStep(github, event, checkOut(origin, event.sha))).changed).toEqual(["one", "two"]);
  });

  test("keeps its test merge when the base branch moves on", async () => {
    const { origin, github, main } = await history();
    const event = pullRequestEvent(origin, github);
    commitTo(origin, "main", { other: "1" });
    const workspace = checkOut(origin, event.sha);
    const { asked } = await runStep(github, event, workspace);
    expect(asked?.pair).toMatchObject({ baseCommit: main, headCommit: event.sha });
  });

  test("leaves a shallow clone the history that it has", async () => {
    const { origin, github, main } = await history();
    const event = pullRequestEvent(origin, github);
    const workspace = checkOut(origin, event.sha, ["--depth=3"]);
    await runStep(github, event, workspace);
    expect(origin.git("-C", workspace, "rev-list", "--count", main)).toBe("2");
  });

  test("leaves a full clone full", async () => {
    const { origin, github, head } = await history();
    const event = pullRequestEvent(origin, github);
    const workspace = checkOut(origin, head, []);
    expect((await runStep(github, event, workspace)).changed).toEqual(["one", "two"]);
    expect(origin.git("-C", workspace, "rev-parse", "--is-shallow-repository")).toBe("false");
  });

  test("can read the base's files in a filtered clone", async () => {
    const { origin, github } = await history();
    origin.git("config", "uploadpack.allowFilter", "true");
    origin.git("branch", "--force", "feature", "main");
    commitTo(origin, "feature", { settings: "edited" });
    const event = pullRequestEvent(origin, github);
    const { asked } = await runStep(github, event, checkOut(origin, event.sha, ["--depth=2", "--filter=blob:none"]));
    expect(asked?.pair.base.source("settings")?.text).toBe("strict");
  });
});

test("a merge queue entry is compared with its parent, under the pull request's status", async () => {
  const { origin, github, main } = await history();
  const { sha } = pullRequestEvent(origin, github);
  const merge_group = { head_sha: sha, base_sha: main, head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${main}` };
  const event = onBranch("merge_group", "queue", sha, { merge_group });
  const { changed } = await runStep(github, event, checkOut(origin, sha));
  expect(changed).toEqual(["one", "two"]);
  expect(github.writes()).toEqual([`POST R/statuses/${sha}`]);
  expect(github.statuses[0]?.context).toBe("template-guard");
});

describe("on a branch", () => {
  test.each([
    ["a push covers all of its commits", "push", "feature", "root", ["one", "two"]],
    ["a push covers no earlier commit", "push", "feature", "first", ["two"]],
    ["a new branch is compared with where it left the default branch", "push", "feature", NO_COMMIT, ["one", "two"]],
    ["a force push is compared with what it replaced", "push", "main", "head", ["one", "settings", "two"]],
    ["a force push whose old commit is gone counts as a new branch", "push", "feature", GONE, ["one", "two"]],
    ["a repository's first push adds everything", "push", "main", NO_COMMIT, ["settings"]],
    ["a manual run covers the whole branch", "workflow_dispatch", "feature", "", ["one", "two"]],
    ["a manual run on the default branch covers its last commit", "workflow_dispatch", "main", "", ["settings"]],
  ])("%s", async (_, name, branch, before, expected) => {
    const { origin, github, ...commits } = await history();
    const sha = origin.git("rev-parse", branch);
    const event = onBranch(name, branch, sha, { before: (commits as Record<string, string>)[before] ?? before });
    expect((await runStep(github, event, checkOut(origin, sha))).changed).toEqual(expected);
    const context = name === "push" ? "template-guard (push)" : "template-guard (manual)";
    expect(github.statuses).toMatchObject([{ sha, context }]);
  });

  test("a force push to the default branch whose old commit is gone is an error, not a pass", async () => {
    const { origin, github, main } = await history();
    const step = await runStep(github, onBranch("push", "main", main, { before: GONE }), checkOut(origin, main));
    expect(step.exitCode).toBe(2);
    expect(step.annotations[0]?.message).toContain(`Could not fetch \`${GONE}\``);
  });

  test("a deleted branch passes and posts nothing", async () => {
    const { origin, github, main, head } = await history();
    const event = onBranch("push", "feature", main, { before: head, deleted: true });
    const step = await runStep(github, event, checkOut(origin, main));
    expect([step.exitCode, step.outputs.verdict, github.requests]).toEqual([0, "passed", []]);
  });

  test.each([
    ["a manual run", {}],
    ["the base input", { base: "origin/main" }],
  ])("%s ignores an old origin/main in a reused workspace", async (_, inputs) => {
    const { origin, github, root } = await history();
    const head = commitTo(origin, "later", { three: "3" });
    const workspace = checkOut(origin, head, []);
    origin.git("-C", workspace, "update-ref", "refs/remotes/origin/main", root);
    const { changed } = await runStep(github, onBranch("workflow_dispatch", "later", head), workspace, { inputs });
    expect(changed).toEqual(["three"]);
  });

  test("the base input overrides the event, and is fetched if need be", async () => {
    const { origin, github, head } = await history();
    const event = onBranch("workflow_dispatch", "feature", head);
    const { changed } = await runStep(github, event, checkOut(origin, head), { inputs: { base: "main" } });
    expect(changed).toEqual(["one", "settings", "two"]);
  });
});
