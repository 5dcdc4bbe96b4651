import { loadSettings } from "../config/load.ts";
import { audit } from "../flows/audit.ts";
import { auditFails } from "../report/audit.ts";
import { printAuditMarkdown, printAuditText } from "../report/audit-printers.ts";
import { annotationsOf } from "./annotations.ts";
import { withCluster } from "./cluster.ts";
import { censusOf } from "./coder.ts";
import type { Inputs } from "./inputs.ts";
import { type Job, openCheckout } from "./job.ts";
import { deliver, SUMMARY_BYTES } from "./results.ts";
import { openSides } from "./sides.ts";

const PROGRESS_EVERY = 25;

/** Audits the checked-out commit, under its own settings. Returns the step's exit code. */
export async function auditCheckout(job: Job, inputs: Inputs): Promise<number> {
  const { runner } = job;
  const checkout = openCheckout(job, inputs.path);
  const head = checkout.require("HEAD");
  const tree = openSides(checkout, { base: head, head }).pair.head;
  const settings = await loadSettings(tree, inputs.config);
  const onProgress = ({ done, total }: { done: number; total: number }): void => {
    if (done % PROGRESS_EVERY === 0) runner.log(`Audited ${done} of ${total} templates.`);
  };
  const census = await censusOf(job, inputs);
  const report = await withCluster(job, inputs.kubeconfig, (cluster) =>
    audit(tree, { settings, selector: inputs.selector, cluster, census, onProgress }),
  );
  const markdown = printAuditMarkdown(report, { maxBytes: SUMMARY_BYTES });
  await deliver(job, report, { text: printAuditText(report, { color: false }), markdown });
  for (const annotation of annotationsOf(report)) runner.annotate(annotation);
  if (!auditFails(report, inputs.failOn)) return 0;
  runner.annotate({ level: "error", message: "The audit failed. See the job summary." });
  return 1;
}
