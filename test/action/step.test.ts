import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { annotationsOf } from "../../src/action/annotations.ts";
import { SetupError } from "../../src/core/errors.ts";
import type { Report } from "../../src/report/report.ts";
import { headings } from "../github/publisher.ts";
import { failed, finding, numbered, passed, reportOf } from "../report/builders.ts";
import { startGitHub } from "../support/github.ts";
import { checkOut, commitTo, pullRequestEvent } from "../support/github-origin.ts";
import { temporaryFolder, temporaryRepository } from "../support/repository.ts";
import { runStep } from "./harness.ts";

const FAILING = reportOf(failed("devbox"), passed("shell"));
const LABEL = "template-guard:allow:data-loss";

async function pullRequest(labels: string[] = []) {
  const github = await startGitHub();
  github.pull.labels = labels;
  const origin = temporaryRepository({ file: "old" });
  commitTo(origin, "feature", { file: "new" });
  const event = pullRequestEvent(origin, github);
  const workspace = checkOut(origin, event.sha);
  const run = (options: Parameters<typeof runStep>[3] = {}) => runStep(github, event, workspace, options);
  const runWith = (report: Report, inputs = {}) => run({ judge: () => report, inputs });
  return { github, event, run, runWith };
}

function expectWholeResult(step: Awaited<ReturnType<typeof runStep>>) {
  expect(step.exitCode).toBe(1);
  expect(step.outputs).toMatchObject({ verdict: "failed", "failed-templates": '["templates/devbox"]' });
  expect(JSON.parse(readFileSync(step.outputs.report ?? "", "utf8"))).toEqual(FAILING);
  expect(JSON.parse(readFileSync(step.outputs.sarif ?? "", "utf8")).runs[0].results).toHaveLength(1);
  expect(step.summary).toContain("FAILED for template `devbox`");
  expect(step.log).toContain("FAILED templates/devbox");
  expect(step.annotations[0]).toMatchObject({ level: "error", file: "templates/devbox/main.tf", line: 21 });
}

describe("the step's own result is whole", () => {
  test("with a read-only token, with one notice", async () => {
    const { github, runWith } = await pullRequest();
    github.readOnly = true;
    const step = await runWith(FAILING);
    expectWholeResult(step);
    expect(step.annotations.filter(({ level }) => level !== "error")).toEqual([
      { level: "notice", message: expect.stringContaining("may not post the status and the comments") },
    ]);
  });

  test("when GitHub is down", async () => {
    const { github, runWith } = await pullRequest();
    github.faults.push({ on: /./, reply: [503, { message: "Unavailable" }], times: Infinity });
    expectWholeResult(await runWith(FAILING));
  });

  test("without a token, when nothing is sent", async () => {
    const { github, runWith } = await pullRequest();
    expectWholeResult(await runWith(FAILING, { token: "" }));
    expect(github.requests).toEqual([]);
  });
});

test("a fault in posting does not fail a passing change", async () => {
  const { github, runWith } = await pullRequest();
  github.faults.push({ on: /./, reply: [500, {}], times: Infinity });
  expect((await runWith(reportOf(passed("shell")))).exitCode).toBe(0);
});

test("with no template changed it passes and only sets the status", async () => {
  const { github, run } = await pullRequest();
  expect((await run()).exitCode).toBe(0);
  expect(github.writes()).toHaveLength(1);
  expect(github.statuses).toMatchObject([{ state: "success", description: "No template changed" }]);
});

test.each([
  ["inconclusive", "", 0, "success", "1 template checked: 1 inconclusive"],
  ["inconclusive", "inconclusive", 1, "failure", "1 template checked: 1 inconclusive (fail-on: inconclusive)"],
  ["failed", "never", 0, "success", "1 template checked: 1 failed (fail-on: never)"],
] as const)("a verdict of %s with fail-on '%s' exits %i", async (verdict, failOn, exitCode, state, description) => {
  const { github, runWith } = await pullRequest();
  const step = await runWith(reportOf(passed("web", { verdict })), { "fail-on": failOn });
  expect([step.exitCode, step.outputs.verdict]).toEqual([exitCode, verdict]);
  expect(github.statuses).toMatchObject([{ state, description }]);
});

test.each([{ title: "Staging" }, { config: "staging.yml" }])(
  "a second use with %o does not collide",
  async (inputs) => {
    const { github, runWith } = await pullRequest();
    await runWith(FAILING);
    const before = structuredClone(github.comments);
    await runWith(reportOf(passed("devbox")), inputs);
    expect(github.comments).toMatchObject([...before, { body: expect.stringContaining("PASSED") }]);
    expect(new Set(github.statuses.map(({ context }) => context)).size).toBe(2);
  },
);

test("a misspelt label gets a suggestion", async () => {
  const labels = ["bug", LABEL, "template-guard:allow:selector-imutable", "template-guard:allow:render-error"];
  const { annotations } = await (await pullRequest(labels)).run();
  expect(annotations.map(({ message }) => message)).toEqual([
    expect.stringContaining("Did you mean `selector-immutable`?"),
    expect.stringContaining("`template-guard:allow:render-error` names no rule that can be allowed"),
  ]);
});

test("a run that cannot finish takes down earlier verdicts, and the next run restores them", async () => {
  const { github, run, runWith } = await pullRequest();
  const broken = { judge: () => Promise.reject(new SetupError("Bad settings.")) };
  await runWith(reportOf(passed("shell")));
  await run({ ...broken, inputs: { comment: "off" } });
  expect(headings(github)).toEqual(["PASSED for template shell"]);
  await run(broken);
  expect(headings(github)).toEqual([expect.stringMatching(/could not run\s+Bad settings/)]);
  await runWith(reportOf(passed("shell")));
  expect(headings(github)).toEqual(["PASSED for template shell"]);
});

describe("two runs on one commit", () => {
  test.each([
    ["passes", () => reportOf(passed("devbox"))],
    ["cannot finish", () => Promise.reject(new SetupError("No."))],
  ])("the earlier one, which %s, does not overwrite the later one", async (_, finish) => {
    const { github, run } = await pullRequest();
    await run({ runId: 1, judge: () => run({ runId: 2, judge: () => FAILING }).then(finish) });
    expect(github.statuses).toMatchObject([{ state: "failure" }]);
    expect(headings(github)).toEqual(["FAILED for template devbox", "PASSED for template shell"]);
  });

  test("the earlier one can be repeated afterwards", async () => {
    const { github, run } = await pullRequest();
    await run({ runId: 2, judge: () => FAILING });
    await github.network.clock.sleep(60_000);
    await run({ runId: 1 });
    expect(github.statuses).toMatchObject([{ state: "failure" }, { state: "success" }]);
  });
});

describe("a run that cannot finish turns a green status to error", () => {
  const throwing = (error: Error) => ({ judge: () => Promise.reject(error) });

  test.each([
    ["a bad input", { inputs: { "fail-on": "eror" } }, "Did you mean `error`?"],
    ["post mode on the wrong event", { inputs: { mode: "post" } }, "only on a `workflow_run` event"],
    ["bad settings", throwing(new SetupError(`Bad settings 💥 ${"x".repeat(200)}`)), "Bad settings"],
    ["a bug", throwing(new TypeError("boom")), "TypeError: boom"],
  ])("after %s", async (_, options, words) => {
    const { github, run } = await pullRequest();
    await run();
    const step = await run(options);
    expect([step.exitCode, step.outputs.verdict]).toEqual([2, "error"]);
    expect(step.annotations).toEqual([{ level: "error", message: expect.stringContaining(words) }]);
    expect(step.summary).toContain("The check could not run");
    expect(github.statuses).toMatchObject([{ state: "success" }, { state: "error", context: "template-guard" }]);
  });

  test("without a checkout", async () => {
    const { github, event } = await pullRequest();
    const step = await runStep(github, event, temporaryFolder());
    expect(step.annotations[0]?.message).toContain("Run `actions/checkout` first");
    expect(github.statuses).toMatchObject([{ state: "error" }]);
  });

  test("from the post step, if the main step was killed", async () => {
    const { github, run } = await pullRequest();
    const state = {};
    let whenKilled = {};
    const judge = () => {
      whenKilled = { ...state };
      return reportOf();
    };
    await run({ state, judge });
    await run({ state });
    expect(github.statuses.map((status) => status.state)).toEqual(["success"]);
    await run({ state: whenKilled });
    expect(github.statuses.map((status) => status.state)).toEqual(["success", "error"]);
  });
});

describe("annotations", () => {
  test("stay within the runner's ten, and reach every template first", () => {
    const noisy = failed(
      "noisy",
      numbered(30, () => finding()),
    );
    const annotations = annotationsOf(reportOf(noisy, failed("quiet", [finding({ file: "quiet.tf" })])));
    expect(annotations).toHaveLength(9);
    expect(annotations[1]?.file).toBe("quiet.tf");
    expect(annotations.at(-1)?.message).toContain("23 more errors");
  });

  test("leave out older and allowed findings, and never put a line of base on head", () => {
    const findings = [finding({ status: "existing" }), finding({ status: "allowed" }), finding({ inBase: true })];
    const [only, ...rest] = annotationsOf(reportOf(failed("devbox", findings)));
    expect([only?.file, rest]).toEqual([undefined, []]);
    expect(only?.message).toContain("main.tf:21 (before the change)");
  });
});
