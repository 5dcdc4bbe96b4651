/** Flux and Terraform tell that a chart of this repository has changed by its version alone. */
import { valueAt } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import type { UnshippedEdit } from "../../model/plan.ts";
import { isBelow, joinPath } from "../../source/paths.ts";
import type { TreePair } from "../../source/tree.ts";
import { valuesIn } from "../../tools/helm/values.ts";
import { roleOf } from "../../tools/helm/values-files.ts";
import { locateIn } from "../../yaml/locate.ts";

export interface VersionWait {
  /** A sentence on why the deployer misses the edit. */
  readonly detail: string;
  /** What settles it besides a new version. Completes "Raise `version`, or". */
  readonly alternative?: string;
  /** Files that are packed with the chart, wherever they are. */
  readonly packed?: readonly string[];
}

export function unshippedEdit(
  release: string,
  directory: string,
  { detail, alternative, packed = [] }: VersionWait,
  pair: TreePair,
): UnshippedEdit | undefined {
  const [old, file] = [pair.base, pair.head].map((tree) => tree.source(joinPath(directory, "Chart.yaml")));
  const [before, after] = [old, file].map((each) => valueAt(valuesIn(each), ["version"]));
  const isPart = (path: string): boolean =>
    isBelow(path, directory) && !path.endsWith(".md") && roleOf(pair.head, directory, path) === undefined;
  if (!file || before !== after || ![...pair.changed].some((path) => packed.includes(path) || isPart(path)))
    return undefined;
  return {
    headline: `The edit to the chart does not reach ${code(release)} yet.`,
    detail: `${detail} The edit goes out with some later upgrade.`,
    remedy: `Raise \`version\` in the chart's \`Chart.yaml\`${alternative ? `, or ${alternative}` : ""}.`,
    address: release,
    range: locateIn(file, ["version"]).range,
  };
}
