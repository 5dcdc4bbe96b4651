import { join } from "node:path";
import { kindOnDisk } from "./folder.ts";
import { type Git, recordsOf, runGit, tryGit } from "./git.ts";
import { type Entry, kindOfMode, type Snapshot } from "./snapshot.ts";

const LIST = ["ls-files", "-z", "-v", "--stage", "--modified", "--others", "--exclude-standard"];

/** `<tag> <mode> <id> <stage>\t<path>`, or `? <path>` for an untracked file. */
const RECORD = /^(?:\? |(.) (\d+) (\w+) \d\t)(.*)$/s;

/**
 * Tracked files, and untracked ones that are not ignored. A file that git finds unchanged is read from its blob,
 * so that it equals the base whatever line endings or filters the checkout applied.
 */
export function workTreeSnapshot(git: Git): Snapshot {
  const entries = new Map<string, Entry>();
  const submodules = new Map<string, string>();
  for (const record of recordsOf(runGit(git, LIST, { config: withoutFilters(git) }))) {
    const [, tag = "?", mode = "", id, path = ""] = RECORD.exec(record) ?? [];
    if (mode === "160000" && id) submodules.set(path, tag === "C" ? (checkedOutCommit(git, path) ?? id) : id);
    // Only `H` vouches for a file: other tags mark an edit, a conflict, or a file that git was told not to look at.
    const onDisk = tag === "H" ? undefined : kindOnDisk(join(git.directory, path));
    const outsideSparseCheckout = tag.toUpperCase() === "S" && onDisk === undefined;
    const indexed = tag === "H" || outsideSparseCheckout ? kindOfMode(mode) : undefined;
    if (indexed) entries.set(path, { kind: indexed, id });
    else if (onDisk === "file" || onDisk === "link") entries.set(path, { kind: onDisk, id: undefined });
    else entries.delete(path);
  }
  return { entries, submodules, commit: undefined };
}

function checkedOutCommit({ directory, env }: Git, submodule: string): string | undefined {
  const result = tryGit({ directory: join(directory, submodule), env }, ["--git-dir=.git", "rev-parse", "HEAD"]);
  return result.status === 0 ? result.stdout.toString().trim() : undefined;
}

/** To tell whether a file was edited, git would run the filter that its attributes name. */
function withoutFilters(git: Git): [string, string][] {
  const keys = tryGit(git, ["config", "-z", "--name-only", "--get-regexp", "^filter\\."]).stdout.toString();
  return recordsOf(keys).map((key) => [key, ""]);
}
