/** Where Helm finds a chart that is named as on its command line, which Terraform and helmfile both pass on. */
import { isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { joinPath, resolveInside } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import type { ChartDeclaration } from "./chart-child.ts";

export interface ChartReference {
  /** A name in `repository`, a path, or an `oci://` address. */
  readonly chart: string;
  /** An address, or a directory of charts. */
  readonly repository?: string;
  readonly version?: string;
}

/** Paths start at `directory`. */
export function chartSourceOf(
  { chart, repository = "", version }: ChartReference,
  tree: Tree,
  directory: string,
): Pick<ChartDeclaration, "content" | "directory"> {
  if (/^(https?|oci):\/\//.test(repository) || isSymbolic(repository))
    return { content: { type: "chart", repository, name: chart, version }, directory: "." };
  if (chart.startsWith("oci://")) return { content: { type: "chart", repository: chart, version }, directory: "." };
  const path = resolveInside(directory, repository === "" || chart.includes("/") ? chart : `${repository}/${chart}`);
  if (path !== undefined && tree.has(joinPath(path, "Chart.yaml")))
    return { content: { type: "here" }, directory: path };
  const reason = `its chart ${code(chart)} is neither a directory of the repository nor in a chart repository whose address is known`;
  return { content: { type: "unknown", reason, version }, directory: "." };
}
