/** Changes that put labels where they do harm, in many spellings. Not aligned: a test that cares formats them first. */
import fc from "fast-check";
import { edit } from "./harness.ts";
import { LOCALS, WORKSPACE } from "./workspace.ts";

const OLD = ['app = "dev"', '"example.com/tier" = "a#b" == "" ? "x" : "y"', "id: data.coder_workspace.me.id"];
const NEW = [
  'team = "a"',
  '"com.coder.workspace.name" = data.coder_workspace.me.name',
  '"example.com/a-rather-long-key" = "v-${lower("A")}"',
  'zone = coalesce(\n"a",\n"b",\n)',
  "note = trimspace(<<-TEXT\n  x\nTEXT\n)",
  "email = data.coder_workspace_owner.me.email",
];

const STYLES = {
  lines: (entries: string[]) => `{\n${entries.join("\n")}\n}`,
  commas: (entries: string[]) => `{\n${entries.map((each) => `${each},\n`).join("")}}`,
  spaced: (entries: string[]) => `{\n${entries.join("\n\n")}\n}`,
  remarks: (entries: string[]) => `{\n${entries.map((each) => `${each} # ${each.length} = {ü\n`).join("")}}`,
  headed: (entries: string[]) => `{ // labels\n${entries.map((each) => `/* ${each.length} */\n${each}\n`).join("")}}`,
  inline: (entries: string[]) => `{ ${entries.join(", ")} }`,
};

type Write = (entries: string[]) => string;

/** How head's map is written, given the old entries and the new. */
const SHAPES = {
  appended: (write: Write, old: string[], added: string[]) => write([...old, ...added]),
  prepended: (write: Write, old: string[], added: string[]) => write([...added, ...old]),
  merged: (write: Write, old: string[], added: string[]) => `merge(${write(old)}, ${write(added)})`,
  mergedOverLines: (write: Write, old: string[], added: string[]) => `merge(\n${write(added)},\n${write(old)},\n)`,
};

const PLACES = {
  local: (map: string) =>
    edit(WORKSPACE, [LOCALS, `\nlocals {\nshort = 1 # one\nlabels = ${map}\nrather_long_name = 2\n}\n`]),
  alias: (map: string) => edit(WORKSPACE, [LOCALS, `\nlocals {\nlabels = local.common\ncommon = ${map}\n}\n`]),
  inline: (map: string) => edit(WORKSPACE, [LOCALS, ""], ["local.labels", map]),
};

const oneOf = <T>(table: Record<string, T>) => fc.constantFrom(...Object.values(table));

export const harmfulChanges = fc
  .record({
    old: fc.shuffledSubarray(OLD, { minLength: 1 }),
    added: fc.shuffledSubarray(NEW, { minLength: 1, maxLength: 4 }),
    write: oneOf(STYLES),
    shape: oneOf(SHAPES),
    place: oneOf(PLACES),
  })
  .map(({ old, added, write, shape, place }) => ({ base: place(write(old)), head: place(shape(write, old, added)) }));
