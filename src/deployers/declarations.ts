/** Turns objects into the children that they declare, and finds the objects that declarations refer to. */
import { groupBy } from "../core/group.ts";
import { memoized, remembered } from "../core/memo.ts";
import type { SourceFile } from "../core/source-range.ts";
import { compareText } from "../core/symbolic.ts";
import { groupOf, kindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import type { RenderedObject } from "../model/resource.ts";
import { ancestorsOf, hasEnding, joinPath, parentOf } from "../source/paths.ts";
import { unlessUnreadable } from "../source/store-tree.ts";
import type { Tree } from "../source/tree.ts";
import { chartFileIn } from "../tools/helm/find-charts.ts";
import { generatedConfigMaps } from "../tools/kustomize/generated-config-maps.ts";
import { MANIFEST_ENDINGS, manifestSource } from "../tools/manifests/manifest-files.ts";
import { objectsInFile } from "../tools/manifests/read-objects.ts";
import { isThisRepository } from "./content.ts";
import type { Child, ChildDeployer, Context } from "./deployer.ts";
import { CHILD_DEPLOYERS } from "./deployers.ts";
import { declaringFiles, deployersIn } from "./mentions.ts";

/** A declaration as a file of plain YAML writes it, before any parent has patched it. */
export interface Written {
  readonly file: string;
  readonly child: Child;
  /** The files of the objects that it may refer to. */
  readonly referred: readonly string[];
  /** The objects that it refers to and that the repository does not hold. */
  readonly missing: readonly Wanted[];
}

export interface Wanted {
  readonly kind: string;
  readonly name: string;
  readonly namespace: string | undefined;
}

/** Objects that were rendered together, and the directory that they came from. */
export interface Scope {
  readonly objects: readonly RenderedObject[];
  readonly directory: string;
}

interface Found {
  readonly file: string;
  readonly object: RenderedObject;
  /** The further files that a generated object is made from. */
  readonly inputs?: readonly string[];
}

/** The declarations of one side of the change. */
export class Declarations {
  readonly #tree: Tree;
  readonly #context: Context;
  readonly #deployers: ReadonlyMap<string, ChildDeployer>;
  readonly #filesOfKind = new Map<string, readonly SourceFile[]>();
  readonly #named = new Map<string, readonly Found[]>();
  readonly #writtenIn = new Map<string, readonly Written[]>();

  constructor(tree: Tree, context: Context, deployers: ReadonlyMap<string, ChildDeployer>) {
    this.#tree = tree;
    this.#context = context;
    this.#deployers = deployers;
  }

  /** The children of the first scope's objects. The others are those of its parents, the nearest first. */
  childrenOf(scopes: readonly Scope[]): Child[] {
    return (scopes[0]?.objects ?? []).flatMap((object) => this.#declaredBy(object, scopes));
  }

  /** The declarations in these files, or else in all. */
  written(files: Iterable<string> = declaringFiles(this.#tree).manifests): Written[] {
    return this.#declaring(files).flatMap((source) =>
      remembered(this.#writtenIn, source.path, () => {
        const { path: file } = source;
        const objects = objectsWritten(source) ?? [];
        return objects.flatMap((object) => {
          const notes = { file, referred: [], missing: [] };
          const children = this.#declaredBy(object, [{ objects, directory: parentOf(file) }], notes);
          return children.map((child) => ({ ...notes, child }));
        });
      }),
    );
  }

  /** The files, of these or else of all, that may deploy this repository by declarations which only rendering can read. */
  templated(files?: Iterable<string>): string[] {
    const sources = this.#declaring(files ?? declaringFiles(this.#tree).manifests);
    const inCharts = sources.filter((source) => source.path.includes("templates/") || !objectsWritten(source));
    const isRemoteOnly = ({ text }: SourceFile): boolean =>
      deployersIn(text).every(({ groups }) => this.#deployers.get(groups[0] ?? "")?.isRemoteOnly?.(text));
    const inTerraform = files ? [] : declaringFiles(this.#tree).terraform;
    return [...inCharts.filter((source) => !isRemoteOnly(source)).map(({ path }) => path), ...inTerraform];
  }

  /** The files that write such an object, or that it is generated from. */
  filesOf(kind: string, name: string, namespace: string | undefined): string[] {
    return this.#writtenAs(kind, name)
      .filter(({ object }) => mayBeIn(namespace, object))
      .flatMap(({ file, inputs = [] }) => [file, ...inputs]);
  }

  #declaring(files: Iterable<string>): SourceFile[] {
    const manifests = [...files].filter((path) => hasEnding(path, MANIFEST_ENDINGS));
    return this.#sources(manifests).filter(({ text }) => deployersIn(text).length > 0);
  }

  /** `written` is for an object straight from a file. What it refers to is added to its lists. */
  #declaredBy(
    object: RenderedObject,
    scopes: readonly Scope[],
    written?: { file: string; referred: string[]; missing: Wanted[] },
  ): Child[] {
    const { pair, settings } = this.#context;
    const referred: RenderedObject[] = [];
    const children = this.#deployers.get(groupOf(object.manifest))?.childrenOf(object, {
      tree: this.#tree,
      settings,
      directory: () => {
        const file = written?.file ?? object.location.file.path;
        return ancestorsOf(file).find((above) => chartFileIn(this.#tree, above)) ?? parentOf(file);
      },
      isThisRepository: (url, path) => isThisRepository(url, path, pair),
      lookup: (kind, name, namespace) => {
        const rendered = scopes
          .flatMap(({ objects }) => byKindAndName(objects).get(`${kind}/${name}`) ?? [])
          .find((each) => mayBeIn(namespace, each));
        const found = rendered ?? this.#nearestWritten({ kind, name, namespace }, scopes);
        if (!rendered) written?.referred.push(...this.filesOf(kind, name, namespace));
        if (found) referred.push(found);
        else written?.missing.push({ kind, name, namespace });
        return found;
      },
    });
    return (children ?? []).map((child) => ({ ...child, referred }));
  }

  #nearestWritten({ kind, name, namespace }: Wanted, scopes: readonly Scope[]): RenderedObject | undefined {
    const own = scopes.flatMap(({ directory }) => clusterFolderOf(directory) ?? []);
    const mayBeOurs = ({ file }: Found): boolean => {
      const cluster = clusterFolderOf(parentOf(file));
      return own.length === 0 || !cluster || own.includes(cluster) || !this.#isBootstrapped(cluster);
    };
    const written = this.#writtenAs(kind, name).filter((each) => mayBeIn(namespace, each.object) && mayBeOurs(each));
    // A repository may hold one such object for each cluster, so the one whose path is most like ours counts.
    const names = new Set(scopes.flatMap(({ directory }) => directory.split("/")));
    const likeness = ({ file }: Found): number => file.split("/").filter((each) => names.has(each)).length;
    return written.toSorted((a, b) => likeness(b) - likeness(a))[0]?.object;
  }

  #isBootstrapped(cluster: string): boolean {
    return this.#tree.filesIn(joinPath(cluster, "flux-system")).length > 0;
  }

  #writtenAs(kind: string, name: string): readonly Found[] {
    return remembered(this.#named, `${kind}/${name}`, () => {
      const sources = remembered(this.#filesOfKind, `kind ${kind}`, () => {
        const isOfKind = new RegExp(`^ {0,2}"?kind"?: *["']?${kind.replace(/\W/g, "")}\\b`, "m");
        return this.#sources(this.#tree.grep([kind], MANIFEST_ENDINGS)).filter(({ text }) => isOfKind.test(text));
      });
      const plain = sources
        .filter(({ text }) => text.includes(name))
        .flatMap((source) => {
          const objects = byKindAndName(objectsWritten(source) ?? []).get(`${kind}/${name}`) ?? [];
          return objects.map((object) => ({ file: source.path, object }));
        });
      return [...plain, ...(kind === "ConfigMap" ? generatedConfigMaps(this.#tree, name) : [])];
    });
  }

  #sources(paths: readonly string[]): SourceFile[] {
    this.#tree.prefetch(paths);
    return paths.flatMap((path) => unlessUnreadable(() => manifestSource(this.#tree, path)) ?? []);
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

/** `clusters/prod`, for that directory and all below it. */
function clusterFolderOf(directory: string): string | undefined {
  return /^(.*\/)?clusters\/[^/]+/.exec(directory)?.[0];
}

/** A namespace that is left out is set by whatever applies the object. */
function mayBeIn(namespace: string | undefined, { manifest }: RenderedObject): boolean {
  const own = namespaceOf(manifest);
  return own === undefined || namespace === undefined || compareText(own, namespace) !== "different";
}

const byKindAndName = memoized((objects: readonly RenderedObject[]) =>
  groupBy(objects, ({ manifest }) => `${kindOf(manifest)}/${nameOf(manifest)}`),
);

/** Undefined if the file does not parse. Definitions are left out first: Flux's own take longer than all the rest. */
const objectsWritten = memoized((source: SourceFile): RenderedObject[] | undefined => {
  const isDefinition = (text: string): boolean => /^kind: *CustomResourceDefinition/m.test(text);
  const withoutDefinitions = (): SourceFile => {
    const documents = source.text.split(/^(?=---(?:\s|$))/m);
    return {
      ...source,
      text: documents.map((each) => (isDefinition(each) ? each.replace(/[^\n]+/g, "") : each)).join(""),
    };
  };
  return unlessUnreadable(() => objectsInFile(isDefinition(source.text) ? withoutDefinitions() : source));
});
