import { field } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import { asText } from "../../kube/values.ts";
import type { TemplateDirectory } from "../../model/deployment.ts";
import type { CheckRow } from "../../model/plan.ts";
import { joinPath } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree, TreePair } from "../../source/tree.ts";
import { parseFile } from "../../yaml/parse.ts";

/** The row for a chart of the repository whose own version, or that of a dependency, changes. */
export function chartRow({ path, basePath }: TemplateDirectory, { base, head }: TreePair): CheckRow[] {
  if (basePath === undefined) return [];
  const before = versionsIn(base, basePath);
  const edits = [...versionsIn(head, path)].flatMap(([name, version]) => {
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
