/** Works out all that a part which is left out of an overlay is given, so that an edit elsewhere can be judged as usual. */
import { createHash } from "node:crypto";
import { closure } from "../../core/closure.ts";
import { digestOf } from "../../core/digest.ts";
import { field, type Json } from "../../core/json.ts";
import { entriesOf } from "../../kube/values.ts";
import { resolveInside } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { type ChartEntry, chartEntriesIn } from "./chart-entries.ts";
import { folded, type Reference, referencesIn } from "./kustomization.ts";

/** The fields of a kustomization that add objects, and change no others. */
const ADDING = new Set([
  ...["resources", "bases", "generators", "configmapgenerator", "secretgenerator", "generatoroptions"],
  ...["helmcharts", "helmglobals"],
]);
/** These copy values from one object to another. */
const COPYING = new Set(["replacements", "vars"]);

/** One of the kustomizations that an overlay is built from. */
export interface Layer {
  config: Json;
  /** The directories of the kustomizations that list it. */
  readonly users: Set<string>;
}

export class GapInputs {
  readonly #tree: Tree;
  readonly #layers: ReadonlyMap<string, Layer>;

  constructor(tree: Tree, layers: ReadonlyMap<string, Layer>) {
    this.#tree = tree;
    this.#layers = layers;
  }

  /** For something that the kustomization in `directory` lists. Unless it only adds objects, it is given all of them. */
  ofReference(reference: Reference, directory: string): string {
    const own = this.#referred(reference, directory, true, new Set());
    if (ADDING.has(folded(String(reference.path[0])))) return digest([own, this.above(directory)]);
    const isComponent = (each: string): boolean => field(this.#layers.get(each)?.config, "kind") === "Component";
    const given = closure([directory], (each) => (isComponent(each) ? this.#usersOf(each) : []));
    return digest([own, this.above(directory), [...given].map((each) => this.#content(each, true, new Set()))]);
  }

  ofChart(entry: ChartEntry, directory: string): string {
    return digest([entry.fields, this.#filesOfChart(entry, directory)]);
  }

  /** All that transforms the objects of the kustomization in `directory`, there and on the way up to the overlay. */
  above(directory: string): string {
    const copies = [...this.#layers.values()].some(({ config }) =>
      entriesOf(config).some(([key]) => COPYING.has(folded(key))),
    );
    const chain = closure([directory], (each) => this.#usersOf(each));
    return digest([...chain].map((each) => this.#content(each, copies, new Set())));
  }

  #usersOf(directory: string): string[] {
    return [...(this.#layers.get(directory)?.users ?? [])];
  }

  #content(directory: string, withObjects: boolean, seen: Set<string>): unknown {
    if (seen.has(directory)) return undefined;
    seen.add(directory);
    const fields = entriesOf(this.#layers.get(directory)?.config);
    const config = Object.fromEntries(fields.filter(([key]) => withObjects || !ADDING.has(folded(key))));
    return [
      config,
      referencesIn(config).map((each) => this.#referred(each, directory, withObjects, seen)),
      chartEntriesIn(config).map((each) => this.#filesOfChart(each, directory)),
    ];
  }

  #referred({ target, role }: Reference, directory: string, withObjects: boolean, seen: Set<string>): unknown {
    const path = role === "inline" ? undefined : resolveInside(directory, target);
    const real = path && this.#tree.route(path).real;
    if (real && role === "resource" && this.#layers.has(real)) return this.#content(real, withObjects, seen);
    if (role === "resource" || role === "file") return [target, this.#filesAt(target, directory)];
    // What a plugin reads is not known, so any word in its settings that names a file counts.
    const settings = path === undefined ? target : unlessUnreadable(() => this.#tree.source(path))?.text;
    const words = new Set([target, ...(settings?.match(/[^\s"'=:,[\]{}]+/g) ?? [])]);
    return [target, [...words].flatMap((word) => this.#filesAt(word, directory))];
  }

  #filesOfChart({ valuesFiles, home }: ChartEntry, directory: string): string[] {
    return [...valuesFiles, home].flatMap((path) => this.#filesAt(path, directory));
  }

  /** The digests of a file, or of the files in a directory. */
  #filesAt(written: string, directory: string): string[] {
    const path = resolveInside(directory, written);
    if (path === undefined) return [];
    return (this.#tree.has(path) ? [path] : this.#tree.filesBelow(path)).map((file) =>
      createHash("sha256")
        .update(unlessUnreadable(() => this.#tree.bytes(file)) ?? "")
        .digest("hex"),
    );
  }
}

function digest(parts: unknown): string {
  return digestOf(JSON.stringify(parts));
}
