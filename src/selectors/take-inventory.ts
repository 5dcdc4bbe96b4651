import { type Settings, settingsFor } from "../config/settings.ts";
import type { JsonObject } from "../core/json.ts";
import { clusterIdentity } from "../kube/identity.ts";
import { builtInKindOf, kindOf } from "../kube/manifest.ts";
import { isSelecting } from "../kube/selecting/selections.ts";
import { deploymentLabel } from "../model/deployment.ts";
import type { Change, Plan, PlannedDeployment } from "../model/plan.ts";
import type { Held, Reading } from "./extract.ts";
import { hasChanges, type Inventory, type Selector, type Sides, type Subject } from "./inventory.ts";
import { pairedSelectors, pairedSubjects, type Step } from "./pairs.ts";

/** A change to the template of these reaches only pods that are made later. */
const LONG_RUNNING = /^(Deployment|StatefulSet|DaemonSet|ReplicaSet|ReplicationController)$/;

export function inventoryOf(planned: PlannedDeployment, settings: Settings): Inventory {
  const { deployment, update } = planned;
  const { path } = deployment;
  const isCoder = update.isPerWorkspace === true;
  const { namespace = update.applier === "terraform" ? "default" : undefined } = settingsFor(settings, path);
  const reading = { directory: path, namespace, podTemplates: settings.podTemplates, isCoder };
  const hidesPods = update.gaps.some(({ mayHideObjects }) => mayHideObjects);
  const take = ({ changes }: Plan, variants: Inventory["variants"] = []): Inventory => {
    const isIncomplete = changes.some(({ action, outcome }) => action === "rejected" && !outcome);
    const facts = {
      name: deploymentLabel(deployment),
      deployment,
      source: "template",
      isCoder,
      isIncomplete,
      variants,
      hidesPods,
    } as const;
    return inventoryFrom(facts, joined(changes.map(stepOf)), reading);
  };
  const variants = planned.others
    .filter(({ scenario }) => scenario.kind === "variant" && !scenario.unusual)
    .map((plan) => [plan.scenario, take(plan)] as const);
  return take(
    update,
    variants.filter(([, variant]) => hasChanges(variant)),
  );
}

export function inventoryFrom(
  facts: Omit<Inventory, "selectors" | "subjects">,
  steps: readonly Step[],
  reading: Reading,
): Inventory {
  const home = { ...facts, selectors: [] as Sides<Selector>[], subjects: [] as Sides<Subject>[] };
  for (const step of steps) {
    const subjects = pairedSubjects(step, reading);
    for (const sides of subjects) home.subjects.push({ home, ...sides });
    for (const sides of pairedSelectors(step, reading)) home.selectors.push({ home, ...sides });
    home.hidesPods ||= subjects.length === 0 && step.after !== undefined && isForOperator(step.after.manifest);
  }
  return home;
}

/** An object that is deleted and made again under another address is one object to a selector. */
export function joined(steps: readonly Step[]): Step[] {
  const gone = new Map(steps.flatMap((step) => (step.before && !step.after ? [[identityOf(step.before), step]] : [])));
  const continued = new Set<Step | undefined>();
  const all = steps.map((step) => {
    const earlier = step.after && !step.before ? gone.get(identityOf(step.after)) : undefined;
    continued.add(earlier);
    return earlier ? { ...step, before: earlier.before } : step;
  });
  return all.filter((step) => !continued.has(step));
}

/** A kind that moves to another API group stays the same. */
function identityOf({ manifest }: Held): string {
  return clusterIdentity({ ...manifest, apiVersion: builtInKindOf(manifest) === "" ? manifest.apiVersion : "v1" });
}

function stepOf(change: Change): Step {
  const { before, after, outcome, action, restartsPods } = change;
  const old = before && { manifest: before.manifest, object: before };
  if (!outcome) return { before: old, after: undefined };
  // Base could not be read this far, so nothing is known to change.
  if (!old && after && action === "none") return stepOf({ ...change, before: after });
  if (old && action === "rejected") {
    return { before: old, after: old, refused: after && { manifest: after.manifest, object: after } };
  }
  if (old && (action === "none" || outcome === old.manifest)) return { before: old, after: old };
  const keepsPods = action === "update" && !restartsPods && LONG_RUNNING.test(builtInKindOf(outcome));
  return { before: old, after: { manifest: outcome, object: after ?? before }, keepsPods };
}

function isForOperator(manifest: JsonObject): boolean {
  return builtInKindOf(manifest) === "" && !isSelecting(manifest) && !/Route$|Secret$|Rule$/.test(kindOf(manifest));
}
