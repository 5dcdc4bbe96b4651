/** An allow label accepts the findings that its pull request had when it was added, there and once it is merged. */
import { SetupError } from "../core/errors.ts";
import { canBeAllowed, RULE_IDS, type RuleId } from "../core/rule-ids.ts";
import { didYouMean } from "../core/suggest.ts";
import { code } from "../core/wording.ts";
import { type Labelling, labellingOf } from "../github/label-history.ts";
import { type PullState, pullsMergedBy, readPull } from "../github/pulls.ts";
import { withLabels } from "../report/build/labels.ts";
import { ALLOW_LABEL } from "../report/phrases.ts";
import type { Report } from "../report/report.ts";
import { type Job, tryAsking } from "./job.ts";

const ALLOWABLE = RULE_IDS.filter(canBeAllowed);

export interface History {
  /** The commits that a push added to its branch. */
  pushed(): string[];
  /** The report that the pull request would have had then. */
  checkAsOf(labelling: Labelling): Promise<Report>;
}

interface Label {
  readonly name: string;
  /** Unset if GitHub could not be asked, so that only the event names the label. */
  readonly pull: PullState | undefined;
}

export async function applyLabels(job: Job, report: Report, history: History): Promise<Report> {
  const open = report.templates.flatMap(({ findings }) => findings.filter(({ status }) => status === "new"));
  if (job.trigger.kind === "push" && open.length === 0) return report;
  const numbers = await pullsBehind(job, history);
  const grants = [];
  for (const label of await currentLabels(job, numbers)) {
    const rule = ruleOf(job, label.name);
    if (rule === undefined || !open.some((finding) => finding.rule === rule)) continue;
    grants.push({ label, rule, seen: await reportWhenAdded(job, label, report, history) });
  }
  if (grants.length === 0) return report;
  // Checking an earlier commit takes time, in which a label may have been removed.
  const remaining = await currentLabels(
    job,
    numbers,
    grants.map(({ label }) => label),
  );
  const remains = ({ name, pull }: Label): boolean =>
    remaining.some((each) => each.name === name && each.pull?.number === pull?.number);
  return withLabels(
    report,
    grants.filter(({ label }) => remains(label)),
  );
}

async function pullsBehind(job: Job, history: History): Promise<number[]> {
  const { trigger } = job;
  if (trigger.kind !== "push") return "number" in trigger && trigger.number !== undefined ? [trigger.number] : [];
  return (await tryAsking(job, "the merged pull requests", (client) => pullsMergedBy(client, history.pushed()))) ?? [];
}

/** `known` stands in if GitHub cannot be asked. */
async function currentLabels(job: Job, numbers: readonly number[], known = labelsInEvent(job)): Promise<Label[]> {
  const labels = await tryAsking(job, "the pull request's current labels", async (client) => {
    const pulls: PullState[] = [];
    for (const number of numbers) pulls.push(await readPull(client, number));
    return pulls.flatMap((pull) => pull.labels.map((name) => ({ name, pull })));
  });
  return labels ?? known;
}

function labelsInEvent({ trigger }: Job): Label[] {
  return trigger.kind === "pull request" ? trigger.labels.map((name) => ({ name, pull: undefined })) : [];
}

function ruleOf({ runner }: Job, label: string): RuleId | undefined {
  if (!label.toLowerCase().startsWith(ALLOW_LABEL)) return undefined;
  const name = label.slice(ALLOW_LABEL.length).trim().toLowerCase();
  const rule = ALLOWABLE.find((id) => id === name);
  if (rule !== undefined) return rule;
  const message = `The label ${code(label)} names no rule that can be allowed.${didYouMean(name, ALLOWABLE)}`;
  runner.annotate({ level: "warning", message });
  return undefined;
}

/** Unset, with a warning, if that cannot be known. */
async function reportWhenAdded(
  job: Job,
  { name, pull }: Label,
  report: Report,
  history: History,
): Promise<Report | undefined> {
  const { trigger, runner } = job;
  if (trigger.kind === "pull request" && trigger.addedLabel === name) return report;
  const warn = (cause: string): undefined => {
    runner.annotate({ level: "warning", message: `The label ${code(name)} accepts nothing, because ${cause}` });
  };
  const labelling = pull && (await tryAsking(job, "the label's history", (client) => labellingOf(client, pull, name)));
  if (labelling === undefined)
    return warn("GitHub could not be asked when it was added. That takes a token with `pull-requests: read`.");
  if (typeof labelling === "string") return warn(`${labelling}. Remove it and add it again.`);
  try {
    return await history.checkAsOf(labelling);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return warn(`the commit that it was added at could not be checked. ${error.message}`);
  }
}
