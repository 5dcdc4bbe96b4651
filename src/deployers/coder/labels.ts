import { isBelow } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { CONFIG_ENDINGS } from "../../tools/terraform/config-files.ts";

/** The labels that Coder's own templates put on a workspace's pods. */
export const CODER_LABELS: readonly string[] = [
  "app.kubernetes.io/name",
  "app.kubernetes.io/instance",
  "app.kubernetes.io/part-of",
  "com.coder.resource",
  "com.coder.workspace.id",
  "com.coder.workspace.name",
  "com.coder.user.id",
  "com.coder.user.username",
];

/** Whether some Terraform file outside the directory has them all. */
export function usesLabelsElsewhere(tree: Tree, directory: string): boolean {
  const hasAll = (file: string): boolean => {
    const text = unlessUnreadable(() => tree.source(file))?.text ?? "";
    return CODER_LABELS.every((key) => text.includes(key));
  };
  return tree.grep(["com.coder.resource"], CONFIG_ENDINGS).some((file) => !isBelow(file, directory) && hasAll(file));
}
