import { MASK } from "../core/mask.ts";
import { identityOf, showText, symbolNames } from "../core/symbolic.ts";
import { shortened } from "./marks.ts";
import { formatNumber } from "./number.ts";
import { sortedEntries } from "./order.ts";
import { isMapping, isSequence, type Marks, type Value } from "./value.ts";

const MOST_ITEMS_SHOWN = 20;

/** What these return is made of their arguments' text, so where the result may be printed, the arguments may. */
export const KEEPS_ITS_TEXT: ReadonlySet<string> = new Set(
  `lower upper title format join replace substr trim trimspace trimprefix trimsuffix chomp coalesce try lookup merge
  concat compact flatten distinct tostring tonumber tolist toset tomap min max`.split(/\s+/),
);

/** For reports: `coder-${workspace.id}`. Never a sample or a sensitive value. */
export function showValue(value: Value): string {
  const formula = formulaOf(value);
  // Only a string template's formula starts with a quote: operators' are in parentheses.
  if (formula.startsWith('"')) return formula.slice(1, -1);
  const isLiteral = value.kind !== "unknown" && value.marks.formula === undefined && !value.marks.sensitive;
  return isLiteral ? formula : `\${${formula}}`;
}

/** An expression for the value, to print inside another. */
export function formulaOf(value: Value): string {
  if (value.marks.formula !== undefined) return value.marks.formula;
  if (value.marks.sensitive) return "sensitive";
  if (isSequence(value)) return `[${abridged(value.items, formulaOf)}]`;
  if (isMapping(value)) return showEntries(value.entries, value.marks);
  if (value.kind === "null") return "null";
  if (value.kind === "bool") return String(value.value);
  if (value.kind === "number") return formatNumber(value.value);
  if (value.kind === "string") return `"${value.value}"`;
  const { text, partial } = value.term;
  if (partial) return `merge(${showEntries(partial.entries, value.marks)}, ${symbolNames(partial.rest).join(", ")})`;
  const [name] = symbolNames(text);
  const shown = showText(text);
  return name !== undefined && shown === `\${${name}}` ? name : `"${shown}"`;
}

export function callFormula(name: string, args: readonly Value[]): string {
  return `${name}(${abridged(args, KEEPS_ITS_TEXT.has(name) ? formulaOf : outlineOf)})`;
}

/** A formula without literal text, for an operand that is hashed, compared or picked from, and so may be a secret. */
export function outlineOf(value: Value): string {
  const isWritten = value.marks.formula === undefined && !value.marks.sensitive;
  if (isWritten && isSequence(value)) return `[${abridged(value.items, outlineOf)}]`;
  const formula = formulaOf(value);
  if (!formula.replaceAll(`"${MASK}"`, "").includes('"')) return formula;
  const inputs = isWritten && value.kind === "string" ? [] : [...value.marks.inputs];
  return inputs.length === 0 ? `"${MASK}"` : `…${abridged(inputs, String)}…`;
}

function showEntries(entries: ReadonlyMap<string, Value>, { keyFormulas }: Marks): string {
  const name = (key: string): string => (keyFormulas?.has(key) ? `(${keyFormulas.get(key)})` : key);
  return `{${abridged(sortedEntries(entries), ([key, item]) => `${name(key)} = ${outlineOf(item)}`)}}`;
}

function abridged<T>(items: readonly T[], show: (item: T) => string): string {
  const shown = items.slice(0, MOST_ITEMS_SHOWN).map((item) => shortened(show(item)));
  return [...shown, ...(items.length > MOST_ITEMS_SHOWN ? ["…"] : [])].join(", ");
}

/** Equal exactly when the values are certainly the same. A list and a tuple of the same items count as the same. */
export function fingerprint(value: Value): string {
  if (isSequence(value)) return `[${value.items.map(fingerprint).join()}]`;
  if (isMapping(value)) {
    return `{${sortedEntries(value.entries).map(([key, item]) => `${JSON.stringify(key)}:${fingerprint(item)}`)}}`;
  }
  if (value.kind === "null") return "null";
  if (value.kind === "number") return formatNumber(value.value);
  return JSON.stringify(value.kind === "unknown" ? identityOf(value.term.text) : value.value);
}
