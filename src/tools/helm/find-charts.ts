import { type Settings, settingsFor } from "../../config/settings.ts";
import { ancestorsOf, isBelow, joinPath, nameOf, parentOf, resolveInside } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { type Finder, isDownloaded } from "../finder.ts";
import { kustomizeGraphOf } from "../kustomize/kustomization-files.ts";
import { roleOf } from "./values-files.ts";

const LOCAL_DEPENDENCY = /\brepository["']?\s*:\s*["']?file:\/\/([^\r\n"',}#]*)/g;
const LIBRARY = /^type\s*:\s*["']?library\b/m;

/** A template is a chart that can be installed: no library, and not a part of another chart or of an overlay. */
export const helmFinder: Finder = {
  renderer: "helm",

  ownFiles(tree, directory) {
    const chartFile = chartFileIn(tree, directory);
    return chartFile ? [chartFile, ...tree.filesBelow(joinPath(directory, "templates"))] : [];
  },

  async all(tree) {
    const charts = chartsOf(tree).filter((chart) => isInstallable(tree, chart));
    return withoutInflated(charts, () => tree);
  },

  async touched({ base, head, changed }, settings) {
    const [before, after] = [chartsReading(base, changed, settings), chartsReading(head, changed, settings)];
    const old = [...new Set([...before, ...after.filter((path) => chartFileIn(base, path))])];
    const treeOf = (chart: string): Tree => (chartFileIn(head, chart) ? head : base);
    return { base: await withoutInflated(old, treeOf), head: await withoutInflated(after, treeOf) };
  },
};

/** A chart that a kustomization inflates is checked there, with the values that it really has. */
async function withoutInflated(charts: readonly string[], treeOf: (chart: string) => Tree): Promise<string[]> {
  const graphs = await Promise.all(charts.map((chart) => kustomizeGraphOf(treeOf(chart))));
  return charts.filter((chart, index) => !graphs[index]?.inflates(chart));
}

export function chartFileIn(tree: Tree, directory: string): string | undefined {
  return tree.filesIn(directory).includes("Chart.yaml") ? joinPath(directory, "Chart.yaml") : undefined;
}

export function chartsOf(tree: Tree): string[] {
  const files = tree.paths().filter((path) => nameOf(path) === "Chart.yaml" && !isDownloaded(path));
  tree.prefetch(files);
  return files.map(parentOf);
}

function isInstallable(tree: Tree, chart: string): boolean {
  const isPart = ancestorsOf(chart).some((above) => nameOf(above) === "charts" && chartFileIn(tree, parentOf(above)));
  return !isPart && !LIBRARY.test(textOf(tree, chart, "Chart.yaml"));
}

export function chartsReading(tree: Tree, changed: ReadonlySet<string>, settings: Settings): string[] {
  const charts = chartsOf(tree);
  if (charts.length === 0) return [];
  const places = new Set([...changed].flatMap((path) => [path, ...ancestorsOf(path)]));
  const isChanged = (path: string | undefined): boolean =>
    path !== undefined && (places.has(path) || places.has(tree.route(path).real ?? path));
  for (const chart of charts) {
    if ([...changed].some((path) => !isBelow(path, chart) && roleOf(tree, chart, path))) places.add(chart);
  }
  const uses = new Map(charts.map((chart) => [chart, placesUsedBy(tree, chart, settings)]));
  for (let size = 0; size < places.size; ) {
    size = places.size;
    for (const [chart, used] of uses)
      if (used.some(isChanged)) for (const up of [chart, ...ancestorsOf(chart)]) places.add(up);
  }
  return charts.filter((chart) => places.has(chart) && isInstallable(tree, chart));
}

/** What a chart reads beyond its own files: local dependencies, links and the values files in the settings. */
function placesUsedBy(tree: Tree, chart: string, settings: Settings): (string | undefined)[] {
  const { values = [], valueSets } = settingsFor(settings, chart);
  const declared = textOf(tree, chart, "Chart.yaml") + textOf(tree, chart, "requirements.yaml");
  const dependencies = [...declared.matchAll(LOCAL_DEPENDENCY)].map(([, path = ""]) => path.trim());
  return [
    ...[...dependencies, ...values, ...[...valueSets.values()].flat()].map((path) => resolveInside(chart, path)),
    ...tree.links().filter((link) => isBelow(link, chart)),
  ];
}

function textOf(tree: Tree, chart: string, name: string): string {
  return unlessUnreadable(() => tree.source(joinPath(chart, name)))?.text ?? "";
}
