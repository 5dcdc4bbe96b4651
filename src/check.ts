import type { Settings } from "./config/settings.ts";
import type { RuleId } from "./core/rule-ids.ts";
import { discover } from "./discover/discover.ts";
import { type LiveCluster, withDryRuns } from "./plan/live.ts";
import { planTemplates } from "./plan/templates.ts";
import { reportOn } from "./report/build/template.ts";
import { withWaivers } from "./report/build/waivers.ts";
import { worstVerdict } from "./report/gate.ts";
import type { Report, TemplateReport } from "./report/report.ts";
import type { TreePair } from "./source/tree.ts";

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
  const candidates = await discover(pair, settings, named);
  const crds = cluster && candidates.length > 0 ? await cluster.crds() : [];
  const reports: TemplateReport[] = [];
  for await (const planned of planTemplates(candidates, pair, settings, { wanted: named.length > 0, crds })) {
    reports.push(reportOn(cluster ? await withDryRuns(planned, cluster) : planned, settings));
  }
  const templates = reports
    .map((template) => withWaivers(template, { waivers: settings.waivers, allow, today }))
    .sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
  const { baseCommit: base, headCommit: head } = pair;
  return { schemaVersion: 1, verdict: worstVerdict(templates), base, head, templates, reach: [] };
}
