import type { SourceRange } from "../../core/source-range.ts";
import { evaluate, withNames } from "../../hcl/evaluate.ts";
import type { Scope } from "../../hcl/scope.ts";
import type { Value } from "../../hcl/value.ts";

/** Where a provider does what one of Terraform's functions does. Errors point at `range`. */
export interface CallSite {
  readonly scope: Scope;
  readonly range: SourceRange;
}

export function callFunction({ scope, range }: CallSite, name: string, ...values: Value[]): Value {
  const named = new Map(values.map((value, index) => [`argument${index}`, value]));
  const args = [...named.keys()].map((each) => ({ kind: "variable", name: each, range }) as const);
  return evaluate({ kind: "call", name, args, expandLast: false, range }, withNames(scope, named));
}
