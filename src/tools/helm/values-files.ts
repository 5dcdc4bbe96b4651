/** Finds the values files that belong to a chart though no setting names them. */
import { memoized, remembered } from "../../core/memo.ts";
import { ancestorsOf, isBelow, joinPath, nameOf, parentOf, relativeTo } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { isDownloaded } from "../finder.ts";
import { seemsManifest } from "../manifests/manifest-files.ts";
import { isStage, shortStage } from "../stages.ts";

/** The values of one place where the chart is installed. */
export interface Environment {
  /** What is left of its path without words such as `values`. Base and head pair by it, so its file may move. */
  readonly key: string;
  /** The shared files first, and its own last. */
  readonly files: readonly string[];
}

const HOLDER =
  /^(values?|envs?|environments?|stages?|clusters?|overrides?|overlays?|configs?|deploy(ments?)?|releases?|helm)$/;
const SHARED = /^(common|base|shared|globals?|defaults?)$/;
const EXAMPLE = /^(ci|examples?|samples?|tests?|unittests?|e2e|docs?|hack|minimal|linter|lint)$/;
const CHART_PART = /^((templates|crds|charts)\/|(Chart|requirements|values)\.yaml$)/;

const yamlFilesOf = memoized((tree: Tree): string[] =>
  tree.paths().filter((path) => /\.ya?ml$/.test(path) && !/(^|\/)\./.test(path) && !isDownloaded(path)),
);

export function environmentsOf(tree: Tree, chart: string): Environment[] {
  const paths = yamlFilesOf(tree).filter((path) => roleOf(tree, chart, path) === "environment");
  // A link to another of them, as in `ci/`, is the same environment.
  const found = paths
    .filter((path) => !paths.some((other) => other !== path && other === tree.route(path).real))
    .map((path) => ({ path, key: ownWords(path, chart).map(shortStage).join("-") }));
  const shared = found.filter(({ key }) => SHARED.test(key) || key === "");
  const own = found.filter((each) => !shared.includes(each));
  const below = (path: string): string[] =>
    shared.map((each) => each.path).filter((each) => isBelow(path, parentOf(each)));
  const alone = shared.filter(({ path }) => !own.some((each) => below(each.path).includes(path)));
  const isAmbiguous = (key: string): boolean => found.filter((each) => each.key === key).length > 1;
  return [
    ...own.map(({ path, key }) => ({ key: isAmbiguous(key) ? path : key, files: [...below(path), path] })),
    ...alone.map(({ path }) => ({ key: path, files: [path] })),
  ];
}

/** The environments that this one may be a further layer of, as `values-prod-eu.yaml` may be of `values-prod.yaml`. */
export function widerThan(file: string, others: readonly string[]): string[] {
  const stemOf = (path: string): string => path.replace(/(\/values)?\.ya?ml$/, "");
  const narrows = (other: string): boolean => [..."-._/"].some((sign) => stemOf(file).startsWith(stemOf(other) + sign));
  return others.filter(narrows).sort((a, b) => a.length - b.length);
}

/** The values that the chart's tests and documents install it with, the plainest first. */
export function examplesOf(tree: Tree, chart: string): string[] {
  const isDefault = (path: string): number => Number(nameOf(path).includes("default"));
  return yamlFilesOf(tree)
    .filter((path) => isBelow(path, chart) && roleOf(tree, chart, path) === "example")
    .sort((a, b) => isDefault(b) - isDefault(a));
}

/** Undefined if the file is not one of the chart's further values files. */
export function roleOf(tree: Tree, chart: string, path: string): "environment" | "example" | undefined {
  if (!/\.ya?ml$/.test(path)) return undefined;
  const isInside = isBelow(path, chart);
  const relative = pathFrom(chart, path);
  const words = wordsOf(relative);
  const isNamedValues = wordsOf(nameOf(path)).includes("values");
  const namesStage = words.some(isStage);
  const isExample = words.some((word) => EXAMPLE.test(word));
  const isHeld = words.some((word) => HOLDER.test(word));
  if (isInside ? CHART_PART.test(relative) : isExample || !(isHeld || namesStage)) return undefined;
  const holder = ancestorsOf(path).find((above) => tree.filesIn(above).includes("Chart.yaml"));
  if (holder !== undefined && holder !== chart && !isBelow(chart, holder)) return undefined;
  const isOwn = (word: string): boolean => !HOLDER.test(word) && !isStage(word) && !SHARED.test(word);
  const [chartName, ...steps] = [nameOf(chart), ...relative.split("/")].map((step) =>
    wordsOf(step).filter(isOwn).join(),
  );
  const namesChart = chartName !== "" && steps.includes(chartName ?? "");
  // `environments/prod/redis/values.yaml` is for something called `redis`.
  const strange = relative
    .split("/")
    .filter((step) => !wordsOf(step).every((word) => HOLDER.test(word) || SHARED.test(word)));
  const mayBeAnother = !isInside && !namesChart;
  if (mayBeAnother && (strange.length > 1 || !isHeld)) return undefined;

  const keys = keysOf(tree, path);
  if (!tree.has(path) || keys.includes("sops") || seemsManifest(tree, path)) return undefined;
  const role = isExample && !namesStage ? "example" : "environment";
  if (isInside && isNamedValues) return role;
  const known = keysReadBy(tree, chart);
  const fitting = keys.filter((key) => known.has(key)).length;
  const isLikely = isInside ? isHeld || namesStage || relative.startsWith("ci/") : namesChart;
  if (isLikely) return fitting * 2 >= keys.length && !(keys.length === 0 && !isInside) ? role : undefined;
  // Elsewhere in a chart, such a file is more often one that a template reads.
  const isApart = !isInside || isExample || !relative.includes("/");
  const isSure = isInside || namesStage || isNamedValues || strange.length === 0;
  return isApart && isSure && keys.length > 0 && fitting === keys.length ? role : undefined;
}

/** The path from the nearest directory that holds both. */
function pathFrom(chart: string, path: string): string {
  const shared = [chart, ...ancestorsOf(chart)].find((above) => isBelow(path, above)) ?? ".";
  return relativeTo(shared, path);
}

function wordsOf(path: string): string[] {
  return path
    .toLowerCase()
    .replace(/\.ya?ml$/, "")
    .split(/[/._-]/)
    .filter(Boolean);
}

function ownWords(path: string, chart: string): string[] {
  const ofChart = wordsOf(nameOf(chart));
  return wordsOf(pathFrom(chart, path)).filter((word) => !HOLDER.test(word) && !ofChart.includes(word));
}

/** Its top-level keys, judged by the text alone, so that a file that no longer parses still counts. */
function keysOf(tree: Tree, path: string): string[] {
  const text = unlessUnreadable(() => tree.source(path))?.text ?? "";
  return [...text.matchAll(/^["']?([A-Za-z_][\w./-]*)["']? *:(?=\s|$)/gm)].map(([, key = ""]) => key);
}

const knownKeys = memoized((_: Tree) => new Map<string, ReadonlySet<string>>());

/** The keys of the chart's defaults, those that its templates read, and the names of its dependencies. */
function keysReadBy(tree: Tree, chart: string): ReadonlySet<string> {
  return remembered(knownKeys(tree), chart, () => {
    const found = (path: string, pattern: RegExp): string[] =>
      [...(unlessUnreadable(() => tree.source(path))?.text ?? "").matchAll(pattern)].map(([, key = ""]) => key);
    const templates = tree.filesBelow(joinPath(chart, "templates"));
    tree.prefetch(templates);
    return new Set([
      "global",
      ...keysOf(tree, joinPath(chart, "values.yaml")),
      ...templates.flatMap((path) => found(path, /\.Values\.(\w+)/g)),
      ...found(joinPath(chart, "Chart.yaml"), /^[ -]+(?:name|alias): *["']?([\w.-]+)/gm),
    ]);
  });
}
