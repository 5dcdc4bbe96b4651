import { expect, test } from "vitest";
import { IDLE } from "../../scripts/coder-stand-in/deployment.ts";
import { judge } from "../../src/action/judge.ts";
import { coderInputs, edited, exampleTemplate, fromOwnRepository, inDirectory, startCoder } from "../support/coder.ts";
import { startGitHub } from "../support/github.ts";
import { addLabel, checkOut, commitTo, pullRequestEvent } from "../support/github-origin.ts";
import { temporaryRepository } from "../support/repository.ts";
import { runStep } from "./harness.ts";

const JAVA = exampleTemplate("right", "java");

async function setUp(edit: [string, string] = ["Memory in GiB", "Memory"]) {
  const [github, coder] = [await startGitHub(), await startCoder()];
  const version = coder.deploy("java", JAVA);
  coder.seed(version, "someone", "box", { disk: "50" });
  const origin = temporaryRepository(inDirectory("templates/java", JAVA));
  commitTo(origin, "feature", inDirectory("templates/java", edited(JAVA, edit)));
  const run = (inputs = {}, alter = fromOwnRepository, checkedOut?: string) => {
    const event = alter(pullRequestEvent(origin, github));
    const all = { ...coderInputs(coder), ...inputs };
    return runStep(github, event, checkOut(origin, checkedOut ?? event.sha, []), { judge, inputs: all });
  };
  return {
    github,
    coder,
    origin,
    version,
    run,
    writes: () => coder.requests.filter((line) => !line.startsWith("GET")),
  };
}

test("a fork's change is checked without Coder, and a trial is off by default", async () => {
  const { coder, run, writes } = await setUp();
  expect([(await run({ trial: "true" }, (event) => event)).exitCode, coder.requests]).toEqual([0, []]);
  expect([(await run()).exitCode, writes()]).toEqual([0, []]);
  expect(coder.requests).not.toEqual([]);
});

test("no trial runs in a merge queue, or on a commit that the event does not name", async () => {
  const { origin, run, writes } = await setUp();
  const [main, feature] = origin.git("rev-parse", "main", "feature").split("\n");
  const queued = (event) => ({
    ...event,
    name: "merge_group",
    payload: { merge_group: { base_sha: main, head_sha: event.sha } },
  });
  const manual = () => ({ name: "workflow_dispatch", payload: {}, sha: main, ref: "refs/heads/main" });
  for (const { exitCode, annotations } of [
    await run({ trial: "true" }, queued),
    await run({ trial: "true", base: main }, manual, feature),
  ]) {
    expect([exitCode, annotations[0].message]).toEqual([0, expect.stringContaining("No trial runs")]);
  }
  expect(writes()).toEqual([]);
});

test("an allow label holds when more workspaces are hit", async () => {
  const { github, coder, version, run } = await setUp(['name         = "disk"', 'name         = "size"']);
  expect((await run()).exitCode).toBe(1);
  await addLabel(github, "template-guard:allow:data-loss");
  coder.seed(version, "other", "box", { disk: "70" });
  expect((await run()).exitCode).toBe(0);
  expect(github.comments[0].body).toContain("2 of 2 workspaces lose");
});

test("an allow label accepts what only the trial finds, without a second trial in the same run", async () => {
  const { github, coder, run, writes } = await setUp();
  coder.provisioner = async (build) => {
    await IDLE(build);
    build.log = ["aws_ebs_volume.home: Plan to delete", "Plan: 0 to add, 0 to change, 1 to destroy."];
  };
  expect((await run({ trial: "true" })).exitCode).toBe(1);
  await addLabel(github, "template-guard:allow:data-loss");
  expect((await run({ trial: "true" })).exitCode).toBe(0);
  expect(writes().filter((line) => line === "POST /users/me/workspaces")).toHaveLength(2);
});
