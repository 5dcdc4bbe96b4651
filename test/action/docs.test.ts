import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { generatedFiles } from "../../scripts/manual/sections.ts";
import { readInputs } from "../../src/action/inputs.ts";
import { allCommands } from "../../src/cli/run.ts";
import { PROJECT } from "../support/github-origin.ts";

const read = (path: string): string => readFileSync(join(PROJECT, path), "utf8");
const { inputs } = parse(read("action.yml"));

test.each([...(await generatedFiles())])("%s is what `npm run generate:manual` writes", (path, text) =>
  expect(read(path)).toBe(text),
);

test("the README's workflow is the one that the rigs run", () =>
  expect(read("README.md")).toContain(read("examples/workflows/template-guard.yml")));

test("the manual has the options of every command", async () => {
  const documented = [...read("docs/cli.md").matchAll(/generated: options of (\w+)/g)].map(([, name]) => name);
  expect(documented).toEqual((await allCommands()).map(({ name }) => name));
});

test("action.yml declares the inputs that are read, with the defaults that the code has", () => {
  // Secrets are read where they are used.
  const asked = new Set(["token", "remote-credentials", "coder-token"]);
  const declared = readInputs({ input: (name) => (asked.add(name) && inputs[name]?.default) || "" });
  expect(declared).toEqual(readInputs({ input: () => "" }));
  expect(asked).toEqual(new Set(Object.keys(inputs)));
});
