import type { Report } from "../report/report.ts";
import type { Job } from "./job.ts";
import { saveReport } from "./saved-report.ts";

/** The runner drops a summary of more than 1 MiB. */
export const SUMMARY_BYTES = 1_000_000;

/** Writes the log, the report's files, the outputs and the job summary. */
export async function deliver(job: Job, report: Report, printed: { text: string; markdown: string }): Promise<void> {
  const { runner, workflow } = job;
  runner.log(printed.text);
  const { json, sarif } = saveReport(report, workflow.temporaryFolder);
  const failed = report.templates.filter(({ verdict }) => verdict === "failed").map(({ path }) => path);
  runner.output("verdict", report.verdict);
  runner.output("failed-templates", JSON.stringify([...new Set(failed)]));
  runner.output("report", json);
  runner.output("sarif", sarif);
  await summarize(job, printed.markdown);
}

export async function summarize({ runner }: Job, markdown: string): Promise<void> {
  await runner.summarize(markdown).catch((error: unknown) => runner.log(`Could not write the job summary: ${error}`));
}
