import { checkLength, joinText } from "./budget.ts";
import { required } from "./convert.ts";
import { showValue } from "./describe.ts";
import { fail } from "./failure.ts";
import { computedMarks, shortened } from "./marks.ts";
import { isFallible } from "./terms.ts";
import { string, unknown, type Value } from "./value.ts";

/** Terraform keeps every string in composed form. */
export function cleanText(text: string): string {
  checkLength(text.length);
  if (!mayCompose(text)) return text;
  // Otherwise a pull request could spell out a symbol, and pass a change off as no change.
  if (/[\uFDD0-\uFDD2]/.test(text)) return fail("Text cannot hold the Unicode noncharacters U+FDD0 to U+FDD2.");
  // As in Go, a joiner breaks up each run of over 30 accents. Sorting a longer run takes quadratic time.
  const streamSafe = text.replace(/(?:(?!\u034F)\p{M}){30}(?=(?!\u034F)\p{M})/gu, "$&\u034F");
  return streamSafe.toWellFormed().normalize("NFC");
}

export function mayCompose(text: string): boolean {
  return /[\u0300-\uffff]/.test(text);
}

/** A string's characters, or an unknown string's symbolic text. */
function textOfValue(value: Value): string {
  const text = required(value, "string");
  if (text.kind === "unknown") return text.term.text;
  return text.kind === "string" ? text.value : "";
}

/** Joins strings, keeping literal text around whatever is unknown or comes from a sample. */
export function concatenate(parts: readonly Value[]): Value {
  const text = joinText(parts.map(textOfValue));
  const marks = computedMarks(parts, () => `"${parts.map((part) => shortened(showValue(part))).join("")}"`);
  if (!parts.some((part) => part.kind === "unknown")) return string(cleanText(text), marks);
  return unknown({ text, type: "string", notNull: true, fallible: parts.some(isFallible) }, marks);
}
