import { closure } from "../../../core/closure.ts";
import { memoized } from "../../../core/memo.ts";
import type { SourceFile } from "../../../core/source-range.ts";
import { parentOf, resolveInside } from "../../../source/paths.ts";
import { unlessUnreadable } from "../../../source/store-tree.ts";
import type { Tree } from "../../../source/tree.ts";
import { CONFIG_ENDINGS, configFilesIn, isConfigFile } from "../config-files.ts";
import { isCoderRegistry } from "../guarded-types.ts";
import { parseModuleSource, providerOf } from "../remote/module-source.ts";
import { isGuarded, outlineOf, seemsKubernetes } from "./outline.ts";

const RELATIVE_PATH = /"(\.\.?(?:[/\\][^"\n]*)?)"/g;
const DEMONSTRATION = /^[._]?(examples?|tests?|testdata|fixtures?|e2e)$/i;

/** The two sides of a change share the answer for a file that is the same in both. */
const pathsMentionedIn = memoized(({ path, text }: SourceFile): string[] =>
  [...text.matchAll(RELATIVE_PATH)].flatMap(([, source = ""]) => pathOf(path, source) ?? []),
);

/** Which directories call which as local modules. A file is parsed only once a question depends on it. */
export class ModuleGraph {
  readonly #tree: Tree;
  /** For each place, the files with a string that leads there. */
  readonly #mentions = new Map<string, Set<string>>();
  readonly #callers = new Map<string, readonly string[]>();

  constructor(tree: Tree) {
    this.#tree = tree;
    const files = tree.grep(['"./', '"../', '".."', '".\\', '"..\\'], CONFIG_ENDINGS).filter(isConfigFile);
    tree.prefetch(files);
    for (const file of files) {
      const source = unlessUnreadable(() => tree.source(file));
      for (const path of source ? pathsMentionedIn(source) : []) {
        for (const place of placesOn(tree, path)) {
          this.#mentions.set(place, (this.#mentions.get(place) ?? new Set<string>()).add(file));
        }
      }
    }
  }

  /** These places, and every directory that calls one of them, however indirectly. */
  withCallers(places: Iterable<string>): Set<string> {
    return closure(places, (place) => this.#callersOf(place));
  }

  isCalled(directory: string): boolean {
    return this.#callersOf(directory).length > 0;
  }

  /** Nothing calls it, examples and tests aside. Modules that only call one another are roots, so the fault is seen. */
  isRoot(directory: string): boolean {
    const users = (callee: string): string[] => this.#callersOf(callee).filter((each) => !demonstrates(each, callee));
    return [...closure([directory], users)].every((user) => closure([user], users).has(directory));
  }

  #callersOf(place: string): readonly string[] {
    const callers =
      this.#callers.get(place) ??
      [...(this.#mentions.get(place) ?? [])]
        .filter((file) => calleesOf(this.#tree, file).includes(place))
        .map(parentOf);
    this.#callers.set(place, callers);
    return callers;
  }
}

/** Whether a directory may make Kubernetes objects or a workspace's disks, itself or through modules. */
export function bearsKubernetes(tree: Tree, directory: string): boolean {
  return configFilesIn(tree, directory).some((file) => seemsKubernetes(tree, file)) || isGuardedRoot(tree, directory);
}

/** The same, without the shortcut that a comment can fool. */
export function isGuardedRoot(tree: Tree, directory: string): boolean {
  return isGuarded(filesWithModules(tree, directory).map((file) => outlineOf(tree, file)));
}

/** Whether it calls a remote module whose source does not say which provider it is for. Only fetching it can tell. */
export function callsUnlabelledModule(tree: Tree, directory: string): boolean {
  const sources = filesWithModules(tree, directory).flatMap((file) => outlineOf(tree, file).remoteSources ?? []);
  return sources.some((source) => !isCoderRegistry(source) && providerOf(parseModuleSource(source)) === undefined);
}

/** The configuration files of a directory and of the local modules that it calls. */
export function filesWithModules(tree: Tree, directory: string): string[] {
  const modules = closure([directory], (each) => configFilesIn(tree, each).flatMap((file) => calleesOf(tree, file)));
  return [...modules].flatMap((each) => configFilesIn(tree, each));
}

function calleesOf(tree: Tree, file: string): string[] {
  const paths = outlineOf(tree, file).localSources.flatMap((source) => pathOf(file, source) ?? []);
  return paths.flatMap((path) => placesOn(tree, path));
}

function pathOf(file: string, source: string): string | undefined {
  return resolveInside(parentOf(file), source.replaceAll("\\", "/"));
}

/** The directory that a path leads to, and the symbolic links on the way, since changing one changes the module. */
function placesOn(tree: Tree, path: string): string[] {
  const { links, real } = tree.route(path);
  return real === undefined ? [...links] : [...links, real];
}

/** Judged where the two paths part, so that `envs/test`, and a project wholly inside `examples`, are real callers. */
function demonstrates(caller: string, callee: string): boolean {
  const calleeNames = callee.split("/");
  return DEMONSTRATION.test(caller.split("/").find((name, index) => name !== calleeNames[index]) ?? "");
}
