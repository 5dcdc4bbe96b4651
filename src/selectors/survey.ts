import type { Settings } from "../config/settings.ts";
import type { JsonObject } from "../core/json.ts";
import { code, listOf } from "../core/wording.ts";
import { UPDATE } from "../model/plan.ts";
import type { ReachOutcome } from "../model/reach.ts";
import type { TreePair } from "../source/tree.ts";
import { matcherOf } from "./gather.ts";
import { hasChanges, type Inventory } from "./inventory.ts";
import type { Matcher } from "./match-selectors.ts";
import { clusterInventory, loadPolicies } from "./policies.ts";
import { reachIn } from "./reach.ts";
import { forNamespaces, forSelectors, forServices, forWorkloads } from "./searches.ts";
import { UnchangedTemplates } from "./unchanged-templates.ts";

export interface Survey {
  readonly settings: Settings;
  /** Of the templates that are being checked. */
  readonly inventories: readonly Inventory[];
  /** Nothing is reported of other templates, though the change may touch them. */
  readonly isNarrowed: boolean;
  readonly live: readonly JsonObject[];
}

/** What the change does to selectors, for each deployment that there is something to say about. */
export async function surveyReach(pair: TreePair, survey: Survey): Promise<ReachOutcome[]> {
  const { settings, inventories, isNarrowed, live } = survey;
  const { head } = pair;
  const policies = await loadPolicies(pair, settings);
  const checked = new Set(inventories.map(({ name }) => name));
  // Unless the check is narrowed, every other template is as it is in base, and needs rendering only once.
  const around = isNarrowed ? pair : { base: pair.base, head: pair.base, changed: new Set<string>() };
  const unchanged = new UnchangedTemplates(around, settings, inventories);
  const cluster = live.length > 0 ? [clusterInventory(live)] : [];
  const gather = (): Matcher =>
    matcherOf([...inventories, ...unchanged.inventories, ...cluster], policies, head, settings);

  if (!isNarrowed && policies.inventories.some(hasChanges)) await unchanged.findAll();
  const isOverlaid = (namespace: string): boolean =>
    head.grep([namespace], ["ustomization.yaml", "ustomization.yml"]).length > 0;
  await unchanged.find(forSelectors(inventories, isOverlaid));
  await unchanged.find(forServices(inventories));
  let matcher = gather();
  for (const next of [forWorkloads, forNamespaces]) if (await unchanged.find(next(matcher))) matcher = gather();
  const found = reachIn(matcher);

  // Only the update is set among other templates, so only there can a selector be said to match nothing.
  const variantsOf = ({ variants }: Inventory): ReachOutcome["scenarios"] =>
    variants.map(([scenario, variant]) => {
      const reach = reachIn(matcherOf([variant], policies, head, settings)).get(variant) ?? [];
      return { scenario, changes: reach.filter(({ type }) => type !== "unmatched" && type !== "unseen") };
    });
  const unread = listOf([...unchanged.unread].map(code));
  const reasons = [
    ...(unread ? [`Selectors and workloads in ${unread} are left out, because they could not be rendered.`] : []),
    ...(unchanged.isSampled ? ["Selectors are held against only some of the releases that mention their labels."] : []),
  ];
  const leftOut = reasons.map((reason) => ({ reason, range: undefined, mayHideObjects: true, isLeftAlone: true }));
  const outcomes = [...new Set([...inventories, ...found.keys()])].flatMap((inventory) => {
    const { deployment, name } = inventory;
    const reach = found.get(inventory) ?? [];
    if (!deployment || !(checked.has(name) || (!isNarrowed && reach.some(({ isInBase }) => !isInBase)))) return [];
    const others = variantsOf(inventory);
    const gaps = checked.has(name) && hasChanges(inventory) ? leftOut : [];
    const scenarios = [{ scenario: UPDATE, changes: reach }, ...others];
    return reach.length + others.length + gaps.length > 0 ? [{ deployment, scenarios, gaps }] : [];
  });
  const broken = policies.broken.map(({ deployment, problem }) => ({ deployment, scenarios: [], problems: [problem] }));
  return [...outcomes, ...broken];
}
