import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readInputs } from "../../src/action/inputs.ts";
import { PROJECT } from "../support/github-origin.ts";

type Entries = Record<string, { description: string; default?: string }>;

const read = (path: string): string => readFileSync(join(PROJECT, path), "utf8");
const { inputs, outputs }: { inputs: Entries; outputs: Entries } = parse(read("action.yml"));

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}

function generate(name: string): string {
  if (name === "inputs") {
    const rows = Object.entries(inputs).map(([input, { description, default: usual }]) => [
      `\`${input}\``,
      usual ? `\`${usual}\`` : "",
      description,
    ]);
    return table(["Input", "Default", "Meaning"], rows);
  }
  if (name !== "outputs") return `\`\`\`yaml\n${read(name)}\`\`\`\n`;
  const rows = Object.entries(outputs).map(([output, { description }]) => [`\`${output}\``, description]);
  return table(["Output", "Meaning"], rows);
}

test("the manual's tables and workflows are those of action.yml and the examples", async () => {
  const section = /(<!-- generated: (\S+) -->\n).*?(?=<!-- end -->)/gs;
  const page = read("docs/action.md").replace(section, (_, start, name) => start + generate(name));
  expect(page).toContain(generate("inputs"));
  await expect(page).toMatchFileSnapshot(join(PROJECT, "docs/action.md"));
});

test("action.yml declares the inputs that are read, with the defaults that the code has", () => {
  const asked = new Set(["token"]);
  const declared = readInputs({ input: (name) => (asked.add(name) && inputs[name]?.default) || "" });
  expect(declared).toEqual(readInputs({ input: () => "" }));
  expect(asked).toEqual(new Set(Object.keys(inputs)));
});
