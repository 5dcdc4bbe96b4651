import { SourceError } from "../../core/errors.ts";
import { code } from "../../core/wording.ts";
import type { Files } from "../../hcl/scope.ts";
import { relativeTo, resolveInside } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";

/** Terraform reads relative paths from the root module's directory, whichever module names them. */
export function filesFrom(tree: Tree, root: string): Files {
  const locate = (path: string): string => {
    const inside = path.startsWith("~") ? undefined : resolveInside(root, path);
    if (inside === undefined) throw new SourceError(`The path ${code(path)} is outside the repository.`);
    return inside;
  };
  return {
    bytes: (path) => tree.bytes(locate(path)),
    source: (path) => tree.source(locate(path)),
    below(path) {
      const directory = locate(path);
      return tree.filesBelow(directory).map((file) => relativeTo(directory, file));
    },
  };
}
