import { LimitError, SourceError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { symbol } from "../../core/symbolic.ts";
import { convert } from "../../hcl/convert.ts";
import { fingerprint } from "../../hcl/describe.ts";
import { evaluate, withNames } from "../../hcl/evaluate.ts";
import { PENDING } from "../../hcl/functions/pending.ts";
import { deepMarks, withMarks } from "../../hcl/marks.ts";
import { number, toJsNumber } from "../../hcl/number.ts";
import type { Scope } from "../../hcl/scope.ts";
import { iterate } from "../../hcl/traverse.ts";
import { isMapping, type Marks, NO_MARKS, NULL, object, tuple, unknown, type Value } from "../../hcl/value.ts";
import { ANY_KEY, type Key } from "./address.ts";
import { type Declaration, enabledOf, repetitionOf } from "./config.ts";
import { at } from "./faults.ts";

/** The instances that `count`, `for_each` or `enabled` makes of a block. */
export interface Expansion {
  readonly repeats: "count" | "for_each" | "enabled" | undefined;
  readonly instances: readonly { readonly key: Key; readonly scope: Scope }[];
  readonly marks: Marks;
  readonly range?: SourceRange;
  /** Set when the repository does not tell how many there are, and one stands for them all: the term's fingerprint. */
  readonly unknown?: string;
  /** Which instances there are rests on a value that the plan does not have. A map's values may. */
  readonly isPending?: boolean;
}

export function expand(declaration: Declaration, scope: Scope): Expansion {
  const argument = repetitionOf(declaration);
  if (!argument) return { repeats: undefined, instances: [{ key: undefined, scope }], marks: NO_MARKS };
  const { name, expression, range } = argument;
  const repeats = name === "count" || name === "for_each" ? name : "enabled";
  const enabled = repeats === "enabled" ? undefined : enabledOf(declaration);
  if (enabled) throw new SourceError(`A block cannot have both \`${name}\` and \`enabled\`.`, enabled.range);
  const value = evaluate(expression, scope);
  const expandBy = { count: byCount, for_each: byKeys, enabled: byEnabled }[repeats];
  const instances = at(expression.range, () => expandBy(value, scope));
  const marks = deepMarks(value);
  return {
    repeats,
    instances,
    marks,
    range,
    isPending: (isMapping(value) ? value.marks : marks).inputs.has(PENDING),
    ...(!isListable(value) && { unknown: fingerprint(value) }),
  };
}

/** The value of a reference to the whole block. */
export function collect(expansion: Expansion, values: readonly Value[], name: string): Value {
  const [first] = values;
  const marks = { ...NO_MARKS, inputs: expansion.marks.inputs };
  if (!expansion.repeats && first) return first;
  if (expansion.repeats === "enabled") return withMarks(first ?? NULL, marks);
  if (expansion.repeats === "count") return tuple(values, marks);
  if (expansion.unknown !== undefined) {
    return unknown({ text: symbol(name, fingerprint(tuple(values))), notNull: true }, deepMarks(tuple(values, marks)));
  }
  return object(
    values.map((value, index) => [String(expansion.instances[index]?.key), value]),
    marks,
  );
}

/** The key and value that stand for every item of an unknown collection. */
export function anyItem(collection: Value, name: string): [Value, Value] {
  const part = (which: string): Value =>
    unknown({ text: symbol(`${name}.${which}`, `${which} of ${fingerprint(collection)}`) }, deepMarks(collection));
  return [part("key"), part("value")];
}

function refuseTooMany(amount: number, range?: SourceRange): void {
  if (amount > LIMITS.instances) throw new LimitError(`This makes more than ${LIMITS.instances} instances.`, range);
}

function isListable(value: Value): boolean {
  return value.kind !== "unknown" && !(value.kind === "set" && value.items.some((item) => item.kind === "unknown"));
}

function byCount(value: Value, scope: Scope): Expansion["instances"] {
  const converted = convert(value, "number");
  const amount = converted.kind === "number" ? toJsNumber(converted.value) : converted.kind === "unknown" ? 1 : -1;
  if (!Number.isInteger(amount) || amount < 0) throw new SourceError("`count` must be a whole number, 0 or more.");
  refuseTooMany(amount);
  return Array.from({ length: amount }, (_, key) => ({
    key,
    scope: withNames(scope, new Map([["count", object([["index", number(key)]])]])),
  }));
}

function byEnabled(value: Value, scope: Scope): Expansion["instances"] {
  const converted = convert(value, "bool");
  if (converted.kind === "null") throw new SourceError("`enabled` must be true or false, but is null.");
  if (value.marks.sensitive) throw new SourceError("`enabled` cannot be sensitive, since the plan would show it.");
  return converted.kind === "bool" && !converted.value ? [] : [{ key: undefined, scope }];
}

function byKeys(value: Value, scope: Scope): Expansion["instances"] {
  const instance = (key: Key, [name, item]: [Value, Value]): Expansion["instances"][number] => {
    const each = object(Object.entries({ key: name, value: item }));
    return { key, scope: withNames(scope, new Map([["each", each]])) };
  };
  if (!isListable(value)) return [instance(ANY_KEY, anyItem(value, "each"))];
  if (value.kind !== "set" && !isMapping(value)) {
    throw new SourceError("`for_each` must be a map or a set of strings. For a list, use `toset`.");
  }
  if (value.marks.sensitive) throw new SourceError("`for_each` cannot be sensitive, since its keys would be shown.");
  const items = iterate(value);
  refuseTooMany(items.length);
  return items.map(([name, item]) => {
    if (name.kind !== "string") throw new SourceError("A set in `for_each` must hold only strings.");
    return instance(name.value, [withMarks(name, value.marks), item]);
  });
}
