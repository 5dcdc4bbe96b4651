/** The repository with fetched packages in it, where `terraform init` would put them. */
import { remembered } from "../../../core/memo.ts";
import type { SourceFile, SourceRange } from "../../../core/source-range.ts";
import { isBelow, joinPath } from "../../../source/paths.ts";
import type { Tree } from "../../../source/tree.ts";

export interface Mount {
  readonly directory: string;
  readonly tree: Tree;
  /** The line of the repository that asks for the package. */
  readonly fetchedBy: SourceRange;
}

/** A package is seen by reading or listing a path in it. Searches of the whole tree see only the repository. */
export function withMounts(tree: Tree, mounts: readonly Mount[]): Tree {
  const sources = new Map<string, SourceFile | undefined>();
  const mountOf = (path: string): Mount | undefined =>
    mounts.find(({ directory }) => path === directory || isBelow(path, directory));
  const locate = (path: string): [Tree, string, Mount?] => {
    const mount = mountOf(path);
    return mount ? [mount.tree, path.slice(mount.directory.length + 1) || ".", mount] : [tree, path];
  };
  const through =
    <Result>(read: (from: Tree, inner: string) => Result) =>
    (path: string): Result => {
      const [from, inner] = locate(path);
      return read(from, inner);
    };
  return {
    has: through((from, inner) => from.has(inner)),
    bytes: through((from, inner) => from.bytes(inner)),
    filesIn: through((from, inner) => from.filesIn(inner)),
    filesBelow(directory) {
      const [from, inner, mount] = locate(directory);
      return from.filesBelow(inner).map((path) => joinPath(mount?.directory ?? ".", path));
    },
    source(path) {
      const [from, inner, mount] = locate(path);
      if (!mount) return tree.source(path);
      return remembered(sources, path, () => {
        const file = from.source(inner);
        return file && { path, text: file.text, fetchedBy: mount.fetchedBy };
      });
    },
    prefetch: (paths) => tree.prefetch([...paths].filter((path) => !mountOf(path))),
    paths: () => tree.paths(),
    links: () => tree.links(),
    grep: (texts, endings) => tree.grep(texts, endings),
    route: (path) => tree.route(path),
  };
}
