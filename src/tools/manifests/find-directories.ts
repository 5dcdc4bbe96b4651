import { groupBy } from "../../core/group.ts";
import { parentOf } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { type Finder, isDownloaded } from "../finder.ts";
import { chartFileIn } from "../helm/find-charts.ts";
import { kustomizationIn, kustomizeGraphOf } from "../kustomize/kustomization-files.ts";
import { isManifestName, MANIFEST_ENDINGS, manifestFilesIn, seemsManifest } from "./manifest-files.ts";
import { isReadByOtherTool } from "./other-readers.ts";

/** A template is a directory with Kubernetes objects directly in it, unless another tool is the one to read them. */
export const yamlFinder: Finder = {
  renderer: "yaml",

  ownFiles: (tree, directory) =>
    chartFileIn(tree, directory) || kustomizationIn(tree, directory) ? [] : manifestFilesIn(tree, directory),

  all: (tree) => directoriesOf(tree, tree.grep(["apiVersion"], MANIFEST_ENDINGS)),

  async touched({ base, head, changed }) {
    const links = [...base.links(), ...head.links()].filter((link) => changed.has(head.route(link).real ?? link));
    const paths = [...changed, ...links].filter(isManifestName);
    if (paths.length === 0) return { base: [], head: [] };
    const [before, after] = [await directoriesOf(base, paths), await directoriesOf(head, paths)];
    const grown = after.filter((path) => yamlFinder.ownFiles(base, path).length > 0);
    return { base: [...new Set([...before, ...grown])], head: after };
  },
};

async function directoriesOf(tree: Tree, files: readonly string[]): Promise<string[]> {
  const named = files.filter((file) => isManifestName(file) && !isDownloaded(file));
  const free = [...groupBy(named, parentOf)].filter(
    ([directory]) =>
      !chartFileIn(tree, directory) && !kustomizationIn(tree, directory) && !isReadByOtherTool(tree, directory),
  );
  tree.prefetch(free.flatMap(([, own]) => own));
  const directories = free.filter(([, own]) => own.some((file) => seemsManifest(tree, file))).map(([each]) => each);
  const graph = directories.length > 0 ? await kustomizeGraphOf(tree) : undefined;
  return directories.filter((directory) => !graph?.usersOf(manifestFilesIn(tree, directory)).size);
}
