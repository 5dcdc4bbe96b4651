/** Tells helmfiles by their text, since `helmfile -f` takes any name. */
import { ancestorsOf, hasEnding, nameOf } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree, TreePair } from "../../source/tree.ts";
import { isDownloaded } from "../../tools/finder.ts";
import { chartFileIn } from "../../tools/helm/find-charts.ts";

const ENDINGS = [".yaml", ".yml", ".gotmpl"];

/** Those of head, and those that the change removes. */
export function helmfilesOf({ base, head, changed }: TreePair): string[] {
  const current = head.grep(["releases:"], ENDINGS);
  const former = [...changed].filter((path) => hasEnding(path, ENDINGS) && !current.includes(path));
  head.prefetch(current);
  base.prefetch(former);
  return [...current.filter((path) => isHelmfile(head, path)), ...former.filter((path) => isHelmfile(base, path))];
}

/** Whether helmfile reads it without being told to. All of those in one directory go to the same cluster. */
export function hasDefaultName(path: string): boolean {
  return /(^|\/)helmfile(\.ya?ml(\.gotmpl)?|\.d\/[^/]+)$/.test(path);
}

function isHelmfile(tree: Tree, path: string): boolean {
  const text = unlessUnreadable(() => tree.source(path))?.text ?? "";
  if (!/^releases:/m.test(text) || isDownloaded(path)) return false;
  if (hasDefaultName(path)) return true;
  // Other tools have a `releases` list without charts, and a chart's values may have one with them.
  const isValues = /^values\b/.test(nameOf(path)) || ancestorsOf(path).some((above) => chartFileIn(tree, above));
  return /[\s{,]chart:/.test(text) && !/^kind:/m.test(text) && !isValues;
}
