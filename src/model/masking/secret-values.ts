/** Finds the values that a tool took from a Secret, also after it has cut, joined, encoded or recased them. */
import { remembered } from "../../core/memo.ts";
import { replaceSymbols } from "../../core/symbolic.ts";
import type { Concealer } from "./conceal.ts";

const WORD = /[\p{L}\p{N}]+/gu;
/** Too short to be a secret, or a count, port or size. Masking these would mask much else. */
const TRIVIAL = /^(?:.{0,3}|true|false|null|\d{1,5}(?:[kmgt]i?|[sh])?)$/;
/** A shorter word may be part of another by chance. */
const SHORTEST_PART = 8;
/** A line with more words is prose, whose plain words give nothing away. */
const MOST_WORDS = 3;

/** `isPublic` spares a text that is known without the Secret, such as the release's own name. */
export function secretValues(values: Iterable<string>, isPublic: (text: string) => boolean): Concealer {
  const lines = [...new Set([...values].flatMap(formsOf))].sort((a, b) => b.length - a.length);
  const words = new Set(lines.flatMap(wordsOf));
  const long = [...words].filter((word) => word.length >= SHORTEST_PART);
  const known = new Map<string, boolean>();
  const isSecretWord = (word: string): boolean =>
    remembered(
      known,
      word,
      () =>
        words.has(word) ||
        (word.length >= SHORTEST_PART && long.some((each) => each.includes(word) || word.includes(each))),
    );
  return (text, fill) => {
    const hide = (found: string): string => (isPublic(found) ? found : fill(found));
    const lower = text.toLowerCase();
    return lines
      .filter((line) => lower.includes(line))
      .reduce((rest, line) => rest.replace(asWholeWords(line, "gi"), hide), text)
      .replace(WORD, (word) => (isSecretWord(word.toLowerCase()) ? hide(word) : word));
  };
}

/** Matches the text where it is not part of a longer word. */
export function asWholeWords(text: string, flags = ""): RegExp {
  return new RegExp(`(?<![a-zA-Z\\d])${text.replace(/[^\w\s]/g, "\\$&")}(?![a-zA-Z\\d])`, flags);
}

/** In lower case. A value of several lines is a file, whose keys are no more secret than any others. */
function formsOf(value: string): string[] {
  const lines = replaceSymbols(value, () => "\n")
    .trim()
    .split("\n");
  const own = lines.length > 1 ? lines.map((line) => line.replace(/^[\s-]*(?:[\w./-]+:(?=\s|$))?/, "")) : lines;
  const telling = own.map((line) => line.trim().toLowerCase()).filter((line) => !TRIVIAL.test(line));
  if (telling.length === 0) return [];
  // Helm prints a long number with an exponent.
  const asNumber = /^\d+$/.test(value)
    ? Number(value)
        .toExponential()
        .replace(/\+(\d)$/, "+0$1")
    : [];
  return [telling, asNumber, Buffer.from(value).toString("base64").toLowerCase()].flat();
}

function wordsOf(line: string): string[] {
  const isProse = line.split(/\s+/).length > MOST_WORDS;
  // A field is printed up to its first space.
  const isTelling = (word: string, at: number): boolean => !isProse || at === 0 || /\d/.test(word);
  return (line.match(WORD) ?? []).filter((word, at) => !TRIVIAL.test(word) && isTelling(word, at));
}
