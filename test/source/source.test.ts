import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { LimitError, SetupError, SourceError } from "../../src/core/errors.ts";
import { LIMITS } from "../../src/core/limits.ts";
import { openCommits, openFolders, openTree } from "../../src/source/open.ts";
import { recordReads } from "../../src/source/recording.ts";
import { memoryTree, temporaryFolder, temporaryRepository } from "../support/repository.ts";

const BASE = {
  "same.tf": "needle",
  "a/edited.tf": "old needle",
  "a/gone.txt": "needle",
  'é "odd"\nname/x.tf': "\uFEFFneedle",
  "link.tf": { link: "a/edited.tf" },
  folder: { link: "a" },
  outside: { link: "../elsewhere" },
  circle: { link: "circle" },
};
const { "a/gone.txt": _, ...KEPT } = BASE;
const HEAD = { ...KEPT, "a/edited.tf": "new", "a/b/added.tf": "needle" };

const OPENERS = {
  folders: (base, head) => openFolders(temporaryFolder(base), temporaryFolder(head)),
  commits(base, head) {
    const repository = temporaryRepository(base);
    return openCommits({ repo: repository.directory, base: "HEAD~1", head: repository.commit(head) });
  },
  "the work tree"(base, head) {
    const repository = temporaryRepository(base);
    for (const path of Object.keys(base)) if (!(path in head)) rmSync(join(repository.directory, path));
    repository.write(head);
    return openCommits({ repo: repository.directory });
  },
};

describe.each(Object.entries(OPENERS))("a change read from %s", (_name, open) => {
  it("lists what changed, and finds files", () => {
    const { base, head, changed } = open(BASE, HEAD);
    expect([...changed].sort()).toEqual(["a/b/added.tf", "a/edited.tf", "a/gone.txt"]);
    expect(head.filesIn("folder")).toEqual(["edited.tf"]);
    expect(head.filesBelow("a")).toEqual(["a/b/added.tf", "a/edited.tf"]);
    expect([head.has("a"), head.has("a/gone.txt"), base.has("a/gone.txt")]).toEqual([false, false, true]);
    expect(head.grep(["needle"], [".tf"])).toEqual(["a/b/added.tf", "same.tf", 'é "odd"\nname/x.tf']);
    expect(base.grep(["old"], [".tf"])).toEqual(["a/edited.tf", "link.tf"]);
  });

  it("reads text, through links that stay inside", () => {
    const { base, head } = open(BASE, HEAD);
    expect(head.source('é "odd"\nname/x.tf').text).toBe("needle");
    expect([base.source("link.tf").text, head.source("folder/edited.tf").text]).toEqual(["old needle", "new"]);
    expect(head.source("same.tf")).toBe(base.source("same.tf"));
    for (const path of ["outside", "circle", "../x"]) expect(() => head.bytes(path)).toThrow(SourceError);
  });

  it("refuses a huge file and still reads the others", () => {
    const { head } = open({}, { a: "a".repeat(LIMITS.fileBytes + 2048), b: "b" });
    head.prefetch(["a", "b"]);
    expect(() => head.bytes("a")).toThrow(LimitError);
    expect(head.source("b").text).toBe("b");
  });
});

describe("repositories", () => {
  it("compares with where the branch left main, from any directory", () => {
    const { directory, git, commit } = temporaryRepository({ "t/a": "1" });
    const fork = git("rev-parse", "HEAD");
    commit({ "t/a": "1", later: "1" });
    git("switch", "--quiet", "--create", "topic", fork);
    commit({ "t/a": "2" });
    const pair = openCommits({ repo: join(directory, "t") });
    expect([pair.baseCommit, pair.root, ...pair.changed]).toEqual([fork, directory, "t/a"]);
  });

  it("sees staged edits, and neither ignored files nor a checkout's line ends", () => {
    const { directory, git, write } = temporaryRepository({
      ".gitignore": "ignored",
      ".gitattributes": "a text eol=crlf",
      a: "1\r\n",
      b: "1",
    });
    write({ ignored: "1", b: "staged" });
    git("add", "b");
    const { changed, head } = openCommits({ repo: directory });
    expect([...changed, head.source("b").text]).toEqual(["b", "staged"]);
  });

  it("does not run the repository's filters", () => {
    const { directory, git, write } = temporaryRepository({ ".gitattributes": "a filter=mark", a: "1" });
    git("config", "filter.mark.clean", "touch ran; cat");
    write({ a: "2" });
    expect([...openCommits({ repo: directory }).changed]).toEqual(["a"]);
    expect(existsSync(join(directory, "ran"))).toBe(false);
  });

  it("reads a bare repository, given a head", () => {
    const { directory, git, commit } = temporaryRepository({ "a.tf": "1" });
    commit({ "a.tf": "2" });
    const repo = temporaryFolder();
    git("clone", "--quiet", "--bare", directory, repo);
    expect(openCommits({ repo, base: "main~1", head: "main" }).head.grep(["2"], [".tf"])).toEqual(["a.tf"]);
    expect(() => openCommits({ repo })).toThrow("has no work tree");
  });

  it.each(["nope", "--all", "HEAD\nHEAD", "HEAD:a"])("refuses the base %j", (base) => {
    expect(() => openCommits({ repo: temporaryRepository({ a: "1" }).directory, base })).toThrow(/is not a commit/);
  });

  it("explains a missing repository, and missing git", () => {
    expect(() => openCommits({ repo: temporaryFolder() })).toThrow("not in a git repository");
    expect(() => openCommits({ repo: temporaryFolder(), env: { PATH: temporaryFolder() } })).toThrow(SetupError);
  });

  it.each(["t", "ignored"])("opens the directory %s within its repository", (name) => {
    const { directory } = temporaryRepository({ ".gitignore": "ignored", "t/a": "1", "ignored/a": "1", shared: "1" });
    const { tree, path } = openTree(join(directory, name));
    expect([path, tree.has(`${name}/a`), tree.has("shared")]).toEqual([name, true, true]);
  });
});

describe("recorded reads", () => {
  it.each([
    ["a file that was read", (tree) => tree.source("same.tf"), "same.tf", true],
    ["another file", (tree) => tree.source("same.tf"), "a/edited.tf", false],
    ["a file that was missing", (tree) => tree.has("new"), "new", true],
    ["a link's target", (tree) => tree.bytes("link.tf"), "a/edited.tf", true],
    ["a link on the way", (tree) => tree.bytes("folder/edited.tf"), "folder", true],
    ["a file below a directory that was searched", (tree) => tree.filesBelow("a"), "a/c/new", true],
    ["a file in a directory that was only listed", (tree) => tree.filesIn("a"), "a/edited.tf", false],
  ])("%s", (_name, read, changed, expected) => {
    const recording = recordReads(memoryTree(BASE));
    read(recording.tree);
    expect(recording.touches(new Set([changed]))).toBe(expected);
  });
});
