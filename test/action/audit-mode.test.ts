import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startGitHub } from "../support/github.ts";
import { checkOut, exampleFiles } from "../support/github-origin.ts";
import { temporaryRepository } from "../support/repository.ts";
import { runStep } from "./harness.ts";

async function scheduled(side, selector) {
  const github = await startGitHub();
  const origin = temporaryRepository(exampleFiles(side));
  const sha = origin.git("rev-parse", "HEAD");
  const event = { name: "schedule", payload: {}, sha, ref: "refs/heads/main" };
  const step = await runStep(github, event, checkOut(origin, sha), { inputs: { mode: "audit", selector } });
  expect(github.requests).toEqual([]);
  return step;
}

test.each([
  ["base", "com.coder.resource=true", 1, 6],
  ["right", "com.coder.resource=true", 0, 0],
  ["base", "", 0, 0],
])("an audit of %s with the selector %j exits %i, and posts nothing", async (side, selector, exitCode, failed) => {
  const { outputs, summary, ...step } = await scheduled(side, selector);
  expect([step.exitCode, JSON.parse(outputs["failed-templates"]).length]).toEqual([exitCode, failed]);
  expect(summary).toContain("| `templates/devbox` |");
  expect(JSON.parse(readFileSync(outputs.report, "utf8")).templates).toHaveLength(6);
});

test("a bad selector is an error, which leaves the commit's status alone", async () => {
  expect(await scheduled("base", "a in b")).toMatchObject({ exitCode: 2, outputs: { verdict: "error" } });
});
