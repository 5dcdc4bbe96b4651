/** The Action's use of a Coder server: counting workspaces, the trial, and cleaning up after one in the post step. */
import type { Access } from "../coder-api/connection.ts";
import { SetupError } from "../core/errors.ts";
import { interruptibly } from "../core/interrupt.ts";
import type { Census } from "../flows/census.ts";
import { mayBeFork, mayBeTried } from "../github/fork.ts";
import type { Report } from "../report/report.ts";
import type { TreePair } from "../source/tree.ts";
import type { Inputs } from "./inputs.ts";
import type { Job, Judgement } from "./job.ts";

/** What the post step needs to find all that the trial made. */
const STATE = "trial";

interface Begun {
  readonly run: string;
  readonly templates: readonly string[];
}

function accessOf({ runner, coderToken: token }: Job): Access {
  if (token === "") throw new SetupError("The input `coder-url` needs a `coder-token`.");
  return { url: runner.input("coder-url"), token, progress: runner.log };
}

/** Undefined without `coder-url`. A fork could learn stored values from the counts, so it gets none. */
export async function censusOf(job: Job, { coderUrl }: Inputs): Promise<Census | undefined> {
  const { workflow, runner } = job;
  if (coderUrl === undefined) return undefined;
  if (mayBeFork(workflow.event, repositoryOf(job))) {
    runner.annotate({ level: "notice", message: "Coder is not asked about a change that may come from a fork." });
    return undefined;
  }
  const { Reader } = await import("../coder-api/reader.ts");
  return { server: new Reader(accessOf(job)), progress: runner.log };
}

/** Runs the trial, if it is asked for and allowed. The result adds it to a report. */
export async function runTrial(
  job: Job,
  inputs: Inputs,
  { pair, report, judgement }: { pair: TreePair; report: Report; judgement: Judgement },
): Promise<(report: Report) => Report> {
  const { workflow, runner, trigger, place } = job;
  if (!inputs.trial) return (same) => same;
  // With `base`, head is whatever the workflow checked out, and the event vouches only for its own commits.
  const isEventsCode =
    inputs.base === undefined || [trigger.commit, workflow.event.sha].includes(pair.headCommit ?? "");
  if (!isEventsCode || !mayBeTried(workflow.event, repositoryOf(job))) {
    const message = "No trial runs for a fork, or for an event that hides where its code comes from.";
    runner.annotate({ level: "notice", message });
    return (same) => same;
  }
  if (inputs.coderUrl === undefined) throw new SetupError("The input `trial` needs a `coder-url`.");
  const [{ Writer }, { trial }, { newRun }, { settingsOfChange }] = await Promise.all([
    import("../coder-api/writer.ts"),
    import("../flows/trial.ts"),
    import("../flows/trial/names.ts"),
    import("../flows/check-change.ts"),
  ]);
  const subject = trigger.kind === "pull request" ? trigger.number : workflow.event.ref;
  const { GITHUB_WORKFLOW, GITHUB_JOB } = workflow.env;
  const run = newRun([job.repositoryUrl, GITHUB_WORKFLOW, GITHUB_JOB, place.context, subject].join("\n"));
  const templates: string[] = [];
  const options = {
    run,
    server: new Writer(accessOf(job)),
    settings: await settingsOfChange(pair, { trusted: judgement.trusted, file: judgement.config, remark: () => {} }),
    minutes: inputs.trialMinutes,
    progress: runner.log,
    onTemplate(id: string): void {
      templates.push(id);
      runner.saveState(STATE, JSON.stringify({ run: run.id, templates } satisfies Begun));
    },
  };
  return interruptibly((signal) => trial(pair, report, { ...options, signal }));
}

/** The main step cleans up too, unless it is killed. Returns the post step's exit code. */
export async function cleanUpAfterTrial(job: Job): Promise<number> {
  const { runner } = job;
  if (runner.state(STATE) === "") return 0;
  const { run, templates }: Begun = JSON.parse(runner.state(STATE));
  const { Writer } = await import("../coder-api/writer.ts");
  const { cleanUp } = await import("../flows/trial/clean-up.ts");
  const left = await cleanUp(new Writer(accessOf(job)), templates, ({ id }) => id === run);
  for (const message of left) runner.annotate({ level: "error", message });
  return left.length > 0 ? 1 : 0;
}

function repositoryOf({ workflow: { repository } }: Job): string {
  return `${repository.owner}/${repository.repo}`;
}
