import { field, objectAt } from "../core/json.ts";
import { memoized } from "../core/memo.ts";
import { RANK } from "../core/rule-ids.ts";
import { isSymbolic } from "../core/symbolic.ts";
import type { Context, Deployable } from "../deployers/deployer.ts";
import { only } from "../deployers/find-deployments.ts";
import { planDeployments } from "../deployers/plan-deployments.ts";
import { podLabels } from "../kube/selecting/pods.ts";
import { podTemplatePath } from "../kube/workloads.ts";
import type { Judgement } from "../model/finding.ts";
import { labelOf, subjectOf } from "../model/naming.ts";
import type { Plan, PlannedDeployment } from "../model/plan.ts";
import { judge } from "../rules/judge.ts";

/** One deployment, checked on one pair of trees. */
export interface Checked {
  readonly context: Context;
  readonly deployable: Deployable;
  readonly planned: PlannedDeployment;
  readonly findings: readonly Judgement[];
}

/** Every finding counts as new, which spares planning base against itself. */
export async function recheck(deployable: Deployable, context: Context): Promise<Checked | undefined> {
  for await (const planned of planDeployments(only([deployable]), context)) {
    return { context, deployable, planned, findings: judge({ ...planned, baseline: () => [] }, context.settings) };
  }
  return undefined;
}

/** For each key, the gravest finding that has it. */
const byKey = memoized(({ findings }: Checked): ReadonlyMap<string, Judgement> => {
  const mildestFirst = findings.toSorted((a, b) => RANK[a.severity] - RANK[b.severity]);
  return new Map(mildestFirst.flatMap((finding) => finding.keys.map((key) => [key, finding] as const)));
});

export function findingWith(keys: readonly string[], checked: Checked): Judgement | undefined {
  return keys.map((key) => byKey(checked).get(key)).find(Boolean);
}

export function isGone({ keys }: Judgement, checked: Checked): boolean {
  return findingWith(keys, checked) === undefined;
}

/** Whether an edit brings no finding, makes none graver, destroys nothing more and takes nothing off pods. */
export function isNoWorse(before: Checked, after: Checked): boolean {
  const harmed = new Set(harmsIn(before.planned.update));
  if (!harmsIn(after.planned.update).every((harm) => harmed.has(harm))) return false;
  if (dropsPodLabel(before.planned.update, after.planned.update)) return false;
  const wasKnown = ({ keys, severity }: Judgement): boolean =>
    keys.map((key) => byKey(before).get(key)).every((old) => old && RANK[old.severity] >= RANK[severity]);
  // Undoing an edit may bring back a hazard that base has too.
  return (
    after.findings.every(wasKnown) ||
    judge(after.planned, after.context.settings).every((each) => !each.isNew || wasKnown(each))
  );
}

/** No rule objects to replacing a Pod or a Job, yet a fix must not be the cause. */
function harmsIn({ changes }: Plan): string[] {
  return changes
    .filter(({ destroys, action }) => destroys || action === "rejected" || action === "unknown")
    .map((change) => labelOf(subjectOf(change)));
}

/** Putting labels on pods is what most changes are for. One may only become an annotation. */
function dropsPodLabel(before: Plan, after: Plan): boolean {
  const edited = new Map(
    after.changes.flatMap(({ after: object }) => (object ? [[labelOf(object), object.manifest]] : [])),
  );
  return before.changes.some(({ after: object }) => {
    const manifest = object && edited.get(labelOf(object));
    if (!object || !manifest) return false;
    const annotations = objectAt(manifest, [...(podTemplatePath(manifest) ?? []), "metadata", "annotations"]);
    const isLost = (key: string): boolean => (field(podLabels(manifest), key) ?? field(annotations, key)) === undefined;
    return Object.keys(podLabels(object.manifest) ?? {}).some((key) => !isSymbolic(key) && isLost(key));
  });
}
