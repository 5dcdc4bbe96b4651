import type { Path } from "../core/json.ts";
import { memoized } from "../core/memo.ts";
import type { Origin } from "../core/origin.ts";
import { type SourceFile, type SourceRange, textOf } from "../core/source-range.ts";
import type { Change } from "./plan.ts";
import type { RenderedObject } from "./resource.ts";

const MOST_FIELDS = 12;

export interface Blame {
  readonly range: SourceRange;
  readonly inBase: boolean;
  /** The change wrote this place, as opposed to merely leading there. */
  readonly isEdited: boolean;
  /** The local, variable or output in which it stands. */
  readonly definition?: string;
}

/** Of all the places that a field is computed from, the one that the change edited, or else the most telling. */
export function blame({ before, after }: Change, path: Path | undefined): Blame {
  const object = (after ?? before) as RenderedObject;
  const inBase = after === undefined;
  const origins = path ? originsOf(object, path) : [];
  const ranges = origins.flatMap(({ range }) => range ?? []);
  const edited = before && after && path ? editedAmong(ranges, before, path) : [];
  const range =
    widened(smallest(edited), edited) ?? smallest(ranges.filter(isEntry(path))) ?? ranges[0] ?? object.location;
  const definition = origins.find((each) => each.name && each.range && contains(each.range, range))?.name;
  return { range, inBase, isEdited: edited.length > 0, definition };
}

/** For several fields at fault, the edited place that a reader meets first. */
export function blameFirst(change: Change, paths: readonly Path[]): Blame & { readonly path: Path | undefined } {
  const blames = (paths.length > 0 ? paths.slice(0, MOST_FIELDS) : [undefined]).map((path) => ({
    ...blame(change, path),
    path,
  }));
  const isEarlier = ({ range }: Blame, other: Blame): boolean =>
    range.file === other.range.file && range.start < other.range.start;
  return blames.reduce((best, next) => (next.isEdited && (!best.isEdited || isEarlier(next, best)) ? next : best));
}

/** The line on which a field is written, or else its object. */
export function locationOf(object: RenderedObject, path: Path): SourceRange {
  return originsOf(object, path).find(({ range }) => range)?.range ?? object.location;
}

/** Outermost first. */
export function originsOf(object: RenderedObject, path: Path): Origin[] {
  const { origin } = object.trace(path);
  const found = new Set(origin ? [origin] : []);
  for (const { from } of found) for (const next of from) found.add(next);
  return [...found];
}

function editedAmong(ranges: readonly SourceRange[], before: RenderedObject, path: Path): SourceRange[] {
  const old = [path, path.slice(0, -1)].flatMap((each) => originsOf(before, each)).flatMap(({ range }) => range ?? []);
  const known = new Set(old.map((range) => squeezed(textOf(range))));
  const unknown = ranges.filter((range) => !known.has(squeezed(textOf(range))));
  // Text that is new to this field need not be new to the file: an edit elsewhere may have led here.
  const files = [...new Set([before.location, ...old].map(({ file }) => file))];
  const written = unknown.filter((range) => !files.some((file) => holdsLines(file, wholeLines(range))));
  // A line may have been copied into an edited map from elsewhere in the file.
  const innermost = smallest(written);
  return innermost ? unknown.filter((range) => written.includes(range) || contains(innermost, range)) : unknown;
}

const linesOf = memoized(({ text }: SourceFile): Set<string> => new Set(text.split("\n").map(squeezed)));

function holdsLines(file: SourceFile, text: string): boolean {
  return text.split("\n").every((line) => linesOf(file).has(squeezed(line)));
}

function isEntry(path: Path | undefined): (range: SourceRange) => boolean {
  const key = String(path?.at(-1));
  return (range) => wholeLines(range).trim().replace(/^["']/, "").startsWith(key);
}

function wholeLines({ file: { text }, start, end }: SourceRange): string {
  const next = text.indexOf("\n", Math.max(start, end - 1));
  return text.slice(text.lastIndexOf("\n", start) + 1, next < 0 ? undefined : next);
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, "");
}

function smallest(ranges: readonly SourceRange[]): SourceRange | undefined {
  return ranges.toSorted((a, b) => a.end - a.start - (b.end - b.start))[0];
}

/** A piece of a string says less than the whole value on that line. */
function widened(range: SourceRange | undefined, others: readonly SourceRange[]): SourceRange | undefined {
  const around = others.filter((other) => range && contains(other, range) && !textOf(other).includes("\n"));
  return around.toSorted((a, b) => a.start - b.start || b.end - a.end)[0] ?? range;
}

function contains(outer: SourceRange, inner: SourceRange): boolean {
  return outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
}
