import type { Command, Flag } from "./command.ts";

const PURPOSE = "Tells you what a template change does to the Kubernetes objects that are already running.";
const EXIT_CODES = "Exit status: 0 the gate passes, 1 it fails, 2 the check could not run.";

export function usageOf({ name, operands }: Command): string {
  return ["template-guard", name, ...operands, "[options]"].join(" ");
}

export function spellingOf({ name, value = [] }: Flag): string {
  return `--${name} ${[value].flat().join("|")}`.trimEnd();
}

export function overallHelp(commands: readonly Command[]): string {
  return paragraphs(
    PURPOSE,
    "Usage: template-guard COMMAND [options]",
    table(
      "Commands",
      commands.map(({ name, operands, summary }) => [[name, ...operands].join(" "), summary]),
    ),
    table("Options", [
      ["-h, --help", "Show this help, or after a command, its options"],
      ["-v, --version", "Show the version"],
    ]),
    examples(commands.flatMap((command) => command.examples.slice(0, 1))),
    EXIT_CODES,
  );
}

export function commandHelp(command: Command): string {
  return paragraphs(
    `${command.summary}.`,
    `Usage: ${usageOf(command)}`,
    `Options:\n${command.flags.map((flag) => `  ${spellingOf(flag)}\n      ${flag.help}`).join("\n")}`,
    examples(command.examples),
    EXIT_CODES,
  );
}

function examples(list: Command["examples"]): string {
  return `Examples:\n${list.map(([args, meaning]) => `  # ${meaning}\n  template-guard ${args}`).join("\n\n")}`;
}

function table(title: string, rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return `${title}:\n${rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n")}`;
}

function paragraphs(...texts: string[]): string {
  return `${texts.join("\n\n")}\n`;
}
