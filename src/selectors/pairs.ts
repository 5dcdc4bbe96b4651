import { groupBy } from "../core/group.ts";
import { identityOf } from "../core/symbolic.ts";

import { type Held, type Reading, selectorsOf, subjectsOf } from "./extract.ts";
import { changedKeys, type Selector, type Sides, type Subject } from "./inventory.ts";
import { labelPath, withTracesOnly } from "./source-location.ts";

/** One object before the change and after the apply. */
export interface Step {
  readonly before: Held | undefined;
  readonly after: Held | undefined;
  /** What head asks for, if that is refused. */
  readonly refused?: Held;
  readonly keepsPods?: boolean;
}

type Pair<Item> = Omit<Sides<Item>, "home">;

export function pairedSubjects(step: Step, reading: Reading): Pair<Subject>[] {
  const read = (held: Held | undefined): Subject[] => (held ? subjectsOf(held, reading) : []);
  const old = read(step.before);
  const [next, refused] = [step.after === step.before ? old : read(step.after), read(step.refused)];
  return [...new Set([...old, ...next].map(({ target }) => target))].map((target) => {
    const [before, after, wanted] = [old, next, refused].map((all) => all.find((each) => each.target === target));
    if (!before || !after) return { before, after };
    const keys = changedKeys(before.labels, after.labels);
    if (keys.length === 0 && before.namespace === after.namespace) {
      const same = wanted ? { ...after, refused: wanted.labels } : after;
      return { before: same, after: same };
    }
    const paths = keys.map((key) => labelPath(after.place, key));
    const lingers = target === "pods" && step.keepsPods;
    return {
      before: { ...before, object: withTracesOnly(step.before?.object, paths) },
      after: { ...after, object: withTracesOnly(step.after?.object, paths), lingers },
    };
  });
}

/** Rules may be reordered, so they pair by content first, then by their ports or name, and last by position. */
export function pairedSelectors(step: Step, reading: Reading): Pair<Selector>[] {
  const read = (held: Held | undefined): Selector[] => (held ? selectorsOf(held, reading) : []);
  const old = read(step.before);
  if (step.after === step.before) return old.map((each) => ({ before: each, after: each }));
  const [left, waiting] = [new Set(old), new Set(read(step.after))];
  const pairs: Pair<Selector>[] = [];
  const qualifierOf = ({ qualifier }: Selector): string => qualifier;
  for (const keyOf of [(each: Selector) => qualifierOf(each) + meaningOf(each), meaningOf, qualifierOf, () => ""]) {
    const queues = groupBy(left, (each) => each.role + keyOf(each));
    for (const after of waiting) {
      const before = queues.get(after.role + keyOf(after))?.shift();
      if (!before) continue;
      left.delete(before);
      waiting.delete(after);
      pairs.push({ before: meaningOf(before) === meaningOf(after) ? after : before, after });
    }
  }
  return [
    ...pairs,
    ...[...left].map((before) => ({ before, after: undefined })),
    ...[...waiting].map((after) => ({ before: undefined, after })),
  ];
}

/** Equal for two selectors that are certain to select the same. */
function meaningOf({ namespace, targets, terms }: Selector): string {
  return identityOf(JSON.stringify([namespace, targets, terms], (key, value) => (key === "paths" ? undefined : value)));
}
