import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { generatedFiles } from "../../scripts/manual/sections.ts";
import { readInputs } from "../../src/action/inputs.ts";
import { allCommands } from "../../src/cli/run.ts";
import { PROJECT } from "../support/github-origin.ts";

const read = (path: string): string => readFileSync(join(PROJECT, path), "utf8");
const { inputs } = parse(read("action.yml"));
const PAGES = [".", "docs"]
  .flatMap((folder) => readdirSync(join(PROJECT, folder)).map((name) => join(folder, name)))
  .filter((path) => path.endsWith(".md"));

/** As GitHub derives them from headings. */
function anchorsIn(text: string): string[] {
  const headings = text.toLowerCase().match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) => heading.replace(/[^\w -]/g, "").replaceAll(" ", "-"));
}

test.each([...(await generatedFiles())])("%s is what `npm run generate:manual` writes", (path, text) =>
  expect(read(path)).toBe(text),
);

test("the README's workflow is the one that the rigs run", () =>
  expect(read("README.md")).toContain(read("examples/workflows/template-guard.yml")));

test("the manual lists every command", async () => {
  const documented = [...read("docs/cli.md").matchAll(/^\| `([a-z][^`]*)`/gm)].map(([, usage]) => usage);
  expect(documented).toEqual((await allCommands()).map(({ name, operands }) => [name, ...operands].join(" ")));
});

test.each(PAGES)("the links in %s lead to a file, and to a heading in it", (page) => {
  const isBroken = (link: string): boolean => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(PROJECT, target)) || (anchor !== undefined && !anchorsIn(read(target)).includes(anchor));
  };
  expect((read(page).match(/(?<=\]\()(?!https:)[^)]+/g) ?? []).filter(isBroken)).toEqual([]);
});

test("action.yml declares the inputs that are read, with the defaults that the code has", () => {
  // Secrets are read where they are used.
  const asked = new Set(["token", "remote-credentials", "coder-token"]);
  const declared = readInputs({ input: (name) => (asked.add(name) && inputs[name]?.default) || "" });
  expect(declared).toEqual(readInputs({ input: () => "" }));
  expect(asked).toEqual(new Set(Object.keys(inputs)));
});
