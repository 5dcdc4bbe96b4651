/** Reads what a `configMapGenerator` makes without running Kustomize, for whatever refers to it from another overlay. */
import { type Json, listAt, type Path, stringAt, valueAt } from "../../core/json.ts";
import { memoized } from "../../core/memo.ts";
import { type SourceFile, type SourceRange, startOfFile } from "../../core/source-range.ts";
import { nameOf, parentOf, resolveInside } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { locateIn } from "../../yaml/locate.ts";
import { parseFile } from "../../yaml/parse.ts";
import { type ManifestObject, manifestObject } from "../manifests/manifest-object.ts";
import { kustomizationsOf } from "./kustomization-files.ts";

export interface Generated {
  /** The kustomization. */
  readonly file: string;
  readonly object: ManifestObject;
  /** The files that its data comes from. */
  readonly inputs: readonly string[];
}

interface Entry {
  readonly key: string;
  readonly value: string;
  readonly range: SourceRange;
}

const generatingFiles = memoized((tree: Tree): SourceFile[] => {
  const paths = kustomizationsOf(tree);
  tree.prefetch(paths);
  return paths
    .flatMap((path) => unlessUnreadable(() => tree.source(path)) ?? [])
    .filter(({ text }) => text.includes("disableNameSuffixHash"));
});

/** Only those that keep their name: nothing outside an overlay can refer to one that gets a hash. */
export function generatedConfigMaps(tree: Tree, name: string): Generated[] {
  return generatingFiles(tree).flatMap((file) => {
    const config = file.text.includes(name) ? unlessUnreadable(() => parseFile(file)) : undefined;
    return listAt(config, ["configMapGenerator"]).flatMap((generator, index) => {
      const options = [valueAt(config, ["generatorOptions"]), valueAt(generator, ["options"])];
      const keepsName = options.some((each) => valueAt(each, ["disableNameSuffixHash"]) === true);
      if (!keepsName || stringAt(generator, ["name"]) !== name) return [];
      const at = ["configMapGenerator", index];
      const entries = new Map(entriesOf(generator, at, file, tree).map((entry) => [entry.key, entry]));
      const namespace = stringAt(config, ["namespace"]) ?? stringAt(generator, ["namespace"]);
      const manifest = {
        ...{ apiVersion: "v1", kind: "ConfigMap", metadata: { name, ...(namespace && { namespace }) } },
        data: Object.fromEntries([...entries].map(([key, { value }]) => [key, value])),
      };
      const location = (): SourceRange => locateIn(file, at).range;
      const origin = ([, key]: Path) => ({ range: entries.get(String(key))?.range ?? location(), from: [] });
      const inputs = [...entries.values()].map(({ range }) => range.file.path);
      return [{ file: file.path, object: manifestObject(manifest, "", { location, origin }), inputs }];
    });
  });
}

function entriesOf(generator: Json, at: Path, kustomization: SourceFile, tree: Tree): Entry[] {
  const texts = (key: string): string[] => listAt(generator, [key]).map(String);
  const read = (written: string): SourceFile | undefined => {
    const path = resolveInside(parentOf(kustomization.path), written);
    return path === undefined ? undefined : unlessUnreadable(() => tree.source(path));
  };
  const fromEnvs = texts("envs")
    .flatMap((written) => read(written) ?? [])
    .flatMap((file) =>
      [...file.text.matchAll(/^[ \t\uFEFF]*([^\s#=]+)=(.*)/gm)].map(
        ({ 0: line, 1: key = "", 2: value = "", index }) => ({
          ...{ key, value },
          range: { file, start: index, end: index + line.length },
        }),
      ),
    );
  const fromLiterals = texts("literals").map((literal, index) => {
    const [key = "", ...rest] = literal.split("=");
    const { range } = locateIn(kustomization, [...at, "literals", index]);
    return { key, value: rest.join("=").replace(/^(["'])(.*)\1$/s, "$2"), range };
  });
  const fromFiles = texts("files").flatMap((written) => {
    const [key = "", path] = written.split("=");
    const file = read(path ?? key);
    return file ? [{ key: path ? key : nameOf(key), value: file.text, range: startOfFile(file) }] : [];
  });
  return [...fromEnvs, ...fromLiterals, ...fromFiles];
}
