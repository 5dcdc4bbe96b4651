import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { pairByContent } from "../../src/source/pair.ts";
import { listingsOf, type Store } from "../../src/source/store.ts";
import { treeOver } from "../../src/source/store-tree.ts";
import type { Tree, TreePair } from "../../src/source/tree.ts";

/** Content by path. `{ link }` is a symbolic link. */
export type Files = Readonly<Record<string, string | { readonly link: string }>>;

export function memoryTree(files: Files): Tree {
  return treeOver(memoryStore(files));
}

export function pairOf(baseFiles: Files, headFiles: Files): TreePair {
  return pairByContent(memoryStore(baseFiles), memoryStore(headFiles));
}

function memoryStore(files: Files): Store {
  const entries = new Map(
    Object.entries(files).map(([path, content]) => [
      path,
      typeof content === "string"
        ? { kind: "file" as const, text: content }
        : { kind: "link" as const, text: content.link },
    ]),
  );
  const listings = listingsOf(entries);
  return { list: (directory) => listings.get(directory), read: (path) => Buffer.from(entries.get(path)?.text ?? "") };
}

/** A folder that is removed when the current test ends. */
export function temporaryFolder(files: Files = {}): string {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "template-guard-")));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  writeFiles(directory, files);
  return directory;
}

export function writeFiles(directory: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    const location = join(directory, path);
    mkdirSync(dirname(location), { recursive: true });
    rmSync(location, { force: true });
    if (typeof content === "string") writeFileSync(location, content);
    else symlinkSync(content.link, location);
  }
}

export interface TestRepository {
  readonly directory: string;
  /** Runs git there, and returns its trimmed output. */
  git(...args: string[]): string;
  /** Adds or overwrites files in the work tree. */
  write(files: Files): void;
  /** Commits the work tree, after making it exactly `files` if they are given. Returns the commit's id. */
  commit(files?: Files): string;
}

/** A repository with `files` as the first commit of `main`, removed when the current test ends. */
export function temporaryRepository(files: Files): TestRepository {
  const directory = temporaryFolder();
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" };
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  const git = (...args: string[]): string =>
    execFileSync("git", [...identity, ...args], { cwd: directory, env, encoding: "utf8", stdio: "pipe" }).trim();
  const commit = (content?: Files): string => {
    if (content) {
      const old = readdirSync(directory).filter((name) => name !== ".git");
      for (const name of old) rmSync(join(directory, name), { recursive: true });
      writeFiles(directory, content);
    }
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", "Change");
    return git("rev-parse", "HEAD");
  };
  git("init", "--quiet", "--initial-branch=main");
  commit(files);
  return { directory, git, write: (content) => writeFiles(directory, content), commit };
}
