import { symbol } from "../core/symbolic.ts";
import { required } from "./convert.ts";
import { formulaOf, outlineOf } from "./describe.ts";
import { influence, joinAll, withMarks } from "./marks.ts";
import { derived, knownEntries, partialMap } from "./terms.ts";
import { entriesOf } from "./traverse.ts";
import { type Marks, object, unknown, type Value } from "./value.ts";

/** An object from keys and values in order; a later key replaces an earlier one. */
export function buildObject(pairs: readonly (readonly [key: Value, item: Value])[]): Value {
  const entries = new Map<string, Value>();
  const unknowns: Value[] = [];
  const marks: Marks[] = [];
  for (const [given, item] of pairs) {
    const key = required(given, "string");
    if (key.kind === "string") entries.set(key.value, withMarks(item, influence(key.marks)));
    else unknowns.push(derived("entry", [key, item], `{(${formulaOf(key)}) = ${outlineOf(item)}}`));
    // A constant key says nothing about the other entries.
    const { inputs, sensitive, formula } = key.marks;
    const keyFormulas = formula && key.kind === "string" ? new Map([[key.value, formula]]) : undefined;
    if (inputs.size > 0 || sensitive || keyFormulas) marks.push({ inputs, sensitive, keyFormulas });
  }
  const known = object(entries, joinAll(marks));
  return unknowns.length === 0 ? known : mergeMaps([...unknowns, known]);
}

/**
 * Merges maps, partly known maps and unknown ones. An unknown map is taken not to replace a known entry;
 * whether it could is part of the rest's identity, so that swapping the two is not mistaken for no change.
 */
export function mergeMaps(maps: readonly Value[]): Value {
  const entries = new Map<string, Value>();
  const rests: string[] = [];
  let mayReplace = false;
  for (const map of maps) {
    if (map.kind === "unknown") {
      rests.push(map.term.partial?.rest ?? map.term.text);
      mayReplace ||= entries.size > 0;
    }
    for (const [key, item] of entriesOf(map, knownEntries(map) ?? new Map())) entries.set(key, item);
  }
  const marks = joinAll(maps.map((map) => influence(map.marks)));
  const [first] = rests;
  if (first === undefined) return object(entries, marks);
  if (rests.length === 1 && !mayReplace) return partialMap(entries, first, marks);
  const display = rests.map((text) => formulaOf(unknown({ text }))).join(", ");
  return partialMap(entries, symbol(display, `rest(${rests.join()},${mayReplace})`), marks);
}
