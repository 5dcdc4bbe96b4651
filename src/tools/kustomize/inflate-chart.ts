/** Renders an entry of `helmCharts` as Kustomize would. Kustomize itself never gets to run Helm or to fetch a chart. */
import { SourceError } from "../../core/errors.ts";
import { isObject, type Json, type JsonObject, listAt, objectAt, type Path, stringAt } from "../../core/json.ts";
import type { SourceFile, SourceRange } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { asText, entriesOf, isEmpty } from "../../kube/values.ts";
import { joinPath, resolveInside } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { locateIn } from "../../yaml/locate.ts";
import type { ChartRelease, ValueLayer } from "../helm/chart-release.ts";
import { loadRelease } from "../helm/render-release.ts";
import { type Release, type Request, unrendered } from "../release.ts";
import type { Permission } from "../remote/sources.ts";
import { gapOf } from "../remote/trust.ts";
import type { ChartEntry } from "./chart-entries.ts";
import { isRemote } from "./kustomization.ts";
import { leftOut } from "./left-out.ts";

/** An entry, and the kustomization that holds it. */
export interface ChartUse {
  readonly entry: ChartEntry;
  readonly file: SourceFile;
  readonly directory: string;
  /** The nearest one that this kustomization, or one that uses it, sets. */
  readonly namespace: string | undefined;
  /** The file, among those that Kustomize is given, that is to hold the chart's objects. */
  readonly output: string;
}

/** Reads the repository's files at once. Throws a `SourceError`. */
export function loadChart(use: ChartUse, request: Request, permission: Permission): () => Promise<Release> {
  const { entry, directory } = use;
  const { name, repository, version } = entry;
  const range = rangeIn(use, [version === undefined ? "name" : "version"]);
  if (name === "") throw new SourceError("An entry of `helmCharts` needs a `name`.", range);
  const [address] = entry.valuesFiles.filter((target) => isRemote({ target, role: "file", path: [] }));
  if (address) return async () => unrendered({ ...leftOut("Charts with remote values", range), version });
  const files = new Map(entry.valuesFiles.map((path) => [path, valuesFile(path, use, request.tree)]));
  const load = (chart: ChartRelease["chart"]): (() => Promise<Release>) =>
    loadRelease({ ...optionsOf(use), chart, layers: layersOf(use, files, chart), fallback: range }, request);

  const home = resolveInside(directory, entry.home);
  if (home !== undefined && request.tree.has(joinPath(home, "Chart.yaml")))
    return load({ tree: request.tree, directory: home });
  if (repository === undefined) {
    const gap = leftOut(
      `The files of the chart ${code(name)}, which has no \`repo\` and is not in the repository,`,
      range,
    );
    return async () => unrendered(gap);
  }
  return async () => {
    const { fetchChart } = await import("../remote/fetch.ts");
    const fetched = await fetchChart({ repository, name, version }, permission);
    if (!fetched.tree) return unrendered({ ...gapOf(fetched, range), version });
    return load({ tree: fetched.tree, directory: ".", isFetched: true })();
  };
}

function optionsOf({ entry: { fields }, namespace }: ChartUse): Omit<ChartRelease, "chart" | "layers"> {
  return {
    releaseName: stringAt(fields, ["releaseName"]) || stringAt(fields, ["nameTemplate"]) || "release-name",
    namespace: stringAt(fields, ["namespace"]) || namespace,
    leavesNamespaces: true,
    skipsCrds: fields.includeCRDs !== true,
    skipsHooks: fields.skipHooks === true,
    kubeVersion: fields.kubeVersion ? asText(fields.kubeVersion) : undefined,
    apiVersions: listAt(fields, ["apiVersions"]).map(asText),
  };
}

function layersOf(
  use: ChartUse,
  files: ReadonlyMap<string, SourceFile>,
  { tree, directory, isFetched }: ChartRelease["chart"],
): ValueLayer[] {
  const { fields } = use.entry;
  const named = (path: Json | undefined): ValueLayer[] => {
    const file = files.get(asText(path));
    return file ? [{ type: "file", file }] : [];
  };
  const inline = (values: JsonObject): ValueLayer => ({
    type: "json",
    values,
    origin: (path) => ({ range: rangeIn(use, ["valuesInline", ...path]), from: [] }),
  });
  const [main, written] = [named(fields.valuesFile), objectAt(fields, ["valuesInline"])];
  const further = listAt(fields, ["additionalValuesFiles"]).flatMap(named);
  if (isEmpty(written)) return [...main, ...further];
  if (fields.valuesMerge === "replace") return [inline(written), ...further];
  // Kustomize merges these two itself, and uses up a null before Helm could see it.
  if (fields.valuesMerge !== "merge") return [...main, inline(withoutNulls(written)), ...further];
  const defaults = main.length === 0 ? tree.source(joinPath(directory, "values.yaml")) : undefined;
  const upper: ValueLayer[] = defaults ? [{ type: "file", file: defaults, isFetched }] : main;
  return [inline(written), ...upper, ...further];
}

function withoutNulls(values: JsonObject): JsonObject {
  const entries = entriesOf(values).filter(([, value]) => value !== null);
  return Object.fromEntries(entries.map(([key, value]) => [key, isObject(value) ? withoutNulls(value) : value]));
}

function valuesFile(written: string, use: ChartUse, tree: Tree): SourceFile {
  const path = resolveInside(use.directory, written);
  const file = path === undefined ? undefined : tree.source(path);
  if (!file) throw new SourceError(`The values file ${code(written)} is not in the repository.`, rangeIn(use, []));
  return file;
}

function rangeIn({ file, entry }: ChartUse, path: Path): SourceRange {
  return locateIn(file, [...entry.path, ...path]).range;
}
