import { field, isObject, type Json, type JsonObject, listAt, objectAt, stringAt, valueAt } from "../../core/json.ts";
import { identityOf, isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { apiVersionOf, builtInKindOf, groupOf, kindOf } from "../manifest.ts";
import { showChoices } from "../validation/checks.ts";
import { asText, holdsSymbol, isOpen } from "../values.ts";
import type { Violation } from "../violation.ts";

/** What a CRD says about one custom resource. */
export interface CustomKind {
  readonly clusterScoped: boolean;
  /** Absent when the resource's version has none, or is not served. */
  readonly schema?: JsonObject;
  /** The server then discards the status that a manifest gives. */
  readonly hasStatus?: boolean;
  readonly violations: readonly Violation[];
}

/** Whether `crd` is a CRD, and `resource` is of its kind. */
export function defines(crd: JsonObject, resource: JsonObject): boolean {
  return (
    builtInKindOf(crd) === "CustomResourceDefinition" &&
    stringAt(crd, ["spec", "group"]) === groupOf(resource) &&
    stringAt(crd, ["spec", "names", "kind"]) === kindOf(resource)
  );
}

/** Of two CRDs for one kind, the earlier counts. */
export function customKindOf(crds: readonly JsonObject[], manifest: JsonObject): CustomKind | undefined {
  const [group, kind] = [groupOf(manifest), kindOf(manifest)];
  const crd = crds.find((candidate) => defines(candidate, manifest));
  if (!crd) return undefined;
  const clusterScoped = valueAt(crd, ["spec", "scope"]) === "Cluster";
  const served = listAt(crd, ["spec", "versions"]).filter((version) => field(version, "served"));
  const names = served.map((version) => `${group}/${asText(field(version, "name"))}`);
  const version = served[names.indexOf(apiVersionOf(manifest))];
  if (version) {
    const schema = valueAt(version, ["schema", "openAPIV3Schema"]);
    const hasStatus = isObject(valueAt(version, ["subresources", "status"]));
    return { clusterScoped, hasStatus, violations: [], ...(isObject(schema) && { schema }) };
  }
  if (names.length === 0 || holdsSymbol(names) || isSymbolic(apiVersionOf(manifest))) {
    return { clusterScoped, violations: [] };
  }
  const detail = `The CRD of ${code(kind)} does not serve this version. It must be ${showChoices(names)}.`;
  return { clusterScoped, violations: [{ type: "schema", path: ["apiVersion"], detail }] };
}

/** The schema of what an object holds at `key`, or of a list's items when `key` is a number. */
export function schemaAt(schema: JsonObject, key: string | number): JsonObject | undefined {
  const found =
    typeof key === "number" ? schema.items : (valueAt(schema, ["properties", key]) ?? schema.additionalProperties);
  return isObject(found) ? found : undefined;
}

/** The items of a list or the fields of a map, each with its schema. Those that have none are left out. */
export function childrenOf(schema: JsonObject, value: Json): [key: string | number, JsonObject, Json][] {
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(objectAt(value, []));
  return entries.flatMap(([key, child]) => {
    const childSchema = isSymbolic(key) ? undefined : schemaAt(schema, key);
    return childSchema && child !== undefined ? [[key, childSchema, child]] : [];
  });
}

/** What tells an item from the others, in a list that the schema makes a set or a map. */
export function itemKey(schema: JsonObject, item: Json): string | undefined {
  const keys = listAt(schema, ["x-kubernetes-list-map-keys"]).map((key) => field(item, asText(key)));
  const listType = schema["x-kubernetes-list-type"];
  if (listType !== "set" && listType !== "map") return undefined;
  return identityOf(JSON.stringify(listType === "map" && !isOpen(item) ? keys : item));
}

/** Finds what a field or item was in `live`. The server pairs a list's items only if the schema gives them keys. */
export function counterpartsIn(
  schema: JsonObject,
  live: Json | undefined,
): (key: string | number, child: Json) => Json | undefined {
  const items = schema["x-kubernetes-list-type"] === "map" ? listAt(live, []) : [];
  const byKey = new Map(items.map((item) => [itemKey(schema, item), item]));
  return (key, child) => (typeof key === "string" ? field(live, key) : byKey.get(itemKey(schema, child)));
}

/** Sorts the lists that are sets or maps, whose order does not count. */
export function inKeyOrder(schema: JsonObject, value: Json): Json {
  const children = childrenOf(schema, value).map(([key, part, child]) => [key, inKeyOrder(part, child)] as const);
  if (isObject(value)) return { ...value, ...Object.fromEntries(children) };
  if (!Array.isArray(value) || children.length !== value.length) return value;
  const keyOf = (item: Json): string => itemKey(schema, item) ?? "";
  return children.map(([, item]) => item).sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
}
