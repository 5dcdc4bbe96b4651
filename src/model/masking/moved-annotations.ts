/**
 * With the line `annotations:` lost or indented too far, its entries become labels, whose values reports print.
 * Head alone may not show that, so base decides: what it masks as an annotation stays masked.
 */
import { type Json, valueAt } from "../../core/json.ts";
import type { SourceFile } from "../../core/source-range.ts";
import { mayBeStray } from "../../kube/stray-labels.ts";
import { entriesOf } from "../../kube/values.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { TreePair } from "../../source/tree.ts";
import type { Change } from "../plan.ts";
import type { Concealer } from "./conceal.ts";
import { hiddenLiterals, maskedFile } from "./source.ts";

/** A shorter value would be found by chance in other text. */
const SHORTEST = 6;
/** Messages cut a long value short, so it is known by its start. */
const START = 24;

/** None if the change moves none. */
export function movedAnnotations(pair: TreePair): Concealer[] {
  const values = [...pair.changed]
    .filter((path) => /\.ya?ml$/.test(path))
    .flatMap((path) => unlessUnreadable(() => movedValues(pair.base.source(path), pair.head.source(path))) ?? []);
  if (values.length === 0) return [];
  const starts = values.map((value) => value.slice(0, START).replace(/\W/g, "\\$&"));
  const moved = new RegExp(`(?<!\\w)(?:${starts.join("|")})[^\\s\`"']*`, "g");
  return [(text, fill) => text.replace(moved, fill)];
}

/** The same for rendered objects, whose annotations may come from a file that the change leaves alone. */
export function annotationsTurnedLabels(changes: readonly Change[]): string[] {
  return changes.flatMap(({ before, after, podTemplate }) =>
    [[], podTemplate ?? []].flatMap((owner) => {
      const labels = [...owner, "metadata", "labels"];
      const isMoved = ([key, value]: [string, Json]): boolean =>
        mayBeStray([...labels, key]) &&
        valueAt(after?.manifest, [...labels, key]) === value &&
        valueAt(before?.manifest, [...labels, key]) !== value;
      const annotations = entriesOf(valueAt(before?.manifest, [...owner, "metadata", "annotations"]));
      return annotations.filter(isMoved).map(([, value]) => String(value));
    }),
  );
}

function movedValues(base: SourceFile | undefined, head: SourceFile | undefined): string[] {
  const headings = ({ text }: SourceFile): string => String(text.match(/^[ \t]*\w*annotations:/gim));
  if (!base || !head || headings(base) === headings(head)) return [];
  const [before, after] = [maskedFile(base), maskedFile(head)];
  return hiddenLiterals(base)
    .filter(({ path, isComment }) => !isComment && /annotations$/i.test(String(path?.at(-2))))
    .map(({ start, end }) => base.text.slice(start, end))
    .filter((value) => value.length >= SHORTEST)
    .filter((value) => after.includes(value.slice(0, START)) && !before.includes(value.slice(0, START)));
}
