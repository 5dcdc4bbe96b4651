import type { Settings } from "../config/settings.ts";
import type { JsonObject } from "../core/json.ts";
import { code, listOf } from "../core/wording.ts";
import { type Plan, type PlannedTemplate, type Scenario, UPDATE } from "../model/plan.ts";
import type { ReachChange } from "../model/reach.ts";
import type { Problem } from "../model/resource.ts";
import type { Candidate } from "../model/template.ts";
import type { TreePair } from "../source/tree.ts";
import { worldOf } from "./gather.ts";
import { type Footprint, hasChanges } from "./inventory.ts";
import type { World } from "./match-selectors.ts";
import { clusterFootprint, loadPolicies } from "./policies.ts";
import { reachIn } from "./reach.ts";
import { forNamespaces, forSelectors, forServices, forWorkloads } from "./searches.ts";
import { Bystanders } from "./unchanged-templates.ts";

export interface Survey {
  readonly settings: Settings;
  /** Of the templates that are being checked. */
  readonly footprints: readonly Footprint[];
  /** Nothing is reported of other templates, though the change may touch them. */
  readonly isNarrowed: boolean;
  readonly live: readonly JsonObject[];
}

/** For each template that there is something to say about, a plan that holds nothing but reach. */
export async function surveyReach(pair: TreePair, survey: Survey): Promise<PlannedTemplate[]> {
  const { settings, footprints, isNarrowed, live } = survey;
  const { head } = pair;
  const policies = await loadPolicies(pair, settings);
  const checked = new Set(footprints.map(({ name }) => name));
  // Unless the check is narrowed, every other template is as it is in base, and needs rendering only once.
  const around = isNarrowed ? pair : { base: pair.base, head: pair.base, changed: new Set<string>() };
  const bystanders = new Bystanders(
    around,
    settings,
    footprints.flatMap(({ name, candidate }) => [name, candidate?.basePath ?? name]),
  );
  const cluster = live.length > 0 ? [clusterFootprint(live)] : [];
  const gather = (): World => worldOf([...footprints, ...bystanders.footprints, ...cluster], policies, head, settings);

  if (!isNarrowed && policies.footprints.some(hasChanges)) await bystanders.findAll();
  const isOverlaid = (namespace: string): boolean =>
    head.grep([namespace], ["ustomization.yaml", "ustomization.yml"]).length > 0;
  await bystanders.find(forSelectors(footprints, isOverlaid));
  await bystanders.find(forServices(footprints));
  let world = gather();
  for (const next of [forWorkloads, forNamespaces]) if (await bystanders.find(next(world))) world = gather();
  const found = reachIn(world);

  // Only the update is set among other templates, so only there can a selector be said to match nothing.
  const variantsOf = ({ variants }: Footprint): Plan[] =>
    variants.map(([scenario, variant]) => {
      const reach = reachIn(worldOf([variant], policies, head, settings)).get(variant) ?? [];
      return planOf(
        reach.filter(({ type }) => type !== "unmatched" && type !== "unseen"),
        scenario,
      );
    });
  const unread = listOf(bystanders.unread.map(code));
  const note = `Selectors and workloads in ${unread} are left out, because they could not be rendered.`;
  const plans = [...new Set([...footprints, ...found.keys()])].flatMap((footprint) => {
    const { candidate, name } = footprint;
    const reach = found.get(footprint) ?? [];
    if (!candidate || !(checked.has(name) || (!isNarrowed && reach.some(({ older }) => !older)))) return [];
    const others = variantsOf(footprint);
    const notes = unread && checked.has(name) && hasChanges(footprint) ? [note] : [];
    return reach.length + others.length + notes.length > 0
      ? [{ ...plannedReach(candidate, reach, [], others), notes }]
      : [];
  });
  return [...plans, ...policies.broken.map(({ candidate, problem }) => plannedReach(candidate, [], [problem]))];
}

export function plannedReach(
  candidate: Candidate,
  reach: readonly ReachChange[],
  problems: readonly Problem[] = [],
  others: readonly Plan[] = [],
): PlannedTemplate {
  const update = { ...planOf(reach, UPDATE), problems };
  const baseline = (): Plan[] =>
    [update, ...others].map(({ reach = [], scenario }) =>
      planOf(
        reach.filter(({ older }) => older),
        scenario,
      ),
    );
  return { candidate, update, others, baseline, notes: [] };
}

function planOf(reach: readonly ReachChange[], scenario: Scenario): Plan {
  return { scenario, applier: "kubectl", changes: [], problems: [], reach };
}
