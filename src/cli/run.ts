import { SetupError } from "../core/errors.ts";
import { didYouMean } from "../core/suggest.ts";
import { code } from "../core/wording.ts";
import { plain } from "../report/plain.ts";
import { parseInvocation } from "./arguments.ts";
import { withoutSharedToken } from "./coder.ts";
import type { Command, ExitCode, Terminal } from "./command.ts";
import { checkCommand } from "./commands/check.ts";
import { diffCommand } from "./commands/diff.ts";
import { commandHelp, overallHelp } from "./help.ts";
import { prepareFetching } from "./remote.ts";

const VERSION = "1.0.0";

/** The others are loaded only when asked for, so that `check` starts fast. */
const COMMANDS = new Map<string, () => Command | Promise<Command>>([
  ["check", () => checkCommand],
  ["diff", () => diffCommand],
  ["render", async () => (await import("./commands/render.ts")).renderCommand],
  ["audit", async () => (await import("./commands/audit.ts")).auditCommand],
  ["fix", async () => (await import("./commands/fix.ts")).fixCommand],
  ["drift", async () => (await import("./commands/drift.ts")).driftCommand],
  ["trial", async () => (await import("./commands/trial.ts")).trialCommand],
  ["init", async () => (await import("./commands/init.ts")).initCommand],
]);

export function allCommands(): Promise<Command[]> {
  return Promise.all([...COMMANDS.values()].map((load) => load()));
}

/** Never throws: a crash must not look like exit 1, a failed gate. */
export async function run(args: readonly string[], terminal: Terminal): Promise<ExitCode | 2> {
  try {
    prepareFetching(terminal);
    return await dispatch(args, withoutSharedToken(terminal));
  } catch (error) {
    if (error instanceof SetupError) terminal.err(`template-guard: ${plain(error.message)}\n`);
    else terminal.err(`template-guard: Internal error; please report it. ${(error as Error)?.stack ?? error}\n`);
    return 2;
  }
}

async function dispatch(args: readonly string[], terminal: Terminal): Promise<ExitCode> {
  const [name, ...rest] = args[0] === "help" ? [...args.slice(1), "--help"] : args;
  const command = await COMMANDS.get(name ?? "")?.();
  const asks = (...spellings: string[]): boolean => [name, ...rest].some((arg) => arg && spellings.includes(arg));
  if (asks("--help", "-h")) terminal.out(command ? commandHelp(command) : overallHelp(await allCommands()));
  else if (asks("--version", "-v")) terminal.out(`${VERSION}\n`);
  else if (command) return command.run(parseInvocation(command, rest), terminal);
  else throw unknownCommand(name);
  return 0;
}

function unknownCommand(given: string | undefined): SetupError {
  const names = [...COMMANDS.keys()];
  const advice = ` Start with one of ${names.map(code).join(", ")}, or see \`template-guard --help\`.`;
  if (given === undefined) return new SetupError(`No command was given.${advice}`);
  return new SetupError(`There is no command ${code(given)}.${didYouMean(given, names) || advice}`);
}
