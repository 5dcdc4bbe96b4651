/** What a kustomization's `helmCharts` ask for. `inflate-chart.ts` renders them. */
import { type Json, type JsonObject, listAt, objectAt, type Path, stringAt } from "../../core/json.ts";
import { asText } from "../../kube/values.ts";
import { joinPath } from "../../source/paths.ts";

export const CHARTS = "helmCharts";

export interface ChartEntry {
  readonly fields: JsonObject;
  /** In the kustomization. */
  readonly path: Path;
  readonly name: string;
  readonly repository: string | undefined;
  readonly version: string | undefined;
  /** Where a copy of the chart is used if there is one, from the kustomization's directory. */
  readonly home: string;
  /** Every values file that it names, as written. */
  readonly valuesFiles: readonly string[];
}

export function chartEntriesIn(config: Json): ChartEntry[] {
  const chartHome = stringAt(config, ["helmGlobals", "chartHome"]) || "charts";
  return listAt(config, [CHARTS]).map((item, index) => {
    const fields = objectAt(item, []);
    const [name = "", repository, version] = ["name", "repo", "version"].map((key) =>
      fields[key] ? asText(fields[key]) : undefined,
    );
    const home = joinPath(chartHome, repository && version ? `${name}-${version}/${name}` : name);
    const files = [fields.valuesFile, ...listAt(fields, ["additionalValuesFiles"])];
    const valuesFiles = files.filter((file): file is string => typeof file === "string" && file !== "");
    return { fields, path: [CHARTS, index], name, repository, version, home, valuesFiles };
  });
}
