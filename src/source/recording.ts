import { memoized } from "../core/memo.ts";
import { ancestorsOf } from "./paths.ts";
import type { Tree } from "./tree.ts";

export interface Recording {
  readonly tree: Tree;
  /** Whether anything read so far is among these files. */
  touches(changed: ReadonlySet<string>): boolean;
}

/** Notes the files that are read or tested for, present or not, and the directories that are listed in depth. */
export function recordReads(tree: Tree): Recording {
  const files = new Set<string>();
  const directories = new Set<string>();
  const note = (into: Set<string>, path: string): string => {
    into.add(path);
    return path;
  };
  return {
    tree: {
      has: (path) => tree.has(note(files, path)),
      bytes: (path) => tree.bytes(note(files, path)),
      source: (path) => tree.source(note(files, path)),
      filesBelow: (directory) => tree.filesBelow(note(directories, directory)),
      filesIn: (directory) => tree.filesIn(directory),
      paths: () => tree.paths(),
      prefetch: (paths) => tree.prefetch(paths),
      grep: (texts, endings) => tree.grep(texts, endings),
      links: () => tree.links(),
      route: (path) => tree.route(path),
    },
    touches(changed) {
      const isChanged = (path: string): boolean => {
        const { links, real } = tree.route(path);
        return links.some((link) => changed.has(link)) || (real !== undefined && changed.has(real));
      };
      const holdsChange = (directory: string): boolean =>
        directoriesOf(changed).has(tree.route(directory).real ?? directory) ||
        tree.filesBelow(directory).some(isChanged);
      return [...files, ...directories].some(isChanged) || [...directories].some(holdsChange);
    },
  };
}

/** Every template asks about the same set, so this is worked out once. */
const directoriesOf = memoized(
  (changed: ReadonlySet<string>): ReadonlySet<string> => new Set([...changed].flatMap(ancestorsOf)),
);
