import type { Settings } from "../config/settings.ts";
import type { RuleId } from "../core/rule-ids.ts";
import { planTemplates } from "../deployers/plan-deployments.ts";
import { reportWithPatches } from "../fix/report.ts";
import type { LiveCluster } from "../model/live-cluster.ts";
import { mergedReach, withReach } from "../report/build/reach.ts";
import { withWaivers } from "../report/build/waivers.ts";
import { worstVerdict } from "../report/gate.ts";
import type { Report, TemplateReport } from "../report/report.ts";
import type { Inventory } from "../selectors/inventory.ts";
import { surveyReach } from "../selectors/survey.ts";
import { inventoryOf } from "../selectors/take-inventory.ts";
import { byPath } from "../source/paths.ts";
import type { TreePair } from "../source/tree.ts";
import { findTemplates } from "../tools/find-templates.ts";

export interface CheckOptions {
  readonly settings: Settings;
  /** Directories that are templates, and the only ones to check. */
  readonly named?: readonly string[];
  /** Rules whose findings are accepted for this change. */
  readonly allow?: readonly RuleId[];
  readonly cluster?: LiveCluster;
  /** The day against which waivers expire, as `2027-01-31`. */
  readonly today?: string;
}

/** What going from base to head does to the objects that are running. */
export async function check(pair: TreePair, options: CheckOptions): Promise<Report> {
  const { settings, named = [], allow = [], cluster, today = new Date().toISOString().slice(0, 10) } = options;
  const acceptance = { waivers: settings.waivers, allow, today };
  const candidates = await findTemplates(pair, settings, named);
  const crds = cluster && candidates.length > 0 ? await cluster.crds() : [];
  const reports: TemplateReport[] = [];
  const inventories: Inventory[] = [];
  for await (const planned of planTemplates(candidates, pair, settings, { wanted: named.length > 0, crds })) {
    const admitted = cluster ? await (await import("../apply/dry-runs.ts")).withDryRuns(planned, cluster) : planned;
    reports.push(await reportWithPatches(admitted, pair, settings, { acceptance, crds }));
    inventories.push(inventoryOf(admitted, settings));
  }
  const live = cluster && inventories.length > 0 ? await cluster.selectors() : [];
  const reach = await surveyReach(pair, { settings, inventories, isNarrowed: named.length > 0, live });
  const templates = withReach(reports, reach, settings)
    .map((template) => withWaivers(template, acceptance))
    .sort(byPath);
  const { baseCommit: base, headCommit: head } = pair;
  const verdict = worstVerdict(templates);
  return {
    schemaVersion: 1,
    verdict,
    base,
    head,
    templates,
    reach: mergedReach(templates.flatMap((each) => each.reach ?? [])),
  };
}
