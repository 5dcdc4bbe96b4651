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

/** Follows a path through a manifest that is still a value, with its marks. Only one that `mayBeYaml` can be wrongly indented. */
export function traceIn(manifest: Value, path: Path, mayBeYaml = false): Trace {
  let [value, holder] = [manifest, manifest];
  for (const step of path) {
    const item = itemAt(value, step);
    if (!item) {
      const { origin, inputs, sensitive } = value.marks;
      return {
        origin,
        inputs,
        sensitive,
        shown: value.kind === "unknown" && !value.term.partial ? show(manifest, path, value) : undefined,
      };
    }
    [value, holder] = [item, value];
  }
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
