import { memoized } from "../../core/memo.ts";
import { ancestorsOf, isBelow, nameOf, parentOf, resolveInside } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { type Finder, isDownloaded } from "../finder.ts";
import { chartFileIn } from "../helm/find-charts.ts";
import { kustomizationIn, kustomizeGraphOf } from "../kustomize/kustomization-files.ts";
import { configFilesIn } from "../terraform/config-files.ts";
import { bearsKubernetes } from "../terraform/find/module-graph.ts";
import { isManifestName, MANIFEST_ENDINGS, manifestFilesIn, seemsManifest } from "./manifest-files.ts";

const GITOPS_GROUPS = ["kustomize.toolkit.fluxcd.io/", "argoproj.io/"];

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
  const owned = new Set([...new Set(named.map(parentOf))].filter((directory) => isOwned(tree, directory)));
  const free = named.filter((file) => !owned.has(parentOf(file)));
  tree.prefetch(free);
  const directories = [...new Set(free.filter((file) => seemsManifest(tree, file)).map(parentOf))];
  const graph = directories.length > 0 ? await kustomizeGraphOf(tree) : undefined;
  return directories.filter((directory) => !graph?.usersOf(manifestFilesIn(tree, directory)).size);
}

function isOwned(tree: Tree, directory: string): boolean {
  return [directory, ...ancestorsOf(directory)].some(
    (owner) =>
      chartFileIn(tree, owner) ||
      (kustomizationIn(tree, owner) && (owner === directory || !deployedPaths(tree).has(directory))) ||
      (terraformNames(tree, owner, directory) && bearsKubernetes(tree, owner)),
  );
}

/** Terraform at a repository's root does not own every directory in it, only those that it mentions. */
function terraformNames(tree: Tree, module: string, directory: string): boolean {
  const step = [directory, ...ancestorsOf(directory)].findLast((path) => isBelow(path, module));
  return configFilesIn(tree, module).some(
    (file) => step === undefined || unlessUnreadable(() => tree.source(file))?.text.includes(nameOf(step)),
  );
}

/** The directories that Flux or Argo CD is told to apply by themselves. */
const deployedPaths = memoized((tree: Tree): ReadonlySet<string> => {
  const files = tree.grep(GITOPS_GROUPS, MANIFEST_ENDINGS);
  tree.prefetch(files);
  const texts = files.map((file) => unlessUnreadable(() => tree.source(file))?.text ?? "");
  const written = texts.flatMap((text) => [...text.matchAll(/^ +path: +["']?\/?([^\r\n"'#]+)/gm)]);
  return new Set(written.flatMap(([, path = ""]) => resolveInside(".", path.trim()) ?? []));
});
