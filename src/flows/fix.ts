import type { Settings } from "../config/settings.ts";
import type { RuleId } from "../core/rule-ids.ts";
import type { Context } from "../deployers/deployer.ts";
import { allDeployments, findDeployments, only, type Start } from "../deployers/find-deployments.ts";
import { contextOf, planDeployments } from "../deployers/plan-deployments.ts";
import { reachesOutside } from "../fix/neighbours.ts";
import { worthFixing } from "../fix/offer-patches.ts";
import { type Texts, withTexts } from "../fix/overlay.ts";
import { printedFor } from "../fix/printable.ts";
import { Repairer } from "../fix/repair.ts";
import { isGone, recheck } from "../fix/verify.ts";
import { type Concealer, concealed } from "../model/masking/conceal.ts";
import type { Printed } from "../model/masking/source.ts";
import { findingOf } from "../report/build/finding.ts";
import { reportOn } from "../report/build/template.ts";
import { withWaivers } from "../report/build/waivers.ts";
import type { Finding } from "../report/report.ts";
import { judge } from "../rules/judge.ts";
import { parentOf } from "../source/paths.ts";
import type { TreePair } from "../source/tree.ts";
import { concealersFor, secretsOf } from "./concealers.ts";

/** How often one template may be checked again. */
const MOST_CHECKS = 200;

export interface FixOptions {
  readonly settings: Settings;
  /** Directories that are templates, and the only ones to fix. */
  readonly named?: readonly string[];
  /** Rules whose findings are meant, and stay. */
  readonly allow?: readonly RuleId[];
  /** If there are any, only these rules' findings are fixed. */
  readonly rules?: readonly RuleId[];
  /** The day against which waivers expire, as `2027-01-31`. */
  readonly today?: string;
}

export interface Fixes {
  readonly texts: Texts;
  readonly templates: readonly FixedTemplate[];
  /** For a diff of these fixes. */
  readonly concealers: readonly Concealer[];
}

export interface FixedTemplate {
  readonly path: string;
  readonly fixed: readonly Finding[];
  /** The values that a diff of these fixes may show. */
  readonly printed: readonly Printed[];
  /** The findings that were asked for and remain, of any age, unless someone has accepted them. */
  readonly left: readonly Finding[];
}

/** Head with every verified fix, for findings of any age, in the templates that changed or, if none did, in all. */
export async function fix(pair: TreePair, options: FixOptions): Promise<Fixes> {
  const { settings, named = [] } = options;
  const context = { ...contextOf(pair, settings), wantsStandardLabels: true };
  const changed = await fixEach(await findDeployments(context, named), context, options);
  if (changed.templates.length > 0 || named.length > 0) return changed;
  return fixEach(only(await allDeployments(context)), context, options);
}

async function fixEach(
  start: Start,
  original: Context,
  { settings, allow = [], rules = [], today = new Date().toISOString().slice(0, 10) }: FixOptions,
): Promise<Fixes> {
  const acceptance = { waivers: settings.waivers, allow, today };
  const isWanted = (rule: RuleId): boolean => rules.length === 0 || rules.includes(rule);
  const texts = new Map<string, string>();
  const templates: FixedTemplate[] = [];
  const secrets = new Set<string>();
  let sharedFileEdited = false;
  for await (const { deployable, ...first } of planDeployments(start, original)) {
    for (const value of secretsOf(first)) secrets.add(value);
    const { path } = first.deployment;
    const context = { ...original, pair: withTexts(original.pair, new Map(texts)) };
    const isStale = sharedFileEdited || [...texts.keys()].some((file) => parentOf(file) === path);
    const planned = (isStale && (await recheck(deployable, context))?.planned) || first;
    const findings = judge(planned, settings);
    const targets = worthFixing(findings, reportOn(planned, findings, settings), acceptance).filter(({ rule }) =>
      isWanted(rule.id),
    );
    const repair = await new Repairer(MOST_CHECKS).all({ context, deployable, planned, findings }, targets);
    const after = reportOn(repair.checked.planned, repair.checked.findings, settings);
    const fixed = findings.filter((finding) => isGone(finding, repair.checked)).map((each) => findingOf(each, path));
    templates.push({
      path,
      fixed,
      printed: printedFor(targets),
      left: withWaivers(after, acceptance).findings.filter(
        ({ status, rule }) => status !== "allowed" && isWanted(rule),
      ),
    });
    for (const [file, text] of repair.texts) texts.set(file, text);
    sharedFileEdited ||= reachesOutside(repair.texts, path);
  }
  const concealers = await concealersFor(original.pair, secrets);
  const printable = templates.map(({ fixed, left, ...rest }) => ({
    ...rest,
    ...concealed({ fixed, left }, concealers),
  }));
  return { texts, templates: printable, concealers };
}
