import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { rewritesOf } from "../../src/fix/work-tree.ts";
import { cli } from "../support/cli.ts";
import { exampleFiles } from "../support/github-origin.ts";
import { type Files, memoryTree, temporaryFolder, temporaryRepository } from "../support/repository.ts";
import { edit } from "./harness.ts";
import { BARE, MAIN, WORKSPACE } from "./workspace.ts";

const OTHER = "templates/other/main.tf";

function read(directory: string, files: Files) {
  return Object.fromEntries(Object.keys(files).map((path) => [path, readFileSync(join(directory, path), "utf8")]));
}

it.each([
  ["a git repository", (files: Files) => temporaryRepository(files).directory],
  ["a plain folder", temporaryFolder],
])("makes the right change to the six templates in %s", async (_, place) => {
  const directory = place(exampleFiles("base"));
  const { status, out } = await cli(directory, "fix");
  expect([status, out.split("\n").at(-2)]).toEqual([0, "Fixed 6 findings in 6 files. Looked at 6 templates."]);
  expect(read(directory, exampleFiles("right"))).toEqual(exampleFiles("right"));
  expect((await cli(directory, "fix")).out).toBe("Nothing to fix. Looked at 6 templates.\n");
});

it("makes the wrong change pass, with a diff that git applies", async () => {
  const { directory, write } = temporaryRepository(exampleFiles("base"));
  write(exampleFiles("wrong"));
  const { status, out } = await cli(directory, "fix --dry-run");
  expect(status).toBe(0);
  expect(read(directory, exampleFiles("wrong"))).toEqual(exampleFiles("wrong"));
  expect((await cli(directory, "check")).status).toBe(1);
  execFileSync("git", ["apply"], { cwd: directory, input: out });
  expect((await cli(directory, "check --fail-on warning")).status).toBe(0);
});

it("leaves a secret out of the diff's context, and says when git cannot apply the diff", async () => {
  const configMap = (labels: string, rest: string) =>
    `apiVersion: v1\nkind: ConfigMap\ndata: { a: hunter2 }\nmetadata:\n  labels:\n${labels}${rest}`;
  const dryRun = async (rest: string) => {
    const { directory, write } = temporaryRepository({ "a/a.yaml": configMap("    a: b\n", rest) });
    write({ "a/a.yaml": configMap("    a: 1.10\n", rest) });
    return { directory, ...(await cli(directory, "fix --dry-run")) };
  };
  const apart = await dryRun("  name: a\n  annotations: { b: hunter2 }\n");
  execFileSync("git", ["apply"], { cwd: apart.directory, input: apart.out });
  const adjacent = await dryRun("  annotations: { b: hunter2 }\n  name: a\n");
  expect([apart, adjacent].map(({ err }) => err.includes("masked"))).toEqual([false, true]);
  expect(apart.out + adjacent.out).not.toContain("hunter2");
});

it("keeps to the templates that changed, or to those that are named", async () => {
  const files = { [MAIN]: WORKSPACE, [OTHER]: BARE };
  const { directory, write } = temporaryRepository(files);
  write({ [MAIN]: `${WORKSPACE}# Edited.\n` });
  await cli(directory, "fix");
  expect(read(directory, files)).toEqual({ [MAIN]: expect.stringContaining("pod_labels"), [OTHER]: BARE });
  await cli(directory, "fix other --repo templates");
  expect(read(directory, files)[OTHER]).toContain("com.coder.resource");
});

it("compares with `--base`, and reads `--config`", async () => {
  const { directory, commit, write } = temporaryRepository({ [MAIN]: WORKSPACE });
  commit({ [MAIN]: edit(WORKSPACE, ['"home-$', '"disk-$']) });
  write({ "own.yml": "required-labels: []\n" });
  expect((await cli(directory, "fix --config own.yml")).out).toContain("Nothing to fix.");
  expect((await cli(directory, "fix --config own.yml --base HEAD~1")).out).toContain("Fixed data-loss");
});

it("leaves what is allowed", async () => {
  const { directory, write } = temporaryRepository({ [MAIN]: WORKSPACE });
  const head = { [MAIN]: edit(WORKSPACE, ['"home-$', '"disk-$']) };
  write(head);
  expect((await cli(directory, "fix --allow data-loss --allow required-labels")).status).toBe(0);
  expect(read(directory, head)).toEqual(head);
});

it("exits 1 while an error that the change brought is left", async () => {
  const { directory, write } = temporaryRepository({ [MAIN]: WORKSPACE });
  write({ [MAIN]: edit(WORKSPACE, ["= var.namespace", '= "${var.namespace}-new"']) });
  expect(await cli(directory, "fix")).toMatchObject({
    status: 1,
    out: expect.stringMatching(/What is left:.*error \[data-loss\]/s),
  });
  expect((await cli(directory, "fix --fail-on never")).status).toBe(0);
  const { verdict } = JSON.parse((await cli(directory, "fix --format json")).out);
  expect(verdict).toBe("failed");
});

it("keeps the line endings that git gave the checkout, the byte order mark, and the mode", async () => {
  const { directory, git } = temporaryRepository({
    [MAIN]: `\uFEFF${BARE.trimEnd()}`,
    ".gitattributes": "*.tf eol=crlf\n",
  });
  const location = join(directory, MAIN);
  rmSync(location);
  git("checkout", "--", MAIN);
  const { mode } = statSync(location);
  await cli(directory, "fix");
  const text = readFileSync(location, "utf8");
  expect(text).toMatch(/^\uFEFFterraform.*com\.coder\.resource.*\}$/s);
  expect(text).not.toMatch(/[^\r]\n/);
  expect(statSync(location).mode).toBe(mode);
});

it("leaves a file that is not UTF-8 as it is", async () => {
  const directory = temporaryFolder({ [MAIN]: "" });
  const bytes = Buffer.from(`# Größe\n${BARE}`, "latin1");
  writeFileSync(join(directory, MAIN), bytes);
  expect((await cli(directory, "fix")).out).toContain("Nothing to fix.");
  expect(readFileSync(join(directory, MAIN))).toEqual(bytes);
});

it("writes through no symbolic link", async () => {
  const outside = temporaryFolder({ "main.tf": BARE });
  const directory = temporaryFolder({
    "kept/main.txt": BARE,
    "inner/main.tf": { link: "../kept/main.txt" },
    "outer/main.tf": { link: join(outside, "main.tf") },
  });
  await cli(directory, "fix inner outer");
  expect(readFileSync(join(directory, "kept/main.txt"), "utf8")).toBe(BARE);
  expect(readFileSync(join(outside, "main.tf"), "utf8")).toBe(BARE);

  symlinkSync(outside, join(directory, "swapped"));
  const path = "swapped/main.tf";
  expect(() => rewritesOf(directory, memoryTree({ [path]: BARE }), new Map([[path, "\n"]]))).toThrow("symbolic link");
});

it("refuses a file that changed after it was checked", () => {
  const directory = temporaryFolder({ "main.tf": "b = 1\n" });
  const texts = new Map([["main.tf", "a = 1\nc = 1\n"]]);
  expect(() => rewritesOf(directory, memoryTree({ "main.tf": "a = 1\n" }), texts)).toThrow(
    "not the one that was checked",
  );
});
