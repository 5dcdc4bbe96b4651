import { nameOf, parentOf } from "./paths.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Store } from "./store.ts";
import { type SourcePool, treeOver, unlessUnreadable } from "./store-tree.ts";
import type { TreePair } from "./tree.ts";

/** Finds the changes by reading every file on both sides. */
export function pairByContent(baseStore: Store, headStore: Store): TreePair {
  const { base, head } = treesOver(baseStore, headStore);
  const paths = new Set([base, head].flatMap((tree) => [...tree.paths(), ...tree.links()]));
  return { base, head, changed: new Set([...paths].filter((path) => !sameContent(baseStore, headStore, path))) };
}

/** Finds the changes by blob id, reading only the files that have none. */
export function pairByIds(base: Snapshot, head: Snapshot, storeOf: (snapshot: Snapshot) => Store): TreePair {
  const [baseStore, headStore] = [storeOf(base), storeOf(head)];
  const changed = new Set([...base.entries.keys()].filter((path) => !head.entries.has(path)));
  const unsure: string[] = [];
  for (const [path, after] of head.entries) {
    const before = base.entries.get(path);
    if (before?.kind !== after.kind) changed.add(path);
    else if (after.id === undefined) unsure.push(path);
    else if (before.id !== after.id) changed.add(path);
  }
  baseStore.prefetch?.(unsure);
  for (const path of unsure) if (!sameContent(baseStore, headStore, path)) changed.add(path);
  const submodules = [...new Set([...base.submodules.keys(), ...head.submodules.keys()])]
    .map((path) => ({ path, before: base.submodules.get(path), after: head.submodules.get(path) }))
    .filter(({ before, after }) => before !== after);
  return { ...treesOver(baseStore, headStore), changed, submodules, baseCommit: base.commit, headCommit: head.commit };
}

function treesOver(base: Store, head: Store): Pick<TreePair, "base" | "head"> {
  const pool: SourcePool = new Map();
  return { base: treeOver(base, pool), head: treeOver(head, pool) };
}

/** A file that cannot be read may have changed. */
function sameContent(base: Store, head: Store, path: string): boolean {
  const [before, after] = [base, head].map((store) => store.list(parentOf(path))?.get(nameOf(path)));
  return before === after && unlessUnreadable(() => base.read(path).equals(head.read(path))) === true;
}
