import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseSettings } from "../../src/config/load.ts";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { cli } from "../support/cli.ts";
import { PROJECT } from "../support/github-origin.ts";
import { temporaryFolder, temporaryRepository } from "../support/repository.ts";

const [WORKFLOW, SETTINGS] = [".github/workflows/template-guard.yml", ".github/template-guard.yml"];
const read = (...path) => readFileSync(join(...path), "utf8");

test("init writes the manual's workflow and the default settings at the repository's root", async () => {
  const { directory } = temporaryRepository({ "deep/file": "" });
  expect(await cli(join(directory, "deep"), "init")).toMatchObject({
    status: 0,
    out: expect.stringContaining("OWNER"),
  });
  expect(read(directory, WORKFLOW)).toBe(read(PROJECT, "examples/workflows/template-guard.yml"));
  const text = read(directory, SETTINGS);
  expect(await parseSettings({ path: SETTINGS, text })).toEqual(DEFAULT_SETTINGS);
  const uncommented = await parseSettings({ path: SETTINGS, text: text.replace(/^# (?!yaml-)/gm, "") });
  expect([uncommented.waivers.length, uncommented.policies.length]).toEqual([1, 1]);
});

test("init keeps what is there, under either spelling", async () => {
  const directory = temporaryFolder({ ".github/template-guard.yaml": "" });
  expect((await cli(directory, "init --action acme/guard@v2")).out).toContain("Kept .github/template-guard.yaml");
  expect((await cli(directory, "init")).out).not.toContain("Wrote");
  expect(read(directory, WORKFLOW)).toContain("uses: acme/guard@v2\n");
  expect(() => read(directory, SETTINGS)).toThrow();
});

test.each([
  ["init --action acme", {}, "takes OWNER/REPO@REF"],
  ["init", { ".github": "a file" }, "cannot be written"],
])("%s in %j exits 2", async (line, files, message) =>
  expect(await cli(temporaryFolder(files), line)).toMatchObject({ status: 2, err: expect.stringContaining(message) }),
);
