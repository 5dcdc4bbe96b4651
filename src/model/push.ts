import type { SourceRange } from "../core/source-range.ts";

/** A reason why Coder, its provider or Terraform would not take a template that is pushed. */
export interface PushRefusal {
  /** Full sentences, with pull-request text inside `code()`. */
  readonly message: string;
  readonly remedy?: string;
  readonly range: SourceRange | undefined;
  /** The Terraform address that it belongs to, without instance keys. */
  readonly address?: string;
  /** Set if the push can still work. Completes "The push fails unless". */
  readonly unless?: string;
  /** Set if it only says that something could not be checked. That becomes a gap, and no rule sees it. */
  readonly isUnchecked?: boolean;
  /** Identifies it in base and head, where the message has a part that may vary. */
  readonly subject?: string;
}
