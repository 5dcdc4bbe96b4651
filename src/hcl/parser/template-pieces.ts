import { SourceError } from "../../core/errors.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import type { Expression } from "../syntax.ts";
import { type LoopHead, loopHead } from "./collections.ts";
import { expression } from "./expression.ts";
import type { Scanner } from "./scanner.ts";
import { applyStripMarkers, removeIndent } from "./template-space.ts";

type Content =
  | { readonly kind: "interpolation"; readonly expression: Expression }
  | { readonly kind: "if"; readonly condition: Expression }
  | { readonly kind: "for"; readonly head: LoopHead }
  | { readonly kind: "else" | "endif" | "endfor" };

/** A `${…}` or `%{…}`. */
export type Sequence = Content & {
  readonly range: SourceRange;
  readonly stripsBefore: boolean;
  readonly stripsAfter: boolean;
};

/** Never more than one line, which is as far as a strip marker reaches. */
export interface Text {
  readonly kind: "text";
  text: string;
  readonly range: SourceRange;
}

export type Piece = Text | Sequence;

const QUOTED_STOP = /["\\\r\n]|\$\$?\{|%%?\{/g;
const LINE_STOP = /\r?\n|\$\$?\{|%%?\{/g;
const ESCAPE = /\\(?:[nrt"\\]|u[\dA-Fa-f]{4}|U[\dA-Fa-f]{8})/y;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", '"': '"', "\\": "\\" };
const LINE_END = /\r?\n/y;
const BLANKS = /[^\P{White_Space}\r\n]*/uy;

export function quotedPieces(scanner: Scanner): Piece[] {
  const open = scanner.at++;
  const pieces: Piece[] = [];
  for (;;) {
    const stop = readText(scanner, QUOTED_STOP, pieces);
    if (stop === '"') break;
    if (stop === "${" || stop === "%{") pieces.push(sequence(scanner));
    else throw scanner.error('This string has no closing `"` on its line.', open);
  }
  scanner.at++;
  return applyStripMarkers(pieces);
}

export function heredocPieces(scanner: Scanner): Piece[] {
  const open = scanner.at;
  const indented = scanner.text.startsWith("<<-", open);
  const markerAt = open + (indented ? 3 : 2);
  const marker = scanner.text.startsWith("<<", open) ? scanner.nameAt(markerAt) : undefined;
  if (marker === undefined) throw scanner.expected("a value");
  const headEnd = markerAt + marker.length;
  const lineEnd = scanner.match(LINE_END, headEnd);
  if (!lineEnd) throw scanner.error(`Nothing may follow ${code(marker)} on its line, even a space.`, open, headEnd);
  scanner.at = headEnd + lineEnd.length;
  const pieces: Piece[] = [];
  while (!takeClosingMarker(scanner, marker)) {
    if (readLine(scanner, pieces)) continue;
    const message = `This heredoc never ends. It needs ${code(marker)} alone on a line, and a line break after that.`;
    throw scanner.error(message, open, headEnd);
  }
  const stray = pieces.find((piece) => piece.kind === "text" && piece.text.includes("\r"));
  if (stray) throw new SourceError("A heredoc cannot hold a carriage return without a line feed.", stray.range);
  applyStripMarkers(pieces);
  return indented ? removeIndent(pieces) : pieces;
}

/** A template without delimiters: a file, or the content of a JSON string. */
export function barePieces(scanner: Scanner): Piece[] {
  const pieces: Piece[] = [];
  while (scanner.at < scanner.text.length) readLine(scanner, pieces);
  return applyStripMarkers(pieces);
}

/** Leaves the line break, which also ends the argument. */
function takeClosingMarker(scanner: Scanner, marker: string): boolean {
  const start = scanner.at + (scanner.match(BLANKS, scanner.at)?.length ?? 0);
  if (!scanner.text.startsWith(marker, start)) return false;
  const end = start + marker.length;
  const lineEnd = end + (scanner.match(BLANKS, end)?.length ?? 0);
  if (!scanner.match(LINE_END, lineEnd)) return false;
  scanner.at = lineEnd;
  return true;
}

/** False if the text ends before the line does. */
function readLine(scanner: Scanner, pieces: Piece[]): boolean {
  for (;;) {
    const stop = readText(scanner, LINE_STOP, pieces);
    if (stop !== "${" && stop !== "%{") return stop !== undefined;
    pieces.push(sequence(scanner));
  }
}

/** Adds the literal text up to the next stop, and returns that stop. Only a line break is taken with the text. */
function readText(scanner: Scanner, stops: RegExp, pieces: Piece[]): string | undefined {
  const start = scanner.at;
  let text = "";
  let stop: string | undefined;
  for (;;) {
    if (text !== "") scanner.countPart();
    stops.lastIndex = scanner.at;
    const found = stops.exec(scanner.text);
    const end = found?.index ?? scanner.text.length;
    text += scanner.text.slice(scanner.at, end);
    scanner.at = end;
    stop = found?.[0];
    if (stop === "\\") text += readEscape(scanner);
    else if (stop === "$${" || stop === "%%{") {
      text += stop.slice(1);
      scanner.at += stop.length;
    } else break;
  }
  if (stops === LINE_STOP && stop?.endsWith("\n")) {
    text += "\n";
    scanner.at += stop.length;
  }
  if (scanner.at > start) pieces.push({ kind: "text", text, range: scanner.range(start) });
  return stop;
}

function readEscape(scanner: Scanner): string {
  const start = scanner.at;
  const written = scanner.match(ESCAPE, start);
  if (written === undefined) {
    const shown = code(scanner.text.slice(start, start + 2));
    throw scanner.error(`${shown} does not start a valid escape. Write \`\\\\\` for a backslash.`, start, start + 1);
  }
  scanner.at += written.length;
  if (written.length === 2) return ESCAPED[written.slice(1)] ?? "";
  const point = Number.parseInt(written.slice(2), 16);
  if (point <= 0x10ffff && (point < 0xd800 || point > 0xdfff)) return String.fromCodePoint(point);
  throw scanner.error(`${code(written)} is not a Unicode character.`, start);
}

function sequence(scanner: Scanner): Sequence {
  const start = scanner.at;
  const stripsBefore = scanner.text[start + 2] === "~";
  scanner.at += stripsBefore ? 3 : 2;
  const outer = scanner.newlinesMatter;
  scanner.newlinesMatter = false;
  const content: Content =
    scanner.text[start] === "$" ? { kind: "interpolation", expression: expression(scanner) } : directive(scanner);
  const stripsAfter = scanner.take("~}");
  if (!stripsAfter) {
    if (scanner.sees(":")) throw scanner.expected("`}` (write `$${` for a `${` that is meant for a shell)");
    scanner.close("}", start + 1);
  }
  scanner.newlinesMatter = outer;
  return { ...content, stripsBefore, stripsAfter, range: scanner.range(start) };
}

function directive(scanner: Scanner): Content {
  if (scanner.takeKeyword("if")) return { kind: "if", condition: expression(scanner) };
  if (scanner.takeKeyword("for")) return { kind: "for", head: loopHead(scanner) };
  for (const kind of ["else", "endif", "endfor"] as const) if (scanner.takeKeyword(kind)) return { kind };
  throw scanner.expected("`if`, `else`, `endif`, `for` or `endfor` (write `%%{` for a literal `%{`)");
}
