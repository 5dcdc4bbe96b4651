/** Turns objects into the children that they declare, and finds the objects that declarations refer to. */

import { memoized, remembered } from "../core/memo.ts";
import type { SourceFile } from "../core/source-range.ts";
import { compareText, isSymbolic } from "../core/symbolic.ts";
import { groupOf, kindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import type { RenderedObject } from "../model/resource.ts";
import { ancestorsOf, isBelow, parentOf } from "../source/paths.ts";
import { unlessUnreadable } from "../source/store-tree.ts";
import type { Tree } from "../source/tree.ts";
import { MANIFEST_ENDINGS, manifestSource } from "../tools/manifests/manifest-files.ts";
import { objectsInFile } from "../tools/manifests/read-objects.ts";
import { isThisRepository } from "./content.ts";
import type { Child, ChildDeployer, Context, DeclarationContext } from "./deployer.ts";
import { CHILD_DEPLOYERS } from "./deployers.ts";

/** A declaration as a file of plain YAML writes it, before any parent has patched it. */
export interface Written {
  readonly file: string;
  readonly child: Child;
  /** The files of the objects that it refers to. */
  readonly referred: readonly string[];
}

/** The declarations of one side of the change. */
export class Declarations {
  readonly #tree: Tree;
  readonly #context: Context;
  readonly #deployers: ReadonlyMap<string, ChildDeployer>;
  readonly #filesByKind = new Map<string, readonly string[]>();
  #written: { declarations: Written[]; templated: string[] } | undefined;

  constructor(tree: Tree, context: Context, deployers: ReadonlyMap<string, ChildDeployer>) {
    this.#tree = tree;
    this.#context = context;
    this.#deployers = deployers;
  }

  /** The children of rendered objects. References are looked for among those objects, then in `above`. */
  childrenOf(objects: readonly RenderedObject[], above: readonly (readonly RenderedObject[])[]): Child[] {
    return objects.flatMap((object) => this.#declaredBy(object, [objects, ...above], () => {}));
  }

  /** `templated` are the files that seem to hold declarations, which only rendering can read. */
  written(): { declarations: Written[]; templated: string[] } {
    if (this.#written) return this.#written;
    const groups = [...this.#deployers.keys()];
    const files = this.#tree.grep(groups, MANIFEST_ENDINGS);
    this.#tree.prefetch(files);
    const startsDeclaration = new RegExp(`apiVersion"?: *["']?(${groups.join("|")})/`);
    const declaring = files
      .flatMap((path) => this.#source(path) ?? [])
      .filter(({ text }) => startsDeclaration.test(text));
    const declarations = declaring.flatMap((source) => {
      const objects = objectsWritten(source) ?? [];
      return objects.flatMap((object) => {
        const referred: string[] = [];
        const children = this.#declaredBy(object, [objects], (file) => referred.push(file));
        return children.map((child) => ({ file: source.path, child, referred }));
      });
    });
    const inCharts = declaring.filter((source) => source.path.includes("templates/") || !objectsWritten(source));
    const inTerraform = this.#tree.grep([...groups, "helm_release"], [".tf", ".tofu"]);
    this.#written = { declarations, templated: [...inCharts.map(({ path }) => path), ...inTerraform] };
    return this.#written;
  }

  #declaredBy(
    object: RenderedObject,
    rendered: readonly (readonly RenderedObject[])[],
    noteFile: (file: string) => void,
  ): Child[] {
    const directory = (): string => parentOf(object.location.file.path);
    const lookup: DeclarationContext["lookup"] = (kind, name, namespace) => {
      const isIt = ({ manifest }: RenderedObject): boolean =>
        kindOf(manifest) === kind && nameOf(manifest) === name && mayShare(namespaceOf(manifest), namespace);
      for (const objects of rendered) {
        const found = objects.find(isIt);
        if (found) return found;
      }
      // A repository may hold one such object for each cluster.
      const places = [directory(), ...ancestorsOf(directory())];
      const nearness = (file: string): number => places.filter((place) => isBelow(file, place)).length;
      const files = this.#filesMentioning(kind, name).sort((a, b) => nearness(b.path) - nearness(a.path));
      const found = files.flatMap((file) => objectsWritten(file)?.filter(isIt) ?? []);
      for (const each of found) noteFile(each.location.file.path);
      return found[0];
    };
    const { pair, settings } = this.#context;
    const referred: RenderedObject[] = [];
    const children = this.#deployers.get(groupOf(object.manifest))?.childrenOf(object, {
      ...{ tree: this.#tree, settings, directory },
      isThisRepository: (url, path) => isThisRepository(url, path, pair),
      lookup(...reference) {
        const found = lookup(...reference);
        if (found) referred.push(found);
        return found;
      },
    });
    return (children ?? []).map((child) => ({ ...child, referred }));
  }

  #filesMentioning(kind: string, name: string): SourceFile[] {
    const files = remembered(this.#filesByKind, kind, () => {
      const found = this.#tree.grep([kind], MANIFEST_ENDINGS);
      this.#tree.prefetch(found);
      return found;
    });
    const isOfKind = new RegExp(`^ {0,2}"?kind"?: *["']?${kind.replace(/\W/g, "")}\\b`, "m");
    return files
      .flatMap((path) => this.#source(path) ?? [])
      .filter(({ text }) => text.includes(name) && isOfKind.test(text));
  }

  #source(path: string): SourceFile | undefined {
    return unlessUnreadable(() => manifestSource(this.#tree, path));
  }
}

const known = new WeakMap<Tree, Declarations>();

export async function declarationsIn(tree: Tree, context: Context): Promise<Declarations> {
  const loaded = await Promise.all(
    CHILD_DEPLOYERS.map(async ({ groups, load }) => {
      const deployer = await load();
      return groups.map((group) => [group, deployer] as const);
    }),
  );
  return remembered(known, tree, () => new Declarations(tree, context, new Map(loaded.flat())));
}

/** Undefined if the file does not parse. Definitions are left out first: Flux's own take longer than all the rest. */
const objectsWritten = memoized(({ path, text }: SourceFile): RenderedObject[] | undefined => {
  const documents = text.split(/^(?=---(?:\s|$))/m);
  const kept = documents.map((each) =>
    /^kind: *CustomResourceDefinition/m.test(each) ? each.replace(/[^\n]+/g, "") : each,
  );
  return unlessUnreadable(() => objectsInFile({ path, text: kept.join("") }));
});

/** A namespace that is left out is set by whatever applies the object. */
function mayShare(a: string | undefined, b: string | undefined): boolean {
  return a === undefined || b === undefined || isSymbolic(a) || compareText(a, b) !== "different";
}
