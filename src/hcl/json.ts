import { isObject, type Json } from "../core/json.ts";
import { isSymbolic } from "../core/symbolic.ts";
import { number, toJsNumber } from "./number.ts";
import { sortedEntries } from "./order.ts";
import { hasLiteralText, partialMap } from "./terms.ts";
import {
  bool,
  isMapping,
  isSequence,
  type Marks,
  NO_MARKS,
  object,
  string,
  tuple,
  unknown,
  type Value,
} from "./value.ts";

/** The marks go on the outermost value, which passes them on to whatever is read from it. */
export function fromJson(json: Json | undefined, marks: Marks = NO_MARKS): Value {
  if (json === null || json === undefined) return { kind: "null", marks };
  if (typeof json === "boolean") return bool(json, marks);
  if (typeof json === "number") return number(json, marks);
  if (typeof json === "string") {
    if (!isSymbolic(json)) return string(json, marks);
    const value = unknown({ text: json }, marks);
    return hasLiteralText(value) ? unknown({ text: json, type: "string", notNull: true }, marks) : value;
  }
  if (!isObject(json))
    return tuple(
      json.map((item) => fromJson(item)),
      marks,
    );
  const rest = Object.keys(json).find((key) => isSymbolic(key) && json[key] === key);
  const present = Object.entries(json).filter(([key, item]) => item !== undefined && key !== rest);
  const entries = new Map(present.map(([key, item]) => [key, fromJson(item)]));
  return rest === undefined ? object(entries, marks) : partialMap(entries, rest, marks);
}

export function toJson(value: Value): Json {
  if (isSequence(value)) return value.items.map(toJson);
  if (isMapping(value)) return Object.fromEntries(jsonEntries(value.entries));
  if (value.kind === "null") return null;
  if (value.kind === "number") return toJsNumber(value.value);
  if (value.kind !== "unknown") return value.value;
  const { partial } = value.term;
  return partial
    ? Object.fromEntries([...jsonEntries(partial.entries), [partial.rest, partial.rest]])
    : value.term.text;
}

function jsonEntries(entries: ReadonlyMap<string, Value>): [string, Json][] {
  return sortedEntries(entries).map((entry) => [entry[0], toJson(entry[1])]);
}
