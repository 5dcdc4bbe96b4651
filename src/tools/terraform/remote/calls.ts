/** The calls of remote modules, in a module that is loaded and in a whole repository. */
import { memoized } from "../../../core/memo.ts";
import { literally } from "../../../hcl/json-syntax.ts";
import type { Tree } from "../../../source/tree.ts";
import { isDownloaded } from "../../finder.ts";
import { argumentOf, type Call, type Module } from "../config.ts";
import { CONFIG_ENDINGS, isConfigFile } from "../config-files.ts";
import { outlineOf } from "../find/outline.ts";
import { type ModuleSource, parseModuleSource } from "./module-source.ts";

export interface RemoteCall {
  /** The names of the calls that lead to it, and its own. Base and head pair by it. */
  readonly names: readonly string[];
  /** The directory of the module that makes the call. */
  readonly caller: string;
  readonly call: Call;
}

/** Those of a module and of the local modules below it. A module that is called twice is listed once. */
export function remoteCallsIn(root: Module): RemoteCall[] {
  const seen = new Set<Module>();
  const visit = (module: Module, above: readonly string[]): RemoteCall[] => {
    if (seen.has(module)) return [];
    seen.add(module);
    return [...module.calls.values()].flatMap((call) => {
      const names = [...above, call.name.replace("module.", "")];
      return call.module ? visit(call.module, names) : [{ names, caller: module.directory, call }];
    });
  };
  return visit(root, []);
}

/** Undefined if the source or the version is computed, as OpenTofu allows. */
export function sourceOfCall(call: Call): ModuleSource | undefined {
  const argument = argumentOf(call, "version");
  const version = argument && literally(argument.expression, argument.body);
  if (call.source === "" || (version && version.kind !== "string")) return undefined;
  return parseModuleSource(call.source, version?.value);
}

/** The address of every remote module that the repository calls. */
export const moduleAddressesIn = memoized((tree: Tree): readonly string[] => {
  const files = tree.grep(["module"], CONFIG_ENDINGS).filter((path) => isConfigFile(path) && !isDownloaded(path));
  tree.prefetch(files);
  return files
    .flatMap((path) => outlineOf(tree, path).remoteSources ?? [])
    .map((source) => parseModuleSource(source).address);
});
