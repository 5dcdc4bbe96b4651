import type { SourceFile } from "../core/source-range.ts";
import { hasEnding } from "../source/paths.ts";
import type { Tree, TreePair } from "../source/tree.ts";

/** New content for files that exist, by their path without links. */
export type Texts = ReadonlyMap<string, string>;

export function withTexts(pair: TreePair, texts: Texts): TreePair {
  return { ...pair, head: overlay(pair.head, texts), changed: new Set([...pair.changed, ...texts.keys()]) };
}

function overlay(tree: Tree, texts: Texts): Tree {
  const sources = new Map<string, SourceFile>();
  const textAt = (path: string): string | undefined => texts.get(tree.route(path).real ?? "");
  return {
    bytes(path) {
      const text = textAt(path);
      return text === undefined ? tree.bytes(path) : Buffer.from(text);
    },
    source(path) {
      const text = textAt(path);
      if (text === undefined) return tree.source(path);
      if (!sources.has(path)) sources.set(path, { path, text });
      return sources.get(path);
    },
    grep(wanted, endings) {
      const edited = [...texts].filter(
        ([path, text]) => hasEnding(path, endings) && wanted.some((each) => text.includes(each)),
      );
      const others = tree.grep(wanted, endings).filter((path) => !texts.has(path));
      return [...others, ...edited.map(([path]) => path)].sort();
    },
    paths: () => tree.paths(),
    filesIn: (directory) => tree.filesIn(directory),
    filesBelow: (directory) => tree.filesBelow(directory),
    has: (path) => tree.has(path),
    prefetch: (paths) => tree.prefetch(paths),
    links: () => tree.links(),
    route: (path) => tree.route(path),
  };
}
