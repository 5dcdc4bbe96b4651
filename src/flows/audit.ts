import { type Settings, settingsFor } from "../config/settings.ts";
import type { RuleId } from "../core/rule-ids.ts";
import { code, listOf } from "../core/wording.ts";
import type { Context } from "../deployers/deployer.ts";
import { allDeployments, only } from "../deployers/find-deployments.ts";
import { contextOf, planDeployments } from "../deployers/plan-deployments.ts";
import type { LiveCluster } from "../model/live-cluster.ts";
import { concealed } from "../model/masking/conceal.ts";
import type { PlannedDeployment } from "../model/plan.ts";
import { UPDATE } from "../model/plan.ts";
import type { ReachOutcome } from "../model/reach.ts";
import { partyName } from "../model/reach.ts";
import type { AuditedTemplate, AuditReport } from "../report/audit.ts";
import { auditedWorkload } from "../report/build/audited.ts";
import { withReach } from "../report/build/reach.ts";
import { reportOn } from "../report/build/template.ts";
import { type Acceptance, acceptanceOf, withWaivers } from "../report/build/waivers.ts";
import { worstVerdict } from "../report/gate.ts";
import type { TemplateReport } from "../report/report.ts";
import { judge } from "../rules/judge.ts";
import { labelsRequiredIn } from "../rules/required-labels.ts";
import { matcherOf } from "../selectors/gather.ts";
import type { Inventory } from "../selectors/inventory.ts";
import { clusterInventory, literalInventory, loadPolicies } from "../selectors/policies.ts";
import { reachIn } from "../selectors/reach.ts";
import { podsAndTheirSelectors, type SelectedPods } from "../selectors/selected-by.ts";
import { inventoryOf } from "../selectors/take-inventory.ts";
import { byPath } from "../source/paths.ts";
import type { Tree } from "../source/tree.ts";
import { type Census, withCensus } from "./census.ts";
import { concealersFor, secretsOf } from "./concealers.ts";

export interface AuditOptions {
  readonly settings: Settings;
  /** As `kubectl -l` takes it. A template fails if it misses any of its pods. */
  readonly selector?: string;
  readonly allow?: readonly RuleId[];
  /** Its selectors are listed too. */
  readonly cluster?: LiveCluster;
  /** A Coder server. What an update would do to its workspaces is listed among the hazards. */
  readonly census?: Census;
  /** The day against which waivers expire, as `2027-01-31`. */
  readonly today?: string;
  /** Called after each template. */
  readonly onProgress?: (progress: { readonly done: number; readonly total: number; readonly path: string }) => void;
}

/** Charts and overlays are rendered together, so they go in batches to keep progress moving. */
const BATCH = 32;

/** What is kept of a template once its plan is dropped. */
interface Seen {
  readonly report: TemplateReport;
  readonly inventory: Inventory;
  readonly required: readonly string[];
  /** It makes pods that could not be read. */
  readonly hidesPods: boolean;
}

/** Every template as it stands: its pods' labels, what selects them, and its hazards. */
export async function audit(tree: Tree, options: AuditOptions): Promise<AuditReport> {
  const { settings, selector, allow, cluster, census, today } = options;
  const acceptance = acceptanceOf(settings, allow, today);
  const [asked] =
    selector === undefined ? [] : literalInventory({ name: selector, selector, namespace: undefined }).selectors;
  const pair = { base: tree, head: tree, changed: new Set<string>() };
  const policies = await loadPolicies(pair, settings);
  const context = contextOf(pair, settings, await cluster?.crds());
  const deployments = await allDeployments(context);
  const seen: Seen[] = [];
  const secrets = new Set<string>();
  for (let start = 0; start < deployments.length; start += BATCH) {
    for await (const planned of planDeployments(only(deployments.slice(start, start + BATCH)), context)) {
      for (const value of secretsOf(planned)) secrets.add(value);
      seen.push(await see(planned, context, census, acceptance));
      options.onProgress?.({ done: seen.length, total: deployments.length, path: planned.deployment.path });
    }
  }
  const live = cluster ? [clusterInventory(await cluster.selectors())] : [];
  const matcher = matcherOf([...seen.map(({ inventory }) => inventory), ...live], policies, tree, settings);
  const hazards = [...reachIn(matcher, { standing: true })].flatMap(([{ deployment }, reach]) =>
    deployment ? { deployment, scenarios: [{ scenario: UPDATE, changes: reach }] } : [],
  );
  const reports = withReach(
    seen.map(({ report }) => report),
    hazards,
    settings,
  );
  const workloadsOf = podsAndTheirSelectors(matcher, asked);
  const templates = seen.map((each, at): AuditedTemplate => {
    const workloads = workloadsOf(each.inventory);
    const answers = selector === undefined ? [] : answersTo(each, workloads, selector);
    // The question was asked outright, so no setting softens the answer.
    const [report = each.report] = withReach(reports.slice(at, at + 1), answers, { severities: {} });
    return {
      ...withWaivers(report, acceptance),
      requiredLabels: each.required,
      workloads: workloads.map((pods) => auditedWorkload(pods, each.required)),
    };
  });
  templates.sort(byPath);
  const printable = concealed(templates, await concealersFor(pair, secrets));
  return { schemaVersion: 1, verdict: worstVerdict(templates), selector, templates: printable, reach: [] };
}

async function see(
  planned: PlannedDeployment,
  context: Context,
  census: Census | undefined,
  acceptance: Acceptance,
): Promise<Seen> {
  const { settings } = context;
  const { deployment, update } = planned;
  const inventory = inventoryOf(planned, settings);
  const hasPods = inventory.subjects.some(({ after }) => after?.target === "pods");
  const predicted = judge(planned, settings);
  const plain = { ...reportOn(planned, predicted, settings), changes: [], checks: [] };
  const report = await withCensus(plain, { ...context, planned, predicted }, census, acceptance);
  // An audit prints no table for each template.
  const notes = [...report.notes, ...report.checks.map(({ name, result }) => `${name}: ${result}`)];
  return {
    report: { ...report, checks: [], notes },
    inventory,
    required: labelsRequiredIn(update, settingsFor(settings, deployment.path)),
    hidesPods: (inventory.isCoder && !hasPods) || update.gaps.some(({ mayHideObjects }) => mayHideObjects),
  };
}

function answersTo(
  { inventory: { deployment }, hidesPods }: Seen,
  workloads: readonly SelectedPods[],
  selector: string,
): ReachOutcome[] {
  if (!deployment) return [];
  const scenarios = [{ scenario: UPDATE, changes: workloads.flatMap(({ miss }) => miss ?? []) }];
  const unknown = workloads.filter(({ answer }) => answer === "unknown").map(({ party }) => code(partyName(party)));
  if (unknown.length === 0 && !hidesPods) return [{ deployment, scenarios }];
  const reason = hidesPods
    ? `Some of this template's pods cannot be seen, so ${code(selector)} may miss them.`
    : `Whether ${code(selector)} selects ${listOf(unknown)} depends on a value that is not in the repository.`;
  const remedy =
    "Give the template's variables in the settings, or describe its custom resources under `pod-templates`.";
  return [{ deployment, scenarios, gaps: [{ reason, remedy, range: undefined, mayHideObjects: true }] }];
}
