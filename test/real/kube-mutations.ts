/** Every way of changing one field of a manifest, as its schema suggests them. */
import { isObject, showPath } from "../../src/core/json.ts";
import { API_TABLE } from "../../src/kube/generated/api-table.ts";
import { itemOf } from "../../src/kube/schema/table.ts";

const SCALARS = {
  string: ["other", "", "Not valid!", 7],
  bytes: ["b3RoZXI=", "", "not base64"],
  boolean: [true, false, "true"],
  int32: [0, 1, 7, -1, 70000, "7"],
  int64: [0, 1, 7, -1, 70000, "7"],
  intOrString: [0, 7, -1, "other", "50%", "7", true],
  quantity: ["1", "3Gi", "2048Mi", 0.25, "0", "-1", "2GB"],
};
const UNCHANGED = new Set(["apiVersion", "kind", "status"]);
/** Of an object's or a template's metadata, only these are for a manifest to set. */
const METADATA = new Set(["labels", "annotations"]);

/** Each has a `field`, a `change` such as `spec.replicas = -1`, and the changed `manifest`. */
export function mutationsOf(manifest) {
  const type = API_TABLE.served[manifest.apiVersion][manifest.kind].definition;
  return editsWithin({ type }, manifest, []).map(([path, value]) => ({
    field: showPath(path),
    change: `${showPath(path)} = ${value === undefined ? "removed" : JSON.stringify(value)}`,
    manifest: withValue(manifest, path, value),
  }));
}

function editsAt(schema, value, path) {
  const others = valuesFor(schema).filter((other) => JSON.stringify(other) !== JSON.stringify(value));
  const replacements = [...others, ...(value === undefined ? [] : [undefined, null])];
  return [...replacements.map((other) => [path, other]), ...editsWithin(schema, value, path)];
}

function editsWithin(schema, value, path) {
  if (Array.isArray(value)) {
    const additions = [value[0], exampleOf(itemOf(schema))].map((item) => [[...path, value.length], item]);
    return [...additions, ...value.flatMap((item, index) => editsAt(itemOf(schema), item, [...path, index]))];
  }
  if (!isObject(value)) return [];
  if (schema.in === "map") {
    return [
      ...["extra", "not valid!"].map((key) => [[...path, key], exampleOf(itemOf(schema))]),
      ...Object.entries(value).flatMap(([key, item]) => editsAt(itemOf(schema), item, [...path, key])),
    ];
  }
  const fields = Object.entries(API_TABLE.definitions[schema.type]).filter(([key]) => {
    if (path.at(-1) === "metadata") return METADATA.has(key);
    return path.length > 0 ? key !== "status" : !UNCHANGED.has(key) && key !== "metadata";
  });
  return [[[...path, "misspelt"], 1], ...fields.flatMap(([key, field]) => editsAt(field, value[key], [...path, key]))];
}

function valuesFor(schema) {
  if (schema.in === "list") return [[], [exampleOf(itemOf(schema))], "text"];
  if (schema.in === "map" || !SCALARS[schema.type]) return [{}, exampleOf(schema), "text"];
  return schema.choices ? [...schema.choices.slice(0, 4), "other", ""] : SCALARS[schema.type];
}

/** A plausible value with only the required fields. */
function exampleOf(schema) {
  if (schema.in === "list") return [exampleOf(itemOf(schema))];
  if (schema.in === "map") return { [schema.type === "quantity" ? "cpu" : "other"]: exampleOf(itemOf(schema)) };
  if (SCALARS[schema.type])
    return schema.choices?.at(-1) ?? (schema.type.startsWith("int") ? 7 : SCALARS[schema.type][0]);
  const required = Object.entries(API_TABLE.definitions[schema.type] ?? {}).filter(([, field]) => field.required);
  return Object.fromEntries(required.map(([key, field]) => [key, exampleOf(field)]));
}

export function withValue(holder, [step, ...rest], value) {
  const child = rest.length === 0 ? value : withValue(holder[step], rest, value);
  if (Array.isArray(holder)) return child === undefined ? holder.toSpliced(step, 1) : holder.toSpliced(step, 1, child);
  const { [step]: _, ...others } = holder;
  return child === undefined ? others : { ...holder, [step]: child };
}
