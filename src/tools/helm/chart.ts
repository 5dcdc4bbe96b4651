import { LimitError, SourceError } from "../../core/errors.ts";
import { field, type Json, listAt, stringAt } from "../../core/json.ts";
import { LIMITS } from "../../core/limits.ts";
import type { SourceFile, SourceRange } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { asText } from "../../kube/values.ts";
import { isBelow, joinPath, nameOf, parentOf, relativeTo, resolveInside } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { locateIn } from "../../yaml/locate.ts";
import { parseFile } from "../../yaml/parse.ts";
import { Files } from "../programs/scratch-folder.ts";
import { actionsIn, textOfContent } from "./template-actions.ts";
import { merged, nested, valuesIn } from "./values.ts";

/** A chart with its local dependencies in place, as `helm dependency build` would leave it. */
export interface Chart {
  /** By path in the chart. */
  readonly files: Files;
  /** Where each of them is in the repository. */
  readonly places: Map<string, string>;
  readonly remote: Dependency[];
}

export interface Dependency {
  readonly name: string;
  /** The key of its values. */
  readonly alias: string;
  readonly importsValues: boolean;
  readonly version: string;
  readonly repository: string;
  readonly condition: string | undefined;
  /** The path, in the chart, of the chart that declares it: empty, or ending in a slash. */
  readonly parent: string;
  range(): SourceRange;
}

/** What Helm reads of a chart whose templates do not use `.Files`. */
const RENDERED =
  /^(charts\/[^/]+\/)*((templates|crds)\/|charts\/[^/]+\.tgz$|(Chart|requirements)\.(yaml|lock)$|values\.(yaml|schema\.json)$|\.helmignore$)/;

/** False for a file that only `.Files` can read. */
export function isChartPart(path: string): boolean {
  return RENDERED.test(path);
}

/** Throws a `SourceError`. */
export function readChart(tree: Tree, directory: string): Chart {
  const chart: Chart = { files: new Files(), places: new Map(), remote: [] };
  const others = new Map<string, string>();
  const copy = (entries: readonly (readonly [string, string])[]): void => {
    tree.prefetch(entries.map(([, place]) => place));
    for (const [path, place] of entries) {
      chart.files.set(path, tree.bytes(place) ?? "");
      chart.places.set(path, place);
    }
  };
  const add = (from: string, parent: string, depth: number): void => {
    const entries = filesOf(tree, from, 0).map((path) => [parent + path, joinPath(from, path)] as const);
    for (const [path, place] of entries) if (!RENDERED.test(path)) others.set(path, place);
    copy(entries.filter(([path]) => RENDERED.test(path)));
    for (const dependency of dependenciesOf(tree, from, parent)) {
      const local = localPlace(tree, from, dependency, depth, isVendored(chart, dependency));
      if (local === undefined) {
        if (dependency.repository !== "" && !isVendored(chart, dependency)) chart.remote.push(dependency);
        continue;
      }
      const into = `${parent}charts/${dependency.name}/`;
      if (isBelow(local, joinPath(from, "charts")) || chart.files.has(`${into}Chart.yaml`)) continue;
      for (const path of archivesOf(chart, dependency)) chart.files.delete(path);
      add(local, into, depth + 1);
    }
  };
  add(directory, "", 0);
  const readsFiles = [...chart.files].some(([path, content]) => /\.Files\b/.test(actionsIn(path, content)));
  if (readsFiles) copy([...others].filter(([path]) => !/(^|\/)(README|CHANGELOG)\.md$/.test(path)));
  return chart;
}

/** The values of the chart and of its unpacked dependencies, as a release's own values would address them. */
export function defaultsOf({ files }: Chart): Json {
  const paths = [...files.keys()].filter((path) => /^(charts\/[^/]+\/)*values\.yaml$/.test(path));
  const layers = paths
    .sort((a, b) => b.length - a.length)
    .map((path) => {
      const parents = path.split("/").filter((_, index) => index % 2 === 1);
      return nested(parents, valuesIn({ path, text: textOfContent(files.get(path) ?? "") }));
    });
  return merged(layers);
}

export function dependenciesOf(tree: Tree, directory: string, parent = ""): Dependency[] {
  return ["Chart", "requirements"].flatMap((stem) => {
    const [file, lock] = [".yaml", ".lock"].map((ending) => tree.source(joinPath(directory, stem + ending)));
    const listed = (source: SourceFile | undefined): readonly Json[] =>
      listAt(source && parseFile(source), ["dependencies"]);
    return listed(file).map((entry, index): Dependency => {
      const [name = "", repository = "", version = ""] = ["name", "repository", "version"].map((key) =>
        asText(field(entry, key) ?? ""),
      );
      const pinned = listed(lock).find(
        (each) => field(each, "name") === name && field(each, "repository") === repository,
      );
      const isRange = !/^v?\d+\.\d+\.\d+([-+][\w.+-]*)?$/.test(version);
      return {
        name,
        alias: stringAt(entry, ["alias"]) ?? name,
        importsValues: field(entry, "import-values") !== undefined,
        repository,
        parent,
        version: (isRange && stringAt(pinned, ["version"])) || version,
        condition: stringAt(entry, ["condition"]),
        range: () => locateIn(file as SourceFile, ["dependencies", index]).range,
      };
    });
  });
}

/** Paths from `directory`. Helm follows links to directories, too. */
function filesOf(tree: Tree, directory: string, depth: number): string[] {
  if (depth > LIMITS.moduleDepth) throw new LimitError(`The links in ${code(directory)} go round in a circle.`);
  const real = tree.route(directory).real ?? directory;
  const linked = tree
    .links()
    .filter((link) => isBelow(link, real) && !tree.filesIn(parentOf(link)).includes(nameOf(link)));
  const paths = tree
    .paths()
    .filter((path) => isBelow(path, real))
    .map((path) => relativeTo(real, path));
  for (const link of linked) {
    for (const path of filesOf(tree, link, depth + 1)) paths.push(`${relativeTo(real, link)}/${path}`);
    if (paths.length > LIMITS.toolFiles)
      throw new LimitError(`The links in ${code(directory)} lead to too many files.`);
  }
  return paths;
}

function localPlace(
  tree: Tree,
  from: string,
  dependency: Dependency,
  depth: number,
  hasCopy: boolean,
): string | undefined {
  const { name, repository } = dependency;
  const fail = (message: string): never => {
    throw new SourceError(`The dependency ${code(name)} ${message}.`, dependency.range());
  };
  if (!/^\w[\w.-]*$/.test(name)) fail("has a name that no chart can have");
  if (!repository.startsWith("file://")) return undefined;
  if (depth >= LIMITS.moduleDepth) fail(`lies deeper than the limit of ${LIMITS.moduleDepth} charts`);
  const place = resolveInside(from, repository.slice("file://".length));
  if (place !== undefined && tree.has(joinPath(place, "Chart.yaml"))) return place;
  // A packed chart still names the folder that its dependency came from, and holds a copy of it.
  if (hasCopy && (place === undefined || from === ".")) return undefined;
  return fail(place === undefined ? "is outside the repository" : `is not there: ${code(place)} has no \`Chart.yaml\``);
}

function isVendored(chart: Chart, dependency: Dependency): boolean {
  const { parent, name } = dependency;
  return chart.files.has(`${parent}charts/${name}/Chart.yaml`) || archivesOf(chart, dependency).length > 0;
}

function archivesOf({ files }: Chart, { parent, name }: Dependency): string[] {
  const stem = `${parent}charts/${name}`;
  return [...files.keys()].filter(
    (path) => path.startsWith(stem) && /^(-v?\d[^/]*)?\.tgz$/.test(path.slice(stem.length)),
  );
}
