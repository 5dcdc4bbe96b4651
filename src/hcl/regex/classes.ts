import { fail } from "../failure.ts";

export interface Cursor {
  readonly source: string;
  at: number;
}

export type CharacterTest = (codePoint: number) => boolean;

const NAMED_CLASSES = new Map(
  Object.entries({
    alnum: "0-9A-Za-z",
    alpha: "A-Za-z",
    ascii: "\\x00-\\x7f",
    blank: "\\t\\x20",
    cntrl: "\\x00-\\x1f\\x7f",
    digit: "0-9",
    graph: "\\x21-\\x7e",
    lower: "a-z",
    print: "\\x20-\\x7e",
    punct: "\\x21-\\x2f\\x3a-\\x40\\x5b-\\x60\\x7b-\\x7e",
    space: "\\t-\\r\\x20",
    upper: "A-Z",
    word: "0-9A-Za-z_",
    xdigit: "0-9A-Fa-f",
  }),
);
const SHORT_CLASSES: Record<string, string> = { d: "0-9", s: "\\t\\n\\f\\r\\x20", w: "0-9A-Za-z_" };
const CONTROLS: Record<string, string> = { a: "\x07", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** Consumes a match of a sticky pattern. */
export function take(cursor: Cursor, pattern: RegExp): RegExpExecArray | undefined {
  pattern.lastIndex = cursor.at;
  const match = pattern.exec(cursor.source) ?? undefined;
  if (match) cursor.at = pattern.lastIndex;
  return match;
}

/** Sets of characters are spelt for JavaScript's engine, which is safe with one character at a time. */
export function characterTest(set: string, ignoreCase: boolean): CharacterTest {
  const pattern = compileSet(set, ignoreCase) ?? fail("The pattern has an invalid character class.");
  const ascii: boolean[] = [];
  return (codePoint) => {
    if (codePoint > 0x7f) return pattern.test(String.fromCodePoint(codePoint));
    ascii[codePoint] ??= pattern.test(String.fromCharCode(codePoint));
    return ascii[codePoint];
  };
}

function compileSet(set: string, ignoreCase = false): RegExp | undefined {
  try {
    return new RegExp(set, ignoreCase ? "vi" : "v");
  } catch {
    return undefined;
  }
}

export function literal(letter: string): string {
  return `\\u{${letter.codePointAt(0)?.toString(16)}}`;
}

/** After the backslash. */
export function readEscape(cursor: Cursor): string {
  const short = take(cursor, /[dsw]/iy)?.[0];
  if (short) return `[${short < "a" ? "^" : ""}${SHORT_CLASSES[short.toLowerCase()]}]`;
  const property = take(cursor, /([pP])(?:\{(\^?)(\w+)\}|(\w))/y);
  if (property) {
    const name = property[3] ?? property[4];
    const sign = (property[1] === "P") === (property[2] === "^") ? "p" : "P";
    return compileSet(`\\p{Script=${name}}`) ? `\\${sign}{Script=${name}}` : `\\${sign}{${name}}`;
  }
  const numeric = take(cursor, /x\{([\dA-Fa-f]+)\}|x([\dA-Fa-f]{2})|(0[0-7]{0,2}|[1-7][0-7]{1,2})/y);
  if (numeric) return `\\u{${numeric[1] ?? numeric[2] ?? Number.parseInt(numeric[0], 8).toString(16)}}`;
  const letter = take(cursor, /[afnrtv]|[^\dA-Za-z\P{ASCII}]/uy)?.[0] ?? fail("The pattern has an invalid escape.");
  return literal(CONTROLS[letter] ?? letter);
}

/** After the opening bracket. */
export function readClass(cursor: Cursor): string {
  let set = take(cursor, /\^/y) ? "[^" : "[";
  do {
    const member = readMember(cursor);
    const isRange = member.startsWith("\\u") && take(cursor, /-(?!\])/y);
    set += isRange ? `${member}-${readMember(cursor)}` : member;
  } while (!take(cursor, /\]/y));
  return `${set}]`;
}

function readMember(cursor: Cursor): string {
  const named = take(cursor, /\[:(\^?)(\w*):\]/y);
  if (named) return `[${named[1]}${NAMED_CLASSES.get(named[2] ?? "") ?? fail("The pattern names an unknown class.")}]`;
  const letter = take(cursor, /./suy)?.[0] ?? fail("The pattern has an unmatched `[`.");
  return letter === "\\" ? readEscape(cursor) : literal(letter);
}
