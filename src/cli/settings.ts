import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadSettings, parseSettings, SETTINGS_FILES } from "../config/load.ts";
import type { Settings } from "../config/settings.ts";
import { SetupError } from "../core/errors.ts";
import { code } from "../core/wording.ts";
import type { Tree } from "../source/tree.ts";
import type { Flag, Invocation, Terminal } from "./command.ts";

export const CONFIG_FLAG: Flag = {
  name: "config",
  value: "FILE",
  help: `A settings file on disk, to use in place of ${SETTINGS_FILES[0]}.`,
};

/** The file that `--config` names, or else the tree's own. */
export async function chosenSettings(tree: Tree, invocation: Invocation, terminal: Terminal): Promise<Settings> {
  return (await namedSettings(invocation, terminal)) ?? loadSettings(tree);
}

export async function namedSettings({ flags }: Invocation, { cwd }: Terminal): Promise<Settings | undefined> {
  const path = flags.get(CONFIG_FLAG.name);
  return path === undefined ? undefined : parseSettings({ path, text: readText(cwd, path) });
}

function readText(cwd: string, path: string): string {
  try {
    return new TextDecoder().decode(readFileSync(resolve(cwd, path)));
  } catch (error) {
    throw new SetupError(`The settings file ${code(path)} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}
