import type { Settings } from "../config/settings.ts";
import { allTemplates, discover } from "../discover/discover.ts";
import type { Candidate } from "../discover/template.ts";
import { planTemplates } from "../plan/templates.ts";
import { findingOf } from "../report/build/finding.ts";
import { judgementsOn, reportOn } from "../report/build/template.ts";
import { withWaivers } from "../report/build/waivers.ts";
import type { Finding } from "../report/report.ts";
import type { TreePair } from "../source/tree.ts";
import { type Texts, withTexts } from "./overlay.ts";
import { Repairer } from "./repair.ts";
import { worthFixing } from "./report.ts";
import { isGone } from "./verify.ts";

/** How often one template may be checked again. */
export const MOST_CHECKS = 200;

export interface FixOptions {
  readonly settings: Settings;
  /** Directories that are templates, and the only ones to fix. */
  readonly named?: readonly string[];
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
  readonly left: readonly Finding[];
}

/** Head with every verified fix, for findings of any age, in the templates that changed or, if none did, in all. */
export async function fix(pair: TreePair, options: FixOptions): Promise<Fixes> {
  const { settings, named = [] } = options;
  const changed = await fixEach(await discover(pair, settings, named), pair, named.length > 0, options);
  if (changed.templates.length > 0 || named.length > 0) return changed;
  return fixEach(await allTemplates(pair.head, settings), pair, true, options);
}

async function fixEach(
  candidates: readonly Candidate[],
  original: TreePair,
  wanted: boolean,
  { settings, today = new Date().toISOString().slice(0, 10) }: FixOptions,
): Promise<Fixes> {
  const acceptance = { waivers: settings.waivers, allow: [], today };
  const texts = new Map<string, string>();
  const templates: FixedTemplate[] = [];
  let pair = original;
  for (const candidate of candidates) {
    for await (const planned of planTemplates([candidate], pair, settings, { wanted, crds: [] })) {
      const findings = judgementsOn(planned, settings);
      const report = reportOn(planned, settings, findings);
      const targets = worthFixing(findings, report, acceptance);
      const repair = await new Repairer({ settings, crds: [] }, MOST_CHECKS).all({ pair, planned, findings }, targets);
      const fixed = findings.filter((finding) => isGone(finding, repair.checked));
      const after = repair.steps > 0 ? reportOn(repair.checked.planned, settings) : report;
      templates.push({
        path: candidate.path,
        fixed: fixed.map((finding) => findingOf(finding, candidate.path)),
        left: withWaivers(after, acceptance).findings,
      });
      for (const [path, text] of repair.texts) texts.set(path, text);
      if (repair.steps > 0) pair = withTexts(original, new Map(texts));
    }
  }
  return { texts, templates };
}
