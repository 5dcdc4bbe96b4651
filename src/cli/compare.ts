import { check } from "../check.ts";
import { SETTINGS_FILES } from "../config/load.ts";
import { FAIL_ON, gateFails } from "../report/gate.ts";
import { printMarkdown } from "../report/markdown.ts";
import type { Report } from "../report/report.ts";
import { printText } from "../report/text.ts";
import type { TreePair } from "../source/tree.ts";
import type { ExitCode, Flag, Invocation, Terminal } from "./command.ts";
import { CONFIG_FLAG, chosenSettings } from "./settings.ts";

const PRINTERS = {
  text: printText,
  json: (report) => `${JSON.stringify(report, null, 2)}\n`,
  markdown: (report) => printMarkdown(report),
} satisfies Record<string, (report: Report, terminal: Terminal) => string>;

export const COMPARE_FLAGS: readonly Flag[] = [
  { name: "format", value: Object.keys(PRINTERS), help: "How to print the report. Default: text." },
  { name: "fail-on", value: FAIL_ON, help: "The mildest result that fails the gate. Default: error." },
  CONFIG_FLAG,
];

/** What `check` and `diff` do once they have their two sides. */
export async function compare(
  pair: TreePair,
  named: readonly string[],
  invocation: Invocation,
  terminal: Terminal,
): Promise<ExitCode> {
  const { flags } = invocation;
  const settings = await chosenSettings(pair.base, invocation, terminal);
  const edited = SETTINGS_FILES.find((path) => pair.changed.has(path));
  if (edited && !flags.has(CONFIG_FLAG.name)) {
    terminal.err(`Note: settings come from the base, so the edit to ${edited} does not apply. Try it with --config.\n`);
  }
  const report = await check(pair, { settings, named });
  const format = (flags.get("format") ?? "text") as keyof typeof PRINTERS;
  terminal.out(PRINTERS[format](report, terminal));
  return gateFails(report, FAIL_ON.find((level) => level === flags.get("fail-on")) ?? "error") ? 1 : 0;
}
