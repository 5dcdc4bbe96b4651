import type { SourceFile } from "../core/source-range.ts";

/**
 * A read-only file tree. Paths are relative to the repository root, normalised, with forward slashes; the root is `.`.
 * Symbolic links are followed while they stay inside the tree. One that leaves it, a file over the size limit and
 * a Git LFS pointer in place of a template's text throw a `SourceError` when read.
 */
export interface Tree {
  /** Every file. */
  paths(): readonly string[];
  /** The names of the files directly in a directory, sorted. */
  filesIn(directory: string): readonly string[];
  /** The paths of all files below a directory, sorted. */
  filesBelow(directory: string): readonly string[];
  has(path: string): boolean;
  bytes(path: string): Uint8Array | undefined;
  /** UTF-8, without a byte order mark. Equal content at one path gives one object, so that parses can be cached by it. */
  source(path: string): SourceFile | undefined;
  /** Makes later reads of these paths cheap. */
  prefetch(paths: Iterable<string>): void;
  /** The files with one of these name endings that hold any of these literal texts. */
  grep(texts: readonly string[], endings: readonly string[]): readonly string[];
  /** Every symbolic link, to a file, a directory or nothing. */
  links(): readonly string[];
  route(path: string): Route;
}

/** Where a path leads. */
export interface Route {
  /** The symbolic links passed on the way. */
  readonly links: readonly string[];
  /** The path without links, whether or not it exists. Unset if the way leaves the tree or goes in a circle. */
  readonly real: string | undefined;
}

/** The two sides of a change. */
export interface TreePair {
  readonly base: Tree;
  readonly head: Tree;
  /** Files that were added, removed or edited. */
  readonly changed: ReadonlySet<string>;
  /** Those that were added, removed or moved to another commit. The trees list none of their files. */
  readonly submodules?: readonly SubmoduleChange[];
  /** Commit ids, where a side is a commit. */
  readonly baseCommit?: string;
  readonly headCommit?: string;
  /** The addresses of the clone's remotes. */
  remotes?(): readonly string[];
  /** Up to `most` versions of these paths from before base, newest first. Unset where there is no history. */
  earlier?(paths: readonly string[], most: number): Iterable<{ readonly commit: string; readonly tree: Tree }>;
}

export interface SubmoduleChange {
  readonly path: string;
  /** The submodule's commit, on each side that has it. */
  readonly before: string | undefined;
  readonly after: string | undefined;
}
