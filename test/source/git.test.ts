import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { SetupError } from "../../src/core/errors.ts";
import { runGit, withConfig } from "../../src/source/git.ts";
import { openCommits } from "../../src/source/open.ts";
import { cli } from "../support/cli.ts";
import { temporaryFolder, temporaryRepository } from "../support/repository.ts";

const claim = (name) => `resource "kubernetes_persistent_volume_claim_v1" "home" {
  metadata { name = "${name}" }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources { requests = { storage = "1Gi" } }
  }
}
`;
/** Enough files for a search to go through `git grep`. */
const many = (word) => Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`d/${n}.yaml`, `${word}: ${n}`]));

describe.each(["blob:none", "tree:0", "tree:1"])("a clone with --filter=%s", (filter) => {
  function clone() {
    const { directory, git, commit } = temporaryRepository({ "t/main.tf": claim("a"), "a.png": "1", ...many("old") });
    commit({ "t/main.tf": claim("b"), "a.png": "2", ...many("new") });
    git("config", "uploadpack.allowFilter", "true");
    const repo = temporaryFolder();
    git("clone", "--quiet", `--filter=${filter}`, pathToFileURL(directory).href, repo);
    const cutOff = () => git("-C", repo, "remote", "set-url", "origin", join(directory, "gone"));
    const fetches = () => readdirSync(join(repo, ".git/objects/pack")).filter((name) => name.endsWith(".pack")).length;
    return { repo, cutOff, fetches };
  }

  it("fails a change that loses a claim", async () => {
    const { status, out } = await cli(clone().repo, "check --base HEAD~1");
    expect([status, out.includes("data-loss")]).toEqual([1, true]);
  });

  it("searches the base's files, and fetches them together", () => {
    const { repo, fetches } = clone();
    const { base } = openCommits({ repo, base: "HEAD~1" });
    const before = fetches();
    expect(base.source("t/main.tf").text).toBe(claim("a"));
    expect(base.source("d/7.yaml").text).toBe("old: 7");
    expect(base.grep(["old: 59"], [".yaml"])).toEqual(["d/59.yaml"]);
    expect(fetches() - before).toBe(1);
    expect(base.source("a.png").text).toBe("1");
    expect(openCommits({ repo: clone().repo, base: "HEAD~1" }).base.grep(["old"], [".yaml"])).toHaveLength(60);
  });

  it("is an error when the remote cannot be reached", async () => {
    const { repo, cutOff } = clone();
    cutOff();
    const { status, out, err } = await cli(repo, "check --base HEAD~1");
    expect([status, out]).toEqual([2, ""]);
    expect(err).toContain("is not in this clone and could not be fetched");
    expect(() => openCommits({ repo, base: "HEAD~1" }).base.grep(["old"], [".yaml"])).toThrow(SetupError);
  });

  it("fetches nothing when git is told not to", () => {
    const env = { ...process.env, GIT_NO_LAZY_FETCH: "1" };
    expect(() => openCommits({ repo: clone().repo, base: "HEAD~1", env }).base.source("t/main.tf")).toThrow(
      "`GIT_NO_LAZY_FETCH` is set",
    );
  });
});

it("needs no file that a push to Coder leaves out, such as a committed provider", async () => {
  const { directory, git, write, commit } = temporaryRepository({ "t/main.tf": 'resource "coder_agent" "main" {}\n' });
  write({ "t/.terraform/providers/coder": "x".repeat(2048) });
  commit();
  git("config", "uploadpack.allowFilter", "true");
  const repo = temporaryFolder();
  git("clone", "--quiet", "--no-checkout", "--filter=blob:limit=1k", pathToFileURL(directory).href, repo);
  git("-C", repo, "remote", "set-url", "origin", join(directory, "gone"));
  const { status, err } = await cli(repo, "check --base HEAD~1 --head HEAD");
  expect([status, err]).toEqual([0, ""]);
});

/** An environment in which `git` runs these lines of shell first. */
function withShim(lines) {
  const real = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  const folder = temporaryFolder({ git: `#!/bin/sh\n${lines}\nexec "${real}" "$@"\n` });
  chmodSync(join(folder, "git"), 0o755);
  return { PATH: `${folder}:${process.env.PATH}` };
}

it("opens another user's clone once it is declared safe, though git ignores the override as 2.37 does", () => {
  const { directory: repo } = temporaryRepository({ a: "1" });
  const env = withShim("unset GIT_CONFIG_PARAMETERS; export GIT_TEST_ASSUME_DIFFERENT_OWNER=1 GIT_CONFIG_NOSYSTEM=1");
  expect(() => openCommits({ repo, env })).toThrow("dubious ownership");
  expect(openCommits({ repo, env: withConfig(env, [["safe.directory", repo]]) }).head.has("a")).toBe(true);
});

it.each([
  ["2.9.5", /^This is git 2.9, and 2.30 or newer is needed/],
  ["2.30.0", /^Git cannot open/],
])("says whether git %s is too old when it fails", (version, message) => {
  const env = withShim(`case "$*" in *version) echo git version ${version}; exit;; *) exit 129;; esac`);
  expect(() => openCommits({ repo: temporaryFolder(), env })).toThrow(message);
});

it.each(["a.b.c", "a.it's = odd.c"])("overrides the key %s", (key) => {
  const git = { directory: temporaryFolder(), env: process.env };
  expect(runGit(git, ["config", key], { config: [[key, "x='y' z"]] })).toBe("x='y' z\n");
});

it("searches each side by its own files, with one run of git for both", () => {
  const { directory: repo, commit } = temporaryRepository({ ...many("old"), "gains.yaml": "a", "loses.yaml": "word" });
  commit({ "gains.yaml": "a word", "loses.yaml": "b", "d/3.yaml": "word" });
  const log = join(temporaryFolder(), "log");
  const { base, head } = openCommits({ repo, base: "HEAD~1", head: "HEAD", env: withShim(`echo "$3" >> "${log}"`) });
  expect(head.grep(["word"], [".yaml"])).toEqual(["d/3.yaml", "gains.yaml"]);
  expect(base.grep(["word"], [".yaml"])).toEqual(["loses.yaml"]);
  expect(readFileSync(log, "utf8").match(/^grep$/gm)).toHaveLength(1);
  expect(base.grep(["old: 3"], ["3.yaml"])).toEqual(["d/3.yaml", "d/33.yaml"]);
});
