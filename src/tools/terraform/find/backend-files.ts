/** The files for `terraform init -backend-config`. Only a pipeline would name them, so they are judged by name and place. */
import { ancestorsOf, relativeTo } from "../../../source/paths.ts";
import type { Tree } from "../../../source/tree.ts";
import { isDownloaded } from "../../finder.ts";
import { configFilesIn } from "../config-files.ts";

const BACKEND_FILE = /\.tfbackend$|(^|[-._/])backends?([-._][^/]{0,80})?(\/[^/]{0,80})?\.(hcl|conf|config|tfvars)$/i;

/** The nearest directory of Terraform above the file. Undefined if it is no such file. */
export function rootConfiguredBy(tree: Tree, file: string): string | undefined {
  if (!BACKEND_FILE.test(file) || isDownloaded(file)) return undefined;
  const root = ancestorsOf(file).find((directory) => configFilesIn(tree, directory).length > 0);
  // A root may itself be called `backend`.
  return root !== undefined && BACKEND_FILE.test(relativeTo(root, file)) ? root : undefined;
}

export function backendFilesOf(tree: Tree, root: string): string[] {
  return tree.filesBelow(root).filter((file) => rootConfiguredBy(tree, file) === root);
}
