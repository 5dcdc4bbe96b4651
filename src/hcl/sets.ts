import { compareNumbers } from "./arithmetic.ts";
import { fingerprint } from "./describe.ts";
import { deepMarks, influence, withMarks } from "./marks.ts";
import { formatNumber, toJsNumber } from "./number.ts";
import { compareStrings, sortedEntries } from "./order.ts";
import { isMapping, isSequence, type Value } from "./value.ts";

/** The first of each, in order, also marked with what its repeats depend on. */
export function distinct(items: readonly Value[]): Value[] {
  const firsts = new Map<string, Value>();
  for (const item of items) {
    const key = fingerprint(item);
    const first = firsts.get(key);
    firsts.set(key, first ? withMarks(first, influence(deepMarks(item))) : item);
  }
  return [...firsts.values()];
}

/** Distinct and in Terraform's order: known values, then unknown ones, then null. */
export function setItems(items: readonly Value[]): Value[] {
  const rank = ({ kind }: Value): number => ["unknown", "null"].indexOf(kind);
  return distinct(items)
    .map((item) => ({ item, key: item.kind === "string" ? item.value : sortKey(item) }))
    .sort(({ item: a, key: left }, { item: b, key: right }) =>
      a.kind === "number" && b.kind === "number"
        ? compareNumbers(a.value, b.value)
        : rank(a) - rank(b) || compareStrings(left, right),
    )
    .map(({ item }) => item);
}

/** Terraform orders collections by the text that it hashes them with. */
function sortKey(value: Value): string {
  const each = (items: readonly Value[]): string => items.map((item) => `${sortKey(item)};`).join("");
  if (isSequence(value)) return value.kind === "tuple" ? `<${each(value.items)}>` : `[${each(value.items)}]`;
  if (isMapping(value)) {
    const entries = sortedEntries(value.entries);
    if (value.kind === "object") return `<${each(entries.map(([, item]) => item))}>`;
    return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${sortKey(item)};`).join("")}}`;
  }
  if (value.kind === "number") {
    return Math.abs(toJsNumber(value.value)) < 1e10
      ? formatNumber(value.value)
      : toJsNumber(value.value).toExponential();
  }
  return value.kind === "null" ? "~" : fingerprint(value);
}
