import type { SourceFile, SourceRange } from "../core/source-range.ts";
import type { FunctionTable } from "./functions/table.ts";
import type { Value } from "./value.ts";

/** A free name and the attribute names written directly after it: `data.coder_workspace.me.id`. */
export interface Reference {
  readonly names: readonly [string, ...string[]];
  readonly range: SourceRange;
}

/** The files that `file`, `templatefile` and their kin may see. Paths are as the expression gave them. */
export interface Files {
  /** Undefined when there is no such file. Throws a `SourceError` for a path outside the repository. */
  bytes(path: string): Uint8Array | undefined;
  source(path: string): SourceFile | undefined;
  /** Every file below a directory, relative to it. */
  below(directory: string): readonly string[];
}

/** What an expression is evaluated against. */
export interface Scope {
  /** The value of a reference's first `used` names; the evaluator applies the rest. Throws a `SourceError` if undeclared. */
  resolve(reference: Reference): { readonly value: Value; readonly used: number };
  readonly functions: FunctionTable;
  readonly files: Files;
  /** Shared by every scope of one evaluation, and counted down by the evaluator. */
  readonly budget: Budget;
  /** Tells the results of impure functions, such as `uuid()` and `timestamp()`, in one build from another's. */
  readonly build: string;
}

/** What one evaluation of a template may still spend. */
export interface Budget {
  steps: number;
  /** How many expressions were evaluated. */
  expressions?: number;
  /** The steps that were added for reading files. */
  granted?: number;
  /** The steps that were paid for decoding documents whose result was already known. They took no time. */
  reused?: number;
}
