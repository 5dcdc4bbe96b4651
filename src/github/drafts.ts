/** What a pull request's comments should say, before looking at what they do say. */
import { type FailOn, gateFails } from "../report/gate.ts";
import { type MarkdownOptions, printComment, printResolved, printSummary } from "../report/markdown.ts";
import type { Report, TemplateReport } from "../report/report.ts";

export const COMMENT_MODES = ["per-template", "summary", "failures", "off"] as const;
export type CommentMode = (typeof COMMENT_MODES)[number];

/** With more changed templates than this, the passing ones share a comment. */
const FOLD_PAST = 10;
/** Keeps a sweeping change well inside GitHub's limit of 80 writes a minute. The rest share a comment. */
const MOST_COMMENTS = 25;
/** No template's path is empty. */
const SUMMARY_KEY = "";

export interface Draft {
  /** Otherwise it only brings an earlier comment up to date, so that no old verdict is left standing. */
  readonly create: boolean;
  print(maxBytes: number): string;
}

export interface Drafts {
  readonly byKey: ReadonlyMap<string, Draft>;
  /** For an earlier comment about something that has left the change. */
  resolved(key: string): Draft;
}

export function draftComments(report: Report, mode: CommentMode, failOn: FailOn, options: MarkdownOptions): Drafts {
  const { templates } = report;
  const isFailure = (template: TemplateReport): boolean =>
    template.verdict !== "passed" || gateFails({ ...report, verdict: "passed", templates: [template] }, failOn);
  const everyOne = mode === "per-template" && templates.length <= FOLD_PAST;
  const due = everyOne ? templates : templates.filter(isFailure);
  const alone = new Set(mode === "summary" ? [] : due.slice(0, MOST_COMMENTS));
  const folded = (mode === "failures" ? due : templates).filter((template) => !alone.has(template));

  const byKey = new Map<string, Draft>();
  for (const template of templates) {
    // One folder can be a template for two renderers.
    const key = byKey.has(template.path) ? `${template.path}\0${template.renderer}` : template.path;
    const print = (maxBytes: number): string => printComment(template, report, { ...options, maxBytes });
    byKey.set(key, { create: alone.has(template), print });
  }
  const summarised = folded.length > 0 ? folded : templates;
  byKey.set(SUMMARY_KEY, {
    create: folded.length > 0,
    print: (maxBytes) => printSummary(summarised, report, { ...options, maxBytes }),
  });
  return {
    byKey,
    resolved: (key) => ({ create: false, print: () => printResolved(key.split("\0")[0] ?? "", options) }),
  };
}
