/** Go's and Sprig's template functions, as far as they can be reproduced exactly. */
import { posix } from "node:path";
import { dump } from "js-yaml";
import { field, isObject, type Json } from "../../../core/json.ts";
import { isSymbolic } from "../../../core/symbolic.ts";
import { code } from "../../../core/wording.ts";

/** Undefined is what Go prints as `<no value>`. */
export type Value = Json | undefined;

/** Its message completes "It is not evaluated, because". */
export class NotEvaluated extends Error {}

/** The types of the arguments, where `s` is text, `n` a whole number, `b` a boolean, `l` a list, `m` a map and `_` nothing. */
type Definition = readonly [types: RegExp, call: (...values: never[]) => Value];

const LONGEST_TEXT = 16 * 1024 * 1024;

const FUNCTIONS = new Map<string, Definition>(
  Object.entries<Definition>({
    not: [/^.$/, (value: Value) => !isTrue(value)],
    empty: [/^.$/, (value: Value) => !isTrue(value)],
    // Go refuses to compare a parameter's number with one that the template writes, so numbers are left out.
    eq: [/^([s_]{2,}|[b_]{2,})$/, (a: Value, ...others: Value[]) => others.some((b) => (a ?? null) === (b ?? null))],
    ne: [/^([s_]{2}|[b_]{2})$/, (a: Value, b: Value) => (a ?? null) !== (b ?? null)],
    default: [/^..$/, (fallback: Value, value: Value) => (isTrue(value) ? value : fallback)],
    coalesce: [/^/, (...values: Value[]) => values.find(isTrue)],
    ternary: [/^..b$/, (yes: Value, no: Value, condition: boolean) => (condition ? yes : no)],
    index: [/^[lm][sn]+$/, (whole: Value, ...keys: (string | number)[]) => keys.reduce(itemOf, whole)],
    dig: [/^s+.m$/, dig],
    hasKey: [/^ms$/, (map: Json, key: string) => field(map, key) !== undefined],
    get: [/^ms$/, (map: Json, key: string) => (field(map, key) === undefined ? "" : field(map, key))],
    list: [/^[^_]*$/, (...items: Json[]) => items],
    first: [/^l$/, (list: Json[]) => list[0]],
    last: [/^l$/, (list: Json[]) => list.at(-1)],
    has: [/^sl$/, (item: string, list: Json[]) => list.includes(item)],
    join: [/^sl$/, (separator: string, list: Json[]) => list.map(printedItem).join(separator)],
    splitList: [/^ss$/, (separator: string, text: string) => text.split(separator)],
    toString: [/^[sbn]$/, printed] as Definition,
    quote: [/^[sbn]$/, (value: Value) => JSON.stringify(ascii(printed(value)))],
    squote: [/^[sbn]$/, (value: Value) => `'${printed(value)}'`],
    printf: [/^s[sbn]*$/, printf],
    lower: [/^s$/, (text: string) => ascii(text).toLowerCase()],
    upper: [/^s$/, (text: string) => ascii(text).toUpperCase()],
    trim: [/^s$/, (text: string) => text.trim()],
    trimPrefix: [/^ss$/, (start: string, text: string) => (text.startsWith(start) ? text.slice(start.length) : text)],
    trimSuffix: [
      /^ss$/,
      (end: string, text: string) => (end && text.endsWith(end) ? text.slice(0, -end.length) : text),
    ],
    trunc: [/^ns$/, (size: number, text: string) => (size < 0 ? ascii(text).slice(size) : ascii(text).slice(0, size))],
    replace: [/^sss$/, (old: string, next: string, text: string) => text.replaceAll(old, () => next)],
    contains: [/^ss$/, (part: string, text: string) => text.includes(part)],
    hasPrefix: [/^ss$/, (start: string, text: string) => text.startsWith(start)],
    hasSuffix: [/^ss$/, (end: string, text: string) => text.endsWith(end)],
    base: [/^s$/, (path: string) => posix.basename(path) || (path ? "/" : ".")],
    dir: [/^s$/, (path: string) => posix.join(path.slice(0, path.lastIndexOf("/") + 1), ".").replace(/(.)\/$/, "$1")],
    indent: [/^ns$/, indented],
    nindent: [/^ns$/, (width: number, text: string) => `\n${indented(width, text)}`],
    normalize: [/^s$/, normalized],
    toJson: [/^[^_]$/, toJson],
    // Go lays it out a little differently, which makes no difference to the YAML that it is put into.
    toYaml: [/^[lm]$/, (value: Json) => dump(value, { sortKeys: true, noRefs: true, lineWidth: -1 }).trimEnd()],
  }),
);

export function callFunction(name: string, values: readonly Value[]): Value {
  const [types, call] = FUNCTIONS.get(name) ?? [];
  if (!types || !call) throw new NotEvaluated(`it uses ${code(name)}`);
  // A function's result is at most as long as the product of its arguments' lengths.
  const sizes = values.map((value) => JSON.stringify(value ?? "").length).sort((a, b) => b - a);
  if (!types.test(values.map(typeOf).join("")) || (sizes[0] ?? 1) * (sizes[1] ?? 1) > LONGEST_TEXT)
    throw new NotEvaluated(`it uses ${code(name)} on such values`);
  return call(...(values as never[]));
}

export function isTrue(value: Value): boolean {
  if (isSymbolic(value)) throw new NotEvaluated("a condition depends on a value that the repository does not hold");
  return typeof value === "object" && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}

export function printed(value: Value): string {
  if (value === undefined || value === null) return "<no value>";
  // Go prints other numbers with an exponent.
  const isPlain = typeof value !== "number" || value === 0 || (Math.abs(value) >= 1e-4 && Math.abs(value) < 1e6);
  if (typeof value === "object" || !isPlain) throw new NotEvaluated("it prints a list, a map or a large number");
  return String(value);
}

/** Argo CD's way to make a valid name of any text. */
export function normalized(name: string): string {
  const valid = name.toLowerCase().replace(/[^-a-z\d.]/gu, "-");
  return valid.slice(0, 253).replace(/^[-.]+|[-.]+$/g, "");
}

function typeOf(value: Value): string {
  if (value === undefined || value === null) return "_";
  if (typeof value === "object") return Array.isArray(value) ? "l" : "m";
  return typeof value === "string" ? "s" : typeof value === "boolean" ? "b" : Number.isInteger(value) ? "n" : "?";
}

function printedItem(item: Json): string {
  if (item === null) throw new NotEvaluated("it prints a null");
  return printed(item);
}

function ascii(text: string): string {
  if (/[^ -~\n\t]/.test(text)) throw new NotEvaluated("it edits text that is not ASCII");
  return text;
}

function itemOf(whole: Value, key: string | number): Value {
  const item = field(whole, key);
  if (item === undefined && !(isObject(whole) && typeof key === "string"))
    throw new NotEvaluated("it indexes what is not there");
  return item;
}

function dig(...values: Value[]): Value {
  let found = values.at(-1);
  for (const key of values.slice(0, -2)) {
    found = itemOf(found, String(key));
    if (found === undefined) return values.at(-2);
  }
  return found;
}

function printf(format: string, ...values: Value[]): string {
  const verbs = format.match(/%.?/g) ?? [];
  const fits = (verb: string, at: number): boolean => verb === "%v" || (verb === "%s" && typeOf(values[at]) === "s");
  if (verbs.length !== values.length || !verbs.every(fits)) throw new NotEvaluated(`it formats with ${code(format)}`);
  return format.replace(/%./g, () => printed(values.shift()));
}

function indented(width: number, text: string): string {
  if (width < 0 || width > 1000) throw new NotEvaluated("it indents too far");
  return text.replace(/^|\n/g, (start) => start + " ".repeat(width));
}

/** Go sorts the keys, and escapes what HTML would read. */
function toJson(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(toJson).join(",")}]`;
  if (!isObject(value))
    return JSON.stringify(value).replace(/[<>&]/g, (each) => `\\u00${each.charCodeAt(0).toString(16)}`);
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, item]) => `${toJson(key)}:${toJson(item ?? null)}`).join(",")}}`;
}
