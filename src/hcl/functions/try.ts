import { SourceError } from "../../core/errors.ts";
import { sizeOf, spend } from "../budget.ts";
import { callFormula } from "../describe.ts";
import { evaluate } from "../evaluate.ts";
import { attempt, fail, failLazily } from "../failure.ts";
import { influence, joinAll, withMarks } from "../marks.ts";
import type { Reference, Scope } from "../scope.ts";
import type { Expression } from "../syntax.ts";
import { derived, isFallible } from "../terms.ts";
import { bool, childrenOf, isLazy, type Marks, type Value } from "../value.ts";
import { PENDING, pendingIf } from "./pending.ts";

/** A failure has no value to carry marks, so they are gathered from the references that led to it. */
function tryOut(expression: Expression, scope: Scope, causes: Marks[]): Value | SourceError {
  const read: Marks[] = [];
  const resolve = (reference: Reference): ReturnType<Scope["resolve"]> => {
    const found = scope.resolve(reference);
    read.push({ ...influence(found.value.marks), sensitive: false });
    return found;
  };
  const { functions, files, budget, build } = scope;
  const result = attempt(() => evaluate(expression, { resolve, functions, files, budget, build }));
  if (result instanceof SourceError) causes.push(joinAll(read));
  else spend(scope, sizeOf(result) >> 3);
  return result;
}

export function evaluateTry(alternatives: readonly Expression[], scope: Scope): Value {
  const causes: Marks[] = [];
  const candidates: Value[] = [];
  let lastError: SourceError | undefined;
  for (const alternative of alternatives) {
    const result = tryOut(alternative, scope, causes);
    if (result instanceof SourceError) lastError = result;
    else if (candidates.push(result) && !isFallible(result)) break;
  }
  const last =
    candidates.at(-1) ?? failLazily(() => `No argument of \`try\` succeeds. ${lastError?.message ?? "It has none."}`);
  const result =
    candidates.length === 1
      ? last
      : derived("try", candidates, callFormula("try", candidates), { fallible: isFallible(last) });
  // Terraform cannot tell whether it falls back until every part of the value is known.
  return pendingIf(holdsPending(result), withMarks(result, joinAll(causes)));
}

function holdsPending(value: Value): boolean {
  return value.marks.inputs.has(PENDING) || (!isLazy(value) && childrenOf(value).some(holdsPending));
}

export function evaluateCan([expression, extra]: readonly Expression[], scope: Scope): Value {
  if (!expression || extra) return fail("`can` takes exactly 1 argument.");
  const causes: Marks[] = [];
  const result = tryOut(expression, scope, causes);
  if (result instanceof SourceError) return bool(false, joinAll(causes));
  if (!isFallible(result)) return bool(true, influence(result.marks));
  return derived("can", [result], callFormula("can", [result]), { type: "bool", notNull: true, fallible: false });
}
