/** Which root each `*.tfvars` file is meant for. Only a pipeline's `-var-file` would say, so it is judged by place and content. */
import { memoized, remembered } from "../../../core/memo.ts";
import { ancestorsOf, hasEnding, nameOf, parentOf } from "../../../source/paths.ts";
import { unlessUnreadable } from "../../../source/store-tree.ts";
import type { Tree } from "../../../source/tree.ts";
import { isDownloaded } from "../../finder.ts";
import {
  CONFIG_ENDINGS,
  configFilesIn,
  isConfigFile,
  isLoadedUnasked,
  parseConfigFile,
  VAR_FILE_ENDINGS,
} from "../config-files.ts";
import { ModuleGraph } from "./module-graph.ts";

const NOT_DEPLOYED_FILE = /(^|[-._])(backend|examples?|samples?|template|tpl|dist)[-._]/i;
const NOT_DEPLOYED_FOLDER = /^[._]?(backends?|examples?|tests|testdata|fixtures?)$/i;

/** The files that a root is applied with, other than those that Terraform loads unasked. */
export function varFilesOf(tree: Tree, root: string): string[] {
  return varFilesIn(tree).filter((file) => rootsUsing(tree, file).includes(root));
}

const varFilesIn = memoized((tree: Tree): string[] => {
  const files = tree.grep(["=", ":", "#", "{"], VAR_FILE_ENDINGS).toSorted();
  tree.prefetch(files);
  return files;
});

const knownUsers = memoized((_: Tree) => new Map<string, readonly string[]>());

/** None if the file is no var file, or is loaded unasked. */
export function rootsUsing(tree: Tree, file: string): readonly string[] {
  if (!hasEnding(file, VAR_FILE_ENDINGS) || isDownloaded(file) || NOT_DEPLOYED_FILE.test(nameOf(file))) return [];
  return remembered(knownUsers(tree), file, () => likelyRoots(tree, file).filter((root) => !demonstrates(file, root)));
}

function likelyRoots(tree: Tree, file: string): string[] {
  const above = ancestorsOf(file).find((directory) => configFilesIn(tree, directory).length > 0);
  const isBeside = above === parentOf(file);
  if (!tree.has(file) || (isBeside && isLoadedUnasked(nameOf(file)))) return [];
  const keys = keysOf(tree, file);
  const declaredBy = (directory: string): string[] => {
    const names = variablesIn(tree, directory);
    return keys.filter((key) => names.has(key));
  };
  if (above !== undefined && declaredBy(above).length === keys.length) return [above];
  if (isBeside) return declaredBy(above).length > 0 ? [above] : [];

  const candidates = rootsWithVariables(tree)
    .map((root) => ({ root, declared: declaredBy(root), closeness: closeness(file, root) }))
    .filter(({ declared }) => declared.length > 0)
    .sort((a, b) => b.declared.length - a.declared.length || b.closeness - a.closeness);
  const [best] = candidates;
  // One file may serve several roots, each of which declares its own part of it.
  return candidates
    .filter(({ declared, closeness }) =>
      declared.every((key) => best?.declared.includes(key))
        ? declared.length === best?.declared.length && closeness === best.closeness
        : closeness >= (best?.closeness ?? 0),
    )
    .map(({ root }) => root);
}

/** How many folder and file names the two paths share, as `vars/shop/prod.tfvars` and `stacks/shop` share one. */
function closeness(file: string, root: string): number {
  const names = new Set([...file.split("/"), ...file.split(/[/.]/), ...file.split(/[-/._]/)]);
  return root.split("/").filter((name) => names.has(name)).length;
}

function demonstrates(file: string, root: string): boolean {
  const shared = root.split("/");
  return parentOf(file)
    .split("/")
    .some((name, index) => name !== shared[index] && NOT_DEPLOYED_FOLDER.test(name));
}

/** A file that does not parse is guessed at, so that its root is rendered and says why. */
export function keysOf(tree: Tree, file: string): string[] {
  const source = unlessUnreadable(() => tree.source(file));
  if (!source) return [];
  const parsed = unlessUnreadable(() => parseConfigFile(source).attributes.map(({ name }) => name));
  return parsed ?? [...source.text.matchAll(/^ {0,2}"?([\w-]+)"?\s*[=:]/gm)].map(([, key = ""]) => key);
}

const knownVariables = memoized((_: Tree) => new Map<string, ReadonlySet<string>>());

/** Read from the text, since most of these directories are never parsed. In JSON, any key may be a variable's name. */
function variablesIn(tree: Tree, directory: string): ReadonlySet<string> {
  const namesIn = (path: string): string[] => {
    const declaration = path.endsWith(".json") ? /"([\w-]+)"\s*:\s*[[{]/g : /^[ \t]*variable\s+"?([\w-]+)/gm;
    const text = unlessUnreadable(() => tree.source(path))?.text ?? "";
    return [...text.matchAll(declaration)].map(([, name = ""]) => name);
  };
  return remembered(knownVariables(tree), directory, () => new Set(configFilesIn(tree, directory).flatMap(namesIn)));
}

const rootsWithVariables = memoized((tree: Tree): string[] => {
  const files = tree.grep(["variable"], CONFIG_ENDINGS).filter((path) => isConfigFile(path) && !isDownloaded(path));
  const directories = [...new Set(files.map(parentOf))];
  tree.prefetch(directories.flatMap((directory) => configFilesIn(tree, directory)));
  const graph = new ModuleGraph(tree);
  return directories.filter((directory) => graph.isRoot(directory));
});
