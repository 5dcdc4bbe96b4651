import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { SetupError } from "../core/errors.ts";
import { applyEdits, linesOf, withoutEnding } from "../core/text-lines.ts";
import { code } from "../core/wording.ts";
import type { Tree } from "../source/tree.ts";
import { editsBetween } from "./diff.ts";
import type { Texts } from "./overlay.ts";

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
    if (after === undefined) throw changedOnDisk(path);
    return { path, before, after };
  });
}

/**
 * Writes all files or none, since half of a fix is not verified. The new and the old text are first written beside
 * each file, so that replacing it and putting it back are both renames, which need no space and never cut a file short.
 */
export function writeRewrites(root: string, rewrites: readonly Rewrite[]): void {
  const copies = new Set<string>();
  const copy = (path: string, text: string): string => onDisk(root, path, (file) => writeBeside(file, text, copies));
  const replaced: { path: string; backup: string }[] = [];
  try {
    const staged = rewrites.map((each) => ({
      ...each,
      next: copy(each.path, each.after),
      backup: copy(each.path, each.before),
    }));
    for (const { path, before, next, backup } of staged) {
      if (!onDisk(root, path, (file) => readFileSync(file)).equals(Buffer.from(before))) throw changedOnDisk(path);
      onDisk(root, path, (file) => renameSync(next, file));
      replaced.push({ path, backup });
    }
  } catch (error) {
    const stuck = replaced.filter(({ path, backup }) => !putBack(backup, join(root, path)));
    for (const { backup } of stuck) copies.delete(backup);
    const left = stuck.map(({ path, backup }) => `${code(path)} was changed, and its old text is in ${code(backup)}.`);
    throw new SetupError(`${(error as Error).message} ${left.join(" ") || "No file was changed."}`);
  } finally {
    for (const each of copies) rmSync(each, { force: true });
  }
}

/** A new file in the same directory, with the same mode and, where the system allows it, the same owner. */
function writeBeside(file: string, text: string, made: Set<string>): string {
  accessSync(file, constants.W_OK);
  const { mode, uid, gid } = statSync(file);
  const copy = join(dirname(file), `.template-guard-${randomUUID()}`);
  const descriptor = openSync(copy, "wx", 0o600);
  made.add(copy);
  try {
    writeFileSync(descriptor, text);
    try {
      fchownSync(descriptor, process.getuid?.() === 0 ? uid : -1, gid);
    } catch {
      // The user is not in the file's group.
    }
    fchmodSync(descriptor, mode);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  return copy;
}

function putBack(backup: string, file: string): boolean {
  try {
    renameSync(backup, file);
    return true;
  } catch {
    return false;
  }
}

function changedOnDisk(path: string): SetupError {
  return new SetupError(`The file ${code(path)} on disk is not the one that was checked. Run \`fix\` again.`);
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
