import type { SourceFile, SourceRange } from "../../../core/source-range.ts";
import { childrenOf } from "../../../hcl/parser/children.ts";
import type { Body, Expression } from "../../../hcl/syntax.ts";
import { parseConfigFile } from "../config-files.ts";

/** A line as `terraform fmt` sees one: a heredoc or a block comment is part of the line that it starts on. */
export interface Line {
  readonly start: number;
  /** Just past its ending. */
  readonly end: number;
  /** How many more brackets it opens than it closes. */
  readonly opens: number;
  /** Where its first `=` is. */
  readonly equals: number | undefined;
  /** Only an `=` whose value ends on this line is aligned. */
  readonly isAligned: boolean;
  /** Where the comment after its code starts. */
  readonly comment: number | undefined;
  /** Those of every kind. */
  readonly comments: readonly SourceRange[];
}

/** Outside expressions, quoted text is a block's label or a constant key. */
const TOKEN = /(?:#|\/\/)[^\n]*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|[=!<>]=|=>|[\w-]+|[ \t\r]+|[\s\S]/y;

/** Throws a `SourceError` if the file does not parse. */
export function layoutLinesOf(file: SourceFile): Line[] {
  const { text } = file;
  const textEnds = new Map(textsIn(parseConfigFile(file)).map(({ start, end }) => [start, end]));
  const lines: Line[] = [];
  for (let at = 0; at < text.length; ) {
    const start = at;
    let [opens, opensBefore, hasCode] = [0, 0, false];
    let equals: number | undefined;
    let comment: number | undefined;
    const comments: SourceRange[] = [];
    while (at < text.length && text[at] !== "\n") {
      TOKEN.lastIndex = at;
      const token = textEnds.has(at) ? text.slice(at, textEnds.get(at)) : (TOKEN.exec(text)?.[0] ?? " ");
      if (token === "=" && equals === undefined) [equals, opensBefore] = [at, opens];
      if (/^[([{]$/.test(token)) opens++;
      if (/^[)\]}]$/.test(token)) opens--;
      if (hasCode && /^(#|\/\/)/.test(token)) comment = at;
      if (/^(#|\/[/*])/.test(token)) comments.push({ file, start: at, end: at + token.length });
      hasCode ||= token.trim() !== "";
      at += token.length;
    }
    at++;
    lines.push({
      start,
      end: at,
      opens,
      equals,
      isAligned: equals !== undefined && opens === opensBefore,
      comment,
      comments,
    });
  }
  return lines;
}

function textsIn({ attributes, blocks }: Body): SourceRange[] {
  const within = (node: Expression): SourceRange[] =>
    node.kind === "string" || node.kind === "template" ? [node.range] : childrenOf(node).flatMap(within);
  return [
    ...attributes.flatMap(({ expression }) => within(expression)),
    ...blocks.flatMap(({ body }) => textsIn(body)),
  ];
}
