import type { Event } from "../../src/action/event.ts";
import type { Judgement } from "../../src/action/job.ts";
import { judge as realJudge } from "../../src/action/judge.ts";
import { runAction } from "../../src/action/run.ts";
import type { Annotation } from "../../src/action/runner.ts";
import type { Report } from "../../src/report/report.ts";
import type { TreePair } from "../../src/source/tree.ts";
import { reportOf } from "../report/builders.ts";
import { REPOSITORY, type StandIn, startGitHub, TOKEN } from "../support/github.ts";
import { checkOut, commitTo, GIT_ENV, pullRequestEvent } from "../support/github-origin.ts";
import { temporaryFolder, temporaryRepository } from "../support/repository.ts";

interface Options {
  readonly inputs?: Record<string, string>;
  readonly runId?: number;
  readonly state?: Record<string, string>;
  readonly env?: Record<string, string>;
  readonly judge?: (pair: TreePair, judgement: Judgement) => Report | Promise<Report>;
}

/** Runs the Action in this process, and records what it asks the checker and tells the runner. */
export async function runStep(github: StandIn, event: Event, workspace: string, options: Options = {}) {
  const { inputs = {}, state = {}, judge = () => reportOf() } = options;
  const seen = {
    outputs: {} as Record<string, string>,
    annotations: [] as Annotation[],
    log: "",
    summary: "",
    asked: undefined as ({ pair: TreePair } & Judgement) | undefined,
  };
  const { serverUrl, apiUrl, network } = github;
  const folders = { workspace, temporaryFolder: temporaryFolder() };
  const exitCode = await runAction({
    workflow: {
      event,
      repository: REPOSITORY,
      serverUrl,
      apiUrl,
      runId: options.runId ?? 1,
      ...folders,
      env: { ...GIT_ENV, ...options.env },
    },
    network,
    runner: {
      input: (name) => ({ token: TOKEN, ...inputs })[name] ?? "",
      output: (name, value) => Object.assign(seen.outputs, { [name]: value }),
      log: (text) => Object.assign(seen, { log: `${seen.log}${text}\n` }),
      annotate: (annotation) => seen.annotations.push(annotation),
      summarize: async (summary) => void Object.assign(seen, { summary }),
      mask: () => {},
      state: (name) => state[name] ?? "",
      saveState: (name, value) => Object.assign(state, { [name]: value }),
    },
    async judge(pair, judgement) {
      seen.asked ??= { pair, ...judgement };
      return judge(pair, judgement);
    },
  });
  return { exitCode, ...seen, changed: [...(seen.asked?.pair.changed ?? [])].sort() };
}

/** A pull request whose every push runs the Action with the real check. */
export async function openPullRequest(base, inputs = {}) {
  const github = await startGitHub();
  const origin = temporaryRepository(base);
  const push = (files) => {
    commitTo(origin, "feature", files);
    const event = pullRequestEvent(origin, github);
    return runStep(github, event, checkOut(origin, event.sha), { inputs, judge: realJudge });
  };
  return { github, origin, push };
}
