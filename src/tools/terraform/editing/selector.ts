import type { Expression } from "../../../hcl/syntax.ts";
import { SELECTOR } from "../../../model/change-queries.ts";
import { entryAt, podPathOf, type Site } from "./site.ts";

/** A ReplicationController's selector is itself the map. */
export function selectorLabelsOf(site: Site): Expression | undefined {
  return (entryAt(site, [...SELECTOR, "matchLabels"]) ?? entryAt(site, SELECTOR))?.expression;
}

export function podLabelsOf(site: Site): Expression | undefined {
  const path = podPathOf(site);
  return path && entryAt(site, [...path, "metadata", "labels"])?.expression;
}
