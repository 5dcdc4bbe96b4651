import { textOf } from "../../../core/source-range.ts";
import type { Expression } from "../../../hcl/syntax.ts";
import type { Splice } from "../../../model/fixer.ts";
import { type Entry, entriesOf, type Literal, readsSame } from "./containers.ts";
import { cut, literalOf } from "./edit.ts";

export interface Undoing {
  readonly splices: readonly Splice[];
  /** What the edit brought, as arguments for `merge`. */
  readonly additions: readonly string[];
}

/** Makes a map what it was in base. */
export function undo(edited: Expression, old: Expression): Undoing {
  if (readsSame(edited.range, old.range)) return { splices: [], additions: [] };
  if (edited.kind === "object" && old.kind === "object") return undoLiteral(edited, old);
  const [parts, oldParts] = [mergedParts(edited), mergedParts(old)];
  if (parts.length > 1 && parts.length === oldParts.length) {
    const each = parts.map((part, index) => undo(part, oldParts[index] as Expression));
    return { splices: each.flatMap(({ splices }) => splices), additions: each.flatMap(({ additions }) => additions) };
  }
  const added = parts.filter((part) => !oldParts.some(({ range }) => readsSame(part.range, range)));
  return {
    splices: [{ range: edited.range, text: textOf(old.range) }],
    additions: added.map(({ range }) => textOf(range)),
  };
}

function undoLiteral(edited: Literal, old: Literal): Undoing {
  const twinIn = (literal: Literal, { name, range }: Entry): Entry | undefined =>
    entriesOf(literal).find((other) => (name === undefined ? readsSame(other.range, range) : other.name === name));
  const { splices, lines } = cut(edited, (entry) => !twinIn(old, entry));
  const additions = lines.length > 0 ? [literalOf(lines)] : [];
  const isIntact = entriesOf(old).every((entry) => {
    const twin = twinIn(edited, entry);
    return twin && readsSame(twin.expression.range, entry.expression.range);
  });
  return { splices: isIntact ? splices : [{ range: edited.range, text: textOf(old.range) }], additions };
}

function mergedParts(expression: Expression): readonly Expression[] {
  const isMerge = expression.kind === "call" && expression.name === "merge" && !expression.expandLast;
  return isMerge ? expression.args : [expression];
}
