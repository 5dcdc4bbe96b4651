import { deepMarks, withMarks } from "../marks.ts";
import { NO_MARKS, type Value } from "../value.ts";

/** The input of a value that a plan shows as `(known after apply)`. Terraform takes it for a change, whatever it turns out to be. */
export const PENDING = "known after apply";

export function isPending(value: Value): boolean {
  return deepMarks(value).inputs.has(PENDING);
}

export function pendingIf(condition: boolean, value: Value): Value {
  return condition ? withMarks(value, { ...NO_MARKS, inputs: new Set([PENDING]) }) : value;
}
