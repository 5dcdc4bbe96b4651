import { field, isObject, type Json, type JsonObject, objectAt } from "../../core/json.ts";

/** A JSON merge patch (RFC 7386): maps merge, null removes, and anything else replaces. */
export function mergePatch(target: JsonObject, patch: JsonObject): JsonObject {
  const patched = (key: string, value: Json | undefined): Json | undefined =>
    isObject(value) ? mergePatch(objectAt(target, [key]), value) : value;
  const entries = [
    ...Object.entries(target),
    ...Object.entries(patch).map(([key, value]) => [key, patched(key, value)] as const),
  ];
  return Object.fromEntries(entries.filter(([key, value]) => value !== undefined && field(patch, key) !== null));
}
