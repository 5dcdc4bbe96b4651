import type { Json } from "../../core/json.ts";

/** The built-in schemas, as `npm run generate:api` derives them from an API server's OpenAPI documents. */
export interface ApiTable {
  readonly version: string;
  /** By `apiVersion`, then by kind. */
  readonly served: Readonly<Record<string, Readonly<Record<string, ServedKind>>>>;
  /** By names such as `core.v1.PodSpec`. */
  readonly definitions: Readonly<Record<string, Definition>>;
}

export interface ServedKind {
  readonly definition: string;
  readonly clusterScoped?: true;
}

export type Definition = Readonly<Record<string, FieldSchema>>;

export type Scalar = "string" | "bytes" | "boolean" | "int32" | "int64" | "number" | "quantity" | "intOrString";

export interface FieldSchema {
  /** A scalar, `any` or a definition's name. In a list or a map, it is the type of each item. */
  readonly type: string;
  readonly in?: "list" | "map";
  readonly required?: true;
  readonly choices?: readonly string[];
  readonly default?: Json;
  /** Client-side apply: what pairs a list's items, and whether fields that a manifest leaves out are cleared. */
  readonly mergeKey?: string;
  readonly strategy?: "retainKeys" | "replace";
  /** Server-side apply: what pairs a list's items (empty for a set), and whether a map is replaced whole. */
  readonly listKeys?: readonly string[];
  readonly atomic?: true;
}

export function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** The schema of one item of a list or map. */
export function itemOf(schema: FieldSchema): FieldSchema {
  return { type: schema.type, choices: schema.choices, strategy: schema.strategy };
}

/** The schema of what a map or an object holds at `key`. */
export function childOf(table: ApiTable, schema: FieldSchema | undefined, key: string): FieldSchema | undefined {
  if (!schema) return undefined;
  return schema.in === "map" ? itemOf(schema) : own(own(table.definitions, schema.type), key);
}

/** `PodSpec` for `core.v1.PodSpec`. */
export function shortName(definition: string): string {
  return definition.slice(definition.lastIndexOf(".") + 1);
}
