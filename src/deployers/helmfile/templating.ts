/** What can be told of helmfile's templates without running them. */
import { covers } from "../../config/glob.ts";
import type { SourceFile } from "../../core/source-range.ts";
import { parentOf, resolveInside } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";

export function isTemplated({ path, text }: SourceFile): boolean {
  // A template is run before YAML is read, so there an action counts in a comment too.
  return (path.endsWith(".gotmpl") ? text : text.replace(/(^|\s)#.*/g, "")).includes("{{");
}

/** The files that a helmfile may use: each path in it, where an action may stand for any name. */
export function filesNamedIn({ path, text }: SourceFile, tree: Tree): string[] {
  const outsideActions = text.replace(/\{\{.*?(\}\}(\s*`\s*\}\})?|$)/gm, "*").replace(/\*+/g, "*");
  const words = new Set(`${outsideActions} ${text}`.split(/[\s"'`,[\]{}()]+/));
  return [...words]
    .filter((word) => /\.(ya?ml|gotmpl|json)$/.test(word))
    .flatMap((word) => filesMatching(word, parentOf(path), tree));
}

/** A path without a wildcard is given whether or not it exists. */
export function filesMatching(pattern: string, directory: string, tree: Tree): string[] {
  const path = resolveInside(directory, pattern);
  if (path === undefined) return [];
  return path.includes("*")
    ? tree
        .paths()
        .filter((file) => covers(path, file))
        .sort()
    : [path];
}
