import { nameOf } from "../source/paths.ts";
import { unlessUnreadable } from "../source/store-tree.ts";
import type { Tree, TreePair } from "../source/tree.ts";
import type { Finder } from "./finder.ts";

/** The share at which git, too, calls a file renamed. */
const LEAST_SIMILARITY = 0.5;

type Recogniser = Pick<Finder, "ownFiles" | "movingFiles">;

interface Content {
  readonly path: string;
  readonly name: string;
  readonly lines: ReadonlySet<string>;
}

/** For each added directory that continues a vanished one, where it was. */
export function findMoves(
  finder: Recogniser,
  pair: TreePair,
  gone: readonly string[],
  added: readonly string[],
): Map<string, string> {
  const movedFrom = new Map<string, string>();
  if (gone.length === 0 || added.length === 0) return movedFrom;
  const [olds, news] = [contentsOf(finder, pair.base, gone), contentsOf(finder, pair.head, added)];
  // Templates are often copies of one another, so a kept name says more than a closer text.
  for (const needsSameName of [true, false]) {
    const matches = [...olds]
      .flatMap((from) =>
        [...news]
          .filter((to) => !needsSameName || to.name === from.name)
          .map((to) => ({ from, to, score: similarity(from.lines, to.lines) }))
          .filter(({ score }) => score >= LEAST_SIMILARITY),
      )
      .sort((a, b) => b.score - a.score);
    for (const { from, to } of matches) {
      if (!olds.has(from) || !news.delete(to)) continue;
      olds.delete(from);
      movedFrom.set(to.path, from.path);
    }
  }
  return movedFrom;
}

/** File names, order, spacing and lines of brackets alone do not count. */
function contentsOf(finder: Recogniser, tree: Tree, directories: readonly string[]): Set<Content> {
  const filesOf = finder.movingFiles ?? finder.ownFiles;
  tree.prefetch(directories.flatMap((path) => filesOf(tree, path)));
  return new Set(
    directories.toSorted().map((path) => {
      const texts = filesOf(tree, path).map((file) => unlessUnreadable(() => tree.source(file))?.text ?? "");
      const lines = texts.flatMap((text) => text.replace(/[ \t\r]+/g, "").split("\n"));
      return { path, name: nameOf(path), lines: new Set(lines.filter((line) => /\w/.test(line))) };
    }),
  );
}

function similarity(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const line of a) if (b.has(line)) shared++;
  return (2 * shared) / (a.size + b.size);
}
