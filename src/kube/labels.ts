import { replaceSymbols } from "../core/symbolic.ts";
import { dottedNameProblem, LABEL_TEXT, mildest, spellingProblem } from "./spelling.ts";

export function labelValueProblem(value: string): string | undefined {
  return value === "" ? undefined : spellingProblem("A label value", value, LABEL_TEXT);
}

export function labelKeyProblem(key: string): string | undefined {
  return qualifiedNameProblem("A label key", key);
}

/** The same as for a label, except that the prefix may have upper-case letters. */
export function annotationKeyProblem(key: string): string | undefined {
  return qualifiedNameProblem("An annotation key", key.toLowerCase());
}

function qualifiedNameProblem(subject: string, key: string): string | undefined {
  const sample = mildest(key);
  const [first = "", name, ...rest] = sample.split("/");
  if (rest.length > 0) return `${subject} can hold only one \`/\`.`;
  if (name !== undefined) {
    return dottedNameProblem(`${subject}'s prefix`, first) ?? spellingProblem(`${subject}'s name`, name, LABEL_TEXT);
  }
  // A symbol may hold the slash, which would leave room for a prefix.
  const mayHavePrefix = replaceSymbols(key, () => "/") !== key;
  return spellingProblem(subject, key, mayHavePrefix ? { ...LABEL_TEXT, longest: 316 } : LABEL_TEXT);
}
