/**
 * With the line `annotations:` lost or indented too far, annotations become labels, whose values reports print.
 * A map of labels that shows a sign of this keeps only the values of well-known keys.
 */
import type { Path } from "../core/json.ts";
import { LABEL_TEXT } from "./spelling.ts";

/** In an object or a chart's values, these are the maps that annotations follow. */
const LABEL_MAP = /^(?:labels|podLabels|commonLabels|pairs|matchLabels|selector|nodeSelector)$/;
export const ANNOTATION_HEADINGS = ["annotations", "podAnnotations", "commonAnnotations"];
const WELL_KNOWN_KEY =
  /^(?:app|k8s-app|name|chart|release|heritage|version|component|helm\.sh\/chart|app\.kubernetes\.io\/.+|com\.coder\..+)$/;
const REFERENCE = /\$\{.*\}|\$\(\w+\)/s;

/** A key, and its value as text. Undefined for one that has no value. */
export type LabelEntry = readonly [key: string, text: string | undefined];

/** Whether the field is a label that would be masked in a map that `holdsStrays`. */
export function mayBeStray(path: Path): boolean {
  return LABEL_MAP.test(String(path.at(-2))) && !WELL_KNOWN_KEY.test(String(path.at(-1)));
}

/** The signs are the heading itself as a key, and a value that only an annotation could have. */
export function holdsStrays(entries: readonly LabelEntry[]): boolean {
  return entries.some(([key, text]) => {
    if (text === undefined) return ANNOTATION_HEADINGS.includes(key);
    const literal = text.trim().replace(REFERENCE, "");
    return !WELL_KNOWN_KEY.test(key) && (LABEL_TEXT.illegal.test(literal) || literal.length > LABEL_TEXT.longest);
  });
}
