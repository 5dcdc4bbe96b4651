import { SetupError } from "../core/errors.ts";
import { code } from "../core/wording.ts";
import { describeFault, faultOf } from "../github/faults.ts";
import { publishFailure } from "../github/publish.ts";
import { printFailure } from "../report/markdown.ts";
import { cleanUpAfterTrial } from "./coder.ts";
import { readInputs } from "./inputs.ts";
import { type Job, jobIn, pullsOf, type Surroundings, tryAsking } from "./job.ts";
import { checkChange, postSaved } from "./modes.ts";
import { prepareFetching } from "./remote.ts";
import { summarize } from "./results.ts";

/** Runs the main step, or the `post` step that follows it at the end of the job. Returns the exit code. */
export async function runAction(surroundings: Surroundings): Promise<number> {
  const job = jobIn(surroundings);
  const { runner } = job;
  if (runner.state("started")) {
    const exitCode = await cleanUpAfterTrial(job);
    if (!runner.state("finished")) await postFailure(job, "It was stopped before it finished.");
    return exitCode;
  }
  runner.saveState("started", String(job.place.startedAt));
  const exitCode = await runMode(job).catch((error: unknown) => reportFailure(job, error));
  runner.saveState("finished", "true");
  return exitCode;
}

async function runMode(job: Job): Promise<number> {
  const inputs = readInputs(job.runner);
  if (inputs.mode !== "post") prepareFetching(job);
  if (inputs.mode === "audit") return (await import("./audit-mode.ts")).auditCheckout(job, inputs);
  return inputs.mode === "post" ? postSaved(job, inputs) : checkChange(job, inputs);
}

async function reportFailure(job: Job, error: unknown): Promise<number> {
  const { runner } = job;
  const reason = reasonOf(error);
  if (error instanceof Error && !(error instanceof SetupError)) runner.log(error.stack ?? "");
  runner.annotate({ level: "error", message: reason });
  runner.output("verdict", "error");
  runner.output("failed-templates", "[]");
  await summarize(job, printFailure(reason));
  await postFailure(job, reason);
  return 2;
}

function reasonOf(error: unknown): string {
  if (error instanceof SetupError) return error.message;
  if (faultOf(error) !== undefined) return `A request to GitHub failed: ${code(describeFault(error))}.`;
  return `template-guard met a bug of its own, ${code(String(error))}. Please report it, with the job's log.`;
}

async function postFailure(job: Job, reason: string): Promise<void> {
  const { client, place, runner } = job;
  if (client === undefined) return;
  const pulls = (await tryAsking(job, "the pull request", () => pullsOf(job))) ?? [];
  // Not through `readInputs`, which may be what failed.
  const comment = runner.input("comment") === "off" ? "off" : "per-template";
  for (const { message } of await publishFailure(client, reason, { place, pulls, comment })) runner.log(message);
}
