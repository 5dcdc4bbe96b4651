import { covers } from "../config/glob.ts";
import type { Settings } from "../config/settings.ts";
import { SetupError } from "../core/errors.ts";
import { type JsonObject, listAt } from "../core/json.ts";
import { code } from "../core/wording.ts";
import { defines } from "../kube/custom/definitions.ts";
import { builtInKindOf, groupOf, kindOf } from "../kube/manifest.ts";
import { isFixture } from "../source/fixtures.ts";
import { ancestorsOf, hasEnding, isBelow, parentOf } from "../source/paths.ts";
import { unlessUnreadable } from "../source/store-tree.ts";
import type { Tree, TreePair } from "../source/tree.ts";
import { readableManifests } from "../tools/manifests/manifest-documents.ts";
import { MANIFEST_ENDINGS } from "../tools/manifests/manifest-files.ts";

const KIND = "CustomResourceDefinition";

export function isCrd(manifest: JsonObject): boolean {
  return builtInKindOf(manifest) === KIND;
}

/** A CRD as a template renders it. */
export interface RenderedCrd {
  /** The template's directory. */
  readonly path: string;
  readonly crd: JsonObject;
}

/** Finds the CRDs of custom resources in the repository, and reads no more files than they need. */
export class Definitions {
  readonly #pair: TreePair;
  readonly #tree: Tree;
  readonly #settings: Settings;
  readonly #live: readonly JsonObject[];
  readonly #rendered: readonly RenderedCrd[];
  readonly #byFile = new Map<string, JsonObject[]>();
  #named: JsonObject[] | undefined;
  #files: readonly string[] | undefined;

  /** `live` are a cluster's. `rendered` are those of the templates that are checked together. */
  constructor(
    pair: TreePair,
    settings: Settings,
    live: readonly JsonObject[],
    side: "base" | "head" = "head",
    rendered: readonly RenderedCrd[] = [],
  ) {
    this.#pair = pair;
    this.#tree = pair[side];
    this.#settings = settings;
    this.#live = live;
    this.#rendered = rendered;
  }

  /** One CRD for each custom kind among `manifests`: the template's own, or else the settings', or else the best found. */
  for(manifests: readonly JsonObject[], directory: string): JsonObject[] {
    const custom = manifests.filter((manifest) => builtInKindOf(manifest) === "");
    if (custom.length === 0) return [];
    this.#named ??= this.#settings.crds.flatMap((glob) => this.#namedBy(glob));
    const known = [...manifests.filter(isCrd), ...this.#named];
    const samples = new Map(custom.map((manifest) => [`${groupOf(manifest)} ${kindOf(manifest)}`, manifest]));
    return [...samples.values()].flatMap<JsonObject>(
      (sample) => known.find((crd) => defines(crd, sample)) ?? this.#best(sample, directory) ?? [],
    );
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

  /** A deployed CRD beats a fixture, and a near one a far one: a repository may hold a copy for each cluster. */
  #best(sample: JsonObject, directory: string): JsonObject | undefined {
    const around = [directory, ...ancestorsOf(directory)];
    const rank = (path: string): number =>
      around.filter((above) => path === above || isBelow(path, above)).length + (isFixture(path) ? 0 : around.length);
    const isOwn = (crd: JsonObject): boolean => defines(crd, sample);
    const [rendered] = this.#rendered.filter(({ crd }) => isOwn(crd)).sort((a, b) => rank(b.path) - rank(a.path));
    const live = this.#live.find(isOwn);
    if (live) return rendered && !isFixture(rendered.path) ? rendered.crd : live;
    const files = this.#candidates().filter((path) => !rendered || rank(parentOf(path)) > rank(rendered.path));
    for (const path of files.sort((a, b) => rank(parentOf(b)) - rank(parentOf(a)))) {
      const text = unlessUnreadable(() => this.#tree.source(path))?.text ?? "";
      const crd = text.includes(groupOf(sample)) && text.includes(kindOf(sample)) && this.#read(path).find(isOwn);
      // Kustomize's patches to a CRD look like one, and have no versions.
      if (crd && listAt(crd, ["spec", "versions"]).length > 0) return crd;
    }
    return rendered?.crd;
  }

  #candidates(): readonly string[] {
    if (!this.#files) {
      this.#files = this.#tree.grep([KIND], MANIFEST_ENDINGS);
      this.#tree.prefetch(this.#files);
    }
    return this.#files;
  }

  #read(path: string): JsonObject[] {
    const crds = this.#byFile.get(path) ?? readableManifests(this.#tree, path).filter(isCrd);
    this.#byFile.set(path, crds);
    return crds;
  }
}
