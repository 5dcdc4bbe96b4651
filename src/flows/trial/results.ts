/** Adds a trial's outcome to its template's report: rows for the table, and findings for what the check had missed. */
import type { Settings } from "../../config/settings.ts";
import { RANK, type RuleId } from "../../core/rule-ids.ts";
import { code, count, listOf } from "../../core/wording.ts";
import type { Destroyed } from "../../deployers/coder/server/plan-log.ts";
import type { Gap } from "../../model/gap.ts";
import { byImportance, withFurtherGaps } from "../../report/build/reach.ts";
import type { CheckResult, Finding, TemplateReport } from "../../report/report.ts";
import { isUp, type Outcome, type Update } from "./steps.ts";

const UNFORESEEN = "This contradicts the check, which did not predict it.";
const READ_THE_LOG = "Read the log that the table links to.";
const PAST = { replace: "replaced", delete: "deleted" } as const;

export interface Trial {
  readonly outcome: Outcome;
  /** What could not be cleaned up, as sentences. */
  readonly leftovers: readonly string[];
  /** Where its findings point. */
  readonly file: string;
}

interface Fault extends Pick<Finding, "rule" | "headline" | "remedy" | "object"> {
  readonly detail?: string;
  /** Whether a finding of the check is about the same thing. */
  isLike(finding: Finding): boolean;
}

interface Result {
  readonly summary: string;
  readonly rows?: readonly CheckResult[];
  readonly faults?: readonly Fault[];
  readonly gaps?: readonly Gap[];
}

/** Waivers are not yet applied to the findings that it adds. */
export function withTrial(report: TemplateReport, trial: Trial, settings: Settings): TemplateReport {
  const { outcome, leftovers, file } = trial;
  const { summary, rows = [], faults = [], gaps = [] } = resultOf(outcome, report);
  const added = faults.flatMap((fault) => findingFor(fault, report, file, settings) ?? []);
  const checks = [...report.checks, { name: "Trial", result: summary, link: outcome.link }, ...rows];
  const allGaps = [
    ...gaps,
    ...leftovers.map((reason) => gap(reason, "Remove it on Coder. The next trial tries again too.")),
  ];
  const findings = [...report.findings, ...added].sort(byImportance);
  return withFurtherGaps({ ...report, checks, findings }, allGaps, settings);
}

function gap(reason: string, remedy: string): Gap {
  return { reason, remedy, range: undefined, mayHideObjects: false };
}

/** None if the check already says it, so that one waiver or label accepts both. */
function findingFor(fault: Fault, report: TemplateReport, file: string, { severities }: Settings): Finding | undefined {
  const { rule, headline, detail, remedy, object } = fault;
  const severity = severities[rule] ?? "error";
  if (severity === "off") return undefined;
  const alike = report.findings.filter(fault.isLike);
  if (alike.some((each) => RANK[each.severity] >= RANK[severity] || each.status !== "new")) return undefined;
  const message = [headline, detail, alike.length === 0 && UNFORESEEN].filter(Boolean).join(" ");
  const place = { file, line: 1, approximate: true };
  return { rule, severity, status: "new", headline, message, remedy, ...place, object, scenario: "trial" };
}

function ofRules(...rules: RuleId[]): Fault["isLike"] {
  return ({ rule }) => rules.includes(rule);
}

function resultOf(outcome: Outcome, report: TemplateReport): Result {
  switch (outcome.type) {
    case "undecided":
      return { summary: "not finished", gaps: [gap(`The trial has no result. ${outcome.reason}`, outcome.remedy)] };
    case "imported only":
      return { summary: `imported only, because ${outcome.because}; no workspace was built`, rows: refuted(report) };
    case "import refused": {
      const headline = "In the trial, Coder refused to import the template.";
      const isLike: Fault["isLike"] = (each) => each.status !== "existing" && stopsImport(each);
      const fault = { headline, detail: `It said ${outcome.reason}.`, remedy: READ_THE_LOG, isLike };
      return { summary: "the import failed", faults: [{ rule: "push-refused", ...fault }] };
    }
    case "update refused": {
      const headline = "In the trial, Coder refused to update the workspace.";
      const remedy = "Keep accepting the parameter values that the active version gives a workspace.";
      const isLike = ofRules("workspace-blocked");
      // The check can tell whether an owner's answer lifts the refusal, and Coder's reply does not.
      return report.findings.some(isLike)
        ? {
            summary: "the update was refused, as predicted",
            gaps: [gap(`${headline} Its effects are not known.`, remedy)],
          }
        : {
            summary: "the update was refused",
            faults: [{ rule: "workspace-blocked", headline, detail: outcome.reason, remedy, isLike }],
          };
    }
    case "updated":
      return resultOfUpdate(outcome, report);
  }
}

function stopsImport({ rule }: Finding): boolean {
  return rule === "push-refused" || rule === "render-error" || rule === "schema-invalid";
}

function resultOfUpdate(update: Update, report: TemplateReport): Result {
  const { from, hasFailed, wasStopped, log } = update;
  const destroyed = log.destroyed.map((each) => withKnownRole(each, report));
  const agent = hasFailed ? undefined : agentResult(update);
  const unknown = destroyed.filter(({ role, address }) => role === "container" && !isPredicted(address, report));
  const failure: Fault = {
    rule: "rollout-hazard",
    headline: "In the trial, the build that updates the workspace failed.",
    remedy: READ_THE_LOG,
    isLike: ({ rule, status }) => status !== "existing" && FAIL_A_BUILD.includes(rule),
  };
  const deed = `${wasStopped ? "stopped and updated" : "updated"} a workspace from version ${code(from)}`;
  return {
    summary: hasFailed ? `the update from version ${code(from)} failed` : deed,
    rows: [
      ...planRows(destroyed, update),
      ...(agent ? [{ name: "Trial: agent", result: agent.summary }] : []),
      ...(hasFailed ? [] : refuted(report, update)),
    ],
    faults: [
      ...destroyed.flatMap((each) => faultOf(each, report, hasFailed) ?? []),
      ...(agent?.faults ?? (hasFailed ? [failure] : [])),
    ],
    gaps: [
      ...(agent?.gaps ?? []),
      ...(log.isWhole || hasFailed
        ? []
        : [gap("The trial's log does not hold the whole plan, so more may have been destroyed.", READ_THE_LOG)]),
      ...unknown.map(({ address, action }) =>
        gap(`In the trial, ${code(address)} was ${PAST[action]}, and it may hold data. ${UNFORESEEN}`, READ_THE_LOG),
      ),
    ],
  };
}

const FAIL_A_BUILD: readonly RuleId[] = [
  "render-error",
  "schema-invalid",
  "selector-mismatch",
  "immutable-field",
  "label-invalid",
  "name-invalid",
  "name-collision",
  "rollout-hazard",
];

/** A resource's type does not always show that it holds data. */
function withKnownRole(destroyed: Destroyed, { changes }: TemplateReport): Destroyed {
  const holdsData = changes.some(({ address, destroysData }) => address === destroyed.address && destroysData);
  return holdsData ? { ...destroyed, role: "data" } : destroyed;
}

function isPredicted(wanted: string, { changes }: TemplateReport): boolean {
  return changes.some(({ address, action }) => address === wanted && (action === "replace" || action === "delete"));
}

function planRows(destroyed: readonly Destroyed[], { log, hasFailed, wasStopped }: Update): CheckResult[] {
  const list = (some: readonly Destroyed[]): string =>
    listOf(some.map(({ address, action }) => `${code(address)} ${hasFailed ? "to be " : ""}${PAST[action]}`));
  const [lost, others] = [
    destroyed.filter(({ role }) => role === "data"),
    destroyed.filter(({ role }) => role !== "data"),
  ];
  const kept = log.keptDisks > 0 ? `${count(log.keptDisks, "volume")} kept` : "none destroyed";
  const nothing = `nothing replaced or deleted${wasStopped ? " after the stop" : ""}`;
  const isSure = log.isWhole && !hasFailed;
  return [
    {
      name: "Trial: objects",
      result: list(others) || (isSure ? (lost.length > 0 ? "nothing else destroyed" : nothing) : ""),
    },
    { name: "Trial: volumes", result: list(lost) || (isSure ? kept : "") },
  ].filter(({ result }) => result !== "");
}

function faultOf({ address, action, role }: Destroyed, report: TemplateReport, hasFailed: boolean): Fault | undefined {
  const about =
    (...rules: RuleId[]): Fault["isLike"] =>
    (each) =>
      each.object === address && rules.includes(each.rule);
  const event = `In the trial, ${code(address)} was ${hasFailed ? "to be " : ""}${PAST[action]}`;
  const remedy = `${READ_THE_LOG} If this is meant, allow this rule for the change.`;
  const fault: Fault | undefined =
    role === "data"
      ? { rule: "data-loss", headline: `${event}, which loses its data.`, remedy, isLike: about("data-loss") }
      : role === "workload" && action === "replace"
        ? {
            rule: "immutable-field",
            headline: `${event}, which stops all its pods at once.`,
            remedy,
            isLike: about("selector-immutable", "immutable-field", "unstable-identity"),
          }
        : undefined;
  // What the check predicts and no rule objects to is harmless, as when a retained volume is only released.
  const isHarmless = fault && isPredicted(address, report) && !report.findings.some(fault.isLike);
  return fault && !isHarmless ? { ...fault, object: address } : undefined;
}

function agentResult({ agents: { before, after } }: Update): Result {
  const failing = (summary: string, headline: string): Result => {
    const isLike: Fault["isLike"] = ({ rule, status }) => rule === "agent-wiring" && status !== "existing";
    const remedy = "Check that the pod can start, and that it gets the agent's token and init script.";
    return { summary, faults: [{ rule: "agent-wiring", headline: `In the trial, ${headline}`, remedy, isLike }] };
  };
  if (after.length === 0)
    return before.length === 0
      ? { summary: "not checked: the workspace has none" }
      : failing("gone", "the update left the workspace without an agent.");
  const lost = after.find(({ status }) => status === "timeout" || status === "disconnected");
  if (lost) return failing("did not come back", `the agent ${code(lost.name)} did not come back after the update.`);
  if (!after.every(isUp)) {
    const reason = "The trial's time limit passed before the agent was back and ready.";
    return { summary: "not ready in time", gaps: [gap(reason, "Run it again, or give it more minutes.")] };
  }
  const broken = after.filter(({ lifecycle }) => lifecycle === "start_error");
  const fresh = broken.find(({ name }) => !before.some((old) => old.name === name && old.lifecycle === "start_error"));
  if (fresh)
    return failing(
      "reconnected, but a startup script fails",
      `a startup script of the agent ${code(fresh.name)} failed after the update.`,
    );
  return { summary: broken.length > 0 ? "reconnected; a startup script fails, as before" : "reconnected and ready" };
}

/** A row for what the check predicts and the trial did not see. The finding stands, since other workspaces may differ. */
function refuted({ changes, findings }: TemplateReport, update?: Update): CheckResult[] {
  const seen = new Set(update?.log.destroyed.map(({ address }) => address));
  const wrong = (update?.log.isWhole ? changes : []).flatMap(({ address, action, destroysData }) => {
    if (address === undefined) return [];
    if (action === "rejected") return [`${code(address)} was accepted`];
    const isKept = (action === "replace" || action === "delete") && !seen.has(address);
    // A stop has already removed what holds no data.
    return isKept && (destroysData || !update?.wasStopped) ? [`${code(address)} was not ${PAST[action]}`] : [];
  });
  const isRefused = findings.some(({ rule, severity }) => rule === "push-refused" && severity === "error");
  const all = [...(isRefused ? ["the import succeeded"] : []), ...wrong];
  return all.length > 0 ? [{ name: "Trial: prediction", result: `contradicts the check: ${listOf(all)}` }] : [];
}
