/** Tells whether Helm or Terraform reads the YAML in a directory, which is then no template of its own. */
import { posix } from "node:path";
import { covers } from "../../config/glob.ts";
import { ancestorsOf, hasEnding, joinPath, resolveInside } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { chartFileIn } from "../helm/find-charts.ts";
import { configFilesIn } from "../terraform/config-files.ts";
import { bearsKubernetes } from "../terraform/find/module-graph.ts";
import { isManifestName, MANIFEST_ENDINGS } from "./manifest-files.ts";

const COMMENT = /^[ \t]*(#|\/\/).*|^[ \t]*\/\*[\s\S]*?\*\//gm;

/** A string that may be a path, with what makes it one: it is given to `fileset`, or starts at a known directory. */
const TERRAFORM_PATH = /(fileset\s*\(\s*)?"(\$\{path\.(?:module|root|cwd)\}\/|\.\/)?((?:\$\{[^{}\n]*\}|[^"\s$])+)"/g;
const CHART_PATH = /"([^"\s{}]+)"/g;

export function isReadByOtherTool(tree: Tree, directory: string): boolean {
  const files = tree
    .filesIn(directory)
    .filter(isManifestName)
    .map((name) => joinPath(directory, name));
  return [directory, ...ancestorsOf(directory)].some((owner) => {
    const isNamedIn = (globs: readonly string[]): boolean =>
      globs
        .flatMap((glob) => resolveInside(owner, glob) ?? [])
        .some((glob) => glob !== owner && files.some((file) => covers(glob, file)));
    if (chartFileIn(tree, owner)) {
      if (/^(templates|crds|charts)(\/|$)/.test(posix.relative(owner, directory))) return true;
      if (isNamedIn(pathsInChart(tree, owner))) return true;
    }
    return isNamedIn(pathsInTerraform(tree, owner)) && bearsKubernetes(tree, owner);
  });
}

/** The strings in the templates that use `.Files`, where `%s` may be anything. */
function pathsInChart(tree: Tree, chart: string): string[] {
  const templates = tree.filesBelow(joinPath(chart, "templates"));
  tree.prefetch(templates);
  const readers = templates.map((path) => textOf(tree, path)).filter((text) => text.includes(".Files"));
  // A path is often a value, which is seldom in quotes.
  const values =
    readers.length > 0 ? (textOf(tree, joinPath(chart, "values.yaml")).match(/[\w*.-]+\/[\w*./-]+/g) ?? []) : [];
  const written = readers.flatMap((text) =>
    [...text.matchAll(CHART_PATH)].map(([, path = ""]) => path.replace(/%[sv]/g, "*")),
  );
  return [...written.filter((path) => /^\w[^/]*\/|\.(ya?ml|json)$/.test(path)), ...values];
}

function pathsInTerraform(tree: Tree, module: string): string[] {
  return configFilesIn(tree, module).flatMap((file) =>
    [...textOf(tree, file).replace(COMMENT, "").matchAll(TERRAFORM_PATH)].flatMap(([, listed, start, path = ""]) => {
      const glob = path.replace(/\$\{[^{}]*\}|%s/g, "*");
      const isPath = listed || start || hasEnding(glob, MANIFEST_ENDINGS) || /^[\w.-]+\/.*\*/.test(glob);
      // `${path.module}/${each.value}` says nothing of which directory.
      return isPath && !/^\*+$/.test(glob) ? [glob] : [];
    }),
  );
}

function textOf(tree: Tree, path: string): string {
  return unlessUnreadable(() => tree.source(path))?.text ?? "";
}
