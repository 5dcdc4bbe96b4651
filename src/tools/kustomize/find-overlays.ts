import { joinPath } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import type { Finder } from "../finder.ts";
import { chartFileIn } from "../helm/find-charts.ts";
import { isManifestName } from "../manifests/manifest-files.ts";
import { kustomizationIn, kustomizeGraphOf } from "./kustomization-files.ts";

/** A template is an overlay: a kustomization that no other one uses, and that is not a component. */
export const kustomizeFinder: Finder = {
  renderer: "kustomize",

  ownFiles(tree, directory) {
    const kustomization = kustomizationIn(tree, directory);
    if (!kustomization) return [];
    const others = tree.filesIn(directory).filter(isManifestName);
    return [...new Set([kustomization, ...others.map((name) => joinPath(directory, name))])];
  },

  async all(tree) {
    return ((await kustomizeGraphOf(tree))?.leaves() ?? []).filter((path) => !chartFileIn(tree, path));
  },

  async touched({ base, head, changed }) {
    const [before, after] = [await overlaysUsing(base, changed), await overlaysUsing(head, changed)];
    // A base that loses its last user was there before: its objects are not new, and did not move to it.
    return { base: [...new Set([...before, ...after.filter((path) => kustomizationIn(base, path))])], head: after };
  },
};

async function overlaysUsing(tree: Tree, changed: ReadonlySet<string>): Promise<string[]> {
  const graph = await kustomizeGraphOf(tree);
  return [...(graph?.usersOf(changed) ?? [])].filter((path) => graph?.isLeaf(path) && !chartFileIn(tree, path));
}
