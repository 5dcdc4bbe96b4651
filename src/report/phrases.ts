/** Wording that every printer shares. The results are prose as in a report: plain text with `code spans`. */
import { canBeAllowed } from "../core/rule-ids.ts";
import { code, count, listOf } from "../core/wording.ts";
import { WORST_FIRST } from "./gate.ts";
import type { ChangeReport, Finding, ReachReport, Report, TemplateReport } from "./report.ts";

/** A pull-request label of this and a rule's id allows that rule's findings. */
export const ALLOW_LABEL = "template-guard:allow:";

const ACTIONS: Readonly<Record<ChangeReport["action"], string>> = {
  create: "is created",
  update: "is updated in place",
  replace: "is replaced",
  delete: "is deleted",
  rejected: "is refused",
  unknown: "is in doubt",
};

/** `6 templates checked: 5 failed, 1 passed` */
export function tally({ templates }: Pick<Report, "templates">): string {
  if (templates.length === 0) return "No template changed";
  const parts = WORST_FIRST.flatMap((verdict) => {
    const amount = templates.filter((template) => template.verdict === verdict).length;
    return amount === 0 ? [] : [`${amount} ${verdict}`];
  });
  return `${count(templates.length, "template")} checked: ${parts.join(", ")}`;
}

export function commitsChecked({ base, head }: Pick<Report, "base" | "head">): string | undefined {
  if (base === undefined) return undefined;
  return `checked ${head === undefined ? "the work tree" : shortCommit(head)} against ${shortCommit(base)}`;
}

function shortCommit(commit: string): string {
  return code(commit.slice(0, 7));
}

/** Names the objects of one template, with their namespaces where those differ. */
export function objectNamer(changes: readonly ChangeReport[]): (change: ChangeReport) => string {
  const isSpread = new Set(changes.flatMap(({ namespace }) => namespace ?? [])).size > 1;
  return ({ kind, name, namespace }) => `${kind} ${code(name)}${isSpread && namespace ? ` in ${code(namespace)}` : ""}`;
}

export function describeChange(change: ChangeReport, name: (change: ChangeReport) => string): string {
  const { address, action, restartsPods, destroysData } = change;
  const object = `${name(change)}${address === undefined ? "" : ` (${code(address)})`}`;
  const pods = action === "delete" ? "pods stop" : "pods restart";
  const effects = [...(restartsPods ? [pods] : []), ...(destroysData ? ["its data is lost"] : [])];
  return [`${object} ${ACTIONS[action]}`, ...effects].join("; ");
}

export function describeReach({ selector, lost, gained }: ReachReport): string[] {
  return [
    ...lost.map((workload) => `${code(selector)} no longer selects ${code(workload)}`),
    ...gained.map((workload) => `${code(selector)} now selects ${code(workload)}`),
  ];
}

export function placeOf({ file, line }: Finding): string {
  return `${file}:${line}`;
}

/** What a reader must know about the place to find it, with a leading space, or nothing. */
export function placeCaveat({ inBase, approximate }: Finding): string {
  const caveats = [...(inBase ? ["before the change"] : []), ...(approximate ? ["approximate"] : [])];
  return caveats.length === 0 ? "" : ` (${caveats.join(", ")})`;
}

/** A finding's first sentence, and the rest. Where real workspaces have it, their number comes first. */
export function storyOf({ headline, message, workspaces }: Finding): { headline: string; explanation: string } {
  if (workspaces && workspaces.affected > 0)
    return { headline: workspaces.headline, explanation: `${message} ${workspaces.detail}`.trim() };
  const rest = message.startsWith(headline) ? message.slice(headline.length) : message;
  return { headline, explanation: `${rest} ${workspaces?.headline ?? ""}`.trim() };
}

/** All of `storyOf` as one text. */
export function fullMessage(finding: Finding): string {
  const { headline, explanation } = storyOf(finding);
  return finding.workspaces ? `${headline} ${explanation}` : finding.message;
}

/** What to do about a finding, or why nothing need be done. */
export function adviceOn({ status, waiver, remedy }: Finding): { lead: string; text: string } {
  return status === "allowed" && waiver ? { lead: "Reason:", text: waiver.reason } : { lead: "Fix:", text: remedy };
}

export function labelOffer({ findings }: TemplateReport): string | undefined {
  const open = findings.filter(({ status, rule }) => status === "new" && canBeAllowed(rule));
  const labelsFor = (some: readonly Finding[]): string | undefined => {
    const labels = [...new Set(some.map(({ rule }) => code(ALLOW_LABEL + rule)))];
    return labels.length === 0
      ? undefined
      : `${labels.length === 1 ? "label" : "labels"} ${listOf(labels, labels.length)}`;
  };
  const toAdd = labelsFor(open.filter(({ severity, beyondLabel }) => severity === "error" && !beyondLabel));
  const toRenew = labelsFor(open.filter(({ beyondLabel }) => beyondLabel));
  const offers = [
    toAdd && `Meant to do this? Add the ${toAdd}.`,
    toRenew &&
      `A label accepts only what the pull request had when it was added. To accept this too, remove and add again the ${toRenew}.`,
  ];
  return offers.filter(Boolean).join(" ") || undefined;
}

export function notesOf({ previousPath, deployment, notes }: TemplateReport): readonly string[] {
  if (previousPath === undefined) return notes;
  // A named deployment may only have been given another source.
  const from = deployment === undefined ? "The template moved here from" : "In base, this deployment comes from";
  return [`${from} ${code(previousPath)}.`, ...notes];
}

/** The last segment of a template's path, and as many more as tell it apart from the others. */
export function shortestName(path: string, allPaths: readonly string[]): string {
  const segments = path.split("/");
  for (let length = 1; length < segments.length; length++) {
    const name = segments.slice(-length).join("/");
    if (!allPaths.some((other) => other !== path && `/${other}`.endsWith(`/${name}`))) return name;
  }
  return path;
}
