import { type Settings, settingsFor } from "../../config/settings.ts";
import type { JsonObject } from "../../core/json.ts";
import { identityOf } from "../../core/symbolic.ts";
import { builtInKindOf, kindOf } from "../../kube/manifest.ts";
import { isSelecting } from "../../kube/selecting/selections.ts";
import { clusterIdentity } from "../identity.ts";
import type { Change, PlannedTemplate } from "../plan.ts";
import { type Found, type Held, type Reading, rangeAt, selectorsOf, subjectsOf } from "./extract.ts";
import { changedKeys, type Footprint, labelOf, type Selector, type Sides, type Subject } from "./footprint.ts";

/** One object before the change and after the apply. */
export interface Step {
  readonly before: Held | undefined;
  readonly after: Held | undefined;
  /** What head asks for, if that is refused. */
  readonly refused?: Held;
  readonly keepsPods?: boolean;
}

/** A change to the template of these reaches only pods that are made later. */
const LONG_RUNNING = /^(Deployment|StatefulSet|DaemonSet|ReplicaSet|ReplicationController)$/;

export function footprintOf({ candidate, update }: PlannedTemplate, settings: Settings): Footprint {
  const isCoder = update.coder !== undefined;
  const { namespace } = settingsFor(settings, candidate.path);
  const fallback = update.applier === "terraform" ? (namespace ?? "default") : namespace;
  const isIncomplete = update.changes.some(({ action, outcome }) => action === "rejected" && !outcome);
  return footprintFrom(
    { name: candidate.path, candidate, source: "template", isCoder, isIncomplete },
    stepsOf(update.changes),
    { namespace: fallback, podTemplates: settings.podTemplates, isCoder },
  );
}

export function footprintFrom(
  facts: Omit<Footprint, "selectors" | "subjects" | "hidesPods">,
  steps: readonly Step[],
  reading: Reading,
): Footprint {
  const home = { ...facts, hidesPods: false, selectors: [] as Sides<Selector>[], subjects: [] as Sides<Subject>[] };
  for (const step of steps) {
    const subjects = pairedSubjects(step, reading);
    for (const sides of subjects) home.subjects.push({ home, ...sides });
    for (const sides of pairedSelectors(step, reading)) home.selectors.push({ home, ...sides });
    home.hidesPods ||= subjects.length === 0 && step.after !== undefined && isForOperator(step.after.manifest);
  }
  return home;
}

/** An object that is deleted and made again under another address is one object to a selector. */
function stepsOf(changes: readonly Change[]): Step[] {
  const steps = changes.map(stepOf);
  const gone = new Map(
    steps.flatMap((step) => (step.before && !step.after ? [[clusterIdentity(step.before.manifest), step]] : [])),
  );
  const continued = new Set<Step | undefined>();
  const joined = steps.map((step) => {
    const earlier = step.after && !step.before ? gone.get(clusterIdentity(step.after.manifest)) : undefined;
    continued.add(earlier);
    return earlier ? { ...step, before: earlier.before } : step;
  });
  return joined.filter((step) => !continued.has(step));
}

function stepOf({ before, after, outcome, action, restartsPods }: Change): Step {
  const old = before && { manifest: before.manifest, object: before };
  if (!outcome) return { before: old, after: undefined };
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

type Pair<Item> = Omit<Sides<Item>, "home">;

function pairedSubjects(step: Step, reading: Reading): Pair<Subject>[] {
  const read = (held: Held | undefined): Found[] => (held ? subjectsOf(held, reading) : []);
  const old = read(step.before);
  const [next, refused] = [step.after === step.before ? old : read(step.after), read(step.refused)];
  return [...new Set([...old, ...next].map(({ subject }) => subject.target))].map((target) => {
    const [before, after, wanted] = [old, next, refused].map((all) =>
      all.find(({ subject }) => subject.target === target),
    );
    if (!before || !after) return { before: before?.subject, after: after?.subject };
    const keys = changedKeys(before.subject.labels, after.subject.labels);
    if (keys.length === 0 && before.subject.namespace === after.subject.namespace) {
      const same = wanted ? { ...after.subject, refused: wanted.subject.labels } : after.subject;
      return { before: same, after: same };
    }
    const ranges = keys.flatMap((key) => {
      const isKept = labelOf(after.subject.labels, key) !== undefined;
      const path = after.place
        ? [...after.place, "metadata", "labels", ...(isKept ? [key] : [])]
        : ["metadata", "name"];
      const range = step.after && rangeAt(step.after, path);
      return range ? [[key, range] as const] : [];
    });
    const lingers = target === "pods" && step.keepsPods;
    return { before: before.subject, after: { ...after.subject, ranges: new Map(ranges), lingers } };
  });
}

/** Rules may be reordered, so they pair by content first, then by their ports or name, and last by position. */
function pairedSelectors(step: Step, reading: Reading): Pair<Selector>[] {
  const read = (held: Held | undefined): Selector[] => (held ? selectorsOf(held, reading) : []);
  const old = read(step.before);
  if (step.after === step.before) return old.map((each) => ({ before: each, after: each }));
  const [left, waiting] = [new Set(old), new Set(read(step.after))];
  const pairs: Pair<Selector>[] = [];
  const located = (selector: Selector): Selector => ({
    ...selector,
    range: step.after && rangeAt(step.after, selector.path),
  });
  const qualifierOf = ({ qualifier }: Selector): string => qualifier;
  for (const keyOf of [(each: Selector) => qualifierOf(each) + meaningOf(each), meaningOf, qualifierOf, () => ""]) {
    const queues = new Map<string, Selector[]>();
    for (const each of left)
      queues.set(each.role + keyOf(each), [...(queues.get(each.role + keyOf(each)) ?? []), each]);
    for (const after of waiting) {
      const before = queues.get(after.role + keyOf(after))?.shift();
      if (!before) continue;
      left.delete(before);
      waiting.delete(after);
      pairs.push(meaningOf(before) === meaningOf(after) ? { before: after, after } : { before, after: located(after) });
    }
  }
  return [
    ...pairs,
    ...[...left].map((before) => ({ before, after: undefined })),
    ...[...waiting].map((after) => ({ before: undefined, after: located(after) })),
  ];
}

/** Equal for two selectors that are certain to select the same. */
function meaningOf({ namespace, targets, terms }: Selector): string {
  return identityOf(JSON.stringify([namespace, targets, terms], (key, value) => (key === "paths" ? undefined : value)));
}
