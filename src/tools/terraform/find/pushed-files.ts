import { groupBy } from "../../../core/group.ts";
import { ancestorsOf, nameOf } from "../../../source/paths.ts";
import { unlessUnreadable } from "../../../source/store-tree.ts";
import type { Tree, TreePair } from "../../../source/tree.ts";
import { configFilesIn, isConfigFile } from "../config-files.ts";
import { filesWithModules } from "./module-graph.ts";

/** An edit to a README should not load the template. A smaller change hardly ever takes an archive past its limit. */
const NOTABLE_BYTES = 32 * 1024;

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
    const paths = files.map(({ path }) => path);
    head.prefetch(paths);
    const bytes = paths.reduce(
      (sum, path) => sum + (unlessUnreadable(() => head.bytes(path))?.length ?? NOTABLE_BYTES),
      0,
    );
    return bytes >= NOTABLE_BYTES || paths.some((path) => nameOf(path) === ".terraform.lock.hcl") ? [directory] : [];
  });
}
