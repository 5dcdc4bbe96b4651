/** The kustomization that Flux generates for a directory that has none. */
import { posix } from "node:path";
import ignore from "ignore";
import { ancestorsOf, isBelow, joinPath, nameOf, parentOf } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { kustomizationIn } from "../../tools/kustomize/kustomization-files.ts";

/** What Flux leaves out of a source's artifact unless its `ignore` says otherwise, as far as that is YAML. */
const LEFT_OUT = [
  ...[".github/", ".circleci/", ".travis.yml", ".gitlab-ci.yml", "appveyor.yml", ".drone.yml", "cloudbuild.yaml"],
  ...["codeship-services.yml", "codeship-steps.yml", ".goreleaser.yml", ".sops.yaml", ".flux.yaml"],
];

/** Every YAML file below, and in place of its files each directory that has a kustomization. Paths start at `directory`. */
export function resourcesBelow(tree: Tree, directory: string, ignored: string | undefined): string[] {
  const real = tree.route(directory).real ?? directory;
  const files = tree.paths().filter((path) => isBelow(path, real));
  const ignoreFiles = [...ancestorsOf(joinPath(real, "x")).map((each) => joinPath(each, ".sourceignore")), ...files];
  const rules = [
    { root: ".", matcher: ignore().add(ignored ?? LEFT_OUT) },
    ...[...new Set(ignoreFiles)]
      .filter((path) => nameOf(path) === ".sourceignore" && tree.has(path))
      .map((path) => ({ root: parentOf(path), matcher: ignore().add(tree.source(path)?.text ?? "") })),
  ];
  const isIgnored = (path: string): boolean =>
    rules.some(({ root, matcher }) => isBelow(path, root) && matcher.ignores(posix.relative(root, path)));
  const resources = files
    .filter((path) => /\.ya?ml$|(^|\/)Kustomization$/.test(path) && !isIgnored(path))
    .map(
      (path) =>
        ancestorsOf(path).findLast((above) => isBelow(above, real) && above !== real && kustomizationIn(tree, above)) ??
        path,
    );
  return [...new Set(resources)].sort().map((path) => `./${posix.relative(real, path)}`);
}
