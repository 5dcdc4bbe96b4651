import { LIMITS } from "../../core/limits.ts";
import { checkCount } from "../budget.ts";

/** Segmenting slows down with the length of its input, so long text goes in pieces. */
const PIECE = 512;

let segmenter: Intl.Segmenter | undefined;

/** What a reader counts as characters. Text in which each is one code unit comes back as it is. */
export function characters(text: string): string | string[] {
  if (!/[\u0300-\uffff]|\r\n/.test(text)) return text;
  segmenter ??= new Intl.Segmenter("en", { granularity: "grapheme" });
  const found: string[] = [];
  for (let at = 0; at < text.length; ) {
    const end = at + PIECE + Number((text.codePointAt(at + PIECE - 1) ?? 0) > 0xffff);
    const piece = Array.from(segmenter.segment(text.slice(at, end)), ({ segment }) => segment);
    // The last may continue in the next piece.
    if (end < text.length && piece.length > 1) piece.pop();
    checkCount(found.push(...piece));
    at += piece.join("").length;
  }
  return found;
}

/** Go maps one letter to one letter, whatever its neighbours: `ß` has no capital, and `Σ` one small form. */
export function changeCase(text: string, change: (text: string) => string): string {
  return text.replace(/\p{ASCII}+|./gsu, (part) => {
    const changed = change(part);
    if (changed.length === part.length) return changed;
    return part === "İ" ? "i" : part;
  });
}

export function isSpace(letter: string): boolean {
  return /\p{White_Space}/u.test(letter);
}

export function trimWhile(text: string, atStart: (letter: string) => boolean, atEnd = atStart): string {
  let start = 0;
  for (const letter of text) {
    if (!atStart(letter)) break;
    start += letter.length;
  }
  let end = text.length;
  while (end > start) {
    const width = (text.codePointAt(end - 2) ?? 0) > 0xffff ? 2 : 1;
    if (!atEnd(text.slice(end - width, end))) break;
    end -= width;
  }
  return text.slice(start, end);
}

/** An empty separator splits between code points. Stops just past the limit on collections. */
export function splitText(text: string, separator: string): string[] {
  const most = LIMITS.collectionItems + 1;
  return separator === "" ? [...text.slice(0, most * 2)] : text.split(separator, most);
}
