import { LimitError, SourceError } from "../../core/errors.ts";
import { type SourceRange, startOfFile } from "../../core/source-range.ts";
import { withoutLiteralsOf } from "../../model/masking/tool-errors.ts";
import type { Problem } from "../../model/resource.ts";
import { UnreadableError } from "../../source/store.ts";

interface Context {
  /** Where to point when the error does not say. */
  readonly range?: SourceRange;
  readonly path?: string;
  /** What failed could have changed any value, as an override file or a tfvars file can. */
  readonly spoilsAll?: boolean;
}

/** Gathers errors in the source, so that one of them does not hide the rest. */
export class Faults {
  spoiled = false;
  /** A file was not at hand or a limit was passed, so the source need not be broken. */
  isUnread = false;
  private readonly found = new Map<string, Problem>();

  /** A message may quote the token at fault, and that may be a value that has lost its quotes. */
  get problems(): Problem[] {
    return [...this.found.values()].map((problem) =>
      problem.range ? { ...problem, message: withoutLiteralsOf(problem.range.file, problem.message) } : problem,
    );
  }

  add(error: SourceError, { range, path, spoilsAll }: Context = {}): void {
    const place = error.range ?? range ?? (path === undefined ? undefined : startOfFile({ path, text: "" }));
    const key = error.range ? `${error.range.file.path}:${error.range.start}` : error.message;
    const advice = error instanceof UnreadableError && { remedy: error.remedy };
    if (!this.found.has(key)) this.found.set(key, { type: "error", message: error.message, ...advice, range: place });
    if (error instanceof LimitError) this.isUnread = true;
    if (spoilsAll) this.spoiled = true;
  }

  attempt<T>(work: () => T, context?: Context): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      this.add(error, context);
      return undefined;
    }
  }
}

/** For work whose failure is reported elsewhere, or does not matter. */
export function quietly<T>(work: () => T): T | undefined {
  return new Faults().attempt(work);
}

/** Gives a place to errors that come without one. */
export function at<T>(range: SourceRange, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof SourceError) || error.range || error.constructor !== SourceError) throw error;
    throw new SourceError(error.message, range);
  }
}
