import { type Path, valueAt } from "../../../core/json.ts";
import { positionOf, type SourceRange, textOf } from "../../../core/source-range.ts";
import { lineStart } from "../../../core/text-lines.ts";
import { insertAt, type Splice } from "../../../model/fixer.ts";
import type { RenderedObject } from "../../../model/resource.ts";

/** A field from its key to the end of its value, where it is written out in plain YAML. */
export function yamlEntry(object: RenderedObject | undefined, path: Path): SourceRange | undefined {
  if (!object || object.address !== undefined || valueAt(object.manifest, path) === undefined) return undefined;
  const range = object.trace(path).origin?.range;
  return range?.approximate ? undefined : range;
}

/** Writes one entry of labels in place of another, at the other's depth. Comments that would go are kept above it. */
export function replaceEntry(range: SourceRange, source: SourceRange): Splice[] {
  const [from, to] = [source, range].map((each) => " ".repeat(positionOf(each).column - 1));
  const text = textOf(source).replaceAll(`\n${from}`, `\n${to}`);
  const start = lineStart(range.file.text, range.start);
  // No label holds a `#`.
  const lost = (textOf(range).match(/(?<=\s)#.*/g) ?? []).filter((comment) => !text.includes(comment));
  return [insertAt(range, start, lost.map((comment) => `${to}${comment}\n`).join("")), { range, text }];
}
