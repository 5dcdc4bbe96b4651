import type { Settings } from "../../config/settings.ts";
import type { JsonObject } from "../../core/json.ts";
import { code, listOf } from "../../core/wording.ts";
import type { Candidate } from "../../discover/template.ts";
import type { Tree, TreePair } from "../../source/tree.ts";
import { type Plan, type PlannedTemplate, UPDATE } from "../plan.ts";
import { Bystanders } from "./bystanders.ts";
import type { ReachChange } from "./change.ts";
import { either, type Footprint, isChanged } from "./footprint.ts";
import { clusterFootprint, loadPolicies, type Policies } from "./policies.ts";
import { reachIn } from "./reach.ts";
import { forNamespaces, forSelectors, forWorkloads } from "./searches.ts";
import { World } from "./world.ts";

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
  const bystanders = new Bystanders(pair, settings, checked);
  const cluster = live.length > 0 ? [clusterFootprint(live)] : [];
  const gather = (): World => worldOf([...footprints, ...bystanders.footprints, ...cluster], policies, head, settings);

  if (!isNarrowed && policies.footprints.some(({ selectors }) => selectors.some(isChanged))) await bystanders.findAll();
  const isOverlaid = (namespace: string): boolean =>
    head.grep([namespace], ["ustomization.yaml", "ustomization.yml"]).length > 0;
  await bystanders.find(forSelectors(footprints, isOverlaid));
  let world = gather();
  for (const next of [forWorkloads, forNamespaces]) if (await bystanders.find(next(world))) world = gather();

  const unread = listOf(bystanders.unread.map(code));
  const note = `Selectors and workloads in ${unread} are left out, because they could not be rendered.`;
  const relabelled = footprints.filter(
    ({ selectors, subjects }) => unread && [...selectors, ...subjects].some(isChanged),
  );
  return [
    ...[...reachIn(world)].flatMap(([{ candidate }, reach]) => {
      const isReported =
        candidate && (checked.has(candidate.path) || (!isNarrowed && reach.some(({ older }) => !older)));
      return isReported ? [plannedReach(candidate, reach)] : [];
    }),
    ...relabelled.flatMap(({ candidate }) => (candidate ? [{ ...plannedReach(candidate, []), notes: [note] }] : [])),
    ...policies.broken.map(({ candidate, problem }) => ({
      ...plannedReach(candidate, []),
      update: { ...planOf([]), problems: [problem] },
    })),
  ];
}

/** A policy file speaks once: as a policy, and not again as part of its template. So does a template's live copy. */
export function worldOf(
  footprints: readonly Footprint[],
  policies: Policies,
  tree: Tree,
  { vcluster }: Settings,
): World {
  const idOf = ({ party, namespace }: { party: object; namespace?: string }, place = namespace): string =>
    JSON.stringify([{ ...party, address: undefined }, place]);
  const declared = new Set(
    [...footprints, ...policies.footprints].flatMap(({ source, selectors }) =>
      source === "cluster" ? [] : selectors.map(either).map((each) => idOf(each)),
    ),
  );
  for (const { source, selectors } of footprints) {
    const kept = selectors.filter((each) =>
      source === "cluster"
        ? !declared.has(idOf(either(each))) && !declared.has(idOf({ party: either(each).party }))
        : !policies.files.has(either(each).file ?? ""),
    );
    selectors.length = 0;
    for (const each of kept) selectors.push(each);
  }
  const hasDirectory = (path: string): boolean => tree.filesIn(path).length > 0;
  return new World([...footprints, ...policies.footprints], { vcluster, hasDirectory });
}

export function plannedReach(candidate: Candidate, reach: readonly ReachChange[]): PlannedTemplate {
  const baseline = (): Plan[] => [planOf(reach.filter(({ older }) => older))];
  return { candidate, update: planOf(reach), others: [], baseline, notes: [] };
}

function planOf(reach: readonly ReachChange[]): Plan {
  return { scenario: UPDATE, applier: "kubectl", changes: [], problems: [], reach };
}
