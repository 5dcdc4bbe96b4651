import { LIMITS } from "../../core/limits.ts";
import { fail } from "../failure.ts";
import { type CharacterTest, type Cursor, characterTest, literal, readClass, readEscape, take } from "./classes.ts";

export type Assertion = "textStart" | "textEnd" | "lineStart" | "lineEnd" | "boundary" | "notBoundary";

export type Node =
  | { readonly kind: "character"; readonly test: CharacterTest }
  | { readonly kind: "assert"; readonly assertion: Assertion }
  | { readonly kind: "sequence" | "choice"; readonly parts: readonly Node[] }
  | { readonly kind: "capture"; readonly group: number; readonly inner: Node }
  | {
      readonly kind: "repeat";
      readonly inner: Node;
      readonly min: number;
      readonly max: number;
      readonly lazy: boolean;
    };

interface Parser extends Cursor {
  flags: string;
  depth: number;
  readonly groups: (string | undefined)[];
}

const MOST_REPEATS = 1_000;
const REPEAT = /[*+?]|\{(0|[1-9]\d*)(,(0|[1-9]\d*)?)?\}/y;
const ASSERTIONS: Record<string, Assertion> = { A: "textStart", z: "textEnd", b: "boundary", B: "notBoundary" };

/** RE2's syntax. `groups` holds each capturing group's name, if it has one. */
export function parsePattern(source: string): { root: Node; groups: readonly (string | undefined)[] } {
  const parser: Parser = { source, at: 0, flags: "", depth: 0, groups: [] };
  const root = readChoice(parser);
  if (parser.at < source.length) fail("The pattern has an unmatched `)`.");
  return { root, groups: parser.groups };
}

function readChoice(parser: Parser): Node {
  const parts = [readSequence(parser)];
  while (take(parser, /\|/y)) parts.push(readSequence(parser));
  return { kind: "choice", parts };
}

function readSequence(parser: Parser): Node {
  const parts: Node[] = [];
  while (!["", "|", ")"].includes(parser.source.charAt(parser.at))) {
    const repeat = take(parser, REPEAT);
    if (repeat) parts.push(repeated(parser, parts.pop() ?? fail("The pattern repeats nothing."), repeat));
    else for (const atom of readAtoms(parser)) parts.push(atom);
  }
  return { kind: "sequence", parts };
}

function repeated(parser: Parser, inner: Node, [sign, from, comma, to]: RegExpExecArray): Node {
  const min = Number(from ?? sign === "+");
  const max = sign === "?" ? 1 : from !== undefined && comma === undefined ? min : Number(to ?? Infinity);
  if (min > max || (max === Infinity ? min : max) > MOST_REPEATS) fail("The pattern has an invalid repeat count.");
  const lazy = (take(parser, /\?/y) !== undefined) !== parser.flags.includes("U");
  if (take(parser, REPEAT)) fail("The pattern repeats a repetition.");
  return { kind: "repeat", inner, min, max, lazy };
}

function readAtoms(parser: Parser): Node[] {
  const has = (flag: string): boolean => parser.flags.includes(flag);
  const character = (set: string): Node => ({ kind: "character", test: characterTest(set, has("i")) });
  const quoted = take(parser, /\\Q(.*?)(?:\\E|$)/sy);
  if (quoted) return Array.from(quoted[1] ?? "", (letter) => character(literal(letter)));
  const assertion = ASSERTIONS[take(parser, /\\([AzbB])/y)?.[1] ?? ""];
  if (assertion) return [{ kind: "assert", assertion }];
  const letter = take(parser, /./suy)?.[0] ?? "";
  if (letter === "(") return readGroup(parser);
  if (letter === "^") return [{ kind: "assert", assertion: has("m") ? "lineStart" : "textStart" }];
  if (letter === "$") return [{ kind: "assert", assertion: has("m") ? "lineEnd" : "textEnd" }];
  if (letter === ".") return [character(has("s") ? "\\p{Any}" : "[^\\n]")];
  return [character(letter === "[" ? readClass(parser) : letter === "\\" ? readEscape(parser) : literal(letter))];
}

function readGroup(parser: Parser): Node[] {
  const outerFlags = parser.flags;
  const options = take(parser, /\?([imsU]*)(?:-([imsU]+))?([:)])/y);
  if (options) {
    const [, on = "", off = "", end] = options;
    parser.flags = [...new Set(outerFlags + on)].filter((flag) => !off.includes(flag)).join("");
    if (end === ")") return [];
  }
  const name = options ? undefined : take(parser, /\?P?<(\w+)>/y)?.[1];
  const group = options ? undefined : parser.groups.push(name);
  if (++parser.depth > LIMITS.nestingDepth) fail("The pattern is nested too deeply.");
  const inner = readChoice(parser);
  parser.depth--;
  parser.flags = outerFlags;
  if (!take(parser, /\)/y)) fail("The pattern has an unmatched `(`.");
  return [group === undefined ? inner : { kind: "capture", group, inner }];
}
