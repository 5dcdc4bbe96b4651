import type { Path } from "../../core/json.ts";
import { withoutLogins } from "../../core/mask.ts";
import { memoized } from "../../core/memo.ts";
import { showValue } from "../../hcl/describe.ts";
import { deepMarks } from "../../hcl/marks.ts";
import { number } from "../../hcl/number.ts";
import { getIndex } from "../../hcl/traverse.ts";
import { isMapping, isSequence, string, type Value } from "../../hcl/value.ts";
import { isPrintable, referencesIn } from "../../kube/printable.ts";
import { holdsStrays, type LabelEntry, mayBeStray } from "../../kube/stray-labels.ts";
import type { Trace } from "../../model/resource.ts";

/** A place in a manifest. Many paths lead through the same ones, and each step has marks to join. */
interface Place {
  readonly value: Value;
  readonly holder: Value;
  readonly below: Map<Path[number], Place>;
  trace?: Trace;
}

/** Follows paths through a manifest that is still a value, with its marks. Only one that `mayBeYaml` can be wrongly indented. */
export function tracerOf(manifest: Value, mayBeYaml = false): (path: Path) => Trace {
  const top: Place = { value: manifest, holder: manifest, below: new Map() };
  return (path) => {
    let place = top;
    for (const step of path) {
      const next = place.below.get(step) ?? placeBelow(place, step);
      if (!next) return traceOfAbsent(manifest, path, place.value);
      place = next;
    }
    place.trace ??= traceOf(manifest, path, place, mayBeYaml);
    return place.trace;
  };
}

function placeBelow({ value: holder, below }: Place, step: Path[number]): Place | undefined {
  const value = itemAt(holder, step);
  return value && below.set(step, { value, holder, below: new Map() }).get(step);
}

/** `nearest` is the last value on the way to it. */
function traceOfAbsent(manifest: Value, path: Path, nearest: Value): Trace {
  const { origin, inputs, sensitive } = nearest.marks;
  const isUnknown = nearest.kind === "unknown" && !nearest.term.partial;
  return { origin, inputs, sensitive, shown: isUnknown ? show(manifest, path, nearest) : undefined };
}

function traceOf(manifest: Value, path: Path, { value, holder }: Place, mayBeYaml: boolean): Trace {
  const { inputs, sensitive } = deepMarks(value);
  // A list of blocks is written nowhere as a whole, so its first block stands for it.
  const origin =
    (isSequence(value) && !value.marks.origin?.from.length && value.items[0]?.marks.origin) || value.marks.origin;
  return {
    origin,
    inputs,
    sensitive,
    // Most callers want only the inputs, and printing a whole pod is slow.
    get shown() {
      if (value.kind === "null") return undefined;
      const isStray = mayBeYaml && value.kind !== "bool" && mayBeStray(path) && isMixedUp(holder);
      return isStray ? referencesIn(showValue(value)) : show(manifest, path, value);
    },
  };
}

function show(manifest: Value, path: Path, value: Value): string {
  const kind = itemAt(manifest, "kind");
  const text = showValue(value);
  const mayPrint = value.kind === "bool" || isPrintable(kind?.kind === "string" ? kind.value : "", path);
  return mayPrint ? withoutLogins(text) : referencesIn(text);
}

const isMixedUp = memoized((map: Value): boolean => holdsStrays(labelsIn(map)));

function labelsIn(map: Value): LabelEntry[] {
  return [...(isMapping(map) ? map.entries : [])].flatMap(([key, value]): LabelEntry[] => {
    if (value.kind === "null") return [[key, undefined]];
    return value.kind === "string" ? [[key, showValue(value)]] : [];
  });
}

function itemAt(value: Value, step: Path[number]): Value | undefined {
  if (typeof step === "number") {
    return isSequence(value) && value.items[step] ? getIndex({ ...value, kind: "tuple" }, number(step)) : undefined;
  }
  const entries = isMapping(value) ? value.entries : value.kind === "unknown" ? value.term.partial?.entries : undefined;
  return entries?.has(step) ? getIndex(value, string(step)) : undefined;
}
