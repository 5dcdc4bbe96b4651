import type { SourceRange } from "../../core/source-range.ts";
import type { Expression } from "../syntax.ts";
import { requireShallow } from "./children.ts";
import { expression } from "./expression.ts";
import { Scanner } from "./scanner.ts";
import { assemble } from "./template.ts";
import { barePieces } from "./template-pieces.ts";

export function wholeExpression(scanner: Scanner): Expression {
  const result = expression(scanner);
  if (scanner.next() < scanner.text.length) throw scanner.expected("the end of the expression");
  return requireShallow(result);
}

export function wholeTemplate(scanner: Scanner, range: SourceRange): Expression {
  return requireShallow(assemble(barePieces(scanner), range), scanner.depth);
}

/** Scans the decoded `content` of the quoted string at `range`, giving ranges in the string's file. */
export function scanString(content: string, { file, start, end }: SourceRange): Scanner {
  const offsets = new Uint32Array(content.length + 1).fill(end);
  for (let at = start + 1, offset = 0; at < end; offset++) {
    offsets[offset] = at;
    at += file.text[at] !== "\\" ? 1 : file.text[at + 1] === "u" ? 6 : 2;
  }
  return new Scanner(file, content, (offset) => offsets[offset] ?? end);
}
