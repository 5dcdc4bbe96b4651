import type { Settings } from "../../../config/settings.ts";
import { hasEnding, joinPath, nameOf, parentOf } from "../../../source/paths.ts";
import { unlessUnreadable } from "../../../source/store-tree.ts";
import type { Tree, TreePair } from "../../../source/tree.ts";
import { type Finder, isDownloaded } from "../../finder.ts";
import { CONFIG_ENDINGS, configFilesIn, isConfigFile, VAR_FILE_ENDINGS } from "../config-files.ts";
import { rootsRelocked } from "../providers/layouts.ts";
import { rootConfiguredBy } from "./backend-files.ts";
import { readersOf } from "./file-readers.ts";
import { isLinkLibrary } from "./linked-files.ts";
import { bearsKubernetes, callsUnlabelledModule, filesWithModules, ModuleGraph } from "./module-graph.ts";
import { GUARDED_HINTS } from "./outline.ts";
import { mentionsAgent, templatesUploading } from "./pushed-files.ts";
import { touchedUnits, UNIT_FILE } from "./terragrunt.ts";
import { rootsUsing } from "./var-files.ts";

/** A template is a directory of Terraform that nothing calls as a module, and that bears something guarded. */
export const terraformFinder: Finder = {
  renderer: "terraform",
  ownFiles(tree, directory) {
    const files = configFilesIn(tree, directory);
    return files.length === 0 && tree.filesIn(directory).includes(UNIT_FILE) ? [joinPath(directory, UNIT_FILE)] : files;
  },
  movingFiles: (tree, directory) => [
    ...terraformFinder.ownFiles(tree, directory),
    ...filesWithModules(tree, directory),
  ],

  /** A root that becomes a module where it stands, and hands its backend to its one new caller, has moved there. */
  hasMovedOut({ base, head, changed }, directory) {
    if (!configFilesIn(base, directory).some((file) => changed.has(file))) return false;
    if (!hasBackend(base, directory) || hasBackend(head, directory)) return false;
    const callers = [...new ModuleGraph(head).withCallers([directory])].filter((each) => hasBackend(head, each));
    return callers.length === 1 && callers.every((each) => configFilesIn(base, each).length === 0);
  },

  async all(tree) {
    const graph = new ModuleGraph(tree);
    const mentioning = tree.grep(GUARDED_HINTS, CONFIG_ENDINGS).map(parentOf);
    return rootsAmong(tree, graph, graph.withCallers(mentioning)).filter((path) => bearsKubernetes(tree, path));
  },

  async touched(pair, settings) {
    const { base, head, changed } = pair;
    const graph = new ModuleGraph(head);
    // Head's calls are enough: a caller that differs in base is itself changed.
    const places = graph.withCallers([...changedPlaces(pair, graph), ...templatesUploading(pair)]);
    for (const root of [...(await usersOfVarFiles(pair, settings)), ...rootsRelocked(pair)]) places.add(root);
    for (const root of [...changed].flatMap((file) => rootConfiguredBy(head, file) ?? [])) places.add(root);
    const units = [...touchedUnits(base, changed), ...touchedUnits(head, changed)];
    for (const tree of [base, head]) tree.prefetch([...places].flatMap((place) => configFilesIn(tree, place)));
    const matters = (path: string): boolean =>
      [head, base].some((tree) => bearsKubernetes(tree, path) || callsUnlabelledModule(tree, path)) ||
      mentionsAgent(head, path);
    const touchedIn = (tree: Tree): string[] => {
      const roots = places.size === 0 ? [] : rootsAmong(tree, tree === head ? graph : new ModuleGraph(tree), places);
      const unitsHere = units.filter((unit) => tree.has(joinPath(unit, UNIT_FILE)));
      return [...new Set([...roots.filter(matters), ...unitsHere])];
    };
    return { base: touchedIn(base), head: touchedIn(head) };
  },
};

export function isTerraformFile(path: string): boolean {
  return isConfigFile(path) || hasEnding(path, VAR_FILE_ENDINGS);
}

/** The modules whose own files, or the files that they read, may differ; and changed links, which may lead to one. */
function changedPlaces({ base, head, changed }: TreePair, graph: ModuleGraph): string[] {
  const isChanged = (path: string): boolean => {
    const { links, real = path } = head.route(path);
    return changed.has(real) || links.some((link) => changed.has(link));
  };
  const links = [...base.links(), ...head.links()].filter(isChanged);
  const ownFiles = [...changed, ...links].filter((path) => isTerraformFile(path));
  // No template reads another one's configuration with `file()`, and looking for one would mean reading them all.
  const readers = [...changed].every(isConfigFile) ? [] : readersOf(head, graph, isChanged);
  return [...ownFiles.map(parentOf), ...links, ...readers];
}

/** The settings may give any root a file from anywhere, and then reading the root decides. */
async function usersOfVarFiles({ base, head, changed }: TreePair, settings: Settings): Promise<readonly string[]> {
  const files = [...changed].filter((path) => hasEnding(path, VAR_FILE_ENDINGS));
  if (files.length === 0) return [];
  const named = settings.templates.flatMap(([, { values = [], valueSets }]) => [
    values,
    ...(valueSets?.values() ?? []),
  ]);
  if (named.flat().some((file) => files.some((path) => nameOf(path) === nameOf(file))))
    return terraformFinder.all(head);
  return files.flatMap((file) => [...rootsUsing(base, file), ...rootsUsing(head, file)]);
}

function rootsAmong(tree: Tree, graph: ModuleGraph, places: ReadonlySet<string>): string[] {
  const directories = [...places].filter(
    (path) => !isDownloaded(path) && tree.route(path).real === path && configFilesIn(tree, path).length > 0,
  );
  tree.prefetch(directories.flatMap((path) => configFilesIn(tree, path)));
  return directories.filter((path) => graph.isRoot(path) && !isLinkLibrary(tree, path));
}

function hasBackend(tree: Tree, directory: string): boolean {
  const texts = configFilesIn(tree, directory).map((file) => unlessUnreadable(() => tree.source(file))?.text ?? "");
  return texts.some((text) => /^[ \t]*(backend\s+"|cloud\s*\{)/m.test(text));
}
