import type { Expression, ObjectItem } from "../syntax.ts";
import { expression } from "./expression.ts";
import type { Scanner } from "./scanner.ts";

export interface LoopHead {
  readonly keyName: string | undefined;
  readonly valueName: string;
  readonly collection: Expression;
}

export function tupleLiteral(scanner: Scanner): Expression {
  return collection(scanner, "]", tupleItems);
}

export function objectLiteral(scanner: Scanner): Expression {
  return collection(scanner, "}", objectItems);
}

/** What follows the keyword `for`, in an expression or a template. */
export function loopHead(scanner: Scanner): LoopHead {
  const first = scanner.expectName("a name after `for`");
  const second = scanner.take(",") ? scanner.expectName("a second name after `,`") : undefined;
  if (!scanner.takeKeyword("in")) throw scanner.expected("`in` after the names of a `for`");
  return { keyName: second && first, valueName: second ?? first, collection: expression(scanner) };
}

function collection(scanner: Scanner, bracket: "]" | "}", items: typeof tupleItems): Expression {
  const open = scanner.at++;
  const outer = scanner.newlinesMatter;
  scanner.newlinesMatter = false;
  const result = scanner.takeKeyword("for") ? loop(scanner, open, bracket) : items(scanner, open);
  scanner.newlinesMatter = outer;
  return result;
}

function tupleItems(scanner: Scanner, open: number): Expression {
  const items: Expression[] = [];
  while (scanner.skip() < scanner.text.length && !scanner.sees("]")) {
    items.push(expression(scanner));
    if (!scanner.take(",")) break;
  }
  scanner.close("]", open, "`,` or `]`");
  return { kind: "tuple", items, range: scanner.range(open) };
}

function objectItems(scanner: Scanner, open: number): Expression {
  scanner.newlinesMatter = true;
  const items: ObjectItem[] = [];
  while (scanner.skipLines() < scanner.text.length && !scanner.sees("}")) {
    const key = asKey(expression(scanner));
    if (!scanner.takeEquals() && !scanner.take(":")) throw scanner.expected("`=` after the key");
    items.push({ key, value: expression(scanner) });
    if (!scanner.take(",") && !scanner.seesLineEnd()) break;
  }
  scanner.close("}", open, "`,`, a new line or `}`");
  return { kind: "object", items, range: scanner.range(open) };
}

function asKey(key: Expression): Expression {
  const { range } = key;
  if (key.kind === "variable") return { kind: "string", value: key.name, range };
  if (key.kind === "bool") return { kind: "string", value: String(key.value), range };
  return key.kind === "null" ? { kind: "string", value: "null", range } : key;
}

function loop(scanner: Scanner, open: number, bracket: "]" | "}"): Expression {
  const head = loopHead(scanner);
  if (!scanner.take(":")) throw scanner.expected("`:` after the collection of a `for`");
  const key = bracket === "}" ? expression(scanner) : undefined;
  if (key && !scanner.take("=>")) throw scanner.expected("`=>`, since a `for` in braces gives `key => value`");
  const value = expression(scanner);
  const grouped = key !== undefined && scanner.take("...");
  const condition = scanner.takeKeyword("if") ? expression(scanner) : undefined;
  scanner.close(bracket, open);
  return { kind: "for", ...head, key, value, condition, grouped, range: scanner.range(open) };
}
