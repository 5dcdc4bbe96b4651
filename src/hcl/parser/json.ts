import { SourceError } from "../../core/errors.ts";
import { type SourceRange, textOf } from "../../core/source-range.ts";
import type { Expression, ObjectItem } from "../syntax.ts";
import type { Scanner } from "./scanner.ts";
import { literal } from "./template.ts";
import { scanString, wholeTemplate } from "./whole.ts";

const SPACE = /[ \t\r\n]*/y;
const NUMBER = /(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y;
const KEYWORD = /true|false|null/y;

/** A JSON document as an expression in which every string is a template. */
export function wholeJson(scanner: Scanner): Expression {
  const root = value(scanner);
  if (peek(scanner) !== undefined) throw expected(scanner, "the end of the file");
  return root;
}

/** The plain text of the JSON string at `range`. */
export function decodeString(range: SourceRange): string {
  try {
    return JSON.parse(textOf(range));
  } catch {
    throw new SourceError("This JSON string is not closed, or holds a bad escape or a control character.", range);
  }
}

function value(scanner: Scanner): Expression {
  const first = peek(scanner);
  const start = scanner.at;
  if (first === '"') return string(scanner);
  if (first === "[") return { kind: "tuple", items: list(scanner, "]", value), range: scanner.range(start) };
  if (first === "{") return { kind: "object", items: list(scanner, "}", member), range: scanner.range(start) };
  if (first === "-") scanner.at++;
  const digits = scanner.match(NUMBER, scanner.at);
  const token = digits ?? scanner.match(KEYWORD, start);
  if (token === undefined) throw expected(scanner, "a value");
  scanner.at += token.length;
  const range = scanner.range(start);
  if (digits === undefined)
    return token === "null" ? { kind: "null", range } : { kind: "bool", value: token === "true", range };
  const number: Expression = { kind: "number", digits, range };
  return first === "-" ? { kind: "unary", operator: "-", operand: number, range } : number;
}

function list<Item>(scanner: Scanner, bracket: string, item: (scanner: Scanner) => Item): Item[] {
  scanner.at++;
  scanner.descend();
  const items: Item[] = [];
  while (peek(scanner) !== bracket) {
    if (items.length > 0) expect(scanner, ",", `\`,\` or \`${bracket}\``);
    items.push(item(scanner));
  }
  scanner.at++;
  scanner.depth--;
  return items;
}

function member(scanner: Scanner): ObjectItem {
  if (peek(scanner) !== '"') throw expected(scanner, "a name in double quotes");
  const key = string(scanner);
  expect(scanner, ":", "`:`");
  return { key, value: value(scanner) };
}

function string(scanner: Scanner): Expression {
  const { text, at: start } = scanner;
  let end = start + 1;
  while (end < text.length && text[end] !== '"' && text[end] !== "\n") end += text[end] === "\\" ? 2 : 1;
  scanner.at = Math.min(end + 1, text.length);
  const range = scanner.range(start);
  const content = decodeString(range);
  if (!/[$%]\{/.test(content)) return literal(content, range);
  try {
    const inner = scanString(content, range);
    inner.depth = scanner.depth;
    inner.parts = scanner.parts;
    return wholeTemplate(inner, range);
  } catch (error) {
    // A description or a default is never read as a template, so the fault waits for whoever does read it as one.
    return {
      kind: "template",
      unwrap: false,
      range,
      get parts(): never {
        throw error;
      },
    };
  }
}

function peek(scanner: Scanner): string | undefined {
  scanner.at += scanner.match(SPACE, scanner.at)?.length ?? 0;
  return scanner.text[scanner.at];
}

function expect(scanner: Scanner, token: string, what: string): void {
  if (peek(scanner) !== token) throw expected(scanner, what);
  scanner.at++;
}

function expected(scanner: Scanner, what: string): SourceError {
  return scanner.error(`This is not valid JSON: expected ${what}.`, scanner.at);
}
