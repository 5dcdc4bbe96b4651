import type { Json } from "../../src/core/json.ts";
import type { ApiTable, Definition, FieldSchema, ServedKind } from "../../src/kube/schema/table.ts";

interface Schema {
  readonly $ref?: string;
  readonly allOf?: readonly Schema[];
  readonly type?: string;
  readonly format?: string;
  readonly enum?: readonly string[];
  readonly default?: Json;
  readonly required?: readonly string[];
  readonly items?: Schema;
  readonly properties?: Record<string, Schema>;
  readonly additionalProperties?: Schema;
  readonly "x-kubernetes-group-version-kind"?: readonly { group: string; version: string; kind: string }[];
  readonly "x-kubernetes-list-map-keys"?: readonly string[];
  readonly "x-kubernetes-list-type"?: string;
  readonly "x-kubernetes-map-type"?: string;
  readonly "x-kubernetes-patch-merge-key"?: string;
  readonly "x-kubernetes-patch-strategy"?: string;
}

type Schemas = Record<string, Schema>;
type Read = (path: string) => Promise<string>;

interface Resource {
  readonly name: string;
  readonly kind: string;
  readonly namespaced: boolean;
  readonly verbs: readonly string[];
}

/** `read` answers a GET from an API server that has no CRDs. */
export async function deriveTable(read: Read): Promise<ApiTable> {
  const get = async (path: string) => JSON.parse(await read(path));
  const groups = Object.keys((await get("/openapi/v3")).paths).filter((path) => /^apis?\/(.+\/)?v\d\w*$/.test(path));
  const served: Record<string, Record<string, ServedKind>> = {};
  const definitions: Record<string, Definition> = {};
  for (const path of groups.sort()) {
    const schemas: Schemas = (await get(`/openapi/v3/${path}`)).components.schemas;
    const { groupVersion, resources }: { groupVersion: string; resources: Resource[] } = await get(`/${path}`);
    const kinds = resources
      .filter(({ name, verbs }) => !name.includes("/") && verbs.includes("create"))
      .map(({ kind, namespaced }) => {
        const definition = define(schemaNameOf(schemas, groupVersion, kind), schemas, definitions);
        return [kind, { definition, ...(!namespaced && { clusterScoped: true }) }];
      });
    served[groupVersion] = Object.fromEntries(kinds);
  }
  const sorted = Object.entries(definitions).sort(([a], [b]) => (a < b ? -1 : 1));
  return { version: (await get("/version")).gitVersion.slice(1), served, definitions: Object.fromEntries(sorted) };
}

function schemaNameOf(schemas: Schemas, apiVersion: string, kind: string): string {
  const name = Object.keys(schemas).find((candidate) =>
    schemas[candidate]?.["x-kubernetes-group-version-kind"]?.some(
      (entry) => entry.kind === kind && [entry.group, entry.version].filter(Boolean).join("/") === apiVersion,
    ),
  );
  if (!name) throw new Error(`The server has no schema for ${kind} in ${apiVersion}.`);
  return name;
}

/** Adds a schema, and all that it refers to, and gives the type's name in the table. */
function define(fullName: string, schemas: Schemas, definitions: Record<string, Definition>): string {
  if (fullName.endsWith(".Quantity")) return "quantity";
  if (fullName.endsWith(".IntOrString")) return "intOrString";
  const schema = schemas[fullName] ?? {};
  if (!schema.properties) return scalarOf(schema);
  const name = fullName.split(".").slice(-3).join(".");
  if (name in definitions) return name;
  const definition: Record<string, FieldSchema> = {};
  definitions[name] = definition;
  for (const [key, property] of Object.entries(schema.properties)) {
    // The server discards the status that a manifest gives, so its shape is of no use.
    const isStatus = key === "status" && "kind" in schema.properties;
    definition[key] = isStatus
      ? { type: "any" }
      : fieldOf(property, schema.required?.includes(key) === true, schemas, definitions);
  }
  return name;
}

function fieldOf(
  property: Schema,
  isRequired: boolean,
  schemas: Schemas,
  definitions: Record<string, Definition>,
): FieldSchema {
  const item = property.items ?? property.additionalProperties ?? property;
  const reference = (item.$ref ?? item.allOf?.[0]?.$ref)?.split("/").at(-1);
  const mapType = property["x-kubernetes-map-type"] ?? schemas[reference ?? ""]?.["x-kubernetes-map-type"];
  const strategies = property["x-kubernetes-patch-strategy"]?.split(",");
  const isZero = ["", 0, false].includes(property.default as string);
  return {
    type: reference ? define(reference, schemas, definitions) : scalarOf(item),
    in: item === property ? undefined : property.items ? "list" : "map",
    required: isRequired || undefined,
    choices: item.enum,
    default: isZero ? undefined : property.default,
    mergeKey: property["x-kubernetes-patch-merge-key"],
    strategy: (["retainKeys", "replace"] as const).find((strategy) => strategies?.includes(strategy)),
    listKeys: property["x-kubernetes-list-type"] === "set" ? [] : property["x-kubernetes-list-map-keys"],
    atomic: (mapType === "atomic" && !property.items) || undefined,
  };
}

function scalarOf({ type, format }: Schema): string {
  if (type === "string") return format === "byte" ? "bytes" : type;
  if (type === "integer") return format === "int32" ? format : "int64";
  return type === "boolean" || type === "number" ? type : "any";
}
