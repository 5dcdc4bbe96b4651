import { Document, isAlias, isMap, isNode, isScalar, isSeq, type Node, type YAMLMap } from "yaml";
import type { Path } from "../core/json.ts";
import { remembered } from "../core/memo.ts";
import { type SourceFile, type SourceRange, textOf } from "../core/source-range.ts";
import { syntaxTreeOf } from "../core/yaml-tree.ts";

export interface Located {
  readonly range: SourceRange;
  /** How many steps of the path are written there. */
  readonly depth: number;
}

interface Entry {
  readonly start: Node;
  readonly value: unknown;
}

/** Merges may refer to one another in a circle. */
const MOST_MERGES = 8;

/** This parser keeps positions and survives errors, and is slow: only what a finding points at is parsed. */
const outlines = new WeakMap<SourceFile, Map<string, Document>>();

export function locateIn(file: SourceFile, path: Path): Located {
  return locate({ file, start: 0, end: file.text.length }, path);
}

/**
 * Where a field is written, from its key to the end of its value; or else the nearest field above it.
 * `prepare` turns a text that is not YAML into one that is, with every offset kept.
 */
export function locate(document: SourceRange, path: Path, prepare?: (text: string) => string): Located {
  const text = textOf(document);
  const key = `${document.start} ${document.end}`;
  const known = remembered(outlines, document.file, () => new Map<string, Document>());
  const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false };
  const outline = remembered(known, key, () => syntaxTreeOf(prepare?.(text) ?? text, options) ?? new Document());
  let entry: Entry | undefined = isNode(outline.contents)
    ? { start: outline.contents, value: outline.contents }
    : undefined;
  let depth = 0;
  for (const step of path) {
    const next = entry && childOf(outline, entry.value, step);
    if (!next) break;
    entry = next;
    depth++;
  }
  const [start = 0, keyEnd = 0] = entry?.start.range ?? [];
  const end = Math.max(keyEnd, (isNode(entry?.value) && entry.value.range?.[1]) || 0);
  const length = text.slice(start, end).trimEnd().length;
  return { depth, range: { ...document, start: document.start + start, end: document.start + start + length } };
}

function childOf(outline: Document, parent: unknown, step: string | number): Entry | undefined {
  const node = resolved(outline, parent);
  if (typeof step === "string") return isMap(node) ? entryOf(outline, node, step, 0) : undefined;
  const item = isSeq(node) ? node.items[step] : undefined;
  return isNode(item) ? { start: item, value: item } : undefined;
}

function entryOf(outline: Document, map: YAMLMap, name: string, merges: number): Entry | undefined {
  for (const { key, value } of map.items.toReversed()) {
    if (!isScalar(key)) continue;
    if (key.value === name) return { start: key, value };
    if (key.value !== "<<" || merges === MOST_MERGES) continue;
    for (const each of isSeq(value) ? value.items : [value]) {
      const source = resolved(outline, each);
      const found = isMap(source) && entryOf(outline, source, name, merges + 1);
      if (found) return found;
    }
  }
  return undefined;
}

function resolved(outline: Document, node: unknown): unknown {
  return isAlias(node) ? node.resolve(outline) : node;
}
