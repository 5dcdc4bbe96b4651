import { type AuditOptions, audit } from "../../flows/audit.ts";
import { type AuditReport, auditFails } from "../../report/audit.ts";
import { printAuditMarkdown, printAuditText } from "../../report/audit-printers.ts";
import { plain } from "../../report/plain.ts";
import { printSarif } from "../../report/sarif.ts";
import { CODER_URL_FLAG, chosenCensus, LIST_FLAG } from "../coder.ts";
import type { Command, Terminal } from "../command.ts";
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
} from "../flags.ts";
import { STANDING_FLAGS, standingTree } from "../open-template.ts";
import { CONFIG_FLAG, chosenSettings } from "../settings.ts";

const PROGRESS_MILLISECONDS = 1_000;

const PRINTERS: Record<Format, (report: AuditReport, terminal: Terminal) => string> = {
  text: printAuditText,
  json: printJson,
  markdown: (report) => printAuditMarkdown(report),
  sarif: (report) => printSarif(report),
};

export const auditCommand: Command = {
  name: "audit",
  summary: "List every template as it stands: its pods' labels, what selects them, its hazards",
  operands: [],
  flags: [
    { name: "selector", value: "SELECTOR", help: "As `kubectl -l` takes it. Exit 1 if it misses any template's pods." },
    ...STANDING_FLAGS,
    FORMAT_FLAG,
    { ...FAIL_ON_FLAG, help: "The mildest result that exits 1. Hazards count only with `warning`. Default: error." },
    ALLOW_FLAG,
    CONFIG_FLAG,
    { name: "kubeconfig", value: "FILE", help: "Also read this cluster's selectors and CRDs." },
    {
      ...CODER_URL_FLAG,
      help: "Also list what an update would do to this Coder server's workspaces. The token is read from CODER_SESSION_TOKEN.",
    },
    LIST_FLAG,
  ],
  examples: [
    ["audit --selector com.coder.resource=true", "Ask which workspaces a policy would miss"],
    ["audit --format markdown", "Make a table of the whole fleet"],
  ],
  async run(invocation, terminal) {
    const { flags } = invocation;
    const { tree } = standingTree(invocation, terminal);
    const report = await audit(tree, {
      settings: await chosenSettings(tree, invocation, terminal),
      selector: flags.get("selector"),
      allow: allowedRules(invocation),
      cluster: flags.has("kubeconfig") ? await clusterAt(flags.get("kubeconfig"), terminal) : undefined,
      census: await chosenCensus(invocation, terminal),
      onProgress: progressOn(terminal.err),
    });
    terminal.out(PRINTERS[chosenFormat(invocation)](report, terminal));
    return auditFails(report, chosenFailOn(invocation)) ? 1 : 0;
  },
};

/** A line a second at most, so a short run says nothing. */
export function progressOn(write: Terminal["err"], now = Date.now): NonNullable<AuditOptions["onProgress"]> {
  let last = now();
  return ({ done, total, path }) => {
    if (now() - last < PROGRESS_MILLISECONDS) return;
    last = now();
    write(`Audited ${done} of ${total} templates (${plain(path)})\n`);
  };
}
