import type { Settings } from "../config/settings.ts";
import type { RuleId } from "../core/rule-ids.ts";
import { planTemplates } from "../deployers/plan-deployments.ts";
import { reachesOutside } from "../fix/neighbours.ts";
import { type Texts, withTexts } from "../fix/overlay.ts";
import { Repairer } from "../fix/repair.ts";
import { worthFixing } from "../fix/report.ts";
import { isGone, recheck } from "../fix/verify.ts";
import type { TemplateDirectory } from "../model/template.ts";
import { findingOf } from "../report/build/finding.ts";
import { judgementsOn, reportOn } from "../report/build/template.ts";
import { withWaivers } from "../report/build/waivers.ts";
import type { Finding } from "../report/report.ts";
import type { TreePair } from "../source/tree.ts";
import { allTemplates, findTemplates } from "../tools/find-templates.ts";

/** How often one template may be checked again. */
const MOST_CHECKS = 200;

export interface FixOptions {
  readonly settings: Settings;
  /** Directories that are templates, and the only ones to fix. */
  readonly named?: readonly string[];
  /** Rules whose findings are meant, and stay. */
  readonly allow?: readonly RuleId[];
  /** The day against which waivers expire, as `2027-01-31`. */
  readonly today?: string;
}

export interface Fixes {
  readonly texts: Texts;
  readonly templates: readonly FixedTemplate[];
}

export interface FixedTemplate {
  readonly path: string;
  readonly fixed: readonly Finding[];
  /** How many findings remain, of any age, that nobody has accepted. */
  readonly left: number;
}

/** Head with every verified fix, for findings of any age, in the templates that changed or, if none did, in all. */
export async function fix(pair: TreePair, options: FixOptions): Promise<Fixes> {
  const { settings, named = [] } = options;
  const changed = await fixEach(await findTemplates(pair, settings, named), pair, named.length > 0, options);
  if (changed.templates.length > 0 || named.length > 0) return changed;
  return fixEach(await allTemplates(pair.head, settings), pair, true, options);
}

async function fixEach(
  candidates: readonly TemplateDirectory[],
  original: TreePair,
  wanted: boolean,
  { settings, allow = [], today = new Date().toISOString().slice(0, 10) }: FixOptions,
): Promise<Fixes> {
  const acceptance = { waivers: settings.waivers, allow, today };
  const surroundings = { settings, crds: [] };
  const texts = new Map<string, string>();
  const templates: FixedTemplate[] = [];
  let sharedFileEdited = false;
  for await (const first of planTemplates(candidates, original, settings, { wanted, crds: [] })) {
    const { path } = first.deployment;
    const pair = withTexts(original, new Map(texts));
    const planned = (sharedFileEdited && (await recheck(first.deployment, pair, surroundings))?.planned) || first;
    const findings = judgementsOn(planned, settings);
    const report = reportOn(planned, settings, findings);
    const targets = worthFixing(findings, report, acceptance);
    const repair = await new Repairer(surroundings, MOST_CHECKS).all({ pair, planned, findings }, targets);
    const after = reportOn(repair.checked.planned, settings, repair.checked.findings);
    const fixed = findings.filter((finding) => isGone(finding, repair.checked)).map((each) => findingOf(each, path));
    templates.push({
      path,
      fixed,
      left: withWaivers(after, acceptance).findings.filter(({ status }) => status !== "allowed").length,
    });
    for (const [file, text] of repair.texts) texts.set(file, text);
    sharedFileEdited ||= reachesOutside(repair.texts, path);
  }
  return { texts, templates };
}
