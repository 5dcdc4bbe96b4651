import type { SourceRange } from "../core/source-range.ts";
import type { Judgement } from "./finding.ts";

/** Proposes edits to head, the best first. It need not be right: a proposal is used only once it is verified. */
export type Fixer = (finding: Judgement) => Proposal[] | Promise<Proposal[]>;

export type Proposal = readonly Splice[];

/** Text to put in place of a range. Its lines end in `\n`; in HCL they need no indenting or aligning. */
export interface Splice {
  readonly range: SourceRange;
  readonly text: string;
}

export function insertAt({ file }: SourceRange, at: number, text: string): Splice {
  return { range: { file, start: at, end: at }, text };
}
