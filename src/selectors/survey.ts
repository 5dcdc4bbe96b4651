import type { Settings } from "../config/settings.ts";
import type { JsonObject } from "../core/json.ts";
import { code, listOf } from "../core/wording.ts";
import { type Plan, type PlannedDeployment, type Scenario, UPDATE } from "../model/plan.ts";
import type { ReachChange } from "../model/reach.ts";
import type { Problem } from "../model/resource.ts";
import type { TemplateDirectory } from "../model/template.ts";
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

/** For each template that there is something to say about, a plan that holds nothing but reach. */
export async function surveyReach(pair: TreePair, survey: Survey): Promise<PlannedDeployment[]> {
  const { settings, inventories, isNarrowed, live } = survey;
  const { head } = pair;
  const policies = await loadPolicies(pair, settings);
  const checked = new Set(inventories.map(({ name }) => name));
  // Unless the check is narrowed, every other template is as it is in base, and needs rendering only once.
  const around = isNarrowed ? pair : { base: pair.base, head: pair.base, changed: new Set<string>() };
  const unchanged = new UnchangedTemplates(
    around,
    settings,
    inventories.flatMap(({ name, deployment }) => [name, deployment?.basePath ?? name]),
  );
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
  const variantsOf = ({ variants }: Inventory): Plan[] =>
    variants.map(([scenario, variant]) => {
      const reach = reachIn(matcherOf([variant], policies, head, settings)).get(variant) ?? [];
      return planOf(
        reach.filter(({ type }) => type !== "unmatched" && type !== "unseen"),
        scenario,
      );
    });
  const unread = listOf(unchanged.unread.map(code));
  const note = `Selectors and workloads in ${unread} are left out, because they could not be rendered.`;
  const plans = [...new Set([...inventories, ...found.keys()])].flatMap((inventory) => {
    const { deployment, name } = inventory;
    const reach = found.get(inventory) ?? [];
    if (!deployment || !(checked.has(name) || (!isNarrowed && reach.some(({ older }) => !older)))) return [];
    const others = variantsOf(inventory);
    const notes = unread && checked.has(name) && hasChanges(inventory) ? [note] : [];
    return reach.length + others.length + notes.length > 0
      ? [{ ...plannedReach(deployment, reach, [], others), notes }]
      : [];
  });
  return [...plans, ...policies.broken.map(({ deployment, problem }) => plannedReach(deployment, [], [problem]))];
}

export function plannedReach(
  deployment: TemplateDirectory,
  reach: readonly ReachChange[],
  problems: readonly Problem[] = [],
  others: readonly Plan[] = [],
): PlannedDeployment {
  const update = { ...planOf(reach, UPDATE), problems };
  const baseline = (): Plan[] =>
    [update, ...others].map(({ reach = [], scenario }) =>
      planOf(
        reach.filter(({ older }) => older),
        scenario,
      ),
    );
  return { deployment, update, others, baseline, notes: [] };
}

function planOf(reach: readonly ReachChange[], scenario: Scenario): Plan {
  return { scenario, applier: "kubectl", changes: [], problems: [], reach };
}
