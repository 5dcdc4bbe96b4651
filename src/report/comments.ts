/** Which templates of a report get a comment of their own, and which share one. */
import { type FailOn, gateFails, WORST_FIRST } from "./gate.ts";
import { printComment, printMarkdown, printSummary } from "./markdown.ts";
import type { Report, TemplateReport } from "./report.ts";

export const COMMENT_MODES = ["per-template", "summary", "failures", "off"] as const;
export type CommentMode = (typeof COMMENT_MODES)[number];

/** With more changed templates than this, the passing ones share a comment. */
const FOLD_PAST = 10;
/** Keeps a sweeping change well inside GitHub's limit of 80 writes a minute. The rest share a comment. */
export const MOST_COMMENTS = 25;

export function splitComments(
  report: Report,
  mode: CommentMode,
  failOn: FailOn,
): { alone: ReadonlySet<TemplateReport>; folded: TemplateReport[] } {
  const { templates } = report;
  const isFailure = (template: TemplateReport): boolean =>
    template.verdict !== "passed" || gateFails({ ...report, verdict: "passed", templates: [template] }, failOn);
  const everyOne = mode === "per-template" && templates.length <= FOLD_PAST;
  const due = everyOne ? templates : templates.filter(isFailure);
  const worstFirst = WORST_FIRST.flatMap((verdict) => due.filter((template) => template.verdict === verdict));
  const alone = new Set(mode === "summary" ? [] : worstFirst.slice(0, MOST_COMMENTS));
  const folded = (mode === "failures" ? due : templates).filter((template) => !alone.has(template));
  return { alone, folded };
}

/** The comments that a pull request gets by default, one after the other. */
export function printComments(report: Report, failOn: FailOn): string {
  if (report.templates.length === 0) return printMarkdown(report);
  const { alone, folded } = splitComments(report, "per-template", failOn);
  const options = { offerLabels: true };
  return [
    ...report.templates.filter((each) => alone.has(each)).map((each) => printComment(each, report, options)),
    ...(folded.length > 0 ? [printSummary(folded, report, options)] : []),
  ].join("\n");
}
