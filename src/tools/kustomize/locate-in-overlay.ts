import { isDeepStrictEqual } from "node:util";
import { field, type Json, type JsonObject, listAt, type Path, valueAt } from "../../core/json.ts";
import { type SourceFile, type SourceRange, startOfFile } from "../../core/source-range.ts";
import { kindOf, nameOf } from "../../kube/manifest.ts";
import { asText } from "../../kube/values.ts";
import type { RenderedObject } from "../../model/resource.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { type Located, locate, locateIn } from "../../yaml/locate.ts";
import { manifestsIn, type Written } from "../manifests/manifest-documents.ts";
import { isManifestName } from "../manifests/manifest-files.ts";
import { childrenOf, type Whereabouts } from "../manifests/manifest-object.ts";
import type { Gathering } from "./copy-inputs.ts";
import { configsIn } from "./kustomization.ts";

/** By the last step of a field's path, the entries of a kustomization that may set it. */
const SETTERS = new Map([
  ["name", ["namePrefix", "nameSuffix"]],
  ["namespace", ["namespace"]],
  ["image", ["images"]],
  ["replicas", ["replicas"]],
]);
const PATCHES = ["patches", "patchesJson6902", "patchesStrategicMerge", "replacements"];

/** Guesses where a built object is written: in the resources and patches of its kind whose name is part of its own. */
export class Sources {
  readonly #tree: Tree;
  readonly #gathering: Gathering;
  #written: readonly Written[] | undefined;

  constructor(tree: Tree, gathering: Gathering) {
    this.#tree = tree;
    this.#gathering = gathering;
  }

  /** `inflated` is the object as a chart made it. It knows its own lines, unless the overlay edits the field. */
  whereabouts(manifest: JsonObject, inflated?: RenderedObject): Whereabouts {
    const own = this.#whereabouts(manifest);
    if (!inflated) return own;
    const isAsMade = (path: Path): boolean =>
      isDeepStrictEqual(valueAt(manifest, path), valueAt(inflated.manifest, path));
    return {
      location: () => inflated.location,
      origin: (path) => (isAsMade(path) ? inflated.trace(path).origin : own.origin(path)),
    };
  }

  #whereabouts(manifest: JsonObject): Whereabouts {
    return {
      location: () => {
        const [first] = this.#matches(manifest);
        return guessed(first ? locate(first.document, first.path).range : this.#generator(manifest));
      },
      origin: (path) => {
        const found = this.#matches(manifest).map((each) => fieldIn(each, manifest, path));
        const deepest = Math.max(...found.map(({ depth }) => depth));
        const written = found.filter(({ depth }) => depth === deepest).map(({ range }) => range);
        const set = this.#gathering.kustomizations.flatMap((file) => settersIn(file, path));
        const ranges = deepest >= path.length ? [...written.reverse(), ...set] : [...set, ...written];
        return { from: ranges.map((range) => ({ range: guessed(range), from: [] })) };
      },
    };
  }

  #matches(manifest: JsonObject): Written[] {
    this.#written ??= [...this.#gathering.sources].filter(isManifestName).flatMap((path) => {
      const file = this.#tree.source(path);
      return (file && unlessUnreadable(() => manifestsIn(file))) ?? [];
    });
    const kin = this.#written.filter(
      (each) => kindOf(each.manifest) === kindOf(manifest) && nameOf(manifest).includes(nameOf(each.manifest)),
    );
    const longest = Math.max(...kin.map((each) => nameOf(each.manifest).length));
    return kin.filter((each) => nameOf(each.manifest).length === longest);
  }

  #generator(manifest: JsonObject): SourceRange {
    const key = kindOf(manifest) === "Secret" ? "secretGenerator" : "configMapGenerator";
    const { kustomizations } = this.#gathering;
    for (const file of kustomizations) {
      const entries = listAt(configsIn(file)[0], [key]);
      const index = entries.findIndex((entry) => nameOf(manifest).includes(asText(field(entry, "name"))));
      if (index >= 0) return locateIn(file, [key, index]).range;
    }
    return startOfFile(kustomizations[0] as SourceFile);
  }
}

/** A patch's list items pair with the built object's by name, not by position. */
function fieldIn({ manifest: source, document, path: top }: Written, built: JsonObject, path: Path): Located {
  const own: (string | number)[] = [];
  for (const [index, step] of path.entries()) {
    const name = typeof step === "number" ? valueAt(built, [...path.slice(0, index + 1), "name"]) : undefined;
    own.push(name === undefined ? step : listAt(source, own).findIndex((item) => field(item, "name") === name));
  }
  const { range, depth } = locate(document, [...top, ...own]);
  return { range, depth: depth - top.length };
}

function settersIn(file: SourceFile, path: Path): SourceRange[] {
  const [config] = configsIn(file);
  const key = String(path.findLast((step) => typeof step === "string"));
  const labels = listAt(config, ["labels"]).map((_, index) => ["labels", index, "pairs", key]);
  const mentions = (patch: Json): boolean => asText(patch).includes(key);
  const candidates: Path[] = [
    ...(SETTERS.get(key) ?? []).filter(() => key !== "name" || path.length === 2).map((name) => [name]),
    ...[["commonLabels", key], ["commonAnnotations", key], ...labels],
    ...PATCHES.flatMap((list) =>
      childrenOf(field(config, list)).flatMap(([index, patch]) => (mentions(patch) ? [[list, index]] : [])),
    ),
  ];
  return candidates.filter((each) => valueAt(config, each) !== undefined).map((each) => locateIn(file, each).range);
}

function guessed(range: SourceRange): SourceRange {
  return { ...range, approximate: true };
}
