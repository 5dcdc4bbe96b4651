import { isIP } from "node:net";
import { field, type Json } from "../../../core/json.ts";
import { isSymbolic } from "../../../core/symbolic.ts";
import { code } from "../../../core/wording.ts";
import { labelKeyProblem } from "../../labels.ts";
import { isLiteral, type Place } from "../../values.ts";
import type { Violation } from "../../violation.ts";
import { refuse, showChoices } from "../checks.ts";

/** Checks for the objects of one built-in type, wherever they turn up. */
export type PartRules = Record<string, (part: Place) => Violation[]>;

/** What a text must be and is not, such as `an IP address`. */
type Expectation = (text: string) => string | undefined;

/** Checks the text at `key`, even if it is empty, or each text in the list there. */
export function eachText(place: Place, key: string, expectation: Expectation): Violation[] {
  const value = field(place.value, key);
  const check = (text: Json | undefined, ...index: number[]): Violation[] => {
    const expected = typeof text === "string" && !isSymbolic(text) ? expectation(text) : undefined;
    const subject = `${index.length > 0 ? "Each item of" : "The field"} ${code(key)}`;
    return expected ? refuse(place, [key, ...index], `${subject} must be ${expected}.`) : [];
  };
  return Array.isArray(value) ? value.flatMap((item, index) => check(item, index)) : check(value);
}

export function among(...choices: readonly string[]): Expectation {
  return (text) => (choices.includes(text) ? undefined : showChoices(choices));
}

export function matching(pattern: RegExp, expected: string): Expectation {
  return (text) => (pattern.test(text) ? undefined : expected);
}

/** The server still tolerates leading zeros. */
export const ipAddress: Expectation = (text) =>
  isIP(text.replace(/\b0+(?=\d)/g, "")) === 0 ? "an IP address" : undefined;

export const addressRange: Expectation = (text) => {
  const [address = "", bits = ""] = text.trim().split("/");
  return ipAddress(address) || !/^\d+$/.test(bits) ? "an address range such as `10.0.0.0/8`" : undefined;
};

export const qualifiedName: Expectation = (text) =>
  isLiteral(text) && !labelKeyProblem(text) ? undefined : "a name such as `fast` or `example.com/fast`";

export const dottedName = matching(/^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$/, "lower-case letters, digits, `-` and `.`");
