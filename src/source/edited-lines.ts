import { diffArrays } from "diff";
import { memoized, remembered } from "../core/memo.ts";
import { positionOf, type SourceFile, type SourceRange } from "../core/source-range.ts";
import { unlessUnreadable } from "./store-tree.ts";
import type { TreePair } from "./tree.ts";

/** Beyond this many added and removed lines, a file counts as rewritten. */
export const MOST_EDITS = 2000;

const known = memoized((_: TreePair) => new WeakMap<SourceFile, ReadonlySet<number>>());

/** The lines, counted from 1, of a file of either side that the other side lacks. Line ends do not count. */
export function editedLines(file: SourceFile, pair: TreePair): ReadonlySet<number> {
  return remembered(known(pair), file, () => {
    if (!pair.changed.has(file.path)) return new Set();
    const versions = [pair.base, pair.head].map((tree) => unlessUnreadable(() => tree.source(file.path))?.text ?? "");
    const [other = [], own = []] = [versions.find((text) => text !== file.text) ?? file.text, file.text].map((text) =>
      text.split(/\r?\n/),
    );
    const parts = diffArrays(other, own, { maxEditLength: MOST_EDITS }) ?? [
      { added: true, removed: false, value: own },
    ];
    const kept = parts.flatMap(({ added, removed, value }) => (removed ? [] : value.map(() => added)));
    return new Set(kept.flatMap((isAdded, index) => (isAdded ? [index + 1] : [])));
  });
}

export function isEdited(range: SourceRange, pair: TreePair): boolean {
  const lines = editedLines(range.file, pair);
  if (lines.size === 0) return false;
  const [first, last] = [positionOf(range).line, positionOf({ ...range, start: range.end }).line];
  return [...lines].some((line) => first <= line && line <= last);
}

/** The first line that the change adds to a file, or else the first that it removes. Blank lines and comments do not count. */
export function firstEdit(path: string, pair: TreePair): { range: SourceRange; inBase: boolean } | undefined {
  for (const tree of [pair.head, pair.base]) {
    const file = unlessUnreadable(() => tree.source(path));
    if (!file) continue;
    const edited = editedLines(file, pair);
    const lines = [...file.text.matchAll(/[^\n]*\n?/g)].filter(
      ([text], at) => edited.has(at + 1) && /^\s*[^\s#]/.test(text),
    );
    const [first] = lines;
    if (!first) continue;
    const { 0: text, index } = first;
    const range = {
      file,
      start: index + text.search(/\S/),
      end: index + text.trimEnd().length,
      approximate: lines.length > 1,
    };
    return { range, inBase: tree === pair.base };
  }
  return undefined;
}
