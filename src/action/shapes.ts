/** Readers that copy a value of the expected shape out of a saved report. Their errors quote nothing from it. */
import { SetupError } from "../core/errors.ts";
import { field, isObject, type Path, showPath } from "../core/json.ts";
import { code } from "../core/wording.ts";

export type Reader<Value> = (value: unknown, path: Path) => Value;

function malformed(path: Path): never {
  throw new SetupError(`The saved report is malformed${path.length > 0 ? ` at ${code(showPath(path))}` : ""}.`);
}

export const text: Reader<string> = (value, path) => (typeof value === "string" ? value : malformed(path));

export const flag: Reader<boolean> = (value, path) => (typeof value === "boolean" ? value : malformed(path));

export const positive: Reader<number> = (value, path) =>
  typeof value === "number" && Number.isSafeInteger(value) && value > 0 ? value : malformed(path);

export function matching(pattern: RegExp): Reader<string> {
  return (value, path) => (typeof value === "string" && pattern.test(value) ? value : malformed(path));
}

export function oneOf<const Choice>(choices: readonly Choice[]): Reader<Choice> {
  return (value, path) => choices.find((choice) => choice === value) ?? malformed(path);
}

export function optional<Value>(read: Reader<Value>): Reader<Value | undefined> {
  return (value, path) => (value === undefined ? undefined : read(value, path));
}

export function list<Item>(read: Reader<Item>): Reader<Item[]> {
  return (value, path) => (Array.isArray(value) ? value.map((item, at) => read(item, [...path, at])) : malformed(path));
}

export function record<Fields>(readers: { [Key in keyof Fields]: Reader<Fields[Key]> }): Reader<Fields> {
  return (value, path) => {
    if (!isObject(value)) return malformed(path);
    const entries = Object.entries<Reader<unknown>>(readers);
    return Object.fromEntries(entries.map(([key, read]) => [key, read(field(value, key), [...path, key])])) as Fields;
  };
}
