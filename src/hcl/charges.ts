import { sizeOf, spend } from "./budget.ts";
import type { Scope } from "./scope.ts";
import { mayCompose } from "./text.ts";
import type { Value } from "./value.ts";

/** Pays for writing a value out, or for reading it through. */
export function paidFor(value: Value, scope: Scope): Value {
  spend(scope, sizeOf(value) - 1);
  return value;
}

/** Whatever uses a string reads it through, if only to compare it with a key. */
export function paidForText(value: Value, scope: Scope): Value {
  const isText = value.kind === "string" || (value.kind === "unknown" && value.term.type === "string");
  return isText ? paidFor(value, scope) : value;
}

/** Pays for bringing new text into composed form. */
export function composed(value: Value, scope: Scope): Value {
  if (value.kind !== "string" || !mayCompose(value.value)) return value;
  const notAscii = value.value.replace(/[ -~\s]+/g, "");
  spend(scope, (value.value.length >> 5) + (notAscii.length >> 2));
  return value;
}

/** Checks the limits on a collection. Its items are paid for already, unless it had to be named by them. */
export function bounded(value: Value, scope: Scope): Value {
  const size = sizeOf(value);
  if (value.kind === "unknown") spend(scope, size);
  return value;
}
