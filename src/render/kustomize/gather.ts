import { posix } from "node:path";
import { LimitError, SourceError } from "../../core/errors.ts";
import { field, type Json, type Path } from "../../core/json.ts";
import { LIMITS } from "../../core/limits.ts";
import { type SourceFile, type SourceRange, startOfFile } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { configsIn, folded, isRemote, type Reference, referencesIn } from "../../discover/kustomization.ts";
import { kustomizationIn } from "../../discover/kustomize-files.ts";
import { entriesOf } from "../../kube/values.ts";
import { isBelow, joinPath, nameOf, resolveInside } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { locateIn } from "../../yaml/locate.ts";
import type { Problem } from "../rendered.ts";
import { Files } from "../tools/folder.ts";
import { asYaml, rewritten } from "./rewrite.ts";

/** Undefined to fetch it, or else why it is left out. */
export type RemotePolicy = (address: string, range: SourceRange) => Problem | undefined;

/**
 * Copies what an overlay reads. Kustomize gets each kustomization as it was parsed here, with its paths resolved,
 * so it loads nothing that was not seen.
 */
export class Gathering {
  readonly files = new Files();
  /** What was left out. */
  readonly gaps: Problem[] = [];
  readonly remote: string[] = [];
  /** In the repository: the kustomizations, and the files that may hold objects or patches. */
  readonly kustomizations: SourceFile[] = [];
  readonly sources = new Set<string>();
  readonly #tree: Tree;
  readonly #policy: RemotePolicy;
  readonly #seen = new Set<string>();

  /** Throws a `SourceError`. */
  constructor(tree: Tree, directory: string, policy: RemotePolicy) {
    this.#tree = tree;
    this.#policy = policy;
    this.#directory(directory, 0);
  }

  #directory(directory: string, depth: number): void {
    if (this.#seen.has(directory)) return;
    this.#seen.add(directory);
    const file = this.#tree.source(kustomizationIn(this.#tree, directory) ?? "") as SourceFile;
    if (depth > LIMITS.moduleDepth) {
      throw new LimitError(`Bases are nested deeper than the limit of ${LIMITS.moduleDepth}.`, startOfFile(file));
    }
    this.kustomizations.push(file);
    const [config] = configsIn(file);
    const references = referencesIn(config ?? null);
    this.#tree.prefetch(references.flatMap(({ target }) => resolveInside(directory, target) ?? []));
    const edits = references.map((each): [Path, Json | undefined] => [
      each.path,
      this.#load(each, file, directory, depth),
    ]);
    const charts = entriesOf(config).filter(([key]) => folded(key).startsWith("helmchart"));
    for (const [key] of charts) this.#skip(`The charts under ${code(key)}`, locateIn(file, [key]).range);
    const dropped = charts.map(([key]): [Path, undefined] => [[key], undefined]);
    this.files.set(
      file.path,
      config ? asYaml([rewritten(config, [...edits, ...dropped])]) : file.text.replace(/\S/g, "#"),
    );
  }

  /** What to write in the reference's place. Undefined leaves it out. */
  #load(reference: Reference, file: SourceFile, directory: string, depth: number): string | undefined {
    const { target, role, key = "" } = reference;
    const range = (): SourceRange => locateIn(file, reference.path).range;
    if (role === "inline") return this.#plugins({ path: file.path, text: target }, directory, range);
    if (isRemote(reference) && !(role === "resource" && !target.includes(":") && this.#isFile(directory, target))) {
      if (role === "plugin") return this.#skip(`The transformers from ${code(target)}`, range());
      return this.#mayFetch(target, range()) ? key + target : undefined;
    }
    const path = this.#resolve(directory, target, range);
    if (role !== "file" && !this.#tree.has(path)) return this.#base(reference, path, directory, depth, range);
    const source = role === "plugin" ? this.#tree.source(path) : undefined;
    const content = source ? this.#plugins(source, directory, range) : this.#read(path, range);
    if (content === undefined) return undefined;
    // Kustomize takes no file from outside a kustomization's directory. Flux does, so a copy is put inside.
    const isInside = isBelow(path, directory) && !source && !isKustomization(path);
    const place = isInside ? path : joinPath(directory, `.copies/${this.files.size}/${nameOf(path)}`);
    this.files.set(place, content);
    this.sources.add(path);
    return `${key}${isInside && !isRemote({ ...reference, target: posix.relative(directory, place) }) ? "" : "./"}${posix.relative(directory, place)}`;
  }

  #base(
    { role, target }: Reference,
    path: string,
    directory: string,
    depth: number,
    range: () => SourceRange,
  ): string | undefined {
    const real = this.#tree.route(path).real ?? path;
    if (!kustomizationIn(this.#tree, real)) {
      const modules = [...(this.#tree.source(".gitmodules")?.text ?? "").matchAll(/^\s*path *= *(.*\S)/gm)];
      if (modules.some(([, module = ""]) => isBelow(`${real}/`, module)))
        return this.#skip(`The files of the submodule at ${code(target)}`, range());
      this.#tree.filesBelow(real);
      throw new SourceError(`${code(target)} is neither a file nor a directory with a kustomization.`, range());
    }
    // Such a directory is built first, and its patches could make a transformer load anything.
    if (role === "plugin") return this.#skip(`The transformers in the directory ${code(target)}`, range());
    this.#directory(real, depth + 1);
    return `./${posix.relative(directory, real)}`;
  }

  #plugins(file: SourceFile, directory: string, range: () => SourceRange): string | undefined {
    const configs = configsIn(file);
    const isBuiltIn = (config: Json): boolean =>
      field(config, "apiVersion") === "builtin" && !/^Helm|List$/.test(String(field(config, "kind")));
    if (!configs.every(isBuiltIn)) return this.#skip("Plugins", range());
    const edited = configs.map((config) =>
      rewritten(
        config,
        referencesIn(config)
          .filter(({ role }) => role === "file")
          .map((each) => [each.path, this.#load(each, file, directory, 0)]),
      ),
    );
    return asYaml(edited);
  }

  #read(path: string, range: () => SourceRange): Uint8Array {
    const bytes = this.#tree.bytes(path);
    if (!bytes) throw new SourceError(`The file ${code(path)} is not in the repository.`, range());
    return bytes;
  }

  #resolve(directory: string, target: string, range: () => SourceRange): string {
    const path = resolveInside(directory, target);
    if (path !== undefined && this.#tree.route(path).real !== undefined) return path;
    if (path !== undefined) this.#tree.has(path);
    throw new SourceError(`The path ${code(target)} leads out of the repository.`, range());
  }

  #isFile(directory: string, target: string): boolean {
    const path = resolveInside(directory, target);
    return path !== undefined && this.#tree.has(path);
  }

  #mayFetch(address: string, range: SourceRange): boolean {
    const gap = this.#policy(address, range);
    if (gap) this.gaps.push(gap);
    else this.remote.push(address);
    return !gap;
  }

  #skip(what: string, range: SourceRange): undefined {
    const message = `${what} are left out, so what they make or change is not checked.`;
    this.gaps.push({
      type: "undecidable",
      message,
      remedy: "Review this part by hand, with `kustomize build`.",
      range,
    });
    return undefined;
  }
}

function isKustomization(path: string): boolean {
  return /^kustomization(\.ya?ml)?$/i.test(nameOf(path));
}
