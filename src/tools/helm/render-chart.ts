import { startOfFile } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { hasErrors } from "../../model/resource.ts";
import { joinPath } from "../../source/paths.ts";
import { failure, type Loaded, type Release, type Request } from "../release.ts";
import type { ChartRelease } from "./chart-release.ts";
import { loadRelease } from "./render-release.ts";
import { type ValueSet, valueSetsOf } from "./value-sets.ts";

/** A chart of the repository, with the values that the settings name or that lie beside it. */
export function loadChart(request: Request): Loaded {
  const { tree, directory, change } = request;
  try {
    const sets = valueSetsOf(request).slice(0, change ? undefined : 1);
    const renders = sets.map((set) => {
      const render = loadRelease(releaseWith(set, request), request);
      return async () => named(await render(), set);
    });
    return () => Promise.all(renders.map((render) => render()));
  } catch (error) {
    const failed = failure(error, startOfFile({ path: joinPath(directory, "Chart.yaml"), text: "" }));
    tree.filesBelow(directory);
    return async () => [failed];
  }
}

function releaseWith({ files }: ValueSet, { tree, directory, settings, change }: Request): ChartRelease {
  return {
    chart: { tree, directory },
    releaseName: settings.releaseName,
    namespace: settings.namespace,
    layers: files.map((file) => ({ type: "file", file })),
    isUpgrade: change !== undefined,
  };
}

function named(release: Release, { name, isGuess }: ValueSet): Release {
  const hint = `No setting names ${code(name ?? "")}, so it is checked on top of the chart's defaults alone.`;
  return {
    ...release,
    name,
    isGuess,
    notes: isGuess && !hasErrors(release) ? [hint, ...release.notes] : release.notes,
  };
}
