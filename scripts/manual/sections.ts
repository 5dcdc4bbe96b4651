/** The parts of the manual that are made from action.yml, the commands' options and the settings' schema. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import type { Command, Flag } from "../../src/cli/command.ts";
import { spellingOf } from "../../src/cli/help.ts";
import { allCommands } from "../../src/cli/run.ts";
import { type JsonSchema, settingsJsonSchema } from "./json-schema.ts";

type Entries = Record<string, { description: string; default?: string }>;

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PAGES = ["docs/action.md", "docs/cli.md", "docs/settings.md"];
const SECTION = /(<!-- generated: (.+?) -->\n).*?(?=<!-- end -->)/gs;

/** By path, what each file should hold. */
export async function generatedFiles(): Promise<Map<string, string>> {
  const commands = await allCommands();
  const pages = PAGES.map((path): [string, string] => [
    path,
    read(path).replace(SECTION, (_, start, name) => start + section(name, commands)),
  ]);
  return new Map([
    ...pages,
    ["docs/generated/settings.schema.json", `${JSON.stringify(settingsJsonSchema(), null, 2)}\n`],
  ]);
}

/** Any other name is a file to quote. */
function section(name: string, commands: readonly Command[]): string {
  const action: { inputs: Entries; outputs: Entries } = parse(read("action.yml"));
  switch (name) {
    case "options":
      return table(["Option", "Commands", "Meaning"], optionsOf(commands));
    case "inputs":
      return table(
        ["Input", "Default", "Meaning"],
        Object.entries(action.inputs).map(([key, input]) => [span(key), span(input.default), input.description]),
      );
    case "outputs":
      return table(
        ["Output", "Meaning"],
        Object.entries(action.outputs).map(([key, { description }]) => [span(key), description]),
      );
    case "settings":
      return table(["Key", "Meaning"], keysOf(settingsJsonSchema(), ""));
    default:
      return `\`\`\`yaml\n${read(name)}\`\`\`\n`;
  }
}

/** One row for each meaning of an option, with the commands that share it. */
function optionsOf(commands: readonly Command[]): string[][] {
  const uses = commands.flatMap(({ name, flags }) => flags.map((flag) => ({ command: name, flag })));
  const rows = new Map<string, { flag: Flag; users: string[] }>();
  for (const { command, flag } of uses.toSorted((a, b) => a.flag.name.localeCompare(b.flag.name, "en"))) {
    const key = `${spellingOf(flag)} ${flag.help}`;
    rows.set(key, { flag, users: [...(rows.get(key)?.users ?? []), command] });
  }
  return [...rows.values()].map(({ flag, users }) => [span(spellingOf(flag)), users.join(", "), flag.help]);
}

function keysOf(schema: JsonSchema, path: string): string[][] {
  const { description, properties = {}, additionalProperties, items, anyOf = [] } = schema;
  return [
    ...(description ? [[span(path), description]] : []),
    ...Object.entries(properties).flatMap(([key, inner]) => keysOf(inner, path ? `${path}.${key}` : key)),
    ...(additionalProperties ? keysOf(additionalProperties, `${path}.*`) : []),
    ...(items ? keysOf(items, `${path}[]`) : []),
    ...anyOf.flatMap((inner) => keysOf(inner, path)),
  ];
}

/** Laid out as the formatter would. */
function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const body = rows.map((cells) => cells.map((cell) => cell.replaceAll("|", "\\|")));
  const widths = header.map((_, at) => Math.max(...[header, ...body].map((cells) => cells[at]?.length ?? 0)));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |\n`;
  return [header, widths.map((width) => "-".repeat(width)), ...body].map(line).join("");
}

function span(text: string | undefined): string {
  return text ? `\`${text}\`` : "";
}

function read(path: string): string {
  return readFileSync(ROOT + path, "utf8");
}
