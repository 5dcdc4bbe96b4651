import { hasEnding, parentOf } from "../../../source/paths.ts";
import type { Tree, TreePair } from "../../../source/tree.ts";
import { type Finder, isDownloaded } from "../../finder.ts";
import { CONFIG_ENDINGS, configFilesIn, isConfigFile } from "../config-files.ts";
import { readersOf } from "./file-readers.ts";
import { isLinkLibrary } from "./linked-files.ts";
import { bearsKubernetes, ModuleGraph } from "./module-graph.ts";
import { GUARDED_HINTS } from "./outline.ts";

const VALUES_ENDINGS = [".tfvars", ".tfvars.json"];

/** A template is a directory of Terraform that nothing calls as a module, and that bears a Kubernetes resource. */
export const terraformFinder: Finder = {
  renderer: "terraform",
  ownFiles: configFilesIn,

  async all(tree) {
    const graph = new ModuleGraph(tree);
    const mentioning = tree.grep(GUARDED_HINTS, CONFIG_ENDINGS).map(parentOf);
    return rootsAmong(tree, graph, graph.withCallers(mentioning)).filter((path) => bearsKubernetes(tree, path));
  },

  async touched(pair) {
    const { base, head } = pair;
    const graph = new ModuleGraph(head);
    // Head's calls are enough: a caller that differs in base is itself changed.
    const places = graph.withCallers(changedPlaces(pair, graph));
    if (places.size === 0) return { base: [], head: [] };
    const roots = { base: rootsAmong(base, new ModuleGraph(base), places), head: rootsAmong(head, graph, places) };
    const matters = (path: string): boolean => bearsKubernetes(head, path) || bearsKubernetes(base, path);
    return { base: roots.base.filter(matters), head: roots.head.filter(matters) };
  },
};

export function isTerraformFile(path: string): boolean {
  return isConfigFile(path) || hasEnding(path, VALUES_ENDINGS);
}

/** The modules whose own files, or the files that they read, may differ; and changed links, which may lead to one. */
function changedPlaces({ base, head, changed }: TreePair, graph: ModuleGraph): string[] {
  const isChanged = (path: string): boolean => {
    const { links, real = path } = head.route(path);
    return changed.has(real) || links.some((link) => changed.has(link));
  };
  const links = [...base.links(), ...head.links()].filter(isChanged);
  const ownFiles = [...changed, ...links].filter((path) => isTerraformFile(path));
  return [...ownFiles.map(parentOf), ...links, ...readersOf(head, graph, isChanged)];
}

function rootsAmong(tree: Tree, graph: ModuleGraph, places: ReadonlySet<string>): string[] {
  const directories = [...places].filter(
    (path) => !isDownloaded(path) && tree.route(path).real === path && configFilesIn(tree, path).length > 0,
  );
  tree.prefetch(directories.flatMap((path) => configFilesIn(tree, path)));
  return directories.filter((path) => graph.isRoot(path) && !isLinkLibrary(tree, path));
}
