/**
 * The kinds of value that settings are made of. Each message completes the sentence "… must be",
 * and a second line of it is a hint.
 */
import * as v from "valibot";
import { isObject, type Json, type JsonObject, type Path, showPath } from "../core/json.ts";
import { didYouMean } from "../core/suggest.ts";
import { code } from "../core/wording.ts";

/** A schema for whatever YAML holds, which gives a `T`. */
export type Field<T> = v.GenericSchema<unknown, T>;

export interface Fault {
  readonly path: Path;
  readonly message: string;
}

type CamelCase<Key> = Key extends `${infer Head}-${infer Rest}` ? `${Head}${Capitalize<CamelCase<Rest>>}` : Key;
type Values<Entries extends v.ObjectEntries> = { readonly [Key in keyof Entries]: v.InferOutput<Entries[Key]> };
type Section<Entries extends v.ObjectEntries> = {
  readonly [Key in keyof Entries as CamelCase<Key>]: v.InferOutput<Entries[Key]>;
};

export const ANY = v.unknown() as Field<Json>;
export const MAP: Field<JsonObject> = v.custom<JsonObject>(isObject, "a map");
export const STRING: Field<string> = v.string("a string");
export const BOOLEAN: Field<boolean> = v.boolean("`true` or `false`");

export function matching(pattern: RegExp, wanted: string): Field<string> {
  return v.pipe(STRING, v.regex(pattern, wanted));
}

export function oneOf<const Choice extends string | number>(options: readonly Choice[]): Field<Choice> {
  return v.picklist(options, ({ input }) => {
    const hint = typeof input === "string" ? didYouMean(input, options.map(String)) : "";
    return `${choices(options)}\n${hint}`;
  });
}

export function listOf<T>(item: Field<T>): Field<readonly T[]> {
  return v.array(item, "a list");
}

/** Keys that the user chooses. valibot's `record` would drop those named `prototype` or `constructor`. */
export function mapOf<T>(value: Field<T>): Field<ReadonlyMap<string, T>> {
  // Where any value will do, null is a value.
  const entriesOf = value === ANY ? Object.entries : givenEntries;
  const toMap = v.transform((object: JsonObject): unknown => new Map(entriesOf(object)));
  return v.pipe(MAP, toMap, v.map(STRING, value) as Field<Map<string, T>>);
}

export function fixedKeys<const Entries extends v.ObjectEntries>(entries: Entries): Field<Values<Entries>> {
  return v.pipe(
    MAP,
    // Before the values, so that a misspelt key is not reported as a missing one.
    v.rawCheck(({ dataset: { value: input }, addIssue }) => {
      if (!isObject(input)) return;
      const known = Object.keys(entries);
      const key = Object.keys(input).find((each) => !known.includes(each));
      if (key === undefined) return;
      const message = didYouMean(key, known) || ` Use ${choices(known)}.`;
      addIssue({ message, path: [{ type: "object", origin: "key", input, key, value: input[key] }] });
    }),
    v.transform((input): unknown => Object.fromEntries(givenEntries(input))),
    v.object(entries) as Field<Values<Entries>>,
  );
}

/** Fixed keys. `release-name` in the file is `releaseName` in the result. */
export function section<const Entries extends v.ObjectEntries>(entries: Entries): Field<Section<Entries>> {
  const camelCase = (key: string): string => key.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const renamed = (values: Values<Entries>): Section<Entries> =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [camelCase(key), value])) as Section<Entries>;
  return v.pipe(fixedKeys(entries), v.transform(renamed));
}

/** A key is null when every line under it is commented out, which is the same as leaving it out. */
function givenEntries(object: JsonObject): [string, unknown][] {
  return Object.entries(object).filter(([, value]) => value !== null);
}

/** Unlike a union, it reports the fault in the alternative that was meant. */
export function stringOrMap<A, B>(string: Field<A>, map: Field<B>): Field<A | B> {
  const choose = (input: unknown): Field<A | B> =>
    typeof input === "string" ? string : isObject(input) ? map : v.never("a string or a map");
  return v.pipe(v.lazy(choose), v.metadata({ alternatives: [string, map] }));
}

/** A key that must be given. The description goes into the manual and the schema for editors. */
export function required<T>(description: string, field: Field<T>): Field<T> {
  return v.pipe(field, v.description(description));
}

/** A key that may be left out. `fallback` is written as it would be in the file. */
export function optional<T>(description: string, field: Field<T>): Field<T | undefined>;
export function optional<T>(description: string, field: Field<T>, fallback: Json): Field<T>;
export function optional<T>(description: string, field: Field<T>, fallback?: Json): Field<T | undefined> {
  return v.optional(required(description, field), fallback);
}

export function faultOf(issue: v.GenericIssue): Fault {
  const path = (issue.path ?? []).map(({ key }) => key as string | number);
  if (issue.path?.at(-1)?.origin === "key") {
    const [parent, key] = [path.slice(0, -1), code(String(path.at(-1)))];
    if (issue.type === "object") return { path: parent, message: `${code(showPath(parent))} needs the key ${key}.` };
    const place = parent.length === 0 ? "" : ` in ${code(showPath(parent))}`;
    return { path, message: `Unknown key ${key}${place}.${issue.message}` };
  }
  if (issue.type === "raw_check") return { path, message: issue.message };
  const [wanted, hint = ""] = issue.message.split("\n");
  const subject = path.length === 0 ? "The settings" : code(showPath(path));
  return { path, message: `${subject} must be ${wanted}, not ${describe(issue.input)}.${hint}` };
}

function choices(values: readonly (string | number)[]): string {
  return `${values.length > 1 ? "one of " : ""}${values.map((value) => code(String(value))).join(", ")}`;
}

function describe(value: unknown): string {
  if (isObject(value)) return "a map";
  return Array.isArray(value) ? "a list" : code(JSON.stringify(value));
}
