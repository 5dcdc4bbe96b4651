/** The bundled CLI as a user gets it: installed by npm, outside the project, without a network. */
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { exampleFiles, GIT_ENV, PROJECT } from "../support/github-origin.ts";
import { temporaryFolder, temporaryRepository } from "../support/repository.ts";

let project: string;

beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "template-guard-"));
  const bundle = ["--import", "tsx", "scripts/bundle.ts", join(project, "dist"), "--only", "cli"];
  execFileSync(process.execPath, bundle, { cwd: PROJECT });
  for (const name of ["package.json", "package-lock.json", ".npmrc"]) cpSync(join(PROJECT, name), join(project, name));
}, 300_000);

afterAll(() => rmSync(project, { recursive: true }));

function npm(home: string, ...args: string[]): string {
  const env = { ...GIT_ENV, HOME: home, npm_config_offline: "true", npm_config_update_notifier: "false" };
  return execFileSync("npm", [...args, "--silent"], { cwd: home, env, encoding: "utf8" }).trim();
}

const SOURCES = {
  "npm pack": (home: string) => join(home, npm(home, "pack", project)),
  "a git URL"() {
    const { directory, commit } = temporaryRepository({});
    cpSync(project, directory, { recursive: true });
    commit();
    return `git+${pathToFileURL(directory)}`;
  },
};

test.each(Object.entries(SOURCES))(
  "installed from %s, it runs the main job",
  (_, source) => {
    const home = temporaryFolder();
    npm(home, "install", "--global", "--prefix", home, source(home));
    const { directory, write } = temporaryRepository(exampleFiles("base"));
    const run = (...args: string[]) =>
      spawnSync(join(home, "bin/template-guard"), args, { cwd: directory, env: GIT_ENV, encoding: "utf8" });

    write(exampleFiles("wrong"));
    expect(run("check")).toMatchObject({
      status: 1,
      stderr: "",
      stdout: expect.stringContaining("5 failed, 1 passed"),
    });
    write(exampleFiles("right"));
    expect(run("check")).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("6 passed") });
    // These are in files of their own, which the package must hold too.
    for (const line of ["--help", "init", "audit", "render templates/shell"]) {
      expect(run(...line.split(" ")).status, line).toBe(0);
    }
  },
  180_000,
);

test("a package made after a run leaves out the code that the run saved", () => {
  execFileSync(process.execPath, [join(project, "dist/cli/index.js"), "--version"]);
  expect(readdirSync(join(project, "dist/cli/.cache"))).toContainEqual(expect.stringMatching(/^main\.js/));
  const packed = npm(temporaryFolder(), "pack", project, "--dry-run", "--json");
  expect(packed).toContain("dist/cli/main.js");
  expect(packed).not.toContain(".cache");
});

test("the bundle holds no GitHub code, and its entry no YAML parser, cluster code or API table", () => {
  const folder = join(project, "dist/cli");
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  const holders = (text: string) =>
    readdirSync(folder).filter((name) => name.endsWith(".js") && read(name).includes(text));
  expect(holders("octokit")).toEqual([]);
  for (const text of ["class YAMLParseError", "--filename=-", "nominalConcurrencyShares"]) {
    expect(holders(text), text).not.toEqual([]);
    expect(holders(text), text).not.toContain("main.js");
  }
});
