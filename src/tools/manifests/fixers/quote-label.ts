import { isMap, isScalar, parseDocument } from "yaml";
import { valueAt } from "../../../core/json.ts";
import { type SourceRange, textOf } from "../../../core/source-range.ts";
import type { Fixer, Splice } from "../../../model/fixer.ts";
import { yamlEntry } from "./yaml-entries.ts";

/** A label value that YAML reads as a number or a truth value is put in quotes, exactly as it is written. */
export const quoteLabel: Fixer = async ({ change, subjects = [] }) => {
  const after = change?.after;
  const ranges = [...(change?.defects ?? []), ...(change?.refusals ?? [])]
    .filter(({ type, path }) => type === "label" && subjects.includes(String(path.at(-1))))
    .filter(({ path }) => /number|boolean/.test(typeof valueAt(after?.manifest, path)))
    .flatMap(({ path }) => yamlEntry(after, path) ?? []);
  return [ranges.flatMap(quoting)];
};

function quoting(entry: SourceRange): Splice[] {
  const { contents } = parseDocument(textOf(entry), { schema: "failsafe" });
  const value = isMap(contents) ? contents.items[0]?.value : undefined;
  if (!isScalar(value) || value.type !== "PLAIN") return [];
  const [start, end] = value.range;
  return [
    { range: { ...entry, start: entry.start + start, end: entry.start + end }, text: JSON.stringify(value.source) },
  ];
}
