import type { Settings } from "../config/settings.ts";
import type { RendererName } from "../model/deployment.ts";
import type { Tree, TreePair } from "../source/tree.ts";

/** How one renderer's templates are recognised. Settings, moves and named directories are handled for all alike. */
export interface Finder {
  readonly renderer: RendererName;
  /** The files that make a directory this renderer's. None if it is not. */
  ownFiles(tree: Tree, directory: string): readonly string[];
  /** The files by which a directory is recognised after a move, where those are more than its own. */
  movingFiles?(tree: Tree, directory: string): readonly string[];
  /** Whether a template of base has moved away, though its directory still has files. */
  hasMovedOut?(pair: TreePair, directory: string): boolean;
  all(tree: Tree): Promise<readonly string[]>;
  /** On each side, the templates that the change may touch. Too many cost time; too few miss a fault. */
  touched(
    pair: TreePair,
    settings: Settings,
  ): Promise<{ readonly base: readonly string[]; readonly head: readonly string[] }>;
}

export function isDownloaded(path: string): boolean {
  return /(^|\/)(\.terraform|\.terragrunt-cache|node_modules)(\/|$)/.test(path);
}

const DEPLOYMENT_NAME =
  /(^|[/_-])(templates?|charts?|manifests|k8s|kubernetes|helm|kustomize|terraform|gitops|deploy|deployments?|clusters|crds)(\/|$)/i;

/** For what cannot be read: whether a folder on its path is named as those that hold templates are. */
export function hasDeploymentName(path: string): boolean {
  return DEPLOYMENT_NAME.test(path);
}
