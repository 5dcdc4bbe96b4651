import { field } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import { asText } from "../../kube/values.ts";
import type { TemplateDirectory } from "../../model/deployment.ts";
import type { CheckRow } from "../../model/plan.ts";
import { joinPath } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree, TreePair } from "../../source/tree.ts";
import type { Release } from "../../tools/release.ts";
import { parseFile } from "../../yaml/parse.ts";

/** The row for a chart of the repository whose own version, or that of a dependency, changes. */
export function chartRow({ path, basePath }: TemplateDirectory, { base, head }: TreePair): CheckRow[] {
  if (basePath === undefined) return [];
  return rowOf(versionsIn(base, basePath), versionsIn(head, path));
}

/** The row for the entries of an overlay's `helmCharts` whose version changes. */
export function inflatedChartRow(base: Release | undefined, head: Release | undefined): CheckRow[] {
  const versionsOf = (side: Release | undefined): Map<string, string> =>
    new Map(side?.charts?.flatMap(({ name, version }) => (version ? [[code(name), version] as const] : [])));
  return rowOf(versionsOf(base), versionsOf(head));
}

function rowOf(before: ReadonlyMap<string, string>, after: ReadonlyMap<string, string>): CheckRow[] {
  const edits = [...after].flatMap(([name, version]) => {
    const old = before.get(name);
    return old === undefined || old === version ? [] : `${name} ${code(old)} → ${code(version)}`;
  });
  return edits.length > 0 ? [{ name: "Chart", result: edits.join("; ") }] : [];
}

/** By the words that name the chart or its dependency. */
function versionsIn(tree: Tree, directory: string): Map<string, string> {
  const path = joinPath(directory, "Chart.yaml");
  const chart = unlessUnreadable(() => parseFile(tree.source(path) ?? { path, text: "" }));
  const dependencies = field(chart, "dependencies");
  return new Map(
    [chart, ...(Array.isArray(dependencies) ? dependencies : [])].flatMap((each, index) => {
      const [name, version] = [field(each, "alias") ?? field(each, "name"), field(each, "version")];
      return name && version ? [[`${index > 0 ? "dependency " : ""}${code(asText(name))}`, asText(version)]] : [];
    }),
  );
}
