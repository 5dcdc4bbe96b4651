/** What GitHub and `actions/checkout` do with git before the Action starts. */

import { readFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Event } from "../../src/action/event.ts";
import { folderStore } from "../../src/source/folder.ts";
import { treeOver } from "../../src/source/store-tree.ts";
import type { StandIn } from "./github.ts";
import { type PullRequest, timeOn } from "./github-api.ts";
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

/** Makes the test merge of `feature`. */
export function mergeFeature(origin: TestRepository, target = "main"): string {
  origin.git("switch", "--quiet", "--detach", target);
  origin.git("merge", "--quiet", "--no-ff", "--message", "Test merge", "feature");
  origin.git("update-ref", "refs/pull/7/merge", "HEAD");
  return origin.git("rev-parse", "HEAD");
}

/** Opens or updates the pull request for `feature`. */
export function pullRequestEvent(origin: TestRepository, github: StandIn, base = github.pull.target): Event {
  const [head = "", baseSha] = origin.git("rev-parse", "feature", base).split("\n");
  const sha = mergeFeature(origin, github.pull.target);
  const sections = origin
    .git("diff", "--no-renames", "main...feature")
    .split(/^diff --git a\/\S+ b\//m)
    .slice(1);
  const files = sections.map((text) => ({
    filename: text.split("\n")[0] ?? "",
    patch: text.slice(text.indexOf("@@")),
  }));
  recordPush(origin, github, github.pull);
  github.pull.files = files;
  const labels = github.pull.labels.map((name) => ({ name }));
  const payload = {
    pull_request: { number: 7, head: { sha: head }, base: { sha: baseSha, ref: github.pull.target }, labels },
  };
  return { name: "pull_request", payload, sha, ref: "refs/pull/7/merge" };
}

/** What GitHub records when a pull request's branch has moved. */
export function recordPush(origin: TestRepository, github: StandIn, pull: PullRequest): void {
  const head = origin.git("rev-parse", pull.branch);
  if (head === pull.head) return;
  const commits = origin.git("rev-list", "--reverse", `${pull.target}..${head}`).split("\n");
  const isForced = pull.pushes.length > 0 && !commits.includes(pull.head);
  if (isForced) pull.timeline.push({ event: "head_ref_force_pushed", created_at: timeOn(github) });
  pull.pushes.push({ after: head, timestamp: timeOn(github), activity_type: isForced ? "force_push" : "push" });
  Object.assign(pull, { head, commits });
}

/** A minute passes before and after. The clock is first set to today, so that it is later than every commit so far. */
export async function addLabel(github: StandIn, name: string, pull = github.pull): Promise<void> {
  await github.network.clock.sleep(Math.max(Date.now() - github.now(), 0) + 60_000);
  pull.labels = [...new Set([...pull.labels, name])];
  pull.timeline.push({ event: "labeled", label: { name }, created_at: timeOn(github) });
  await github.network.clock.sleep(60_000);
}

export function checkOut(origin: TestRepository, commit: string, fetchOptions = ["--depth=1"]): string {
  const folder = temporaryFolder();
  origin.git("init", "--quiet", folder);
  origin.git("-C", folder, "remote", "add", "origin", pathToFileURL(origin.directory).href);
  origin.git("-C", folder, "fetch", "--quiet", "--no-tags", ...fetchOptions, "origin", `${commit}:refs/remotes/run`);
  origin.git("-C", folder, "checkout", "--quiet", commit);
  return folder;
}
