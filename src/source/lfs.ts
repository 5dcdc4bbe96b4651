/** Git LFS commits a short pointer in place of a file, and keeps the content elsewhere. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { code } from "../core/wording.ts";
import { readEntry } from "./folder.ts";
import { type Git, runGit } from "./git.ts";
import { UnreadableError } from "./store.ts";

export const LFS_MARK = "git-lfs.github.com/spec/v1";
const LONGEST_POINTER = 1024;
const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:ext-.*\r?\n)*oid sha256:([0-9a-f]{64})\r?\n/;

function contentIdOf(bytes: Buffer): string | undefined {
  return bytes.length < LONGEST_POINTER ? POINTER.exec(bytes.toString("latin1"))?.[1] : undefined;
}

/** The content that a pointer stands for, if the clone has downloaded it. Otherwise the bytes as they are. */
export function withLfsContent(git: Git, bytes: Buffer, path: string): Buffer {
  const id = contentIdOf(bytes);
  if (id === undefined) return bytes;
  const gitDirectory = runGit(git, ["rev-parse", "--git-common-dir"]).trim();
  const file = resolve(git.directory, gitDirectory, "lfs/objects", id.slice(0, 2), id.slice(2, 4), id);
  return existsSync(file) ? readEntry(file, path) : bytes;
}

export function refusePointer(bytes: Buffer, path: string): void {
  const id = contentIdOf(bytes);
  if (id === undefined) return;
  throw new UnreadableError(`The file ${code(path)} is a Git LFS pointer, and its content is not in this clone.`, {
    remedy: "Run `git lfs fetch` for base and head before the check, or keep the file out of LFS.",
    contentId: id,
  });
}
