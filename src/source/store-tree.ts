import { SourceError } from "../core/errors.ts";
import type { SourceFile } from "../core/source-range.ts";
import { code } from "../core/wording.ts";
import { refusePointer } from "./lfs.ts";
import { hasEnding, isRenderedName, joinPath, nameOf, parentOf, relativeTo } from "./paths.ts";
import type { EntryKind, Store } from "./store.ts";
import type { Route, Tree } from "./tree.ts";

/** Linux gives up at the same count. */
const MOST_LINKS = 40;

const UTF8 = new TextDecoder();

/** The versions of each path seen so far. The two sides of a change share one, so that a file is parsed once. */
export type SourcePool = Map<string, SourceFile[]>;

export function treeOver(store: Store, pool: SourcePool = new Map()): Tree {
  return new StoreTree(store, pool);
}

class StoreTree implements Tree {
  readonly #store: Store;
  readonly #pool: SourcePool;
  readonly #sources = new Map<string, SourceFile>();
  /** The files that a walk has met. It enters no link, so none lies on the way to them. */
  readonly #plainFiles = new Set<string>();
  #everything: { files: string[]; links: string[] } | undefined;

  constructor(store: Store, pool: SourcePool) {
    this.#store = store;
    this.#pool = pool;
  }

  paths(): readonly string[] {
    this.#everything ??= this.#walk(".");
    return this.#everything.files;
  }

  links(): readonly string[] {
    this.#everything ??= this.#walk(".");
    return this.#everything.links;
  }

  filesIn(directory: string): readonly string[] {
    const real = this.#realDirectory(directory);
    if (real === undefined) return [];
    return [...(this.#store.list(real) ?? [])]
      .filter(([name, kind]) => kind === "file" || (kind === "link" && this.has(joinPath(real, name))))
      .map(([name]) => name)
      .sort();
  }

  filesBelow(directory: string): readonly string[] {
    const real = this.#realDirectory(directory);
    if (real === undefined) return [];
    return this.#walk(real).files.map((path) => joinPath(directory, relativeTo(real, path)));
  }

  /** A link that leaves the tree counts as a file, so that reading it can say what is wrong. */
  has(path: string): boolean {
    const { real } = this.route(path);
    return real === undefined || this.#kindOf(real) === "file";
  }

  bytes(path: string): Buffer | undefined {
    const { real } = this.route(path);
    if (real === undefined) {
      throw new SourceError(`The path ${code(path)} leads out of the repository, or round a circle of symbolic links.`);
    }
    const bytes = this.#kindOf(real) === "file" ? this.#store.read(real) : undefined;
    if (bytes && isRenderedName(path)) refusePointer(bytes, path);
    return bytes;
  }

  source(path: string): SourceFile | undefined {
    const known = this.#sources.get(path);
    if (known) return known;
    const bytes = this.bytes(path);
    if (!bytes) return undefined;
    refusePointer(bytes, path);
    const text = UTF8.decode(bytes);
    const versions = this.#pool.get(path) ?? [];
    const source = versions.find((version) => version.text === text) ?? { path, text };
    this.#pool.set(path, [...versions, source]);
    this.#sources.set(path, source);
    return source;
  }

  prefetch(paths: Iterable<string>): void {
    const reals = [...paths].flatMap((path) => this.route(path).real ?? []);
    this.#store.prefetch?.(reals.filter((real) => this.#kindOf(real) === "file"));
  }

  grep(texts: readonly string[], endings: readonly string[]): readonly string[] {
    const paths = this.paths().filter((path) => hasEnding(path, endings));
    if (paths.length === 0 || texts.length === 0) return [];
    const candidates = this.#store.narrow?.({ texts, endings, paths }) ?? paths;
    this.prefetch(candidates);
    return candidates.filter((path) => this.#mayHold(path, texts));
  }

  route(path: string): Route {
    if (this.#plainFiles.has(path)) return { links: [], real: path };
    const links: string[] = [];
    const pending = path.split("/").reverse();
    let real = ".";
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (name === "" || name === ".") continue;
      if (name === ".." && real === ".") return { links, real: undefined };
      const next = name === ".." ? parentOf(real) : joinPath(real, name);
      if (this.#store.list(real)?.get(name) !== "link") {
        real = next;
        continue;
      }
      links.push(next);
      const target = this.#targetOf(next);
      if (target === undefined || target.startsWith("/") || links.length > MOST_LINKS)
        return { links, real: undefined };
      pending.push(...target.split("/").reverse());
    }
    return { links, real };
  }

  #targetOf(link: string): string | undefined {
    return unlessUnreadable(() => this.#store.read(link).toString());
  }

  /** A file that cannot be read is not ruled out. */
  #mayHold(path: string, texts: readonly string[]): boolean {
    const bytes = unlessUnreadable(() => this.bytes(path));
    return bytes === undefined || texts.some((text) => bytes.includes(text));
  }

  #kindOf(real: string): EntryKind | undefined {
    if (this.#plainFiles.has(real)) return "file";
    return real === "." ? "directory" : this.#store.list(parentOf(real))?.get(nameOf(real));
  }

  #realDirectory(path: string): string | undefined {
    const { real } = this.route(path);
    return real !== undefined && this.#kindOf(real) === "directory" ? real : undefined;
  }

  /** Links to directories are not entered, so the walk always ends. */
  #walk(top: string): { files: string[]; links: string[] } {
    const found: Record<EntryKind, string[]> = { file: [], link: [], directory: [top] };
    for (const directory of found.directory) {
      for (const [name, kind] of this.#store.list(directory) ?? []) found[kind].push(joinPath(directory, name));
    }
    for (const file of found.file) this.#plainFiles.add(file);
    this.#store.prefetch?.(found.link);
    return { files: found.file.concat(found.link.filter((link) => this.has(link))).sort(), links: found.link };
  }
}

/** For callers that can do without a file. Whoever needs it meets the error when reading it again. */
export function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof SourceError) return undefined;
    throw error;
  }
}
