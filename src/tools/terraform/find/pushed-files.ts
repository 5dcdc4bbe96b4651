/** What `coder templates push` uploads, and which templates a change to such files concerns. */

import { groupBy } from "../../../core/group.ts";
import { ancestorsOf, isBelow, nameOf, relativeTo } from "../../../source/paths.ts";
import { unlessUnreadable } from "../../../source/store-tree.ts";
import type { Tree, TreePair } from "../../../source/tree.ts";
import { configFilesIn, isConfigFile, LOCK_FILE } from "../config-files.ts";
import { filesWithModules } from "./module-graph.ts";

/** An edit to a README should not load the template. A smaller change hardly ever takes an archive past its limit. */
const NOTABLE_BYTES = 32 * 1024;

/** The files of the archive that `coder templates push` makes. */
export function uploadedPaths(tree: Tree, directory: string): string[] {
  return tree.filesBelow(directory).filter((path) => !whyLeftOut(tree, directory, path));
}

/** Completes "a push leaves out". */
export function whyLeftOut(tree: Tree, directory: string, path: string): string | undefined {
  if (!isBelow(path, directory)) return "everything outside the template's directory";
  const relative = relativeTo(directory, path);
  const isHidden = (name: string): boolean => name.startsWith(".") && name !== LOCK_FILE;
  if (relative.split("/").some(isHidden)) return "files and directories whose names start with a dot";
  if (relative.includes(".tfstate")) return "state files";
  if (/(^terraform|\.auto)\.tfvars(\.json)?$/.test(relative)) return "variables files";
  return tree.route(path).links.length > tree.route(directory).links.length ? "symbolic links" : undefined;
}

/** Whether a directory seems to be a Coder template, with or without Kubernetes objects. */
export function mentionsAgent(tree: Tree, directory: string): boolean {
  return filesWithModules(tree, directory).some((path) =>
    unlessUnreadable(() => tree.source(path))?.text.includes("coder_agent"),
  );
}

/** The Coder templates whose push may be affected by changed files that their Terraform does not read. */
export function templatesUploading({ head, changed }: TreePair): string[] {
  const others = [...changed].filter((path) => !isConfigFile(path) && head.has(path));
  const holders = groupBy(
    others.flatMap((path) => ancestorsOf(path).map((directory) => ({ path, directory }))),
    ({ directory }) => directory,
  );
  return [...holders].flatMap(([directory, files]) => {
    if (configFilesIn(head, directory).length === 0 || !mentionsAgent(head, directory)) return [];
    const paths = files.map(({ path }) => path).filter((path) => !whyLeftOut(head, directory, path));
    head.prefetch(paths);
    const bytes = paths.reduce(
      (sum, path) => sum + (unlessUnreadable(() => head.bytes(path))?.length ?? NOTABLE_BYTES),
      0,
    );
    return bytes >= NOTABLE_BYTES || paths.some((path) => nameOf(path) === LOCK_FILE) ? [directory] : [];
  });
}
