import { joinPath } from "../../source/paths.ts";
import type { Tree, TreePair } from "../../source/tree.ts";
import type { Finder } from "../finder.ts";
import { chartFileIn } from "../helm/find-charts.ts";
import { isManifestName } from "../manifests/manifest-files.ts";
import { kustomizationIn, kustomizeGraphOf } from "./kustomization-files.ts";

/** A template is a kustomization that is applied by itself. A component that nothing uses counts only when it is edited. */
export const kustomizeFinder: Finder = {
  renderer: "kustomize",

  ownFiles(tree, directory) {
    const kustomization = kustomizationIn(tree, directory);
    if (!kustomization) return [];
    const others = tree.filesIn(directory).filter(isManifestName);
    return [...new Set([kustomization, ...others.map((name) => joinPath(directory, name))])];
  },

  async all(tree) {
    return ((await kustomizeGraphOf(tree))?.tops() ?? []).filter((path) => !chartFileIn(tree, path));
  },

  async touched(pair) {
    const { base, head, changed } = pair;
    const [old, next] = [await kustomizeGraphOf(base), await kustomizeGraphOf(head)];
    // A stage that is extended is only guessed to be applied, so it must look so on both sides.
    const isDoubtful = (path: string): boolean =>
      [old, next].some((graph) => graph?.isExtendedStage(path)) &&
      [base, head].every((tree) => kustomizationIn(tree, path)) &&
      !(old?.isTop(path) && next?.isTop(path));
    const using = async (tree: Tree): Promise<string[]> =>
      (await overlaysUsing(tree, changed)).filter((path) => !isDoubtful(path));
    const [before, after] = [await using(base), await using(head)];
    after.push(...(await unusedComponents(pair)));
    // A base that loses its last user was there before: its objects are not new, and did not move to it.
    return { base: [...new Set([...before, ...after.filter((path) => kustomizationIn(base, path))])], head: after };
  },
};

async function overlaysUsing(tree: Tree, changed: ReadonlySet<string>): Promise<string[]> {
  const graph = await kustomizeGraphOf(tree);
  return [...(graph?.usersOf(changed) ?? [])].filter((path) => graph?.isTop(path) && !chartFileIn(tree, path));
}

async function unusedComponents({ base, head, changed }: TreePair): Promise<string[]> {
  const graphs = [await kustomizeGraphOf(base), await kustomizeGraphOf(head)];
  const edited = new Set(graphs.flatMap((graph) => [...(graph?.usersOf(changed) ?? [])]));
  return [...edited].filter(
    (path) => graphs[1]?.isComponent(path) && graphs.every((graph) => !graph?.usersOf([path]).size),
  );
}
