import { type ChangeOptions, checkChange } from "../flows/check-change.ts";
import { type FailOn, gateFails } from "../report/gate.ts";
import { plain } from "../report/plain.ts";
import type { Report } from "../report/report.ts";
import { printText } from "../report/text.ts";
import type { TreePair } from "../source/tree.ts";
import { CODER_URL_FLAG, chosenCensus, LIST_FLAG } from "./coder.ts";
import type { ExitCode, Flag, Invocation, Terminal } from "./command.ts";
import {
  ALLOW_FLAG,
  allowedRules,
  chosenFailOn,
  chosenFormat,
  clusterAt,
  FAIL_ON_FLAG,
  FORMAT_FLAG,
  type Format,
  printJson,
} from "./flags.ts";
import { CONFIG_FLAG, namedSettings } from "./settings.ts";

const PRINTERS: Record<Format, (report: Report, terminal: Terminal, failOn: FailOn) => string | Promise<string>> = {
  text: printText,
  json: printJson,
  markdown: async (report, _, failOn) => (await import("../report/comments.ts")).printComments(report, failOn),
  sarif: async (report) => (await import("../report/sarif.ts")).printSarif(report),
};

export const COMPARE_FLAGS: readonly Flag[] = [
  FORMAT_FLAG,
  FAIL_ON_FLAG,
  ALLOW_FLAG,
  CONFIG_FLAG,
  { name: "kubeconfig", value: "FILE", help: "Also read this cluster's selectors and CRDs, and dry-run head in it." },
  CODER_URL_FLAG,
  LIST_FLAG,
];

/** What `check` and `diff` do once they have their two sides. */
export async function compare(
  pair: TreePair,
  named: readonly string[],
  invocation: Invocation,
  terminal: Terminal,
): Promise<ExitCode> {
  return conclude(
    await checkChange(pair, await changeOptions(pair, named, invocation, terminal)),
    invocation,
    terminal,
  );
}

export async function changeOptions(
  pair: TreePair,
  named: readonly string[],
  invocation: Invocation,
  terminal: Terminal,
): Promise<ChangeOptions> {
  const kubeconfig = invocation.flags.get("kubeconfig");
  return {
    named,
    trusted: pair.base,
    settings: await namedSettings(invocation, terminal),
    allow: allowedRules(invocation),
    cluster: kubeconfig === undefined ? undefined : await clusterAt(kubeconfig, terminal),
    census: await chosenCensus(invocation, terminal),
    remark: (message) => terminal.err(`Note: ${plain(message)}\n`),
  };
}

/** Prints the report, and says whether the gate passes. */
export async function conclude(report: Report, invocation: Invocation, terminal: Terminal): Promise<ExitCode> {
  terminal.out(await PRINTERS[chosenFormat(invocation)](report, terminal, chosenFailOn(invocation)));
  return gateFails(report, chosenFailOn(invocation)) ? 1 : 0;
}
