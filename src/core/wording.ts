import { withoutLogins } from "./mask.ts";
import { showText } from "./symbolic.ts";

const LONGEST_QUOTE = 300;

/**
 * Messages are plain text with `code spans`. Everything taken from a pull request goes through here,
 * so that it cannot end its span or its line, and no URL shows its login.
 */
export function code(text: string): string {
  const flat = withoutLogins(showText(text).slice(0, 10 * LONGEST_QUOTE))
    .replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, " ")
    .replaceAll("`", "'");
  const shown = flat.length > LONGEST_QUOTE ? `${flat.slice(0, LONGEST_QUOTE).toWellFormed()}…` : flat;
  return `\`${shown.trim() === "" ? `"${shown}"` : shown}\``;
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

/** `a, b and c`, or `a, b, c and 4 more`. */
export function listOf(items: readonly string[], most = 4): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
