import { type Path, showPath, valueAt } from "../core/json.ts";
import { code, count, listOf } from "../core/wording.ts";
import { differencesAt } from "../kube/compare.ts";
import { hasClaims } from "../kube/workloads.ts";
import { blame, originsOf } from "../model/blame.ts";
import { isUpdate, SELECTOR, selectorEdits } from "../model/change-queries.ts";
import type { Observation, Rule } from "../model/finding.ts";
import { named, onceItPlans, shownKind, subjectOf, unlessStopped, when } from "../model/naming.ts";
import type { Change, Plan } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";

const POD_LABELS: Path = ["spec", "template", "metadata", "labels"];

export const selectorImmutable: Rule = {
  id: "selector-immutable",
  severity: "error",
  description: "An existing workload's selector changes: Terraform replaces it, or the API server refuses.",
  remedy: "Keep the selector as it was, and put new labels on the pod template alone.",
  check: (plan) => (isUpdate(plan) ? plan.changes.flatMap((change) => observe(plan, change)) : []),
};

function observe(plan: Plan, change: Change): Observation[] {
  const edits = selectorEdits(change);
  if (edits.length === 0) return [];
  const [old, next] = [change.before, change.after].map((side) => valueAt(side?.manifest, SELECTOR));
  const leaves = differencesAt(SELECTOR, old, next).flatMap(({ path, certain }) => (certain ? [path] : []));
  const paths = leaves.length > 0 ? leaves : edits;
  const shared = sharedDefinition(change, paths[0]);
  const because = shared ? `, because ${code(shared)} feeds the selector as well as the pod template` : "";
  const object = subjectOf(change);
  const recreate = change.destroys ? "" : ` If it must change, ${wayToRecreate(object)}.`;
  const isFetched = !change.destroys && change.after?.location.isStandIn === true;
  const split =
    shared && `Leave ${code(shared)} as it was, and give the pod template ${code(`merge(${shared}, {...})`)}.`;
  return [
    {
      headline: `${named(object)} ${fate(change)}${when(plan, change, paths)}${change.destroys ? onceItPlans(plan) : ""}.`,
      detail: `Its selector ${summary(change, paths)}${because}, and a selector cannot be updated.${unlessStopped(change)}`,
      remedy: isFetched ? remedyForFetched(object) : (split ?? selectorImmutable.remedy) + recreate,
      change,
      paths,
    },
  ];
}

/** The author of a version bump can edit neither the selector nor the name. */
function remedyForFetched(object: RenderedObject): string {
  const way = hasClaims(object.manifest)
    ? wayToRecreate(object)
    : `delete the ${shownKind(object)} just before the upgrade, which stops its pods until then`;
  return `Stay on the earlier version and values, or follow their upgrade notes. If the selector must change, ${way}.`;
}

/** Claims are found by their StatefulSet's name, so under a new one its pods would start on empty disks. */
function wayToRecreate(object: RenderedObject): string {
  return hasClaims(object.manifest)
    ? "keep the name and first run `kubectl delete --cascade=orphan` on it, then delete any pods that the new selector misses; their claims stay"
    : `give the ${shownKind(object)} a new name`;
}

function fate({ action, destroys, failsPlan, goesWithStop }: Change): string {
  if (action !== "replace" && !(destroys && failsPlan))
    return destroys ? "is destroyed, and its replacement is refused" : "cannot be updated, so the apply is refused";
  return goesWithStop
    ? "is replaced if a running workspace updates without a stop"
    : "is replaced, so all its pods stop at once";
}

/** `gains 8 labels and loses `app`` */
function summary({ before, after }: Change, paths: readonly Path[]): string {
  const verbs = new Map<string, string[]>();
  for (const path of paths.filter((each) => each[2] === "matchLabels" && each.length === 4)) {
    const [was, is] = [before, after].map((side) => valueAt(side?.manifest, path) !== undefined);
    const verb = was && is ? "changes the value of" : is ? "gains" : "loses";
    verbs.set(verb, [...(verbs.get(verb) ?? []), String(path[3])]);
  }
  const parts = [...verbs].map(
    ([verb, keys]) => `${verb} ${keys.length > 2 ? count(keys.length, "label") : listOf(keys.map(code))}`,
  );
  return parts.length > 0 ? listOf(parts) : `changes at ${code(showPath(paths[0] ?? SELECTOR))}`;
}

/** The edited map of labels, if the pod template is made from it too and the edit only adds to it. */
function sharedDefinition(change: Change, path: Path | undefined): string | undefined {
  const { before, after } = change;
  if (!after || !path || valueAt(before?.manifest, path) !== undefined) return undefined;
  const { definition } = blame(change, path);
  const feedsPods = originsOf(after, [...POD_LABELS, ...path.slice(3)]).some(({ name }) => name === definition);
  return definition?.startsWith("local.") && feedsPods ? definition : undefined;
}
