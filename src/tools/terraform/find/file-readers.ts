import { parentOf, resolveInside } from "../../../source/paths.ts";
import { unlessUnreadable } from "../../../source/store-tree.ts";
import type { Tree } from "../../../source/tree.ts";
import { CONFIG_ENDINGS, isConfigFile } from "../config-files.ts";
import type { ModuleGraph } from "./module-graph.ts";

const CALL_HINTS = ["file(", "file (", "fileset", "fileexists", "filebase64", "filemd5", "filesha"];
/** Data sources that read files. Only evaluation can tell which. */
const READING_TYPES = ["kubectl_path_documents", "kubectl_filename_list", '"local_file"', '"local_sensitive_file"'];

/** A call of a function that reads files, with its path if that is written out in full. */
const READ =
  /\b(templatefile|file(?:set|exists|base64\w*|md5|sha\d+)?)\s*\(\s*(?:"(\$\{path\.module\}\/)?([^"$%\\]*)"\s*[,)])?/g;

interface Read {
  readonly directory: string;
  readonly isTemplate: boolean;
  /** Unset if only evaluation can tell. */
  readonly path: string | undefined;
}

/**
 * The directories whose `file()` and similar calls may read a changed file. The text is only used to rule directories
 * out without parsing them: wherever a path is computed, rendering decides.
 */
export function readersOf(tree: Tree, graph: ModuleGraph, isChanged: (path: string) => boolean): string[] {
  const files = tree.grep([...CALL_HINTS, ...READING_TYPES], CONFIG_ENDINGS).filter(isConfigFile);
  tree.prefetch(files);
  const reads = files.flatMap((file) => readsIn(tree, graph, file));
  tree.prefetch(reads.flatMap(({ isTemplate, path }) => (isTemplate && path !== undefined ? path : [])));
  const readsFurther = (path: string): boolean => textAt(tree, path).search(READ) !== -1;
  return reads
    .filter(({ path, isTemplate }) => path === undefined || isChanged(path) || (isTemplate && readsFurther(path)))
    .map(({ directory }) => directory);
}

function readsIn(tree: Tree, graph: ModuleGraph, file: string): Read[] {
  const directory = parentOf(file);
  const text = textAt(tree, file);
  if (READING_TYPES.some((type) => text.includes(type))) return [{ directory, isTemplate: false, path: undefined }];
  return [...text.matchAll(READ)].map(([, name, fromModule, written]) => {
    // A bare relative path starts at the root module, which for a called module is somewhere else.
    const isKnown = written !== undefined && name !== "fileset" && (fromModule || !graph.isCalled(directory));
    const path = isKnown ? resolveInside(directory, written) : undefined;
    return { directory, isTemplate: name === "templatefile", path };
  });
}

function textAt(tree: Tree, path: string): string {
  return unlessUnreadable(() => tree.source(path))?.text ?? "";
}
