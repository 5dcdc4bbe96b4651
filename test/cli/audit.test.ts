import { join } from "node:path";
import { expect, test } from "vitest";
import { progressOn } from "../../src/cli/commands/audit.ts";
import { cli } from "../support/cli.ts";
import { exampleFiles, PROJECT } from "../support/github-origin.ts";
import { temporaryFolder, temporaryRepository } from "../support/repository.ts";

const ASK = "audit --selector com.coder.resource=true";

test.each(["text", "json", "markdown", "sarif"])("as %s, a selector's misses are named and exit 1", async (format) => {
  const { status, out } = await cli(PROJECT, `${ASK} --repo examples/six-templates/base --format ${format}`);
  expect(status).toBe(1);
  for (const name of ["devbox", "shell"]) expect(out).toContain(`templates/${name}`);
  expect(out).not.toContain("six-templates");
});

test("it reads the whole work tree from any folder in it, or a commit of a bare repository", async () => {
  const { directory, write, git } = temporaryRepository(exampleFiles("base"));
  write(exampleFiles("right"));
  const here = await cli(join(directory, "templates/shell"), `${ASK} --format json`);
  expect([here.status, JSON.parse(here.out).templates.length]).toEqual([0, 6]);
  const bare = temporaryFolder();
  git("clone", "--quiet", "--bare", ".", bare);
  expect((await cli(bare, `${ASK} --head main`)).status).toBe(1);
  expect((await cli(bare, `${ASK} --head main --fail-on never`)).status).toBe(0);
  expect(await cli(bare, "audit")).toMatchObject({ status: 2, err: expect.stringContaining("--head") });
});

test("a bad selector exits 2", async () => {
  const result = await cli(temporaryFolder(), "audit --selector a==b==c");
  expect(result).toMatchObject({ status: 2, out: "", err: expect.stringContaining("is not valid") });
});

test("progress is a line a second at most", () => {
  const lines = [];
  let now = 0;
  const report = progressOn(
    (line) => lines.push(line),
    () => now,
  );
  for (let done = 1; done <= 7; done++) {
    now += 400;
    report({ done, total: 7, path: "t" });
  }
  expect(lines).toEqual(["Audited 3 of 7 templates (t)\n", "Audited 6 of 7 templates (t)\n"]);
});
