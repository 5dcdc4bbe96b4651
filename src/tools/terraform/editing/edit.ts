import { type SourceRange, textOf } from "../../../core/source-range.ts";
import { lineEnd, lineStart } from "../../../core/text-lines.ts";
import { insertAt, type Splice } from "../../../model/fixer.ts";
import { type Container, type Entry, entriesOf, isLiteral, type Literal, wholeBlock } from "./containers.ts";

const NOTHING_MORE = /^\s*,?\s*(#.*|\/\/.*|\/\*.*\*\/)?\s*$/;

export function quoted(text: string): string {
  return JSON.stringify(text).replace(/([$%])\{/g, "$1$1{");
}

export function literalOf(lines: readonly string[]): string {
  return `{\n${lines.join("\n")}\n}`;
}

/** Adds lines at the end. A container whose `}` shares its line is opened out first. */
export function append(container: Container, lines: readonly string[]): Splice {
  const { range } = container;
  const close = { ...range, start: range.end - 1 };
  if (startsLine(close)) return insertAt(range, lineStart(range.file.text, close.start), `${lines.join("\n")}\n`);
  const blocks = isLiteral(container) ? [] : container.blocks.map(wholeBlock);
  const members = [...entriesOf(container).map((entry) => entry.range), ...blocks].sort((a, b) => a.start - b.start);
  return { range, text: literalOf([...members.map(textOf), ...lines]) };
}

/** Takes entries out of a literal, and gives them as lines, with the comments above and beside them. */
export function cut(literal: Literal, isTaken: (entry: Entry) => boolean): { splices: Splice[]; lines: string[] } {
  const { range } = literal;
  const entries = entriesOf(literal);
  if (!entries.some(isTaken)) return { splices: [], lines: [] };
  if (!entries.every((entry) => standsAlone(entry.range))) {
    const [taken, kept] = [entries.filter(isTaken), entries.filter((entry) => !isTaken(entry))];
    const written = kept.map((entry) => textOf(entry.range));
    const inOneLine = kept.length === 0 ? "{}" : `{ ${written.join(", ")} }`;
    const text = textOf(range).includes("\n") ? literalOf(written) : inOneLine;
    return { splices: [{ range, text }], lines: taken.map((entry) => textOf(entry.range)) };
  }
  const ends = [range.start + 1, ...entries.map((entry) => entry.range.end)].map((end) =>
    lineEnd(range.file.text, end - 1),
  );
  const pieces = entries.flatMap((entry, index) =>
    isTaken(entry) ? [{ ...range, start: ends[index] as number, end: ends[index + 1] as number }] : [],
  );
  return {
    splices: pieces.map((piece) => ({ range: piece, text: "" })),
    lines: pieces.map((piece, index) => (index === 0 ? textOf(piece).trim() : textOf(piece).trimEnd())),
  };
}

/** Takes out an argument or a block with its lines, and the blank line that would be left over. */
export function remove(range: SourceRange): Splice {
  if (!standsAlone(range)) return { range, text: "" };
  const { text } = range.file;
  const [start, end] = [lineStart(text, range.start), lineEnd(text, range.end - 1)];
  const above = start === 0 ? "" : text.slice(lineStart(text, start - 1), start);
  const isSetOff = /^\s*$|\{\s*$/.test(above) && isBlankAt(text, end);
  if (isSetOff && end < text.length) return { range: { ...range, start, end: lineEnd(text, end) }, text: "" };
  return { range: { ...range, start: isSetOff && above.trim() === "" ? start - above.length : start, end }, text: "" };
}

/** Adds a paragraph after an argument or a block that stands alone. */
export function addAfter(range: SourceRange, paragraph: string): Splice {
  const { text } = range.file;
  const at = lineEnd(text, range.end - 1);
  const isClosed = isBlankAt(text, at) || text.slice(at, lineEnd(text, at)).trim().startsWith("}");
  return insertAt(range, at, `${text[at - 1] === "\n" ? "" : "\n"}\n${paragraph}\n${isClosed ? "" : "\n"}`);
}

export function standsAlone(range: SourceRange): boolean {
  const { text } = range.file;
  return startsLine(range) && NOTHING_MORE.test(text.slice(range.end, lineEnd(text, range.end - 1)));
}

function startsLine({ file: { text }, start }: SourceRange): boolean {
  return text.slice(lineStart(text, start), start).trim() === "";
}

function isBlankAt(text: string, at: number): boolean {
  return text.slice(at, lineEnd(text, at)).trim() === "";
}
