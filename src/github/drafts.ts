/** What a pull request's comments should say, before looking at what they do say. */

import { type CommentMode, splitComments } from "../report/comments.ts";
import type { FailOn } from "../report/gate.ts";
import { type MarkdownOptions, printComment, printFailure, printResolved, printSummary } from "../report/markdown.ts";
import { shorten } from "../report/plain.ts";
import type { Report, TemplateReport } from "../report/report.ts";

const LONGEST_REASON = 2_000;
/** No template's path is empty. */
export const SUMMARY_KEY = "";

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
  const { alone, folded } = splitComments(report, mode, failOn);

  const byKey = new Map<string, Draft>();
  for (const template of templates) {
    // One folder can be a template for two renderers.
    const key = byKey.has(keyOf(template)) ? keyOf(template, template.renderer) : keyOf(template);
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
    resolved: (key) => ({ create: false, print: () => printResolved(nameIn(key), options) }),
  };
}

/** Replaces every verdict, since none is known to hold for this commit. It adds no comment. */
export function draftFailure(reason: string): Drafts {
  const print = (): string => printFailure(shorten(reason, LONGEST_REASON));
  return { byKey: new Map(), resolved: () => ({ create: false, print }) };
}

/** The path, the renderer and the deployment, without the empty parts at the end. */
function keyOf({ path, deployment = "" }: TemplateReport, renderer = ""): string {
  return [path, renderer, deployment].join("\0").replace(/\0{1,2}$/, "");
}

export function pathIn(key: string): string {
  return key.split("\0")[0] ?? "";
}

function nameIn(key: string): string {
  const [path = "", , deployment] = key.split("\0");
  return deployment === undefined ? path : `${path} (${deployment})`;
}
