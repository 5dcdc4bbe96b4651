import { checkLength } from "../budget.ts";
import { formatNumber } from "../number.ts";
import { sortedEntries } from "../order.ts";
import { childrenOf, isMapping, isSequence, type Value } from "../value.ts";

const LINE_WIDTH = 80;
const LONGEST_SIMPLE_KEY = 128;
const UNPRINTABLE = /[^\n\x20-\x7e\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const NEEDS_ESCAPE = /["\\\n\u2028\u2029]|[^\x20-\x7e\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/gu;
const [ESCAPED, ESCAPE_LETTERS] = ['\0\x07\b\t\n\v\f\r\x1b"\\\x85\u2028\u2029', '0abtnvfre"\\NLP'];

/** Character for character what Terraform writes, since the text may be hashed or compared. */
export function encodeYaml(value: Value): string {
  const written = writeNode(value, 0, 0);
  const isPlain = value.kind === "null" || value.kind === "bool" || value.kind === "number";
  return isPlain ? `${written}...\n` : written;
}

/** From the cursor, which is at `column`, to the end of the node's last line. Further lines start at `indent`. */
function writeNode(value: Value, indent: number, column: number): string {
  if (isSequence(value)) {
    return value.items.length === 0
      ? "[]\n"
      : lines(value.items, indent, (item) => `- ${writeNode(item, indent + 2, indent + 2)}`);
  }
  if (isMapping(value)) {
    if (value.entries.size === 0) return "{}\n";
    return lines(sortedEntries(value.entries), indent, ([key, item]) => writeEntry(key, item, indent));
  }
  if (value.kind === "null") return "null\n";
  if (value.kind === "bool") return `${value.value}\n`;
  if (value.kind === "number") return `${formatNumber(value.value)}\n`;
  return writeString(value.kind === "unknown" ? value.term.text : value.value, indent || 2, column);
}

function lines<T>(items: readonly T[], indent: number, write: (item: T) => string): string {
  let written = "";
  for (const item of items) {
    written += (written === "" ? "" : " ".repeat(indent)) + write(item);
    checkLength(written.length);
  }
  return written;
}

function writeEntry(key: string, item: Value, indent: number): string {
  const inner = indent + 2;
  if (/[\n\r\x85\u2028\u2029]/.test(key) || Buffer.byteLength(key) > LONGEST_SIMPLE_KEY) {
    return `? ${writeString(key, inner, inner)}${" ".repeat(indent)}: ${writeNode(item, inner, inner)}`;
  }
  const label = `"${escaped(key)}":`;
  if (childrenOf(item).length === 0) return `${label} ${writeNode(item, inner, indent + label.length + 1)}`;
  const start = isSequence(item) ? indent : inner;
  return `${label}\n${" ".repeat(start)}${writeNode(item, start, start)}`;
}

function writeString(text: string, indent: number, column: number): string {
  const margin = " ".repeat(indent);
  if (text.includes("\n") && !UNPRINTABLE.test(text) && !/ \n| $/.test(text)) {
    const chomping = !text.endsWith("\n") ? "-" : text === "\n" || text.endsWith("\n\n") ? "+" : "";
    const body = lines(text.replace(/\n$/, "").split("\n"), 0, (line) => (line === "" ? "\n" : `${margin}${line}\n`));
    return `|${/^[ \n]/.test(text) ? "2" : ""}${chomping}\n${body}`;
  }
  // A line breaks at the first space past its width. A space after that one is escaped, or it would be lost.
  const quoted = escaped(text);
  let lineStart = -column - 1;
  let added = 0;
  const folded = quoted.replace(/ +/g, (spaces, at: number) => {
    if (at - lineStart <= LINE_WIDTH || at === 0 || at === quoted.length - 1) return spaces;
    const kept = spaces.length > 1 ? `\\${spaces.slice(1)}` : "";
    lineStart = at + spaces.length - kept.length - indent;
    added += indent;
    checkLength(added);
    return `\n${margin}${kept}`;
  });
  return `"${folded}"\n`;
}

function escaped(text: string): string {
  return text.replace(NEEDS_ESCAPE, (letter) => {
    const hex = (letter.codePointAt(0) ?? 0).toString(16).toUpperCase();
    const numeric =
      hex.length <= 2
        ? `x${hex.padStart(2, "0")}`
        : hex.length <= 4
          ? `u${hex.padStart(4, "0")}`
          : `U${hex.padStart(8, "0")}`;
    return `\\${ESCAPE_LETTERS[ESCAPED.indexOf(letter)] ?? numeric}`;
  });
}
