import { SetupError } from "../core/errors.ts";
import { code } from "../core/wording.ts";
import { describeFault, faultOf } from "../github/faults.ts";
import { setStatus } from "../github/status.ts";
import { printFailure } from "../report/markdown.ts";
import { readInputs } from "./inputs.ts";
import { type Job, jobIn, type Surroundings } from "./job.ts";
import { checkChange, postSaved } from "./modes.ts";
import { prepareFetching } from "./remote.ts";
import { summarize } from "./results.ts";

/** Runs the main step, or the `post` step that follows it at the end of the job. Returns the exit code. */
export async function runAction(surroundings: Surroundings): Promise<number> {
  const job = jobIn(surroundings);
  const { runner } = job;
  if (runner.state("started")) {
    if (!runner.state("finished")) await setErrorStatus(job, "The check was stopped before it finished.");
    return 0;
  }
  runner.saveState("started", "true");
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
  await setErrorStatus(job, `The check could not run. ${reason}`);
  return 2;
}

function reasonOf(error: unknown): string {
  if (error instanceof SetupError) return error.message;
  if (faultOf(error) !== undefined) return `A request to GitHub failed: ${code(describeFault(error))}.`;
  return `template-guard met a bug of its own, ${code(String(error))}. Please report it, with the job's log.`;
}

/** An earlier run may have left this commit green. */
async function setErrorStatus({ client, place, runner }: Job, description: string): Promise<void> {
  if (client === undefined) return;
  await setStatus(client, place, { state: "error", description }).catch((error: unknown) =>
    runner.log(`Could not post the status: ${describeFault(error)}`),
  );
}
