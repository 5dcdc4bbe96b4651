import { groupBy } from "../core/group.ts";
import { field, isObject, type Json, type JsonObject, listAt, type Path } from "../core/json.ts";
import { identityOf } from "../core/symbolic.ts";
import { code, listOf } from "../core/wording.ts";
import { type ApiTable, childOf, type FieldSchema, itemOf } from "./schema/table.ts";
import { entriesOf, isAbsent } from "./values.ts";
import type { Violation } from "./violation.ts";

export type ApplyMode = "client" | "server";

export interface Merger {
  readonly table: ApiTable;
  readonly mode: ApplyMode;
}

/** One value as it was last applied, as it is stored, and as it is applied now. */
export interface Sides<T = Json> {
  readonly previous: Json | undefined;
  readonly live: Json | undefined;
  readonly next: T;
}

/**
 * What `kubectl apply` makes of a stored object, before defaults: fields that left the manifest are deleted,
 * and those that the server added stay. Without a schema, as for a custom resource, lists are replaced whole.
 */
export function mergeObject(merger: Merger, schema: FieldSchema | undefined, sides: Sides<JsonObject>): JsonObject {
  const isClient = merger.mode === "client";
  const next = isClient || schema?.in !== "map" || schema.type !== "string" ? sides.next : withNullsAsEmpty(sides.next);
  const [previous, live] = [byIdentity(sides.previous), byIdentity(sides.live)];
  const applied = byIdentity(next);
  if (isClient ? schema?.strategy === "replace" : schema?.atomic) return next;
  const clearsOthers = isClient && schema?.strategy === "retainKeys" && [...applied.values()].some((v) => v !== null);
  const kept = entriesOf(sides.live).filter(([key]) => !previous.has(identityOf(key)) && !applied.has(identityOf(key)));
  const merged = entriesOf(next).map(([key, value]): [string, Json] => {
    const child = { previous: previous.get(identityOf(key)), live: live.get(identityOf(key)), next: value };
    return [key, mergeValue(merger, childOf(merger.table, schema, key), child)];
  });
  return Object.fromEntries([...merged, ...(clearsOthers ? [] : kept)]);
}

/** Server-side apply refuses a list in which two items have one key, where client-side apply lets it pass. */
export function repeatedKeys(table: ApiTable, schema: FieldSchema | undefined, value: Json, path: Path): Violation[] {
  if (!schema) return [];
  if (!Array.isArray(value)) {
    return entriesOf(value).flatMap(([key, child]) =>
      repeatedKeys(table, childOf(table, schema, key), child, [...path, key]),
    );
  }
  const { listKeys } = schema;
  const seen = new Set<string>();
  return value.flatMap((item, index) => {
    const nested = repeatedKeys(table, itemOf(schema), item, [...path, index]);
    const key = listKeys && keyOf(table, schema, listKeys, item);
    if (!listKeys || key === undefined || (!seen.has(key) && seen.add(key))) return nested;
    const what = listKeys.length === 0 ? "value" : listOf(listKeys.map(code));
    const detail = `Server-side apply refuses a list in which two items have the same ${what}.`;
    return [{ type: "schema", path: [...path, index], detail }, ...nested];
  });
}

function mergeValue(merger: Merger, schema: FieldSchema | undefined, sides: Sides): Json {
  const { next } = sides;
  if (isObject(next)) return mergeObject(merger, schema, { ...sides, next });
  if (next === null && merger.mode === "server" && isObject(sides.live)) {
    // Here a null removes only what was applied, and leaves the server's defaults.
    const left = mergeObject(merger, schema, { ...sides, next: {} });
    return Object.keys(left).length > 0 ? left : null;
  }
  if (!Array.isArray(next) || !schema) return next;
  const keys = merger.mode === "server" ? schema.listKeys : schema.mergeKey && [schema.mergeKey];
  if (!keys) return next;
  const keyFor = (item: Json): string => keyOf(merger.table, schema, keys, item);
  const [previous, live] = [sides.previous, sides.live].map((list) => groupBy(listAt(list, []), keyFor));
  return next.map((item) => {
    // Items that share a key pair up in order.
    const key = keyFor(item);
    const paired = { previous: previous?.get(key)?.shift(), live: live?.get(key)?.shift(), next: item };
    return mergeValue(merger, itemOf(schema), paired);
  });
}

function keyOf(table: ApiTable, list: FieldSchema, keys: readonly string[], item: Json): string {
  const partOf = (key: string): Json | undefined => {
    const value = field(item, key);
    return isAbsent(value) ? childOf(table, itemOf(list), key)?.default : value;
  };
  return identityOf(JSON.stringify(keys.length === 0 || !isObject(item) ? item : keys.map(partOf)));
}

/** kubectl drops a label that has no value, whereas server-side apply stores an empty one. */
function withNullsAsEmpty(map: JsonObject): JsonObject {
  return Object.fromEntries(entriesOf(map).map(([key, value]) => [key, value ?? ""]));
}

function byIdentity(map: Json | undefined): Map<string, Json> {
  return new Map(entriesOf(map).map(([key, value]) => [identityOf(key), value]));
}
