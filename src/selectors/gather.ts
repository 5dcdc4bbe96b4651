import type { Settings } from "../config/settings.ts";
import { partyName } from "../model/reach.ts";
import type { Tree } from "../source/tree.ts";
import { either, type Inventory, type Selector, type Sides } from "./inventory.ts";
import { Matcher } from "./match-selectors.ts";
import type { Policies } from "./policies.ts";

/** Each selector speaks once: a policy file's not again for its template, and the repository's not again from the cluster. */
export function matcherOf(
  inventories: readonly Inventory[],
  policies: Policies,
  tree: Tree,
  settings: Settings,
): Matcher {
  const all = [...inventories, ...policies.inventories];
  const idOf = ({ party }: Selector, namespace: string | undefined): string => `${partyName(party)} ${namespace ?? ""}`;
  const written = all.flatMap(({ source, selectors }) => (source === "cluster" ? [] : selectors.map(either)));
  const declared = new Set(written.map((each) => idOf(each, each.namespace)));
  const isRepeat = (sides: Sides<Selector>): boolean => {
    const selector = either(sides);
    if (sides.home.source !== "cluster") return policies.files.has(selector.file ?? "");
    return declared.has(idOf(selector, selector.namespace)) || declared.has(idOf(selector, undefined));
  };
  const selectors = [
    ...inventories.flatMap((each) => each.selectors).filter((each) => !isRepeat(each)),
    ...policies.inventories.flatMap((each) => each.selectors),
  ];
  const subjects = all.flatMap((each) => each.subjects);
  return new Matcher(selectors, subjects, {
    vcluster: settings.vcluster,
    hasDirectory: (path) => tree.filesIn(path).length > 0,
  });
}
