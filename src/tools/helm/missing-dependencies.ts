/** Lets a chart render without the dependencies that cannot be had, so that its own templates are still checked. */
import { field, type Json, type JsonObject, showPath, valueAt } from "../../core/json.ts";
import { symbol } from "../../core/symbolic.ts";
import { nameOf } from "../../kube/manifest.ts";
import type { Gap } from "../../model/gap.ts";
import type { Chart, Dependency } from "./chart.ts";
import type { ChartRelease } from "./chart-release.ts";
import { outlineOf } from "./reach/guards.ts";
import { textOfContent } from "./template-actions.ts";
import { merged, nested } from "./values.ts";

/** A call of a named template that gives a name. What any other gives cannot be guessed. */
const NAME_CALL = /\b(?:include|template) +\\?"([\w.-]+[nN]ame)\\?"/g;

/** Whether a dependency's `condition` is false. The first of its paths that is set decides. */
export function isSwitchedOff(condition: string | undefined, values: Json): boolean {
  const found = (condition?.split(",") ?? []).map((path) => valueAt(values, path.trim().split(".")));
  return found.find((value) => typeof value === "boolean") === false;
}

/** A change leaves a dependency alone if it is the same version and is given the same values. */
export function missingGap(dependency: Dependency, gap: Gap, release: ChartRelease, values: Json): Gap {
  const { name, alias, parent, repository, version } = dependency;
  const given = JSON.stringify([keyOf(dependency), "global", "tags"].map((key) => field(values, key)));
  return {
    ...gap,
    range: release.chart.isFetched ? release.fallback : gap.range,
    address: parent + alias,
    version,
    inputs: JSON.stringify([repository, name, version, release.releaseName, release.namespace, given]),
    // A chart names its objects after itself, unless it is told otherwise.
    mayHold: ({ manifest }) =>
      [name, alias].some((word) => nameOf(manifest).includes(word)) ||
      given.includes(`"${nameOf(manifest)}`) ||
      /nameOverride/i.test(given),
  };
}

/** For the dependencies' defaults that the chart reads: a symbol for each that it prints, and the maps above the rest. */
export function standInValues(missing: readonly Dependency[], chart: Chart, values: Json): JsonObject {
  const versions = new Map(missing.map((each) => [keyOf(each), each.version]));
  const lacking = outlineOf(chart).uses.filter(
    ({ path }) =>
      versions.has(String(path[0])) &&
      path.length > 1 &&
      !path.some(Number.isInteger) &&
      valueAt(values, path) === undefined,
  );
  const symbols = lacking
    .filter(({ as }) => as === "printed" || as === "required")
    .map(({ path }) => nested(path, symbol(showPath(path), `${showPath(path)} ${versions.get(String(path[0]))}`)));
  return merged([...symbols, ...lacking.map(({ path }) => nested(path.slice(0, -1), {}))]) as JsonObject;
}

/** Defines the dependencies' names that the chart asks for. `hide` makes a symbol fit to go through Helm. */
export function addStandInNames(
  missing: readonly Dependency[],
  { files }: Chart,
  hide: (text: string) => string,
): void {
  const texts = [...files].flatMap(([path, content]) =>
    /\.tgz$|(^|\/)crds\//.test(path) ? [] : textOfContent(content),
  );
  const called = new Set(texts.flatMap((text) => [...text.matchAll(NAME_CALL)].map(([, name = ""]) => name)));
  for (const { parent, name, version } of missing) {
    // A chart's own definition of the same name overrides its dependency's.
    const definitions = [...called]
      .filter((each) => each.startsWith(`${name}.`))
      .map((each) => `{{ define "${each}" }}${hide(symbol(each, `${each} ${version}`))}{{ end }}`);
    files.set(`${parent}charts/${name}/templates/_names.tpl`, definitions.join("\n"));
  }
}

/** The top-level key below which its values are. */
export function keyOf({ parent, alias }: Dependency): string {
  return parent === "" ? alias : (parent.split("/")[1] ?? "");
}
