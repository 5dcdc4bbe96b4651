import { SourceError } from "../core/errors.ts";
import { convert } from "./convert.ts";
import { fingerprint, formulaOf } from "./describe.ts";
import { attempt, fail, kindOf } from "./failure.ts";
import { influence, joinMarks, withMarks } from "./marks.ts";
import { derived, isNotNull, partialMap } from "./terms.ts";
import { entriesOf, itemsOf } from "./traverse.ts";
import { commonType, typeOf } from "./unify.ts";
import { childrenOf, isLazy, isMapping, isSequence, type MappingValue, NULL, object, type Value } from "./value.ts";

/** The branch that is not taken lends only its type. */
export function choose(condition: Value, whenTrue: () => Value, whenFalse: () => Value): Value {
  const marks = influence(condition.marks);
  if (condition.kind === "bool") {
    const taken = condition.value ? whenTrue() : whenFalse();
    const other = attempt(condition.value ? whenFalse : whenTrue);
    return withMarks(other instanceof SourceError ? taken : alike(taken, other), marks);
  }
  const [yes, no] = [attempt(whenTrue), attempt(whenFalse)];
  // An apply that succeeds has taken the branch that does not fail.
  if (yes instanceof SourceError) {
    if (no instanceof SourceError) throw yes;
    return onlyBranch(condition, no);
  }
  return no instanceof SourceError ? onlyBranch(condition, yes) : either(condition, alike(yes, no), alike(no, yes));
}

function onlyBranch(condition: Value, branch: Value): Value {
  return withMarks(branch, influence(condition.marks));
}

function alike(value: Value, other: Value): Value {
  if (other.kind === "null" && other.type === undefined) return value;
  if (value.kind === "null" && value.type === undefined) return convert(value, typeOf(other));
  const type = commonType([value, other]);
  const converted = type && attempt(() => convert(value, type));
  if (converted && !(converted instanceof SourceError)) return converted;
  // The types of unknown values are not exact enough to call a mismatch an error.
  if (![value, other].every(hasExactType)) return value;
  return fail(
    `The two results of a condition must have matching types, but are ${kindOf(value)} and ${kindOf(other)}.`,
  );
}

function hasExactType(value: Value): boolean {
  return value.kind !== "unknown" && value.kind !== "null" && !isLazy(value) && childrenOf(value).every(hasExactType);
}

/** What two results have in common stays known, whichever way an unknown condition goes. */
function either(condition: Value, yes: Value, no: Value): Value {
  const marks = joinMarks(influence(condition.marks), influence(yes.marks), influence(no.marks));
  if (isMapping(yes) && isMapping(no) && !isLazy(yes) && !isLazy(no)) {
    const merged = eitherMapping(condition, yes, no);
    if (merged) return withMarks(merged, marks);
  }
  if (isSequence(yes) && isSequence(no) && yes.kind !== "set" && yes.items.length === no.items.length) {
    const others = itemsOf(no);
    return { ...yes, items: itemsOf(yes).map((item, at) => either(condition, item, others[at] ?? NULL)), marks };
  }
  if (fingerprint(yes) === fingerprint(no)) return withMarks(yes, no.marks);
  return undecided(condition, yes, no);
}

function eitherMapping(condition: Value, yes: MappingValue, no: MappingValue): Value | undefined {
  const [left, right] = [new Map(entriesOf(yes, yes.entries)), new Map(entriesOf(no, no.entries))];
  const entries = new Map<string, Value>();
  for (const [key, item] of left) {
    const other = right.get(key);
    if (other === undefined) continue;
    entries.set(key, either(condition, item, other));
    left.delete(key);
    right.delete(key);
  }
  if (left.size + right.size === 0) return { ...yes, entries, marks: influence(yes.marks) };
  if (entries.size === 0) return undefined;
  const rest = undecided(condition, object(left), object(right));
  return partialMap(entries, rest.term.text, influence(rest.marks));
}

function undecided(condition: Value, yes: Value, no: Value): Value & { kind: "unknown" } {
  const display = `(${formulaOf(condition)} ? ${formulaOf(yes)} : ${formulaOf(no)})`;
  const facts = { type: commonType([yes, no]), notNull: isNotNull(yes) && isNotNull(no) };
  return derived("if", [condition, yes, no], display, facts);
}
