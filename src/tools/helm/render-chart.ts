import { SourceError } from "../../core/errors.ts";
import { startOfFile } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { joinPath, resolveInside } from "../../source/paths.ts";
import { failure, type Loaded, type Request } from "../release.ts";
import type { ChartRelease, FileLayer } from "./chart-release.ts";
import { type ChartRendering, loadRendering } from "./render-release.ts";

/** A chart of the repository, with the first values that the settings name. */
export function loadChart(request: Request): Loaded {
  const [first = []] = request.settings.valueSets.values();
  const render = loadWithValues(request, first);
  return async () => [await render()];
}

/** A chart of the repository, with the settings' `values` and then `files`, which start at its directory. */
export function loadWithValues(
  request: Request,
  files: readonly string[],
  extra: Partial<Pick<ChartRelease, "layers" | "apiVersions" | "isUpgrade" | "namespace">> = {},
): () => Promise<ChartRendering> {
  const { tree, directory, settings, change } = request;
  const read = (written: string): FileLayer => {
    const path = resolveInside(directory, written);
    const file = path === undefined ? undefined : tree.source(path);
    if (file) return { type: "file", file };
    throw new SourceError(`The values file ${code(written)}, which the settings name, is not in the repository.`);
  };
  try {
    const release = {
      chart: { tree, directory },
      releaseName: settings.releaseName,
      namespace: settings.namespace,
      isUpgrade: change !== undefined,
      ...extra,
      layers: [...[...(settings.values ?? []), ...files].map(read), ...(extra.layers ?? [])],
    };
    return loadRendering(release, request);
  } catch (error) {
    const failed = failure(error, startOfFile({ path: joinPath(directory, "Chart.yaml"), text: "" }));
    tree.filesBelow(directory);
    return async () => failed;
  }
}
