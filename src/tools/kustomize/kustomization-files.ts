import { remembered } from "../../core/memo.ts";
import { joinPath, nameOf } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { isDownloaded } from "../finder.ts";
import type { KustomizeGraph } from "./kustomize-graph.ts";

const KUSTOMIZATION_NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

export function kustomizationIn(tree: Tree, directory: string): string | undefined {
  const names = tree.filesIn(directory);
  const name = KUSTOMIZATION_NAMES.find((each) => names.includes(each));
  return name && joinPath(directory, name);
}

export function kustomizationsOf(tree: Tree): string[] {
  return tree.paths().filter((path) => KUSTOMIZATION_NAMES.includes(nameOf(path)) && !isDownloaded(path));
}

const graphs = new WeakMap<Tree, KustomizeGraph>();

/** Undefined, and no parser is loaded, if the tree has no kustomization. */
export async function kustomizeGraphOf(tree: Tree): Promise<KustomizeGraph | undefined> {
  if (!graphs.has(tree) && kustomizationsOf(tree).length === 0) return undefined;
  const { KustomizeGraph } = await import("./kustomize-graph.ts");
  return remembered(graphs, tree, () => new KustomizeGraph(tree));
}
