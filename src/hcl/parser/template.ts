import { SourceError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import type { SourceRange } from "../../core/source-range.ts";
import type { Expression } from "../syntax.ts";
import { tooDeep } from "./scanner.ts";
import type { Piece, Sequence } from "./template-pieces.ts";

/** The parts up to the directive that ends them, if one does. */
interface Run {
  readonly parts: readonly Expression[];
  readonly end: Sequence | undefined;
}

/** Turns a template's flat pieces into a tree, by matching its directives. */
export function assemble(pieces: readonly Piece[], range: SourceRange): Expression {
  const first = pieces[0];
  if (pieces.length === 1 && first?.kind === "text") return literal(first.text, range);
  if (pieces.length === 1 && first?.kind === "interpolation") {
    return { kind: "template", parts: [first.expression], unwrap: true, range };
  }
  const { parts, end } = run(pieces.toReversed(), 0);
  if (end) throw new SourceError(`This \`%{ ${end.kind} }\` has no directive to belong to.`, end.range);
  return joined(parts, range);
}

export function literal(text: string, range: SourceRange): Expression {
  return { kind: "string", value: text, range };
}

function joined(parts: readonly Expression[], range: SourceRange): Expression {
  const [first = literal("", range)] = parts;
  if (parts.length <= 1 && first.kind === "string") return literal(first.value, range);
  return { kind: "template", parts, unwrap: false, range };
}

/** `pending` is in reverse order. */
function run(pending: Piece[], depth: number): Run {
  const parts: Expression[] = [];
  for (let piece = pending.pop(); piece; piece = pending.pop()) {
    if (piece.kind === "text") {
      let { text, range } = piece;
      for (let next = pending.at(-1); next?.kind === "text"; next = pending.at(-1)) {
        text += next.text;
        range = next.range;
        pending.pop();
      }
      parts.push(literal(text, span(piece.range, range)));
    } else if (piece.kind === "interpolation") parts.push(piece.expression);
    else if (depth > LIMITS.nestingDepth) throw tooDeep(piece.range);
    else if (piece.kind === "if") parts.push(conditional(piece, pending, depth + 1));
    else if (piece.kind === "for") parts.push(loop(piece, pending, depth + 1));
    else return { parts, end: piece };
  }
  return { parts, end: undefined };
}

function conditional(open: Sequence & { kind: "if" }, pending: Piece[], depth: number): Expression {
  const first = run(pending, depth);
  const second = first.end?.kind === "else" ? run(pending, depth) : { parts: [], end: first.end };
  const range = closedRange(open, second.end, "endif");
  const [whenTrue, whenFalse] = [joined(first.parts, range), joined(second.parts, range)];
  return { kind: "conditional", condition: open.condition, whenTrue, whenFalse, range };
}

function loop(open: Sequence & { kind: "for" }, pending: Piece[], depth: number): Expression {
  const { parts, end } = run(pending, depth);
  const range = closedRange(open, end, "endfor");
  const body = { key: undefined, value: joined(parts, range), condition: undefined, grouped: false };
  return { kind: "join", loop: { kind: "for", ...open.head, ...body, range }, range };
}

function closedRange(open: Sequence, end: Sequence | undefined, wanted: "endif" | "endfor"): SourceRange {
  if (!end) throw new SourceError(`This \`%{ ${open.kind} }\` has no \`%{ ${wanted} }\`.`, open.range);
  if (end.kind === wanted) return span(open.range, end.range);
  throw new SourceError(`Expected \`%{ ${wanted} }\`, but found \`%{ ${end.kind} }\`.`, end.range);
}

function span(first: SourceRange, last: SourceRange): SourceRange {
  return { file: first.file, start: first.start, end: last.end };
}
