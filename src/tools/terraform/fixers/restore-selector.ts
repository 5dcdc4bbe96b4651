import { objectAt } from "../../../core/json.ts";
import { type SourceRange, textOf } from "../../../core/source-range.ts";
import { isSame } from "../../../kube/compare.ts";
import { podLabels } from "../../../kube/selecting/pods.ts";
import { SELECTOR } from "../../../model/change-queries.ts";
import type { Fixer, Splice } from "../../../model/fixer.ts";
import type { Change } from "../../../model/plan.ts";
import { entryIn, readsSame } from "../editing/containers.ts";
import { entryFeeding } from "../editing/locals.ts";
import { addToMetadata } from "../editing/metadata.ts";
import { podLabelsOf, selectorLabelsOf } from "../editing/selector.ts";
import { containerAt, entryAt, podPathOf, type Site, siteOf } from "../editing/site.ts";

/** A selector that was edited where it stands is written as in base, and the pods get back what it asks for. */
export const restoreSelector: Fixer = ({ change }) => {
  const [old, site] = [siteOf(change?.before), siteOf(change?.after)];
  const [was, is] = [old && selectorRange(old), site && selectorRange(site)];
  if (!change || !old || !site || !was || !is || readsSame(was, is)) return [];
  return [[{ range: is, text: textOf(was) }, ...podsMatching(change, old, site)]];
};

function selectorRange(site: Site): SourceRange | undefined {
  return (entryAt(site, SELECTOR)?.expression ?? containerAt(site, SELECTOR))?.range;
}

function podsMatching({ before, after }: Change, old: Site, site: Site): Splice[] {
  const carried = new Map(Object.entries((after && podLabels(after.manifest)) ?? {}));
  const lost = Object.entries(objectAt(before?.manifest, [...SELECTOR, "matchLabels"]))
    .filter(([key, value]) => !isSame(carried.get(key), value))
    .flatMap(([key]) => entryFeeding(selectorLabelsOf(old), old.module, key) ?? []);
  const labels = podLabelsOf(site);
  const twins = lost.map(({ name = "" }) => (labels?.kind === "object" ? entryIn(labels, name) : undefined));
  const restored = lost.flatMap(({ expression }, index) => {
    const twin = twins[index];
    return twin ? [{ range: twin.expression.range, text: textOf(expression.range) }] : [];
  });
  const lines = lost.filter((_, index) => !twins[index]).map(({ range }) => textOf(range));
  const added = lines.length > 0 ? addToMetadata(site, podPathOf(site) ?? [], "labels", lines) : [];
  return [...restored, ...(added ?? [])];
}
