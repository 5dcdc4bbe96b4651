import { digestOf } from "./digest.ts";

/**
 * Values that the repository does not hold travel inside ordinary strings, so that manifests stay plain JSON.
 * A symbol is an identity and a display name between Unicode noncharacters, which real text never holds.
 *
 * In a manifest, a symbol may stand wherever any value may. A map with a symbol as a key has further, unknown entries.
 */
const OPEN = "\uFDD0";
const SYMBOL = /\uFDD0([0-9a-f]*)\uFDD1([^\uFDD2]*)\uFDD2/g;
const LONGEST_DISPLAY = 160;

export type Comparison = "same" | "different" | "unknown";

/** Symbols with one `identity` are the same value, whatever they are called. */
export function symbol(display: string, identity: string = display): string {
  const digest = digestOf(identityOf(identity)).slice(0, 16);
  const name = showText(display).replace(/[\uFDD0-\uFDD2]/g, "");
  return `${OPEN}${digest}\uFDD1${name.length > LONGEST_DISPLAY ? `${name.slice(0, LONGEST_DISPLAY)}…` : name}\uFDD2`;
}

export function isSymbolic(value: unknown): boolean {
  return typeof value === "string" && value.includes(OPEN);
}

/** The text as a person reads it: `home-${var.suffix}`. */
export function showText(text: string): string {
  return replaceSymbols(text, (display) => `\${${display}}`);
}

export function replaceSymbols(text: string, replace: (display: string) => string): string {
  return text.includes(OPEN) ? text.replace(SYMBOL, (_, _identity, display) => replace(display)) : text;
}

/** Like `replaceSymbols`, but `replace` is given the whole symbol. */
export function mapSymbols(text: string, replace: (symbol: string) => string): string {
  return text.replace(SYMBOL, (whole) => replace(whole));
}

export function symbolNames(text: string): string[] {
  return [...text.matchAll(SYMBOL)].map((match) => match[2] ?? "");
}

/** The text without display names: equal exactly when the values are certainly the same. */
export function identityOf(text: string): string {
  return text.includes(OPEN) ? text.replace(SYMBOL, "\uFDD0$1\uFDD1\uFDD2") : text;
}

export function compareText(left: string, right: string): Comparison {
  if (left === right) return "same";
  if (!left.includes(OPEN) && !right.includes(OPEN)) return "different";
  const [a, b] = withoutCommonEnds(tokens(left), tokens(right));
  if (a.length === 0 && b.length === 0) return "same";
  const clashes = (x: string | undefined, y: string | undefined): boolean =>
    x !== undefined && y !== undefined && !isSymbolic(x) && !isSymbolic(y);
  if (clashes(a[0], b[0]) || clashes(a.at(-1), b.at(-1))) return "different";
  return canSpell(a, b) && canSpell(b, a) ? "unknown" : "different";
}

/** Folds the comparisons of a value's parts into one for the whole. */
export function combine(comparisons: Iterable<Comparison>): Comparison {
  let result: Comparison = "same";
  for (const comparison of comparisons) {
    if (comparison === "different") return comparison;
    if (comparison === "unknown") result = comparison;
  }
  return result;
}

function tokens(text: string): string[] {
  return identityOf(text).match(/\uFDD0[^\uFDD2]*\uFDD2|[\s\S]/g) ?? [];
}

function withoutCommonEnds(a: string[], b: string[]): [string[], string[]] {
  const shortest = Math.min(a.length, b.length);
  let start = 0;
  while (start < shortest && a[start] === b[start]) start++;
  let end = 0;
  while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end++;
  return [a.slice(start, a.length - end), b.slice(start, b.length - end)];
}

/** False when `target` is plain text that lacks the pattern's own characters, in order. */
function canSpell(pattern: string[], target: string[]): boolean {
  if (target.some(isSymbolic)) return true;
  let next = 0;
  for (const token of pattern) {
    if (isSymbolic(token)) continue;
    next = target.indexOf(token, next) + 1;
    if (next === 0) return false;
  }
  return true;
}
