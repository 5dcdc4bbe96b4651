/** A source that is a directory of plain manifests. */
import { posix } from "node:path";
import { type JsonObject, listAt, objectAt, stringAt } from "../../core/json.ts";
import { startOfFile } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { asText } from "../../kube/values.ts";
import type { Gap } from "../../model/gap.ts";
import { hasEnding, isBelow, joinPath } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { MANIFEST_ENDINGS, seemsManifest } from "../../tools/manifests/manifest-files.ts";
import { loadFiles } from "../../tools/manifests/render-directory.ts";
import type { Loaded, Request } from "../../tools/release.ts";
import { DIALECTS, matchesGlob } from "./glob.ts";
import type { Application, Source } from "./sources.ts";

const SKIP_MARK = "+argocd:skip-file-rendering";

export function loadDirectorySource({ spec }: Source, { name }: Application, request: Request): Loaded {
  const { tree, directory, change } = request;
  const options = objectAt(spec, ["directory"]);
  const chosen = chosenFiles(tree, directory, options);
  tree.prefetch(chosen);
  const files = chosen.filter((path) => !textAt(tree, path)?.includes(SKIP_MARK));
  // A manifest that is mangled beyond recognition must fail, and not pass for deleted.
  const isManifest = (path: string): boolean =>
    seemsManifest(tree, path) || (change?.changed.has(path) === true && seemsManifest(change.base, path));
  const render = loadFiles(
    files.filter((path) => !path.endsWith(".jsonnet") && isManifest(path)),
    request,
  );
  const program = files.find((path) => path.endsWith(".jsonnet"));
  const gaps = program === undefined ? [] : [jsonnetGap(program, name, options, request)];
  return async () => (await render()).map((release) => ({ ...release, gaps: [...release.gaps, ...gaps] }));
}

function chosenFiles(tree: Tree, directory: string, options: JsonObject): string[] {
  const real = tree.route(directory).real ?? directory;
  const [include, exclude] = ["include", "exclude"].map((key) => stringAt(options, [key]));
  const matches = (glob: string, path: string): boolean =>
    matchesGlob(glob, posix.relative(real, path), DIALECTS.filter);
  const paths =
    options.recurse === true
      ? tree.paths().filter((path) => isBelow(path, real))
      : tree.filesIn(real).map((name) => joinPath(real, name));
  return paths
    .filter((path) => options.disableExtensionFilter === true || hasEnding(path, [...MANIFEST_ENDINGS, ".jsonnet"]))
    .filter((path) => !(exclude && matches(exclude, path)) && (!include || matches(include, path)))
    .sort();
}

function jsonnetGap(program: string, name: string, options: JsonObject, { tree, directory, settings }: Request): Gap {
  const places = [directory, ...listAt(options, ["jsonnet", "libs"]).map(asText)];
  const programs = tree
    .paths()
    .filter((path) => /\.(j|lib)sonnet$/.test(path) && places.some((place) => isBelow(path, place)));
  tree.prefetch(programs);
  return {
    reason: `${code(name)} has Jsonnet files, which are not evaluated.`,
    remedy: "Review what they make by hand.",
    range: startOfFile({ path: program, text: "" }),
    mayHideObjects: true,
    inputs: JSON.stringify([options, settings.namespace, programs.map((path) => [path, textAt(tree, path)])]),
  };
}

function textAt(tree: Tree, path: string): string | undefined {
  return unlessUnreadable(() => tree.source(path))?.text;
}
