/** The only ways for a report's text to enter Markdown. */
import type { DiffLine } from "./patches.ts";
import { plain } from "./plain.ts";

const CODE_SPAN = /(`[^`]+`)/;
const PUNCTUATION = /[\\*_~[\]<>&|#$]/g;
/** GitHub finds mentions, references, emoji and bare links after parsing, so a backslash does not stop them. */
const LINK_STARTS = /[@:](?=\S)|#(?=\S)|gh-(?=\d)|www(?=\.)/gi;
const ZERO_WIDTH_SPACE = "&#8203;";

/** Text with `code spans`, on one line, in which nothing but the spans has any effect. */
export function prose(text: string): string {
  return escapeAround(text, (span) => span)
    .replace(/^[-+=]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
}

/** In a table, a bar ends the cell even inside a code span. */
export function cell(text: string): string {
  return escapeAround(text, (span) => span.replace(/\\+\|?|\|/g, escapeBar));
}

function escapeBar(run: string): string {
  return run.endsWith("|") ? `${run.slice(0, -1).repeat(2)}\\|` : run;
}

function escapeAround(text: string, printSpan: (span: string) => string): string {
  const pieces = plain(text).trim().split(CODE_SPAN);
  return pieces.map((piece, index) => (index % 2 === 1 ? printSpan(piece) : escapeText(piece))).join("");
}

function escapeText(text: string): string {
  return text.replaceAll("`", "'").replace(PUNCTUATION, "\\$&").replace(LINK_STARTS, `$&${ZERO_WIDTH_SPACE}`);
}

export function diffBlock(lines: readonly DiffLine[]): string {
  return fenced(
    "diff",
    lines.map(({ sign, text }) => `${sign} ${plain(text)}`.trimEnd()),
  );
}

/** GitHub commits these lines as they are. */
export function suggestionBlock(lines: readonly string[]): string {
  return fenced("suggestion", lines);
}

/** The fence grows until no line can close it. */
function fenced(language: string, lines: readonly string[]): string {
  const runs = lines.flatMap((line) => line.match(/`+/g) ?? []);
  const fence = "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), 3));
  return [`${fence}${language}`, ...lines, fence].join("\n");
}

export function urlPath(path: string): string {
  const encoded = path.toWellFormed().split("/").map(encodeURIComponent).join("/");
  return encoded.replaceAll("(", "%28").replaceAll(")", "%29");
}

/** A whole address, as it may stand in a link inside a table. */
export function linkTarget(url: string): string {
  return url.replace(/[\s()<>|\\`]/g, (character) => `%${character.charCodeAt(0).toString(16).padStart(2, "0")}`);
}
