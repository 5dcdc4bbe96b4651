import { field, isObject, type Json, type JsonObject } from "../../core/json.ts";
import { entriesOf, isAbsent, isOpen } from "../values.ts";

export type Edit = (object: JsonObject) => JsonObject;

/** Adds the `defaults` that the object lacks, at any depth. Whatever a symbol may be hiding is left alone. */
export function fill(object: JsonObject, defaults: JsonObject): JsonObject {
  if (isOpen(object)) return object;
  const filled = entriesOf(defaults).map(([key, fallback]): [string, Json] => {
    const value = field(object, key);
    if (isAbsent(value)) return [key, fallback];
    return [key, isObject(value) && isObject(fallback) ? fill(value, fallback) : value];
  });
  return { ...object, ...Object.fromEntries(filled) };
}

export function fills(defaults: JsonObject): Edit {
  return (object) => fill(object, defaults);
}

export function without(object: JsonObject, ...keys: string[]): JsonObject {
  return Object.fromEntries(entriesOf(object).filter(([key]) => !keys.includes(key)));
}

/** Edits the map at `key`, or each map in the list there. */
export function editAt(object: JsonObject, key: string, edit: Edit): JsonObject {
  const value = field(object, key);
  if (Array.isArray(value)) return { ...object, [key]: value.map((item) => (isObject(item) ? edit(item) : item)) };
  return isObject(value) ? { ...object, [key]: edit(value) } : object;
}
