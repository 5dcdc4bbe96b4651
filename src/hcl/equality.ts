import { type Comparison, combine, compareText } from "../core/symbolic.ts";
import { compareNumbers } from "./arithmetic.ts";
import { fingerprint } from "./describe.ts";
import { formatNumber, isWhole } from "./number.ts";
import { hasLiteralText, isNotNull } from "./terms.ts";
import { kindOfType, sameType, typeOf } from "./unify.ts";
import { isMapping, isSequence, isWhollyKnown, type UnknownValue, type Value } from "./value.ts";

/** Terraform's `==`, which converts nothing: a tuple never equals a list. */
export function compareValues(a: Value, b: Value): Comparison {
  if (a.kind === "unknown") return compareUnknown(a, b);
  if (b.kind === "unknown") return compareUnknown(b, a);
  if (a.kind !== b.kind) return "different";
  if (a.kind === "number" && b.kind === "number") {
    const order = compareNumbers(a.value, b.value);
    if (order === 0 && a.value.precision === b.value.precision) return "same";
    // Fractions are equal when they print alike, which hides the last bit's rounding.
    const isEqual =
      isWhole(a.value) || isWhole(b.value) ? order === 0 : formatNumber(a.value) === formatNumber(b.value);
    return isEqual ? "same" : "different";
  }
  if ("value" in a && "value" in b) return a.value === b.value ? "same" : "different";
  if (a.kind === "null") return "same";
  const contents = compareContents(a, b);
  return contents === "same" && isWhollyKnown(a) && !sameType(typeOf(a), typeOf(b)) ? "different" : contents;
}

function compareContents(a: Value, b: Value): Comparison {
  const compare = (item: Value, other?: Value): Comparison => (other ? compareValues(item, other) : "different");
  if (isMapping(a) && isMapping(b) && a.entries.size === b.entries.size) {
    return combine([...a.entries].map(([key, item]) => compare(item, b.entries.get(key))));
  }
  if (!isSequence(a) || !isSequence(b)) return "different";
  if (a.kind === "set" && !(isWhollyKnown(a) && isWhollyKnown(b))) {
    return fingerprint(a) === fingerprint(b) ? "same" : "unknown";
  }
  return a.items.length === b.items.length
    ? combine(a.items.map((item, at) => compare(item, b.items[at])))
    : "different";
}

function compareUnknown(a: UnknownValue, b: Value): Comparison {
  if (b.kind === "null") return isNotNull(a) ? "different" : "unknown";
  const [left, right] = [kindOfType(typeOf(a)), kindOfType(typeOf(b))];
  if (left !== right && left !== "any" && right !== "any")
    return isNotNull(a) || isNotNull(b) ? "different" : "unknown";
  if (b.kind === "unknown") return compareText(a.term.text, b.term.text);
  return b.kind === "string" && hasLiteralText(a) ? compareText(a.term.text, b.value) : "unknown";
}
