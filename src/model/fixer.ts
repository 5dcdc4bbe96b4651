import type { RuleId } from "../core/rule-ids.ts";
import type { SourceRange } from "../core/source-range.ts";
import type { Judgement } from "./finding.ts";

/** Proposes edits to head. It need not be right: a proposal is used only once it is verified. */
export interface Fixer {
  readonly rules: readonly RuleId[];
  /** The best proposal first. */
  propose(finding: Judgement): Proposal[] | Promise<Proposal[]>;
}

export type Proposal = readonly Splice[];

/** Text to put in place of a range. Its lines end in `\n`; in HCL they need no indenting or aligning. */
export interface Splice {
  readonly range: SourceRange;
  readonly text: string;
}

export function insertAt({ file }: SourceRange, at: number, text: string): Splice {
  return { range: { file, start: at, end: at }, text };
}
