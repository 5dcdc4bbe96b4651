import { LimitError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { checkDepth, joinText } from "../budget.ts";
import { fail } from "../failure.ts";
import { formatNumber, isInfinite, numberValue, parseNumber } from "../number.ts";
import { sortedEntries } from "../order.ts";
import { take } from "../regex/classes.ts";
import { cleanText } from "../text.ts";
import { bool, isMapping, isSequence, NULL, object, string, tuple, type Value } from "../value.ts";

/** Go escapes whatever could end a script element. An unknown value is written as a string of its symbolic text. */
export function encodeJson(value: Value): string {
  if (isSequence(value)) return `[${joinText(value.items.map(encodeJson), ",")}]`;
  if (isMapping(value)) {
    return `{${joinText(
      sortedEntries(value.entries).map(([key, item]) => `${quote(key)}:${encodeJson(item)}`),
      ",",
    )}}`;
  }
  if (value.kind === "null") return "null";
  if (value.kind === "bool") return String(value.value);
  if (value.kind === "number")
    return isInfinite(value.value) ? fail("JSON has no infinity.") : formatNumber(value.value);
  return quote(value.kind === "unknown" ? value.term.text : value.value);
}

function quote(text: string): string {
  return JSON.stringify(text).replace(
    /[<>&\u2028\u2029]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** `JSON.parse` would round numbers to 53 bits, and build any amount before a limit could be checked. */
export function decodeJson(source: string): Value {
  const cursor = { source, at: 0 };
  let values = 0;
  const invalid = (): never => fail(`The text is not valid JSON, near character ${cursor.at + 1}.`);
  const peek = (): string => {
    take(cursor, /[ \t\r\n]*/y);
    return source.charAt(cursor.at);
  };
  const accept = (mark: string): boolean => peek() === mark && ++cursor.at > 0;

  const readString = (): string => {
    if (peek() !== '"') invalid();
    const start = cursor.at++;
    while (take(cursor, /[^"\\]+|\\./y));
    try {
      return cleanText(JSON.parse(source.slice(start, ++cursor.at)));
    } catch (error) {
      if (error instanceof SyntaxError) return invalid();
      throw error;
    }
  };

  const readUntil = <T>(close: string, readItem: () => T): T[] => {
    const items: T[] = [];
    if (accept(close)) return items;
    do items.push(readItem());
    while (accept(","));
    return accept(close) ? items : invalid();
  };

  const read = (depth: number): Value => {
    checkDepth(depth);
    if (++values > LIMITS.jsonValues)
      throw new LimitError(`The JSON holds more than the limit of ${LIMITS.jsonValues} values.`);
    if (accept("[")) return tuple(readUntil("]", () => read(depth + 1)));
    if (accept("{"))
      return object(readUntil("}", () => [readString(), accept(":") ? read(depth + 1) : invalid()] as const));
    if (peek() === '"') return string(readString());
    const word = take(cursor, /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y)?.[0] ?? invalid();
    const parsed = parseNumber(word);
    return parsed ? numberValue(parsed) : word === "null" ? NULL : bool(word === "true");
  };

  const value = read(0);
  return peek() === "" ? value : invalid();
}
