import { isUtf8 } from "node:buffer";
import { accessSync, constants, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../core/errors.ts";
import { applyEdits, linesOf, withoutEnding } from "../core/text-lines.ts";
import { code } from "../core/wording.ts";
import type { Tree } from "../source/tree.ts";
import type { Texts } from "./overlay.ts";
import { editsBetween } from "./text/diff.ts";

/** A file as it is on disk, where git may have given it other line endings than `tree` has. */
export interface Rewrite {
  readonly path: string;
  readonly before: string;
  readonly after: string;
}

/** `root` is where `tree` is on disk. Throws unless every file is as it was checked. */
export function rewritesOf(root: string, tree: Tree, texts: Texts): Rewrite[] {
  return [...texts.keys()].sort().map((path) => {
    const checked = tree.source(path)?.text ?? "";
    const bytes = onDisk(root, path, (location) => readFileSync(location));
    const before = bytes.toString();
    const isSame = isUtf8(bytes) && normalised(before) === normalised(checked);
    const after = isSame ? applyEdits(before, editsBetween(path, checked, texts.get(path) ?? "")) : undefined;
    if (after === undefined) throw new SetupError(`The file ${code(path)} on disk is not the one that was checked.`);
    return { path, before, after };
  });
}

export function writeRewrites(root: string, rewrites: readonly Rewrite[]): void {
  // Half of a fix is not verified, so nothing is written unless all can be.
  for (const { path } of rewrites) onDisk(root, path, (location) => accessSync(location, constants.W_OK));
  for (const { path, after } of rewrites) onDisk(root, path, (location) => writeFileSync(location, after));
}

function onDisk<T>(root: string, path: string, use: (location: string) => T): T {
  try {
    const location = join(realpathSync(root), path);
    if (realpathSync(location) === location) return use(location);
  } catch (error) {
    throw new SetupError(`The file ${code(path)} cannot be edited (${(error as NodeJS.ErrnoException).code}).`);
  }
  throw new SetupError(`The file ${code(path)} is behind a symbolic link, so it is not edited.`);
}

function normalised(text: string): string {
  return linesOf(text.replace(/^\uFEFF/, ""))
    .map(withoutEnding)
    .join("\n");
}
