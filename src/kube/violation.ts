import type { Path } from "../core/json.ts";

/** One reason for which the API server refuses an object, or may. */
export interface Violation {
  readonly type: "label" | "name" | "schema" | "selector-mismatch" | "selector-immutable" | "immutable" | "reference";
  /** The field at fault; for a label, down to its key. It may be missing from the manifest. */
  readonly path: Path;
  /** A full sentence. It never quotes the field's value, which may be a sample or a secret: callers add that. */
  readonly detail: string;
  /** Set when the answer depends on a symbol. */
  readonly uncertain?: boolean;
}
