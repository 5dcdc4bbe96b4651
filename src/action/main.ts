import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { context } from "@actions/github";
import { defaults } from "@actions/github/lib/utils";
import type { Json } from "../core/json.ts";
import { runAction } from "./run.ts";
import { workflowRunner } from "./runner.ts";

void runAction({
  workflow: {
    event: { name: context.eventName, payload: context.payload as Json, sha: context.sha, ref: context.ref },
    repository: context.repo,
    serverUrl: context.serverUrl,
    apiUrl: context.apiUrl,
    runId: context.runId,
    workspace: process.env.GITHUB_WORKSPACE ?? ".",
    temporaryFolder: process.env.RUNNER_TEMP ?? tmpdir(),
    env: process.env,
  },
  runner: workflowRunner,
  // This `fetch` goes through the runner's proxy, if it has one.
  network: { clock: { now: Date.now, sleep }, fetch: defaults.request?.fetch },
  judge: async (pair, judgement) => (await import("./judge.ts")).judge(pair, judgement),
}).then((code) => {
  process.exitCode = code;
});
