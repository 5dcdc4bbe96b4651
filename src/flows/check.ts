import { withEffects } from "../apply/effects.ts";
import { cluesIn } from "../apply/reference-clues.ts";
import type { Settings } from "../config/settings.ts";
import type { RuleId } from "../core/rule-ids.ts";
import type { Context, RenderedDeployment } from "../deployers/deployer.ts";
import { findDeployments } from "../deployers/find-deployments.ts";
import { contextOf, factsFor } from "../deployers/plan-deployments.ts";
import { renderDeployments } from "../deployers/render-deployments.ts";
import { withPatches } from "../fix/offer-patches.ts";
import { kindOf } from "../kube/manifest.ts";
import type { LiveCluster } from "../model/live-cluster.ts";
import { type Concealer, concealed } from "../model/masking/conceal.ts";
import { movedAnnotations } from "../model/masking/moved-annotations.ts";
import type { Operation, PlannedDeployment } from "../model/plan.ts";
import { type Placed, placeOf, withoutIdle } from "../report/build/quiet.ts";
import { mergedReach, withReach } from "../report/build/reach.ts";
import { reportOn } from "../report/build/template.ts";
import { withTitles } from "../report/build/titles.ts";
import { acceptanceOf, withWaivers } from "../report/build/waivers.ts";
import { worstVerdict } from "../report/gate.ts";
import { type Report, type TemplateReport, UNPRINTED } from "../report/report.ts";
import { judge } from "../rules/judge.ts";
import type { Inventory } from "../selectors/inventory.ts";
import { surveyReach } from "../selectors/survey.ts";
import { inventoryOf } from "../selectors/take-inventory.ts";
import { byPath } from "../source/paths.ts";
import type { TreePair } from "../source/tree.ts";
import { type Census, withCensus } from "./census.ts";
import { concealersFor, secretsOf } from "./concealers.ts";

export interface CheckOptions {
  readonly settings: Settings;
  /** Directories that are templates, and the only ones to check. */
  readonly named?: readonly string[];
  /** Rules whose findings are accepted for this change. */
  readonly allow?: readonly RuleId[];
  readonly cluster?: LiveCluster;
  /** A Coder server whose workspaces are counted. */
  readonly census?: Census;
  /** The day against which waivers expire, as `2027-01-31`. */
  readonly today?: string;
}

/** What going from base to head does to the objects that are running. docs/architecture.md draws these steps. */
export async function check(pair: TreePair, options: CheckOptions): Promise<Report> {
  const { settings, named = [], allow, cluster, census, today } = options;
  const acceptance = acceptanceOf(settings, allow, today);
  const deployments = await findDeployments(contextOf(pair, settings), named);
  const crds = cluster && deployments.groups.flat().length > 0 ? await cluster.crds() : [];
  const context = contextOf(pair, settings, crds);

  const reports: TemplateReport[] = [];
  const inventories: Inventory[] = [];
  const places: Placed[] = [];
  const secrets = new Set<string>();
  for await (const rendered of renderDeployments(deployments, context)) {
    const facts = await factsFor(rendered, context);
    const operations = await withDryRuns(await rendered.plan(facts), cluster);
    const effects = withEffects(operations, facts, settings);
    const planned = await withOtherTemplates(await withCrdImpact(effects, context), context);
    for (const value of secretsOf({ ...planned, secrets: rendered.secrets })) secrets.add(value);
    const findings = judge(planned, settings);
    const checked = { context, deployable: rendered.deployable, planned, findings };
    const report = await withPatches(reportOn(planned, findings, settings), checked, acceptance);
    const counted = await withCensus(report, { ...context, planned, predicted: findings }, census, acceptance);
    reports.push(await withEdits(counted, rendered, pair));
    // Only this much is kept of a plan, so that a thousand templates fit in memory.
    inventories.push(inventoryOf(planned, settings));
    places.push(placeOf(planned));
  }

  const live = cluster && inventories.length > 0 ? await cluster.selectors() : [];
  const reach = await surveyReach(pair, { settings, inventories, isNarrowed: named.length > 0, live });
  const templates = withReach(reports, reach, settings).map((template) => withWaivers(template, acceptance));
  return wholeReport(withoutIdle(templates, places), pair, await concealersFor(pair, secrets));
}

/** An allow label accepts a gap only together with the edits that it hides. */
async function withEdits(
  report: TemplateReport,
  rendered: RenderedDeployment,
  pair: TreePair,
): Promise<TemplateReport> {
  if (!report.findings.some((finding) => finding.status === "new" && finding[UNPRINTED]?.gap)) return report;
  return { ...report, [UNPRINTED]: (await import("../deployers/edits.ts")).editsTo(rendered, pair) };
}

async function withDryRuns(
  planned: PlannedDeployment<Operation>,
  cluster: LiveCluster | undefined,
): Promise<PlannedDeployment<Operation>> {
  return cluster ? (await import("../apply/dry-runs.ts")).askCluster(planned, cluster) : planned;
}

async function withCrdImpact(planned: PlannedDeployment, context: Context): Promise<PlannedDeployment> {
  const hasCrd = [planned.update, ...planned.others].some(({ changes }) =>
    changes.some(({ before }) => before && kindOf(before.manifest) === "CustomResourceDefinition"),
  );
  return hasCrd ? (await import("./crd-impact.ts")).assessCrds(planned, context) : planned;
}

/** The objects of a workspace are its own, so no other template refers to them. */
async function withOtherTemplates(planned: PlannedDeployment, context: Context): Promise<PlannedDeployment> {
  const clues = planned.update.isPerWorkspace ? [] : cluesIn(planned.update);
  return clues.length > 0 ? (await import("./references.ts")).followReferences(planned, clues, context) : planned;
}

export function wholeReport(
  reports: readonly TemplateReport[],
  pair: TreePair,
  concealers: readonly Concealer[] = movedAnnotations(pair),
): Report {
  const { baseCommit: base, headCommit: head } = pair;
  const templates = withTitles(concealed(reports, concealers), pair.head).toSorted(
    (a, b) => byPath(a, b) || (a.deployment ?? "").localeCompare(b.deployment ?? "", "en"),
  );
  const reach = mergedReach(templates.flatMap((each) => each.reach ?? []));
  return { schemaVersion: 1, verdict: worstVerdict(templates), base, head, templates, reach };
}
