import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import { LimitError, SourceError } from "../../core/errors.ts";
import type { Json } from "../../core/json.ts";
import { type JsonObject, objectAt, valueAt } from "../../core/json.ts";
import { LIMITS } from "../../core/limits.ts";
import { type SourceFile, type SourceRange, startOfFile } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { entriesOf } from "../../kube/values.ts";
import type { Gap } from "../../model/gap.ts";
import { isBelow, joinPath, nameOf, resolveInside } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { locateIn } from "../../yaml/locate.ts";
import { Files } from "../programs/scratch-folder.ts";
import { configsIn, folded, isRemote, type Reference, referencesIn } from "./kustomization.ts";
import { kustomizationIn } from "./kustomization-files.ts";
import { isBuiltIn, isInSubmodule, leftOut } from "./left-out.ts";
import { asYaml, rewritten } from "./rewrite.ts";

/** Undefined to fetch it, or else why it is left out. */
export type RemotePolicy = (address: string, range: SourceRange) => Gap | undefined;

/** A deployer's edit to the overlay's own kustomization, which is `{}` if there is none. */
export interface KustomizationEdit {
  readonly declaredAt: SourceRange;
  edit(config: JsonObject): JsonObject;
}

/** Where a reference is written. */
interface Site {
  readonly directory: string;
  readonly depth: number;
  range(): SourceRange;
}

/** A directory that no repository can have, so that nothing overwrites a copy. */
export const COPIES = `.${randomUUID()}`;

/**
 * Copies what an overlay reads. Kustomize gets each kustomization as it was parsed here, with its paths resolved,
 * so it loads nothing that was not seen.
 */
export class Gathering {
  readonly files = new Files();
  readonly gaps: Gap[] = [];
  readonly remote: string[] = [];
  /** The overlay's own comes first. */
  readonly kustomizations: SourceFile[] = [];
  /** The paths of the other files that were read. */
  readonly sources = new Set<string>();
  readonly #tree: Tree;
  readonly #policy: RemotePolicy;
  readonly #seen = new Set<string>();

  /** Throws a `SourceError`. */
  constructor(tree: Tree, directory: string, policy: RemotePolicy, edit?: KustomizationEdit) {
    this.#tree = tree;
    this.#policy = policy;
    this.#kustomization(directory, 0, edit);
  }

  #kustomization(directory: string, depth: number, edit?: KustomizationEdit): void {
    if (this.#seen.has(directory)) return;
    this.#seen.add(directory);
    const path = kustomizationIn(this.#tree, directory) ?? joinPath(directory, "kustomization.yaml");
    const file = this.#tree.source(path) ?? { path, text: "" };
    if (depth > LIMITS.moduleDepth) {
      throw new LimitError(`Bases are nested deeper than the limit of ${LIMITS.moduleDepth}.`, startOfFile(file));
    }
    this.kustomizations.push(file);
    const [written = null] = configsIn(file);
    const config = edit ? edit.edit(objectAt(written, [])) : written;
    const references = referencesIn(config);
    this.#tree.prefetch(references.flatMap(({ target }) => resolveInside(directory, target) ?? []));
    const edits = references.map((each) => {
      const addedAt = valueAt(written, each.path) === undefined ? edit?.declaredAt : undefined;
      const site = { directory, depth, range: () => addedAt ?? locateIn(file, each.path).range };
      return [each.path, this.#load(each, site)] as const;
    });
    const charts = entriesOf(config)
      .filter(([key]) => folded(key).startsWith("helmchart"))
      .map(([key]) => [[key], this.#skip(`The charts under ${code(key)}`, locateIn(file, [key]).range)] as const);
    this.files.set(file.path, config === null ? "" : asYaml([rewritten(config, [...edits, ...charts])]));
  }

  /** What to write in the reference's place. Undefined leaves it out. */
  #load(reference: Reference, site: Site): string | undefined {
    const { target, role, key = "" } = reference;
    if (role === "inline") return this.#plugins({ path: "", text: target }, site);
    const path = resolveInside(site.directory, target);
    const isFile = path !== undefined && this.#tree.has(path);
    if (isRemote(reference) && (!isFile || target.includes(":"))) return this.#fetched(reference, site);
    const real = path && this.#tree.route(path).real;
    if (!path || !real) throw new SourceError(`The path ${code(target)} leads out of the repository.`, site.range());
    if (!isFile) return this.#directory(reference, real, site);
    const content =
      role === "plugin" ? this.#plugins(this.#tree.source(path) as SourceFile, site) : this.#tree.bytes(path);
    if (content === undefined) return undefined;
    // Kustomize takes no file from outside a kustomization's directory. Flux does, so a copy is put inside.
    const staysPut = isBelow(path, site.directory) && role !== "plugin" && !/^kustomization/i.test(nameOf(path));
    const place = staysPut ? path : joinPath(site.directory, `${COPIES}/${this.files.size}/${nameOf(path)}`);
    this.files.set(place, content);
    this.sources.add(path);
    return `${key}./${posix.relative(site.directory, place)}`;
  }

  #directory({ role, target }: Reference, path: string, site: Site): string | undefined {
    if (role === "file" || !kustomizationIn(this.#tree, path)) {
      if (isInSubmodule(this.#tree, path)) return this.#skip(`The submodule's files at ${code(target)}`, site.range());
      const what = role === "file" ? "not a file" : "neither a file nor a directory with a kustomization";
      throw new SourceError(`${code(target)} is ${what} in the repository.`, site.range());
    }
    // Such a directory is built first, and its patches could make a transformer load anything.
    if (role === "plugin") return this.#skip(`The transformers in the directory ${code(target)}`, site.range());
    this.#kustomization(path, site.depth + 1);
    return `./${posix.relative(site.directory, path)}`;
  }

  #plugins(file: SourceFile, site: Site): string | undefined {
    const configs = this.#parsed(file, site);
    if (!configs.every(isBuiltIn)) return this.#skip("Plugins", site.range());
    const resolved = configs.map((config) => {
      const files = referencesIn(config).filter(({ role }) => role === "file");
      return rewritten(
        config,
        files.map((each) => [each.path, this.#load(each, site)]),
      );
    });
    return asYaml(resolved);
  }

  #parsed(file: SourceFile, site: Site): Json[] {
    try {
      return configsIn(file);
    } catch (error) {
      throw error instanceof SourceError && file.path === "" ? new SourceError(error.message, site.range()) : error;
    }
  }

  #fetched({ target, role, key = "" }: Reference, site: Site): string | undefined {
    if (role === "plugin") return this.#skip("Remote transformers", site.range());
    const gap = this.#policy(target, site.range());
    if (gap) this.gaps.push(gap);
    else this.remote.push(target);
    return gap ? undefined : key + target;
  }

  #skip(what: string, range: SourceRange): undefined {
    this.gaps.push(leftOut(what, range));
    return undefined;
  }
}
