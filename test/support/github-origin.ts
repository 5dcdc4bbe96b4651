/** What GitHub and `actions/checkout` do with git before the Action starts. */
import { readFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Event } from "../../src/action/event.ts";
import { folderStore } from "../../src/source/folder.ts";
import { treeOver } from "../../src/source/store-tree.ts";
import type { StandIn } from "./github.ts";
import { type Files, type TestRepository, temporaryFolder } from "./repository.ts";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const GIT_ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" };

export function exampleFiles(side: "base" | "wrong" | "right"): Files {
  const folder = join(PROJECT, "examples/six-templates", side);
  const paths = treeOver(folderStore(folder)).paths();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

/** Commits edits to a branch, which starts from `main` if it is new. */
export function commitTo(origin: TestRepository, branch: string, files: Files): string {
  origin.git("switch", "--quiet", ...(origin.git("branch", "--list", branch) ? [branch] : ["-c", branch, "main"]));
  origin.write(files);
  return origin.commit();
}

/** Makes the test merge of `feature` into `main`. */
export function mergeFeature(origin: TestRepository): string {
  origin.git("switch", "--quiet", "--detach", "main");
  origin.git("merge", "--quiet", "--no-ff", "--message", "Test merge", "feature");
  origin.git("update-ref", "refs/pull/7/merge", "HEAD");
  return origin.git("rev-parse", "HEAD");
}

/** Opens or updates the pull request for `feature`. */
export function pullRequestEvent(origin: TestRepository, github: StandIn, base = "main"): Event {
  const [head = "", baseSha] = origin.git("rev-parse", "feature", base).split("\n");
  const sha = mergeFeature(origin);
  const sections = origin
    .git("diff", "--no-renames", "main...feature")
    .split(/^diff --git a\/\S+ b\//m)
    .slice(1);
  const files = sections.map((text) => ({
    filename: text.split("\n")[0] ?? "",
    patch: text.slice(text.indexOf("@@")),
  }));
  Object.assign(github.pull, { head, files });
  const labels = github.pull.labels.map((name) => ({ name }));
  const payload = { pull_request: { number: 7, head: { sha: head }, base: { sha: baseSha }, labels } };
  return { name: "pull_request", payload, sha, ref: "refs/pull/7/merge" };
}

export function checkOut(origin: TestRepository, commit: string, fetchOptions = ["--depth=1"]): string {
  const folder = temporaryFolder();
  origin.git("init", "--quiet", folder);
  origin.git("-C", folder, "remote", "add", "origin", pathToFileURL(origin.directory).href);
  origin.git("-C", folder, "fetch", "--quiet", "--no-tags", ...fetchOptions, "origin", `${commit}:refs/remotes/run`);
  origin.git("-C", folder, "checkout", "--quiet", commit);
  return folder;
}
