import { SourceError } from "../core/errors.ts";
import { textOf } from "../core/source-range.ts";
import { symbol } from "../core/symbolic.ts";
import { code } from "../core/wording.ts";
import { sizeOf, spend } from "./budget.ts";
import { required } from "./convert.ts";
import { fingerprint, formulaOf, outlineOf, showValue } from "./describe.ts";
import { evaluate, evaluateAs, withNames } from "./evaluate.ts";
import { attempt, fail, located } from "./failure.ts";
import { influence, joinAll, withMarks } from "./marks.ts";
import { buildObject, mergeMaps } from "./objects.ts";
import type { Scope } from "./scope.ts";
import type { Expression } from "./syntax.ts";
import { derived } from "./terms.ts";
import { itemsOf, iterate } from "./traverse.ts";
import { bool, isSequence, type Marks, NULL, string, tuple, type UnknownValue, unknown, type Value } from "./value.ts";

type For = Expression & { kind: "for" };

/** No identifier can be spelt like this. */
export const SPLAT_ITEM = "*";

const STEPS_PER_ITEM = 4;

interface Row {
  readonly condition: Value;
  readonly key: Value;
  readonly value: Value;
}

export function evaluateFor(loop: For, scope: Scope): Value {
  const collection = evaluate(loop.collection, scope);
  if (collection.kind === "unknown") return loopOverUnknown(loop, collection, scope);
  const rows: Row[] = [];
  const marks: Marks[] = [influence(collection.marks)];
  const pairs = located(loop.collection.range, () => iterate(collection));
  spend(scope, pairs.length * STEPS_PER_ITEM);
  for (const [key, item] of pairs) {
    const inner = bind(loop, key, item, scope);
    const condition = conditionOf(loop, inner);
    if (condition.kind === "bool" && !condition.value) marks.push(influence(condition.marks));
    else rows.push(condition.kind === "bool" ? rowOf(loop, condition, inner) : possibleRow(loop, condition, inner));
  }
  return withMarks(loop.key ? collectObject(loop, rows, scope) : collectTuple(loop, rows, scope), joinAll(marks));
}

function bind(loop: For, key: Value, item: Value, scope: Scope): Scope {
  const names = new Map([[loop.valueName, item]]);
  return withNames(scope, loop.keyName === undefined ? names : names.set(loop.keyName, key));
}

function conditionOf(loop: For, scope: Scope): Value {
  return loop.condition ? evaluateAs(loop.condition, "bool", scope) : bool(true);
}

function rowOf(loop: For, condition: Value, scope: Scope): Row {
  const key = loop.key ? evaluateAs(loop.key, "string", scope) : NULL;
  return { condition, key, value: withMarks(evaluate(loop.value, scope), influence(condition.marks)) };
}

/** A row that may never be computed cannot be blamed for failing. */
function possibleRow(loop: For, condition: Value, scope: Scope): Row {
  const row = attempt(() => rowOf(loop, condition, scope));
  return row instanceof SourceError ? { condition, key: NULL, value: string(textOf(loop.range)) } : row;
}

/** The result as one symbol. `collection` is given when it is unknown, and the one row stands for any. */
function opaque(loop: For, rows: readonly Row[], scope: Scope, collection?: UnknownValue): UnknownValue {
  const others = collection ? [collection] : [];
  const operands = [...others, ...rows.flatMap(({ condition, key, value }) => [condition, key, value])];
  const source = collection ? outlineOf(collection) : textOf(loop.collection.range).replace(/["<].*/s, "…");
  spend(scope, sizeOf(tuple([...others, ...rows.map(({ value }) => value)])) + sizeOf(string(textOf(loop.range))));
  const display = loop.key ? `{for … in ${source}}` : `[for … in ${source}]`;
  return derived(loop.grouped ? "group" : "for", operands, display, { notNull: true });
}

function collectTuple(loop: For, rows: readonly Row[], scope: Scope): Value {
  if (rows.some(({ condition }) => condition.kind === "unknown")) return opaque(loop, rows, scope);
  return tuple(rows.map(({ value }) => value));
}

function collectObject(loop: For, rows: readonly Row[], scope: Scope): Value {
  const isCertain = ({ condition, key }: Row): boolean => condition.kind === "bool" && key.kind === "string";
  const uncertain = rows.filter((row) => !isCertain(row));
  if (loop.grouped && uncertain.length > 0) return opaque(loop, rows, scope);
  const groups = new Map<string, { key: Value; values: Value[] }>();
  for (const { key, value } of rows.filter(isCertain)) {
    const group = groups.get(fingerprint(key)) ?? { key, values: [] };
    if (group.values.push(value) > 1 && !loop.grouped) {
      fail(`Two items give the key ${code(showValue(key))}. Add \`...\` after the value to group them.`);
    }
    groups.set(fingerprint(key), group);
  }
  const known = buildObject(
    [...groups.values()].map(({ key, values }) => [key, loop.grouped ? tuple(values) : (values[0] ?? NULL)]),
  );
  return uncertain.length === 0 ? known : mergeMaps([opaque(loop, uncertain, scope), known]);
}

/** Nested loops over one collection need placeholders that differ. */
const loopDepths = new WeakMap<Scope["budget"], number>();

/** Runs `compute` on symbols that stand for any key and item, so that the result does not depend on their names. */
function withPlaceholders<T>(collection: UnknownValue, scope: Scope, compute: (key: Value, item: Value) => T): T {
  const depth = loopDepths.get(scope.budget) ?? 0;
  const placeholder = (role: string): Value =>
    unknown({ text: symbol(role, `${role}(${depth},${collection.term.text})`) }, influence(collection.marks));
  loopDepths.set(scope.budget, depth + 1);
  try {
    return compute(placeholder("key"), placeholder("item"));
  } finally {
    loopDepths.set(scope.budget, depth);
  }
}

function loopOverUnknown(loop: For, collection: UnknownValue, scope: Scope): Value {
  const row = withPlaceholders(collection, scope, (key, item) => {
    const inner = bind(loop, key, item, scope);
    const condition = attempt(() => conditionOf(loop, inner));
    return possibleRow(loop, condition instanceof SourceError ? string(textOf(loop.range)) : condition, inner);
  });
  return opaque(loop, [row], scope, collection);
}

export function evaluateSplat({ target, each }: Expression & { kind: "splat" }, scope: Scope): Value {
  const source = evaluate(target, scope);
  const marks = influence(source.marks);
  const apply = (item: Value): Value => evaluate(each, withNames(scope, new Map([[SPLAT_ITEM, item]])));
  if (source.kind === "null") {
    const isList = typeof source.type === "object" && source.type.kind !== "map" && source.type.kind !== "object";
    return isList ? required(source, source.type) : tuple([], marks);
  }
  if (source.kind === "unknown") {
    spend(scope, sizeOf(source));
    const result = withPlaceholders(source, scope, (_, item) => apply(item));
    return derived("splat", [source, result], `${formulaOf(source)}[*]${formulaOf(result).replace(/^item/, "")}`, {
      notNull: true,
    });
  }
  if (!isSequence(source)) return tuple([apply(source)], marks);
  spend(scope, source.items.length * STEPS_PER_ITEM);
  return { kind: source.kind === "tuple" ? "tuple" : "list", items: itemsOf(source).map(apply), marks };
}
