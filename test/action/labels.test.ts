/** Allow labels, with the real check. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { judge } from "../../src/action/judge.ts";
import { withLabels } from "../../src/report/build/labels.ts";
import { failed, finding, reportOf } from "../report/builders.ts";
import { startGitHub } from "../support/github.ts";
import { newPull, timeOn } from "../support/github-api.ts";
import { addLabel, checkOut, commitTo, GIT_ENV, pullRequestEvent, recordPush } from "../support/github-origin.ts";
import { temporaryFolder, temporaryRepository } from "../support/repository.ts";
import { runStep } from "./harness.ts";

const LABEL = "template-guard:allow:data-loss";

function claim(name: string, size = "10Gi") {
  const spec = `{ accessModes: [ReadWriteOnce], resources: { requests: { storage: ${size} } } }`;
  return `apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: { name: ${name} }\nspec: ${spec}\n`;
}

const BASE = { "app/a.yaml": claim("a"), "app/b.yaml": claim("b"), "app/kept.yaml": claim("kept") };
const LOSE_A = { "app/a.yaml": "" };
const LOSE_B = { "app/b.yaml": "" };
const HARMLESS = { "app/kept.yaml": `# A comment.\n${claim("kept")}` };

/** A pull request that loses claim `a`, was checked, and then got the label. */
async function labelled({ isFork = false, isForkPrivate = false } = {}) {
  const github = Object.assign(await startGitHub(), { isForkPrivate });
  const origin = temporaryRepository(BASE);
  let runId = 0;
  const run = (event, options = {}) =>
    runStep(github, event, checkOut(origin, event.sha), { judge, runId: ++runId, ...options });
  const check = async (payload = {}, options = {}) => {
    const event = pullRequestEvent(origin, github);
    github.readOnly = isFork;
    const step = await run({ ...event, payload: { ...event.payload, ...payload } }, options);
    github.readOnly = false;
    if (isFork) await postSaved(step.outputs.report);
    return step;
  };
  const postSaved = (file: string) => {
    const workflow_run = {
      ...{ event: "pull_request", head_sha: github.pull.head, head_branch: "feature" },
      ...{ head_repository: { full_name: "fork/templates" }, html_url: `https://github.example/actions/runs/${runId}` },
    };
    const event = { name: "workflow_run", payload: { workflow_run }, sha: "", ref: "refs/heads/main" };
    return runStep(github, event, temporaryFolder({ "report.json": readFileSync(file, "utf8") }), {
      inputs: { mode: "post" },
    });
  };
  const push = (files) => commitTo(origin, "feature", files) && check();
  const enqueue = () => {
    const { sha } = pullRequestEvent(origin, github);
    const base_sha = origin.git("rev-parse", "main");
    const merge_group = { head_sha: sha, base_sha, head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${base_sha}` };
    return run({ name: "merge_group", sha, ref: merge_group.head_ref, payload: { merge_group } });
  };
  expect((await push(LOSE_A)).exitCode).toBe(1);
  await addLabel(github, LABEL);
  return { github, origin, run, check, push, enqueue };
}

function commitAt({ directory }, date: string, ...options: string[]) {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  const env = { ...GIT_ENV, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  execFileSync("git", [...identity, "commit", "--quiet", "--message", "Change", ...options], { cwd: directory, env });
}

const ADDED = { action: "labeled", label: { name: LABEL } };

function statusesIn(step) {
  const { findings } = JSON.parse(readFileSync(step.outputs.report, "utf8")).templates[0];
  return Object.fromEntries(
    findings.filter(({ rule }) => rule === "data-loss").map(({ object, status }) => [object.split("/")[1], status]),
  );
}

describe.each([
  ["from a branch", {}],
  ["from a fork, with a second workflow that posts", { isFork: true }],
  ["from a private fork, with a second workflow that posts", { isFork: true, isForkPrivate: true }],
])("a pull request %s", (_, options) => {
  test("stays green after a harmless push, fails on a second lost claim, and can accept that too", async () => {
    const { github, push, check, enqueue } = await labelled(options);
    expect((await push(HARMLESS)).exitCode).toBe(0);
    expect(github.statuses.at(-1).state).toBe("success");
    expect((await enqueue()).exitCode).toBe(0);

    const second = await push(LOSE_B);
    expect([second.exitCode, statusesIn(second)]).toEqual([1, { a: "allowed", b: "new" }]);
    expect(github.comments[0].body).toContain(`remove and add again the label \`${LABEL}\``);
    expect((await enqueue()).exitCode).toBe(1);

    await addLabel(github, LABEL);
    expect((await check(ADDED)).exitCode).toBe(0);
    expect((await enqueue()).exitCode).toBe(0);
  }, 60_000);
});

test("a rebase onto a newer base stays green", async () => {
  const { origin, check } = await labelled();
  commitTo(origin, "main", HARMLESS);
  origin.git("rebase", "--quiet", "main", "feature");
  expect((await check()).exitCode).toBe(0);
});

test("a harmless push stays green in a filtered clone", async () => {
  const { github, origin } = await labelled();
  origin.git("config", "uploadpack.allowFilter", "true");
  commitTo(origin, "feature", HARMLESS);
  const event = pullRequestEvent(origin, github);
  const workspace = checkOut(origin, event.sha, ["--depth=1", "--filter=blob:none"]);
  expect((await runStep(github, event, workspace, { judge, runId: 9 })).exitCode).toBe(0);
});

test("a claim that the base branch gains after the label is not covered", async () => {
  const { github, origin, check } = await labelled();
  origin.git("switch", "--quiet", "main");
  origin.write({ "app/late.yaml": claim("late") });
  origin.git("add", "--all");
  commitAt(origin, timeOn(github));
  origin.git("switch", "--quiet", "feature");
  origin.git("merge", "--quiet", "--no-edit", "main");
  commitTo(origin, "feature", { "app/late.yaml": "" });
  expect(statusesIn(await check())).toEqual({ a: "allowed", late: "new" });
});

describe("the author cannot widen a label", () => {
  test("with a commit that is dated before it", async () => {
    const { origin, check } = await labelled();
    commitTo(origin, "feature", LOSE_B);
    commitAt(origin, "2001-01-01T00:00:00Z", "--amend", "--reset-author");
    expect(statusesIn(await check())).toEqual({ a: "allowed", b: "new" });
  });

  test.each([false, true])(
    "by going back to a commit that lost more (private fork: %s)",
    async (isForkPrivate) => {
      const { github, origin, push, check } = await labelled({ isForkPrivate });
      await push(LOSE_B);
      await github.network.clock.sleep(60_000);
      await push({ "app/b.yaml": claim("b") });
      await addLabel(github, LABEL);
      origin.git("branch", "--force", "feature", "feature~1");
      expect(statusesIn(await check()).b).toBe("new");
    },
    60_000,
  );

  test("on a private fork, with a commit that another pull request had checked", async () => {
    const { github, origin, check } = await labelled({ isForkPrivate: true });
    const sha = commitTo(origin, "feature", LOSE_B);
    const created_at = new Date(github.now() - 90_000).toISOString();
    github.statuses.push({
      ...github.statuses[0],
      sha,
      created_at,
      target_url: "https://github.example/actions/runs/1?pr=8",
    });
    expect(statusesIn(await check())).toEqual({ a: "allowed", b: "new" });
  });

  test("by changing the base branch", async () => {
    const { github, check } = await labelled();
    github.pull.timeline.push({ event: "base_ref_changed", created_at: timeOn(github) });
    const { exitCode, annotations } = await check();
    expect([exitCode, annotations[0].message]).toEqual([1, expect.stringContaining("another base branch")]);
  });

  test("with a second finding that reads like the first", () => {
    const [once, twice] = [[finding()], [finding(), finding({ line: 40 })]].map((all) => reportOf(failed("a", all)));
    expect(withLabels(once, [{ rule: "selector-immutable", seen: twice }]).verdict).toBe("passed");
    expect(withLabels(twice, [{ rule: "selector-immutable", seen: once }]).verdict).toBe("failed");
  });
});

test("a private fork without statuses keeps its label in the queue until it is pushed to", async () => {
  const { github, origin, enqueue } = await labelled({ isForkPrivate: true });
  github.statuses.length = 0;
  expect((await enqueue()).exitCode).toBe(0);
  commitTo(origin, "feature", HARMLESS);
  expect((await enqueue()).annotations[0].message).toContain("which commit it was added at");
});

test("a label that is removed while the run checks the earlier commit does not count", async () => {
  const { github, check } = await labelled();
  const slow = vi
    .fn(judge)
    .mockImplementationOnce(judge)
    .mockImplementationOnce((...args) => {
      github.pull.labels = [];
      return judge(...args);
    });
  expect((await check({}, { judge: slow })).exitCode).toBe(1);
  expect(slow).toHaveBeenCalledTimes(2);
});

test("when GitHub cannot be asked, a label counts only in the run that adding it starts", async () => {
  const { check } = await labelled();
  expect((await check(ADDED, { inputs: { token: "" } })).exitCode).toBe(0);
  const later = await check({}, { inputs: { token: "" } });
  expect([later.exitCode, later.annotations[0].message]).toEqual([1, expect.stringContaining("`pull-requests: read`")]);
});

test("a push that merges two pull requests takes from each what its own label accepted", async () => {
  const { github, origin, run } = await labelled();
  const before = origin.git("rev-parse", "main");
  const other = newPull(8, "other", "");
  github.otherPulls.push(other);
  commitTo(origin, "other", LOSE_B);
  recordPush(origin, github, other);
  origin.git("switch", "--quiet", "--detach", "main");
  const [first, sha] = ["feature", "other"].map((branch) => {
    origin.git("merge", "--quiet", "--no-ff", "--no-edit", branch);
    return origin.git("rev-parse", "HEAD");
  });
  const event = { name: "push", sha, ref: "refs/heads/main", payload: { before } };
  expect(statusesIn(await run(event))).toEqual({ a: "new", b: "new" });

  [github.pull.mergedAs, other.mergedAs] = [first, sha];
  expect(statusesIn(await run(event))).toEqual({ a: "allowed", b: "new" });
  await addLabel(github, LABEL, other);
  expect((await run(event)).exitCode).toBe(0);
}, 60_000);
