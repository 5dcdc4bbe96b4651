/** The modes that post to GitHub. Each returns the step's exit code. */

import { resolve } from "node:path";
import { SetupError } from "../core/errors.ts";
import { type Publication, publish } from "../github/publish.ts";
import { readPull } from "../github/pulls.ts";
import { statusOf } from "../github/status.ts";
import { printMarkdown } from "../report/markdown.ts";
import type { Report } from "../report/report.ts";
import { printText } from "../report/text.ts";
import { annotationsOf } from "./annotations.ts";
import { withCluster } from "./cluster.ts";
import { censusOf, runTrial } from "./coder.ts";
import type { Trigger } from "./event.ts";
import type { Inputs } from "./inputs.ts";
import { type Job, openCheckout, pullsOf, tryAsking } from "./job.ts";
import { applyLabels } from "./labels.ts";
import { deliver, SUMMARY_BYTES } from "./results.ts";
import { loadReport } from "./saved-report.ts";
import { openSides, sidesAsOf, sidesOf } from "./sides.ts";

export async function checkChange(job: Job, inputs: Inputs): Promise<number> {
  const { trigger, runner } = job;
  if (trigger.kind === "push" && trigger.deleted) {
    await present(job, inputs, { schemaVersion: 1, verdict: "passed", templates: [], reach: [] });
    return 0;
  }
  const checkout = openCheckout(job, inputs.path);
  const current = await withCurrentTarget(job);
  const sides = sidesOf(checkout, current, inputs.base);
  const { pair, trusted } = openSides(checkout, sides);
  const remark = (message: string): void => runner.annotate({ level: "notice", message });
  const report = await withCluster(job, inputs.kubeconfig, async (cluster) => {
    const judgement = { trusted, config: inputs.config, cluster, census: await censusOf(job, inputs), remark };
    const checked = await job.judge(pair, judgement);
    const withTrial = await runTrial(job, inputs, { pair, report: checked, judgement });
    return applyLabels({ ...job, trigger: current }, withTrial(checked), {
      pushed: () => checkout.commitsBetween(sides.base, sides.head),
      async checkAsOf({ commit, time }) {
        const earlier = openSides(checkout, sidesAsOf(checkout, sides, commit, time));
        const then = await job.judge(earlier.pair, { ...judgement, remark: () => {} });
        // No trial is run for an earlier commit, so a label accepts what a trial finds only until the next push.
        return commit === trigger.commit ? withTrial(then) : then;
      },
    });
  });

  await present(job, inputs, report);
  for (const annotation of annotationsOf(report)) runner.annotate(annotation);
  const { state, description } = statusOf(report, inputs.failOn);
  if (state === "failure") runner.annotate({ level: "error", message: `${description}.` });
  const pulls = await pullsOf(job);
  await post(job, inputs, report, { pulls, readText: (path) => pair.head.source(path)?.text });
  return state === "failure" ? 1 : 0;
}

/** A run that is repeated, or has waited for a runner, may name a branch that the pull request no longer targets. */
async function withCurrentTarget(job: Job): Promise<Trigger> {
  const { trigger } = job;
  if (trigger.kind !== "pull request") return trigger;
  const pull = await tryAsking(job, "the pull request", (client) => readPull(client, trigger.number));
  if (pull === undefined || pull.target.name === trigger.target.name) return trigger;
  return { ...trigger, target: pull.target, addedLabel: undefined };
}

/** The event, not the report, says which commit and pull request it is for. The run that checked has the verdict. */
export async function postSaved(job: Job, inputs: Inputs): Promise<number> {
  const { trigger, client, runner, workflow } = job;
  if (trigger.kind !== "workflow run") throw new SetupError("`mode: post` works only on a `workflow_run` event.");
  if (client === undefined) throw new SetupError("`mode: post` needs a `token`.");
  const pulls = await pullsOf(job);
  if (pulls.length === 0) {
    runner.annotate({
      level: "notice",
      message: "No open pull request is at that run's commit, so nothing is posted.",
    });
    return 0;
  }
  const report = await loadReport(resolve(workflow.workspace, inputs.report));
  await present(job, inputs, report);
  await post(job, inputs, report, { pulls });
  return 0;
}

/** All that needs no token. It comes before any posting, so that no fault of GitHub's can lose it. */
async function present(job: Job, { title }: Inputs, report: Report): Promise<void> {
  const { trigger, repositoryUrl } = job;
  const onPull = trigger.kind === "pull request";
  const headCommit = onPull ? trigger.commit : undefined;
  const options = { title, repositoryUrl, headCommit, offerLabels: onPull, maxBytes: SUMMARY_BYTES };
  await deliver(job, report, { text: printText(report, { color: false }), markdown: printMarkdown(report, options) });
}

async function post(
  { client, runner, place, repositoryUrl }: Job,
  { failOn, comment, title }: Inputs,
  report: Report,
  where: Pick<Publication, "pulls" | "readText">,
): Promise<void> {
  if (client === undefined) return;
  const remarks = await publish(client, report, { place, repositoryUrl, failOn, comment, title, ...where });
  for (const remark of remarks) runner.annotate(remark);
}
