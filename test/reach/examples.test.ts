import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { cli } from "../support/cli.ts";

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const PAGES = ["README.md", "docs/reach.md"].map((page) => readFileSync(`${PROJECT}/${page}`, "utf8")).join("");

test.each([
  ["diff examples/reach/base examples/reach/wrong", 1],
  ["diff examples/vcluster/base examples/vcluster/head", 0],
  ["audit --repo examples/six-templates/base --selector com.coder.resource=true", 1],
])("the manual shows what `%s` prints", async (command, exit) => {
  const { status, out } = await cli(PROJECT, command);
  const shown = PAGES.split(`$ template-guard ${command}\n`)[1]?.split("```")[0] ?? "missing";
  expect(status).toBe(exit);
  for (const part of shown.split(/^…\n/m)) expect(out).toContain(part);
});

test("the right side of the example passes in silence", async () => {
  const { out } = await cli(PROJECT, "diff examples/reach/base examples/reach/right --format json");
  expect(JSON.parse(out)).toMatchObject({ verdict: "passed", templates: [{ findings: [] }], reach: [] });
});
