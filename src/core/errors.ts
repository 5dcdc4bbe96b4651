import type { SourceRange } from "./source-range.ts";

/** The check itself cannot run (usage, settings, git, a missing tool): exit 2, with the message as one line. */
export class SetupError extends Error {}

/** A fault in one template's source. It fails that template and no other. */
export class SourceError extends Error {
  readonly range: SourceRange | undefined;

  constructor(message: string, range?: SourceRange) {
    super(message);
    this.range = range;
  }
}

/** Input went past a limit of this program, and need not be wrong. Terraform's `try` and `can` must not swallow this. */
export class LimitError extends SourceError {}
