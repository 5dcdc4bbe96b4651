import { closure } from "../../core/closure.ts";
import { joinPath, parentOf } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { enabledOf, type Module, modulesIn } from "./config.ts";
import { configFilesIn, LOCK_FILE } from "./config-files.ts";

/** Whether the repository shows that OpenTofu applies this root. Plain `.tf` files alone do not tell. */
export function showsOpenTofu(tree: Tree, root: Module): boolean {
  const usesOwnSyntax = ({ directory, resources, calls }: Module): boolean =>
    configFilesIn(tree, directory).some((path) => /\.tofu(\.json)?$/.test(path)) ||
    [...resources.values(), ...calls.values()].some(enabledOf);
  const lock = unlessUnreadable(() => tree.source(joinPath(root.directory, LOCK_FILE)));
  const folders = closure([root.directory], (folder) => (folder === "." ? [] : [parentOf(folder)]));
  return (
    modulesIn(root).some(usesOwnSyntax) ||
    (lock?.text.includes('provider "registry.opentofu.org/') ?? false) ||
    [...folders].some((folder) => tree.filesIn(folder).includes(".opentofu-version"))
  );
}
