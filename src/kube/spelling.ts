import { isSymbolic, replaceSymbols } from "../core/symbolic.ts";
import { code } from "../core/wording.ts";

/** Which characters a name may be made of, and how many. */
export interface Spelling {
  readonly longest: number;
  readonly illegal: RegExp;
  /** What it must start and end with, where that is narrower than what it may hold. */
  readonly edge?: RegExp;
}

export const DNS_LABEL: Spelling = { longest: 63, illegal: /[^a-z0-9-]/u, edge: /[a-z0-9]/ };
const DNS_SUBDOMAIN: Spelling = { longest: 253, illegal: /[^a-z0-9.-]/u, edge: /[a-z0-9]/ };
export const LABEL_TEXT: Spelling = { longest: 63, illegal: /[^\w.-]/u, edge: /[A-Za-z0-9]/ };

/** The text with each symbol as a letter, so that only its literal part can break a rule. */
export function mildest(text: string): string {
  return replaceSymbols(text, () => "a");
}

/** Why `text` is certainly misspelt, in a sentence that starts with `subject`. */
export function spellingProblem(subject: string, text: string, spelling: Spelling): string | undefined {
  if (text === "") return `${subject} cannot be empty.`;
  const sample = mildest(text);
  const illegal = spelling.illegal.exec(sample)?.[0];
  if (illegal !== undefined) return `${subject} cannot hold ${describeCharacter(illegal)}.`;
  const { length } = replaceSymbols(text, () => "");
  if (length > spelling.longest) {
    const amount = isSymbolic(text) ? `at least ${length}` : length;
    return `${subject.replace(/^An? /, "This ")} is ${amount} characters long, and the limit is ${spelling.longest}.`;
  }
  const [first, last] = [sample.slice(0, 1), sample.slice(-1)];
  if (spelling.edge?.test(first) === false) return `${subject} must start with a letter or digit, not ${code(first)}.`;
  if (spelling.edge?.test(last) === false) return `${subject} must end with a letter or digit, not ${code(last)}.`;
  return undefined;
}

export function dottedNameProblem(subject: string, text: string, longest = DNS_SUBDOMAIN.longest): string | undefined {
  const problem = spellingProblem(subject, text, { ...DNS_SUBDOMAIN, longest });
  if (problem) return problem;
  return /\.[.-]|-\./.test(mildest(text)) ? `${subject} needs a letter or digit on each side of a dot.` : undefined;
}

function describeCharacter(character: string): string {
  if (character === " ") return "a space";
  if (character === "\n" || character === "\r") return "a line break";
  if (/[A-Z]/.test(character)) return `the upper-case letter ${code(character)}`;
  if (!/[\p{C}\p{Z}`]/u.test(character)) return code(character);
  return `the character U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}
