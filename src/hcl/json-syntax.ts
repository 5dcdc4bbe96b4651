import { SourceError } from "../core/errors.ts";
import type { SourceFile, SourceRange } from "../core/source-range.ts";
import { code } from "../core/wording.ts";
import { decodeString, wholeJson } from "./parser/json.ts";
import { scanFile } from "./parser/scanner.ts";
import { literal } from "./parser/template.ts";
import { scanString, wholeExpression } from "./parser/whole.ts";
import type { Attribute, Block, Body, Expression, ObjectItem } from "./syntax.ts";

const COMMENT_KEY = "//";

/** A `.tf.json` or `.tfvars.json` file. Its body has no blocks until `withBlocks` names them. */
export function parseJsonBody(file: SourceFile): Body {
  const scanner = scanFile(file);
  return { ...bodyOf(wholeJson(scanner), "The file"), parts: scanner.parts.count };
}

/** Turns into blocks the attributes for which `labelCount` gives a number. A native body is returned as it is. */
export function withBlocks(body: Body, labelCount: (name: string) => number | undefined): Body {
  if (!body.json) return body;
  const attributes: Attribute[] = [];
  const blocks = [body.blocks];
  for (const attribute of body.attributes) {
    const { name, expression, range } = attribute;
    const count = labelCount(name);
    if (count === undefined) attributes.push(attribute);
    else blocks.push(blocksIn(expression, { type: name, labels: [], range }, count));
  }
  return { ...body, attributes, blocks: blocks.flat() };
}

/** Reads strings as the references or types that they spell, also inside a list or as a map's values. */
export function unquote(expression: Expression, body: Body): Expression {
  const { range } = expression;
  if (expression.kind === "tuple") return { ...expression, items: expression.items.map((item) => unquote(item, body)) };
  if (expression.kind === "object") {
    return { ...expression, items: expression.items.map(({ key, value }) => ({ key, value: unquote(value, body) })) };
  }
  if (expression.kind === "string") return wholeExpression(scanString(expression.value, range));
  return (body.json && expression.kind === "template" && expression.unwrap && expression.parts[0]) || expression;
}

/** Reads a JSON body's strings as plain text, in which `${` means nothing. */
export function literally(expression: Expression, body: Body): Expression {
  if (!body.json) return expression;
  const plain = (inner: Expression): Expression => literally(inner, body);
  if (expression.kind === "tuple") return { ...expression, items: expression.items.map(plain) };
  if (expression.kind === "object") {
    return {
      ...expression,
      items: expression.items.map(({ key, value }) => ({ key: plain(key), value: plain(value) })),
    };
  }
  const isText = expression.kind === "string" || expression.kind === "template";
  return isText ? literal(decodeString(expression.range), expression.range) : expression;
}

function bodyOf(value: Expression, owner: string): Body {
  const attributes = membersOf(value, owner)
    .map((member) => ({ name: decodeString(member.key.range), expression: member.value, range: rangeOf(member) }))
    .filter(({ name }) => name !== COMMENT_KEY);
  return { range: value.range, attributes, blocks: [], json: true };
}

/** Each label is one more level of objects, and any level may be a list of them. */
function blocksIn(value: Expression, head: Omit<Block, "body">, labelCount: number): Block[] {
  const owner = `The block ${code([head.type, ...head.labels].join("."))}`;
  if (head.labels.length < labelCount) {
    return membersOf(value, owner).flatMap(({ key, value: inner }) =>
      blocksIn(inner, { ...head, labels: [...head.labels, decodeString(key.range)], range: key.range }, labelCount),
    );
  }
  if (value.kind === "null") return [];
  return (value.kind === "tuple" ? value.items : [value]).map((item) => ({ ...head, body: bodyOf(item, owner) }));
}

function membersOf(value: Expression, owner: string): readonly ObjectItem[] {
  return (value.kind === "tuple" ? value.items : [value]).flatMap((item) => {
    if (item.kind === "object") return item.items;
    throw new SourceError(`${owner} must be a JSON object, or a list of objects.`, item.range);
  });
}

function rangeOf({ key, value }: ObjectItem): SourceRange {
  return { ...key.range, end: value.range.end };
}
