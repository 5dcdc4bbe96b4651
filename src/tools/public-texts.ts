/** Tells which texts a repository spells outside its Secrets, in a place that a report may print. */
import { listAt } from "../core/json.ts";
import { memoized, remembered } from "../core/memo.ts";
import type { SourceFile } from "../core/source-range.ts";
import { asWholeWords } from "../model/masking/secret-values.ts";
import { maskedFile } from "../model/masking/source.ts";
import { parentOf, resolveInside } from "../source/paths.ts";
import { unlessUnreadable } from "../source/store-tree.ts";
import type { Tree } from "../source/tree.ts";
import { parseFile } from "../yaml/parse.ts";
import { kustomizationsOf } from "./kustomize/kustomization-files.ts";

const ENDINGS = [".yaml", ".yml", ".tpl", ".tf"];

export function isPublicIn(trees: readonly Tree[]): (text: string) => boolean {
  const known = new Map<string, boolean>();
  // A file that one side no longer makes into a Secret still holds the other side's.
  const isSecret = (path: string): boolean => trees.some((tree) => secretFilesOf(tree).has(path));
  const spells = (tree: Tree, text: string): boolean => {
    const pattern = asWholeWords(text);
    const shows = (path: string): boolean => {
      const file = isSecret(path) ? undefined : unlessUnreadable(() => tree.source(path));
      return file !== undefined && pattern.test(printed(file));
    };
    return tree.paths().some((path) => pattern.test(path)) || tree.grep([text], ENDINGS).some(shows);
  };
  return (text) => remembered(known, text, () => trees.some((tree) => spells(tree, text)));
}

const printed = memoized((file: SourceFile): string => maskedFile(file));

/** The files that a `secretGenerator` reads. Nothing in them says that they are Secrets. */
const secretFilesOf = memoized((tree: Tree): ReadonlySet<string> => {
  const paths = kustomizationsOf(tree);
  tree.prefetch(paths);
  const inputsOf = (path: string): string[] => {
    const file = tree.source(path);
    return listAt(file?.text.includes("secretGenerator") ? parseFile(file) : undefined, ["secretGenerator"])
      .flatMap((generator) => [...listAt(generator, ["files"]), ...listAt(generator, ["envs"])])
      .flatMap((entry) => resolveInside(parentOf(path), String(entry).replace(/^[^=]*=/, "")) ?? []);
  };
  return new Set(paths.flatMap((path) => unlessUnreadable(() => inputsOf(path)) ?? []));
});
