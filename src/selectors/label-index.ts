import { isSymbolic } from "../core/symbolic.ts";
import type { Labels } from "../kube/selecting/pods.ts";
import { isPositive, NAMESPACE_NAME, type Requirement } from "../kube/selecting/requirements.ts";
import type { Term } from "../kube/selecting/selections.ts";
import {
  changedKeys,
  either,
  type Inventory,
  type Selector,
  type Side,
  type Sides,
  type Subject,
} from "./inventory.ts";

type Entry = Sides<Subject>;
/** Lists that together hold every subject that could meet one condition. */
type Choice = readonly (readonly Entry[])[];

/** Finds the few subjects that a selector may select, on either side, without trying them all. */
export class LabelIndex {
  readonly #lists = new Map<string, Entry[]>();

  /** `views` are the sets of labels by which it may be seen. `isMoved`: it or its namespace changed in another way. */
  add(entry: Entry, views: (side: Side) => readonly Labels[], isMoved: boolean): void {
    const [before, after] = [views("before"), views("after")];
    const keys = new Set([key("all"), key("home", entry.home.name), ...(isMoved ? [key("moved")] : [])]);
    for (const [label, value] of [...before, ...after].flatMap((labels) => Object.entries(labels))) {
      if (isSymbolic(label)) keys.add(key("open"));
      keys.add(key("has", label)).add(isSymbolic(value) ? key("unknown", label) : key("is", label, value));
    }
    for (const { namespace } of [entry.before, entry.after].flatMap((subject) => subject ?? [])) {
      keys.add(namespace === undefined || isSymbolic(namespace) ? key("anywhere") : key("in", namespace));
    }
    for (const label of before.flatMap((labels, at) => changedKeys(labels, after[at] ?? {}))) {
      keys.add(isSymbolic(label) ? key("moved") : key("changed", label));
    }
    for (const each of keys) {
      const name = key(either(entry).target, each);
      const list = this.#lists.get(name);
      if (list) list.push(entry);
      else this.#lists.set(name, [entry]);
    }
  }

  /** `within` keeps to one template. With `changedOnly`, those for which the answer cannot differ may be left out. */
  *candidates(selector: Selector, within: Inventory | undefined, changedOnly: boolean): Generator<Entry> {
    const seen = new Set<Entry>();
    for (const target of selector.targets) {
      for (const term of selector.terms) {
        const choices = [
          [key("all")],
          ...(within ? [[key("home", within.name)]] : []),
          ...(changedOnly ? changesTo(term) : []),
          ...term.labels.flatMap(holdersOf),
          ...placesOf(term, selector),
        ].map((keys): Choice => keys.map((each) => this.#lists.get(key(target, each)) ?? []));
        const shortest = choices.reduce((best, choice) => (sizeOf(choice) < sizeOf(best) ? choice : best));
        for (const list of shortest) {
          for (const entry of list) if (!seen.has(entry) && seen.add(entry)) yield entry;
        }
      }
    }
  }
}

function holdersOf(requirement: Requirement): string[][] {
  const { key: label, operator, values } = requirement;
  if (!isPositive(requirement) || isSymbolic(label)) return [];
  if (operator !== "In" || values.some(isSymbolic)) return [[key("open"), key("has", label)]];
  return [[key("open"), key("unknown", label), ...values.map((value) => key("is", label, value))]];
}

function changesTo({ labels }: Term): string[][] {
  if (labels.some((each) => isSymbolic(each.key))) return [];
  return [[key("moved"), ...labels.map((each) => key("changed", each.key))]];
}

function placesOf({ namespaces }: Term, { namespace }: Selector): string[][] {
  const names =
    namespaces === "own"
      ? [namespace]
      : namespaces.find((each) => each.key === NAMESPACE_NAME && each.operator === "In")?.values;
  if (!names || names.some((name) => name === undefined || isSymbolic(name))) return [];
  return [[key("anywhere"), ...names.map((name) => key("in", name ?? ""))]];
}

function sizeOf(choice: Choice): number {
  return choice.reduce((sum, list) => sum + list.length, 0);
}

function key(...parts: string[]): string {
  return parts.join("\0");
}
