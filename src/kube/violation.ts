import { type Path, startsWith } from "../core/json.ts";

/** One reason for which the API server refuses an object, or may. */
export interface Violation {
  /** `definition`: the object is a CRD. */
  readonly type:
    | "label"
    | "name"
    | "schema"
    | "selector-mismatch"
    | "selector-immutable"
    | "immutable"
    | "reference"
    | "definition";
  /** Tells apart the faults of one type for which the advice differs. */
  readonly code?: "illegal-key" | "not-a-string";
  /** The field at fault; for a label, down to its key. It may be missing from the manifest. */
  readonly path: Path;
  /** A full sentence. It never quotes the field's value, which may be a sample or a secret: callers add that. */
  readonly detail: string;
  /** Set when the answer depends on a symbol. */
  readonly uncertain?: boolean;
}

/**
 * The part of an object that no server can have stored, given this flaw in it. A selector is accepted or refused as a
 * whole, so any flaw in it, or its not matching the pods, rules out all of it.
 */
export function neverStored({ type, path }: Violation): Path {
  const selector = ["spec", "selector"];
  return type === "selector-mismatch" || startsWith(path, selector) ? selector : path;
}

export function coded(code: Violation["code"], violations: readonly Violation[]): Violation[] {
  return violations.map((violation) => ({ ...violation, code }));
}
