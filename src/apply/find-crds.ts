import { covers } from "../config/glob.ts";
import type { Settings } from "../config/settings.ts";
import { SetupError } from "../core/errors.ts";
import { type JsonObject, stringAt } from "../core/json.ts";
import { code } from "../core/wording.ts";
import { builtInKindOf, groupOf, kindOf } from "../kube/manifest.ts";
import { ancestorsOf, hasEnding, isBelow } from "../source/paths.ts";
import { unlessUnreadable } from "../source/store-tree.ts";
import type { Tree, TreePair } from "../source/tree.ts";
import { readableManifests } from "../tools/manifests/manifest-documents.ts";
import { MANIFEST_ENDINGS } from "../tools/manifests/manifest-files.ts";

const KIND = "CustomResourceDefinition";

export function isCrd(manifest: JsonObject): boolean {
  return builtInKindOf(manifest) === KIND;
}

/** Finds the CRDs of custom resources in the repository, and reads no more files than they need. */
export class Definitions {
  readonly #pair: TreePair;
  readonly #tree: Tree;
  readonly #settings: Settings;
  readonly #given: readonly JsonObject[];
  readonly #byFile = new Map<string, JsonObject[]>();
  #named: JsonObject[] | undefined;
  #files: readonly string[] | undefined;

  /** `given` count after those in the settings, and before any that are merely found. */
  constructor(pair: TreePair, settings: Settings, given: readonly JsonObject[], side: "base" | "head" = "head") {
    this.#pair = pair;
    this.#tree = pair[side];
    this.#settings = settings;
    this.#given = given;
  }

  /** In order of precedence, the template's own first. */
  for(manifests: readonly JsonObject[], directory: string): JsonObject[] {
    const custom = manifests.filter((manifest) => builtInKindOf(manifest) === "");
    if (custom.length === 0) return [];
    this.#named ??= this.#settings.crds.flatMap((glob) => this.#namedBy(glob));
    const known = [...manifests.filter(isCrd), ...this.#named, ...this.#given];
    const defined = new Set(
      known.map((crd) => `${stringAt(crd, ["spec", "group"])} ${stringAt(crd, ["spec", "names", "kind"])}`),
    );
    const needed = new Set(custom.map((manifest) => `${groupOf(manifest)} ${kindOf(manifest)}`));
    const missing = [...needed].filter((type) => !defined.has(type)).map((type) => type.split(" "));
    return missing.length === 0 ? known : [...known, ...this.#found(missing, directory)];
  }

  #namedBy(glob: string): JsonObject[] {
    const { base, head } = this.#pair;
    const filesOf = (tree: Tree): string[] =>
      tree.paths().filter((path) => hasEnding(path, MANIFEST_ENDINGS) && covers(glob, path));
    if (filesOf(head).length + filesOf(base).length === 0) {
      throw new SetupError(`The settings name ${code(glob)} under \`crds\`, and no YAML or JSON file is there.`);
    }
    const files = filesOf(this.#tree);
    this.#tree.prefetch(files);
    return files.flatMap((path) => this.#read(path));
  }

  #found(types: readonly string[][], directory: string): JsonObject[] {
    const tree = this.#tree;
    this.#files ??= tree.grep([KIND], MANIFEST_ENDINGS);
    tree.prefetch(this.#files);
    const mayDefine = (path: string): boolean => {
      const text = unlessUnreadable(() => tree.source(path))?.text ?? "";
      return types.some((words) => words.every((word) => text.includes(word)));
    };
    // A repository may hold one version of a CRD for each cluster.
    const nearness = (path: string): number =>
      [directory, ...ancestorsOf(directory)].filter((above) => isBelow(path, above)).length;
    const files = this.#files.filter(mayDefine).sort((a, b) => nearness(b) - nearness(a));
    return files.flatMap((path) => this.#read(path));
  }

  #read(path: string): JsonObject[] {
    const crds = this.#byFile.get(path) ?? readableManifests(this.#tree, path).filter(isCrd);
    this.#byFile.set(path, crds);
    return crds;
  }
}
