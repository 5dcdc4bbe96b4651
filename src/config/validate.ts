import { isObject, type Json, type JsonObject, type Path, showPath } from "../core/json.ts";
import { didYouMean } from "../core/suggest.ts";
import { code } from "../core/wording.ts";

/** The part of JSON Schema that the settings need. */
export interface Schema {
  readonly description?: string;
  readonly type?: keyof typeof TYPES;
  readonly enum?: readonly (string | number)[];
  readonly pattern?: string;
  /** What `pattern` asks for, in words. */
  readonly title?: string;
  /** Alternatives, each of another `type`. */
  readonly anyOf?: readonly (Schema & { readonly type: keyof typeof TYPES })[];
  readonly required?: readonly string[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | false;
}

export interface Fault {
  readonly path: Path;
  readonly message: string;
}

const TYPES = {
  object: { words: "a map", holds: isObject },
  array: { words: "a list", holds: Array.isArray },
  string: { words: "a string", holds: (value: Json): boolean => typeof value === "string" },
  boolean: { words: "`true` or `false`", holds: (value: Json): boolean => typeof value === "boolean" },
} as const;

export function* faultsIn(value: Json, given: Schema, path: Path = []): Generator<Fault> {
  const schema = given.anyOf?.find(({ type }) => TYPES[type].holds(value)) ?? given;
  const wanted = unmetDemand(value, schema);
  if (wanted !== undefined) {
    const subject = path.length === 0 ? "The settings" : code(showPath(path));
    const hint = typeof value === "string" ? didYouMean(value, schema.enum?.map(String) ?? []) : "";
    yield { path, message: `${subject} must be ${wanted}, not ${describe(value)}.${hint}` };
  } else if (isObject(value)) yield* faultsInKeys(value, schema, path);
  else if (Array.isArray(value) && schema.items) {
    for (const [index, item] of value.entries()) yield* faultsIn(item, schema.items, [...path, index]);
  }
}

function* faultsInKeys(object: JsonObject, schema: Schema, path: Path): Generator<Fault> {
  const { properties = {}, additionalProperties = {} } = schema;
  for (const [key, value = null] of Object.entries(object)) {
    const inner = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
    if (!inner) yield { path: [...path, key], message: unknownKey(key, Object.keys(properties), path) };
    // A key is null when every line under it is commented out.
    else if (value !== null) yield* faultsIn(value, inner, [...path, key]);
  }
  const missing = schema.required?.find((key) => (object[key] ?? null) === null);
  if (missing) yield { path, message: `${code(showPath(path))} needs the key ${code(missing)}.` };
}

function unknownKey(key: string, known: readonly string[], path: Path): string {
  const place = path.length === 0 ? "" : ` in ${code(showPath(path))}`;
  return `Unknown key ${code(key)}${place}.${didYouMean(key, known) || ` Use ${choices(known)}.`}`;
}

function unmetDemand(value: Json, schema: Schema): string | undefined {
  if (schema.anyOf) return schema.anyOf.map(({ type }) => TYPES[type].words).join(" or ");
  if (schema.type && !TYPES[schema.type].holds(value)) return TYPES[schema.type].words;
  if (schema.enum && !schema.enum.some((choice) => choice === value)) return choices(schema.enum);
  if (schema.pattern && !new RegExp(schema.pattern).test(String(value))) return schema.title ?? code(schema.pattern);
  return undefined;
}

function choices(values: readonly (string | number)[]): string {
  return `${values.length > 1 ? "one of " : ""}${values.map((value) => code(String(value))).join(", ")}`;
}

function describe(value: Json): string {
  if (isObject(value)) return TYPES.object.words;
  return Array.isArray(value) ? TYPES.array.words : code(JSON.stringify(value));
}
