import type { Path } from "../core/json.ts";
import type { Labels } from "../kube/selecting/pods.ts";
import type { Selection, Term } from "../kube/selecting/selections.ts";
import type { Deployment } from "../model/deployment.ts";
import type { Scenario } from "../model/plan.ts";
import type { Party } from "../model/reach.ts";
import type { RenderedObject } from "../model/resource.ts";

/** All that reach needs of a template, so that its plan can be dropped. */
export interface Inventory {
  /** A template, a policy file, `the settings` or `the cluster`. */
  readonly name: string;
  /** Where findings about it are reported. Unset if there is no such place. */
  readonly deployment: Deployment | undefined;
  /** `policy`: named in the settings, and so on the host of a vcluster. */
  readonly source: "template" | "policy" | "cluster";
  readonly isCoder: boolean;
  /** It has objects that may lead to pods that cannot be seen, such as an operator's. */
  readonly hidesPods: boolean;
  /** A new object is refused, so what is missing afterwards has already been reported. */
  readonly isIncomplete: boolean;
  readonly selectors: readonly Sides<Selector>[];
  readonly subjects: readonly Sides<Subject>[];
  /** The same update with other values or parameters, where a label or selector changes. */
  readonly variants: readonly (readonly [Scenario, Inventory])[];
}

/** One thing before the change and after the apply. Both are the same object if nothing that matters changed. */
export interface Sides<Item> {
  readonly home: Inventory;
  readonly before: Item | undefined;
  readonly after: Item | undefined;
}

export type Side = "before" | "after";

export interface Placed {
  readonly party: Party;
  /** Unset if whoever applies the template chooses it. */
  readonly namespace: string | undefined;
  readonly shownNamespace: string | undefined;
  /** Enough of it to point at its labels and selectors. */
  readonly object: RenderedObject | undefined;
  /** The manifest file that it comes from, where that is known. */
  readonly file: string | undefined;
}

export interface Selector extends Placed, Selection {
  /** The terms with values as a report may print them. */
  readonly shown: readonly Term[];
  /** In a Coder template: nothing in it differs from one person's workspace to another's. */
  readonly isImpersonal: boolean;
}

/** Something that can be selected: an object's pods, or the object itself. */
export interface Subject extends Placed {
  /** `pods`, `services`, `namespaces`. */
  readonly target: string;
  readonly name: string;
  readonly labels: Labels;
  readonly shown: Labels;
  readonly annotations: readonly string[];
  /** The place of its `metadata` in the manifest, unless a controller makes that up. */
  readonly place: Path | undefined;
  /** The images of its pods, without tags, or else its kind. By this a workload is recognised under a new name. */
  readonly runs: string;
  /** The labels that a refused edit asks for. */
  readonly refused?: Labels;
  /** Pods that are running keep their old labels. */
  readonly lingers?: boolean;
}

export function either<Item>({ before, after }: Sides<Item>): Item {
  return (after ?? before) as Item;
}

export function isChanged({ before, after }: Sides<unknown>): boolean {
  return before !== after;
}

export function hasChanges({ selectors, subjects }: Inventory): boolean {
  return selectors.some(isChanged) || subjects.some(isChanged);
}

export function labelOf(labels: Labels | undefined, key: string): string | undefined {
  return labels && Object.hasOwn(labels, key) ? labels[key] : undefined;
}

/** The keys that are added, altered or removed. */
export function changedKeys(before: Labels, after: Labels): string[] {
  return Object.keys({ ...before, ...after }).filter((key) => labelOf(before, key) !== labelOf(after, key));
}
