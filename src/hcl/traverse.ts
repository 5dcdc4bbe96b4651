import { didYouMean } from "../core/suggest.ts";
import { code, count } from "../core/wording.ts";
import { required } from "./convert.ts";
import { formulaOf, outlineOf, showValue } from "./describe.ts";
import { fail, failLazily, kindOf } from "./failure.ts";
import { influence, joinMarks, shortened, withMarks } from "./marks.ts";
import { fromInteger, isWhole, numberValue, toJsNumber } from "./number.ts";
import { sortedEntries } from "./order.ts";
import { derived } from "./terms.ts";
import type { Type } from "./types.ts";
import { isMapping, isSequence, NO_MARKS, string, type UnknownValue, unknown, type Value } from "./value.ts";

export function getAttribute(value: Value, name: string): Value {
  if (isMapping(value) || value.kind === "unknown") return getIndex(value, string(name));
  const hint = isSequence(value) ? " Pick one item with an index, or all of them with `[*]`." : "";
  return fail(`Cannot read the attribute ${code(name)} of ${kindOf(value)}.${hint}`);
}

export function getIndex(value: Value, key: Value): Value {
  if (key.kind === "null") return fail("An index cannot be null.");
  if (value.kind === "unknown") return indexUnknown(value, key);
  if (value.kind === "set") return fail("A set has no index. Convert it with `tolist` first.");
  if (!isMapping(value) && !isSequence(value)) return fail(`Cannot index ${kindOf(value)}.`);
  const step = required(key, isMapping(value) ? "string" : "number");
  if (isMapping(value) && step.kind === "string") {
    const item = value.entries.get(step.value);
    if (item) return itemOf(value, step, item);
    return failLazily(() => {
      const hint = value.marks.sensitive || step.value.length > 100 ? "" : didYouMean(step.value, value.entries.keys());
      return `This ${value.kind} has no ${value.kind === "map" ? "key" : "attribute"} ${code(showValue(step))}.${hint}`;
    });
  }
  if (isSequence(value) && step.kind === "number") {
    const item = isWhole(step.value) ? value.items[toJsNumber(step.value)] : undefined;
    if (item) return itemOf(value, step, item);
    return fail(
      `There is no index ${code(showValue(step))} in a ${value.kind} of ${count(value.items.length, "item")}.`,
    );
  }
  return derived("index", [value, step], stepFormula(value, step), { type: value.elementType, fallible: true });
}

function indexUnknown(value: UnknownValue, key: Value): Value {
  const { term } = value;
  const item =
    key.kind === "string" ? (term.attribute?.(key.value) ?? term.partial?.entries.get(key.value)) : undefined;
  if (item) return itemOf(value, key, item);
  const source = term.partial && key.kind === "string" ? unknown({ text: term.partial.rest }, value.marks) : value;
  const type = itemType(term.type, key);
  const declared = typeof term.type === "object" && term.type.kind === "object" && type !== undefined;
  const fallible = !declared || term.notNull !== true || term.fallible === true;
  return derived("index", [source, key], stepFormula(source, key), { type, fallible });
}

function itemType(type: Type | undefined, key: Value): Type | undefined {
  if (typeof type !== "object" || type.kind === "tuple") return undefined;
  if (type.kind !== "object") return type.element;
  return key.kind === "string" ? type.attributes.get(key.value) : undefined;
}

function stepFormula(container: Value, key: Value): string {
  const shown = formulaOf(key);
  const step = /^"[A-Za-z_][\w-]*"$/.test(shown) ? `.${shown.slice(1, -1)}` : `[${shown}]`;
  return shortened(outlineOf(container) + step);
}

/** An item with the marks of its container and of the key that chose it. */
function itemOf(container: Value, key: Value, item: Value): Value {
  const own = container.marks.keyFormulas ? { ...container.marks, keyFormulas: undefined } : container.marks;
  const marks = key.marks === NO_MARKS ? own : joinMarks(own, influence(key.marks));
  return withMarks(item, marks.formula === undefined ? marks : { ...marks, formula: stepFormula(container, key) });
}

/** In Terraform's order. A set's keys are its items. */
export function iterate(value: Value): [key: Value, item: Value][] {
  const pair = (key: Value, item: Value, formula?: string): [Value, Value] => {
    const marked = itemOf(value, key, item);
    return [
      value.kind === "set" ? marked : { ...key, marks: { ...value.marks, formula, keyFormulas: undefined } },
      marked,
    ];
  };
  if (isMapping(value)) {
    const { formula, keyFormulas } = value.marks;
    return sortedEntries(value.entries).map(([key, item], at) =>
      pair(string(key), item, keyFormulas?.get(key) ?? (formula && shortened(`keys(${formula})[${at}]`))),
    );
  }
  if (isSequence(value)) return value.items.map((item, at) => pair(numberValue(fromInteger(at)), item));
  return fail(`Cannot iterate over ${kindOf(value)}.`);
}

/** The items alone, each with its container's marks. */
export function itemsOf(value: Value): readonly Value[] {
  return isSequence(value) && value.marks === NO_MARKS ? value.items : iterate(value).map(([, item]) => item);
}

/** The certain entries of a map or a partly known map, each with its container's marks. */
export function entriesOf(value: Value, entries: ReadonlyMap<string, Value>): [string, Value][] {
  return [...entries].map(([key, item]) => [key, itemOf(value, string(key), item)]);
}
