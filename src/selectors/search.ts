import { remembered } from "../core/memo.ts";
import { ancestorsOf, hasEnding, joinPath, parentOf } from "../source/paths.ts";
import { unlessUnreadable } from "../source/store-tree.ts";
import type { Tree } from "../source/tree.ts";
import { MANIFEST_ENDINGS, manifestSource } from "../tools/manifests/manifest-files.ts";
import { CONFIG_ENDINGS, isConfigFile } from "../tools/terraform/config-files.ts";
import { ModuleGraph } from "../tools/terraform/find/module-graph.ts";

/** A search by text alone, so that a template is rendered only if it may matter. */
export interface Search {
  /** A file must hold one of these. */
  readonly marks: readonly string[];
  /** A chart's name and named templates count too. They label its own pods, and its selectors choose just those. */
  readonly readsHelpers?: boolean;
  /** Charts are passed over. */
  readonly isPlain?: boolean;
  /** Set if only what is in these namespaces matters. A file need not name its own, but a release's values do. */
  readonly namespaces?: readonly string[];
  /** `document` is set for one of plain YAML, to which no variable or value adds anything. */
  accepts(words: ReadonlySet<string>, document: string | undefined): boolean;
}

/** These are huge, and mention every kind. */
const DEFINITION = /^kind: *CustomResourceDefinition/m;
const TERRAFORM_ENDINGS = [...CONFIG_ENDINGS, ".tfvars", ".tfvars.json"];

/** The files that hold a mark and, with the files that feed them, the right words. */
export function search(
  tree: Tree,
  { marks, readsHelpers = false, isPlain = false, accepts }: Search,
  skips: (file: string) => boolean,
): string[] {
  const endings = [...MANIFEST_ENDINGS, ...CONFIG_ENDINGS, ...(readsHelpers ? [".tpl"] : [])];
  const chartOf = (file: string): string | undefined =>
    ancestorsOf(file).find((directory) => tree.has(joinPath(directory, "Chart.yaml")));
  const files = grep(tree, marks, endings).filter((file) => !skips(file) && !(isPlain && chartOf(file) !== undefined));
  let graph: ModuleGraph | undefined;
  const feedersOf = (file: string): string[] => {
    if (isConfigFile(file)) {
      graph ??= new ModuleGraph(tree);
      return [...graph.withCallers([parentOf(file)])].flatMap((place) => filesIn(tree, place, TERRAFORM_ENDINGS));
    }
    const chart = chartOf(file);
    const beside = chart === undefined ? [] : filesIn(tree, chart, MANIFEST_ENDINGS);
    return beside.filter((path) => readsHelpers || !path.endsWith("Chart.yaml"));
  };
  const feeders = new Map(files.map((file) => [file, feedersOf(file)]));
  tree.prefetch([...feeders].flat(2));
  const textOf = (path: string): string => unlessUnreadable(() => manifestSource(tree, path))?.text ?? "";
  return files.filter((file) => {
    const others = feeders.get(file) ?? [];
    const isWanted = (text: string): boolean => marks.some((mark) => text.includes(mark)) && !DEFINITION.test(text);
    const documents = textOf(file)
      .split(/^---(?=\s|$)/m)
      .filter(isWanted);
    if (others.length === 0)
      return documents.some((text) => accepts(wordsIn(text), text.includes("${") ? undefined : text));
    return documents.length > 0 && accepts(wordsIn([...documents, ...others.map(textOf)].join("\n")), undefined);
  });
}

/** The same for all that a release is declared with. */
export function fits({ marks, namespaces, accepts }: Search, text: string): boolean {
  if (!marks.some((mark) => text.includes(mark))) return false;
  const words = wordsIn(text);
  return (namespaces?.some((name) => words.has(name)) ?? true) && accepts(words, undefined);
}

const greps = new WeakMap<Tree, Map<string, readonly string[]>>();

/** Remembered, since every fix that is tried asks the same again. */
function grep(tree: Tree, marks: readonly string[], endings: readonly string[]): readonly string[] {
  const known = remembered(greps, tree, () => new Map());
  return remembered(known, JSON.stringify([marks, endings]), () => tree.grep(marks, endings));
}

function filesIn(tree: Tree, directory: string, endings: readonly string[]): string[] {
  return tree.filesIn(directory).flatMap((name) => (hasEnding(name, endings) ? joinPath(directory, name) : []));
}

/** A word is as much as could be a label's key or value. */
function wordsIn(text: string): Set<string> {
  return new Set(text.match(/[\w./-]+/g));
}
