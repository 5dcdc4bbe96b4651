/** The compiled code that the CLI keeps between runs must never change what a run does. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PROJECT } from "../support/github-origin.ts";
import { temporaryFolder, writeFiles } from "../support/repository.ts";

const MAIN = `
  const word = process.env.OTHER ? require("./other.js").word : "one";
  require("node:fs").writeSync(1, word);`;

function program(more = {}) {
  const folder = temporaryFolder({ "main.js": MAIN, "other.js": 'exports.word = "other";', ...more });
  const script = `
    import { runWithCodeCache } from "./src/cli/code-cache.ts";
    runWithCodeCache(${JSON.stringify(folder)}, "main.js");`;
  const args = ["--import", "tsx", "--input-type=module", "--eval", script];
  const cache = join(folder, ".cache");
  return {
    folder,
    run: (env = {}) => execFileSync(process.execPath, args, { cwd: PROJECT, env, encoding: "utf8" }),
    cacheOf: (name) =>
      join(
        cache,
        readdirSync(cache).find((each) => each.startsWith(name)),
      ),
  };
}

/** Runs the program, and tells whether it saved this file again. */
function savesAgain(file, run) {
  utimesSync(file, 0, 0);
  run();
  return statSync(file).mtimeMs > 0;
}

test("the code is saved once, and again when a run needs another file", () => {
  const { run, cacheOf } = program();
  const runOther = () => expect(run({ OTHER: "1" })).toBe("other");
  expect(run()).toBe("one");
  expect(savesAgain(cacheOf("main.js"), () => expect(run()).toBe("one"))).toBe(false);
  expect(savesAgain(cacheOf("main.js"), runOther)).toBe(true);
  expect(savesAgain(cacheOf("other.js"), runOther)).toBe(false);
});

test("an upgrade that keeps a file's length does not run the old code", () => {
  const { folder, run } = program();
  expect(run()).toBe("one");
  writeFiles(folder, { "main.js": MAIN.replace('"one"', '"two"') });
  expect(run()).toBe("two");
});

test.each([
  ["empty", () => ""],
  ["cut short", (bytes) => bytes.subarray(0, bytes.length / 2)],
  ["altered", (bytes) => Buffer.from(bytes.toString("latin1").replace("one", "bad"), "latin1")],
])("saved code that is %s is replaced", (_, damage) => {
  const { run, cacheOf } = program();
  run();
  const file = cacheOf("main.js");
  writeFileSync(file, damage(readFileSync(file)));
  expect(savesAgain(file, () => expect(run()).toBe("one"))).toBe(true);
  expect(savesAgain(file, run)).toBe(false);
});

test("the program runs where nothing can be saved", () => {
  expect(program({ ".cache": "A file, since root may write to any folder." }).run()).toBe("one");
});
