/** Holds a Coder template's report against the workspaces that the server really has. */
import { remembered } from "../../core/memo.ts";
import { RANK, type RuleId } from "../../core/rule-ids.ts";
import { code } from "../../core/wording.ts";
import { deployedTemplateOf, NAME_IT } from "../../deployers/coder/server/deployed-templates.ts";
import { isUpdate } from "../../model/change-queries.ts";
import type { CoderServer, DeployedTemplate, ListedWorkspace } from "../../model/coder-server.ts";
import type { Judgement } from "../../model/finding.ts";
import type { Gap } from "../../model/gap.ts";
import { byImportance, withFurtherGaps } from "../../report/build/reach.ts";
import { verdictOf } from "../../report/build/verdict.ts";
import { type Acceptance, withWaivers } from "../../report/build/waivers.ts";
import type { Finding, TemplateReport } from "../../report/report.ts";
import type { Census } from "../census.ts";
import { censusRow, describeHits } from "./describe-hits.ts";
import { findHazards, type Hazard, identitiesOf, type Search } from "./find-hazards.ts";
import { type Fleet, readFleet } from "./read-fleet.ts";

/** These harm only workspaces that exist. Any other rule's finding would meet new workspaces too. */
const ABOUT_UPDATES: readonly string[] = [
  "data-loss",
  "data-detached",
  "selector-immutable",
  "immutable-field",
  "workspace-blocked",
  "undecidable",
];

interface Counted {
  readonly finding: Finding;
  readonly hit?: ReadonlySet<ListedWorkspace>;
}

/** An allow label has an earlier commit checked too, against the same workspaces. */
const fleets = new WeakMap<CoderServer, Map<string, Promise<Fleet>>>();

/** `report` is made from `search.predicted`, with its findings in the same order. */
export async function withWorkspaces(
  report: TemplateReport,
  search: Omit<Search, "progress">,
  census: Census,
  acceptance: Acceptance,
): Promise<TemplateReport> {
  const { planned, predicted, pair, settings } = search;
  const { template, name = "", doubt } = await deployedTemplateOf(planned.deployment, census.server, search);
  if (!template) {
    const why = doubt ?? `Coder shows no template ${code(name)}.`;
    const reason = `No workspaces were counted. ${why} ${doubt ? NAME_IT : "If it has another name, set `coder-template`."}`;
    return withFurtherGaps(report, [{ ...gapOf(reason), isLeftAlone: true }], settings);
  }
  const fleet = await fleetOf(template, census);
  const { all: hazards, usesSamples } = await findHazards(fleet.holdings, { ...search, progress: census.progress });
  const hiding = hazards.filter(({ finding }) => hidesOutcome(finding));
  const unchecked = new Set([...fleet.unread.map(({ workspace }) => workspace), ...workspacesOf(hiding)]);
  const isWhole = unchecked.size === 0 && fleet.view === "all";
  // Once their owners have answered, these workspaces go on to meet whatever else the change does.
  const awaitsAnswers = hazards.some(
    ({ finding }) => finding.rule === "workspace-blocked" && finding.severity !== "error",
  );
  const count = (finding: Finding, found: readonly Hazard[]): Counted => {
    const hit = workspacesOf(found);
    const list = census.listsWorkspaces ? { list: listed(found, fleet) } : {};
    return { finding: { ...finding, workspaces: { ...describeHits(finding, hit, fleet), ...list } }, hit };
  };

  const matchesOf = (judgement: Judgement): Hazard[] =>
    hazards.filter(({ identities }) => identitiesOf(judgement).some((each) => identities.includes(each)));
  const known = report.findings.map((finding, index): Counted => {
    const judgement = predicted[index];
    if (!judgement?.isNew) return { finding };
    const found = matchesOf(judgement);
    // What is a warning for an unusual workspace is an error once a real one is like that.
    const worst = found.find((hazard) => hazard.finding.status === "new")?.finding.severity ?? finding.severity;
    const weighed = RANK[worst] > RANK[finding.severity] ? { ...finding, severity: worst } : finding;
    if (!isWorthCounting(weighed)) return { finding };
    if (found.length > 0) return count(weighed, found);
    const isRuledOut = isWhole && (finding.rule === "workspace-blocked" || !(usesSamples || awaitsAnswers));
    return isRuledOut && needsSuchWorkspace(judgement) ? count(milder(finding), []) : { finding };
  });
  const matched = new Set(predicted.flatMap(matchesOf));
  const further = hazards
    .filter((hazard) => !matched.has(hazard))
    .filter(({ finding }) =>
      finding.status === "new"
        ? isWorthCounting(finding)
        : ABOUT_UPDATES.includes(finding.rule) || finding.rule === "render-error",
    )
    .map((hazard) => count(hazard.finding, [hazard]));

  const counted = [...known, ...further];
  const findings = counted.map(({ finding }) => finding);
  const accepted = withWaivers({ ...report, findings }, acceptance).findings;
  // In an audit nothing is new.
  const status = pair.base === pair.head ? "existing" : "new";
  const failing = counted.filter((_, at) => accepted[at]?.status === status && accepted[at].severity === "error");
  const row = { name: "Workspaces", result: censusRow(fleet, unchecked.size) };
  const gaps = [...(report.gaps ?? []), ...further.flatMap(({ finding }) => gapBehind(finding))];
  const whole = {
    ...report,
    verdict: verdictOf(findings),
    workspaces: { total: fleet.workspaces.length, affected: new Set(failing.flatMap(({ hit = [] }) => [...hit])).size },
    findings: findings.toSorted(byImportance),
    checks: [row, ...withLosses(report.checks, further)],
    ...(gaps.length > 0 && { gaps }),
  };
  return withUnread(whole, fleet, settings);
}

function fleetOf(template: DeployedTemplate, { server, progress }: Census): Promise<Fleet> {
  const known = remembered(fleets, server, () => new Map<string, Promise<Fleet>>());
  return remembered(known, template.id, () => readFleet(server, template, progress));
}

function workspacesOf(hazards: readonly Hazard[]): Set<ListedWorkspace> {
  return new Set(hazards.flatMap(({ holdings }) => holdings.map(({ workspace }) => workspace)));
}

function hidesOutcome({ rule, severity }: Finding): boolean {
  return rule === "render-error" || (rule === "undecidable" && severity !== "notice");
}

function isWorthCounting({ rule, severity }: Finding): boolean {
  return severity === "error" || (severity === "warning" && ABOUT_UPDATES.includes(rule));
}

/** Whether the plans for real workspaces would show this finding, if any workspace had it. */
function needsSuchWorkspace(judgement: Judgement): boolean {
  const { rule, change, scenario } = judgement;
  // Real workspaces are planned as running, so what only follows a stop would not show.
  const isPlanned = isUpdate(judgement) && !scenario.id.startsWith("stop");
  return isPlanned && ABOUT_UPDATES.includes(rule.id) && (rule.id !== "undecidable" || change !== undefined);
}

function milder(finding: Finding): Finding {
  return { ...finding, severity: finding.rule === "undecidable" ? "notice" : "warning" };
}

function listed(hazards: readonly Hazard[], { versionNames }: Fleet): string[] {
  const lines = hazards.flatMap(({ holdings, parameters }) =>
    holdings.map(({ workspace: { owner, name, latestBuild }, parameters: held }) => {
      const values = parameters.flatMap((each) => (held.has(each) ? code(`${each}=${held.get(each)}`) : []));
      const version = code(versionNames.get(latestBuild.versionId) ?? latestBuild.versionId);
      return `${code(`${owner.name}/${name}`)} on ${version}${values.length > 0 ? `, with ${values.join(", ")}` : ""}`;
    }),
  );
  return [...new Set(lines)].sort();
}

/** The table says "kept" of the usual workspace, which must not hide what real ones lose. */
function withLosses(checks: TemplateReport["checks"], further: readonly Counted[]): TemplateReport["checks"] {
  const isNew = (...rules: RuleId[]): boolean =>
    further.some(({ finding }) => finding.status === "new" && rules.includes(finding.rule));
  const doubted = [
    ...(isNew("data-loss", "data-detached") ? ["Volumes", "Disks"] : []),
    ...(isNew("selector-immutable", "immutable-field") ? ["Selector", "Running pods"] : []),
  ];
  return checks.map((row) =>
    doubted.includes(row.name) ? { ...row, result: `${row.result}; but not in every real workspace` } : row,
  );
}

function gapBehind({ rule, status, message: reason, file, line }: Finding): NonNullable<TemplateReport["gaps"]> {
  return rule === "undecidable" && status === "new" ? [{ reason, file, line }] : [];
}

function gapOf(reason: string, remedy?: string): Gap {
  return { reason, remedy, range: undefined, mayHideObjects: false };
}

/** Adds a gap for each reason why workspaces could not be read, and for those that the token may not see. */
function withUnread(report: TemplateReport, fleet: Fleet, settings: Search["settings"]): TemplateReport {
  const remedy = "Use a token of a Template Admin, with the scopes that the manual lists.";
  const reasonOf = (cause: string): string => `Some workspaces are not checked. ${cause}`;
  const blind = gapOf("It is not known whether the Coder token sees everyone's workspaces.", remedy);
  const gaps = [
    ...fleet.unread.map(({ reason }) => gapOf(reasonOf(reason), remedy)),
    ...(fleet.view === "all" ? [] : [{ ...blind, isLeftAlone: fleet.view === "probably all" }]),
  ];
  const result = withFurtherGaps(report, [...new Map(gaps.map((gap) => [gap.reason, gap])).values()], settings);
  const findings = result.findings.map((finding) => {
    const hit = fleet.unread.flatMap(({ workspace, reason }) =>
      reasonOf(reason) === finding.message ? workspace : [],
    );
    return hit.length > 0 ? { ...finding, workspaces: describeHits(finding, new Set(hit), fleet) } : finding;
  });
  return { ...result, findings };
}
