import type { SourceRange } from "./source-range.ts";

/** Where a value was written, and the places it was computed from. Nodes are shared, so walks must skip repeats. */
export interface Origin {
  readonly range?: SourceRange;
  /** The definition that this node stands for, such as `local.labels`. */
  readonly name?: string;
  readonly from: readonly Origin[];
}
