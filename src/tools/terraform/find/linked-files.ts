import { memoized } from "../../../core/memo.ts";
import { joinPath, parentOf } from "../../../source/paths.ts";
import { unlessUnreadable } from "../../../source/store-tree.ts";
import type { Tree } from "../../../source/tree.ts";
import { configFilesIn, isLoadedUnasked, LOCK_FILE } from "../config-files.ts";

const ROOT_BLOCK = /^[ \t]*(resource|module|backend|cloud)\b/m;

/**
 * Whether a folder only lends its files to roots, through symbolic links. A root may lend some too, but then it has
 * resources, a backend or values that no other folder shares.
 */
export function isLinkLibrary(tree: Tree, directory: string): boolean {
  const lent = linkedFromElsewhere(tree);
  const files = configFilesIn(tree, directory);
  if (!files.some((path) => lent.has(path))) return false;
  const showsRoot = (path: string): boolean =>
    path.endsWith(".json") || ROOT_BLOCK.test(unlessUnreadable(() => tree.source(path))?.text ?? "");
  const values = tree
    .filesIn(directory)
    .flatMap((name) => (isLoadedUnasked(name) || name === LOCK_FILE ? joinPath(directory, name) : []));
  return [...files.filter(showsRoot), ...values].every((path) => lent.has(path));
}

const linkedFromElsewhere = memoized((tree: Tree): ReadonlySet<string> => {
  const targets = tree.links().flatMap((link) => {
    const { real } = tree.route(link);
    return real === undefined || parentOf(real) === parentOf(link) ? [] : real;
  });
  return new Set(targets);
});
