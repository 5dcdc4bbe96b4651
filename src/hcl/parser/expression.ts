import { code } from "../../core/wording.ts";
import type { BinaryOperator, Expression } from "../syntax.ts";
import { objectLiteral, tupleLiteral } from "./collections.ts";
import type { Scanner } from "./scanner.ts";
import { assemble } from "./template.ts";
import { heredocPieces, quotedPieces } from "./template-pieces.ts";

const OPERATOR = /\|\||&&|[=!]=|[<>]=?|[-+*/%]/y;
const PRECEDENCE: Readonly<Record<BinaryOperator, number>> = {
  "||": 1,
  "&&": 2,
  "==": 3,
  "!=": 3,
  "<": 4,
  "<=": 4,
  ">": 4,
  ">=": 4,
  "+": 5,
  "-": 5,
  "*": 6,
  "/": 6,
  "%": 6,
};

/** As in HashiCorp's scanner, `1.2.3` is one token, refused afterwards. */
const NUMBER_TOKEN = /\d(?:[\d.]*\d)?(?:\.*[eE][-+]?\d(?:[\d.]*\d)?){0,2}/y;
const NUMBER = /^(\d+(?:\.\d*)?)(?:[eE][-+]?(\d+))?$/;
const LARGEST_EXPONENT = 2 ** 31 - 1;

export function expression(scanner: Scanner): Expression {
  const start = scanner.skip();
  scanner.descend();
  let result = operation(scanner, 1);
  if (scanner.take("?")) {
    const whenTrue = expression(scanner);
    if (!scanner.take(":")) throw scanner.expected("`:` and the value for a false condition");
    const whenFalse = expression(scanner);
    result = { kind: "conditional", condition: result, whenTrue, whenFalse, range: scanner.range(start) };
  }
  scanner.depth--;
  return result;
}

function operation(scanner: Scanner, weakest: number): Expression {
  const start = scanner.skip();
  let left = operand(scanner);
  for (;;) {
    const operator = scanner.match(OPERATOR, scanner.next()) as BinaryOperator | undefined;
    if (operator === undefined || PRECEDENCE[operator] < weakest) return left;
    scanner.take(operator);
    const right = operation(scanner, PRECEDENCE[operator] + 1);
    left = { kind: "binary", operator, left, right, range: scanner.range(start) };
  }
}

function operand(scanner: Scanner): Expression {
  const start = scanner.skip();
  const operator = scanner.text[start];
  if (operator !== "-" && operator !== "!") return traversal(scanner, term(scanner, start), start);
  scanner.at++;
  scanner.descend();
  const inner = operand(scanner);
  scanner.depth--;
  return { kind: "unary", operator, operand: inner, range: scanner.range(start) };
}

function term(scanner: Scanner, start: number): Expression {
  switch (scanner.text[start]) {
    case '"':
      return assemble(quotedPieces(scanner), scanner.range(start));
    case "<":
      return assemble(heredocPieces(scanner), scanner.range(start));
    case "[":
      return tupleLiteral(scanner);
    case "{":
      return objectLiteral(scanner);
    case "(":
      return { kind: "parentheses", inner: enclosed(scanner, start, ")"), range: scanner.range(start) };
    default: {
      const name = scanner.takeName();
      return name === undefined ? number(scanner, "a value") : named(scanner, name, start);
    }
  }
}

function enclosed(scanner: Scanner, open: number, bracket: string): Expression {
  const outer = scanner.newlinesMatter;
  scanner.newlinesMatter = false;
  scanner.at = open + 1;
  const inner = expression(scanner);
  scanner.close(bracket, open);
  scanner.newlinesMatter = outer;
  return inner;
}

function number(scanner: Scanner, what: string): Expression & { kind: "number" } {
  const start = scanner.next();
  const token = scanner.match(NUMBER_TOKEN, start);
  if (token === undefined) throw scanner.expected(what);
  scanner.at = start + token.length;
  const [, mantissa, exponent] = NUMBER.exec(token) ?? [];
  if (mantissa === undefined || (Number(exponent) > LARGEST_EXPONENT && Number(mantissa) !== 0)) {
    throw scanner.error(`${code(token)} is not a number.`, start);
  }
  return { kind: "number", digits: token.replace(/\.(?=[eE])/, ".0"), range: scanner.range(start) };
}

function named(scanner: Scanner, name: string, start: number): Expression {
  if (scanner.sees("(") || scanner.sees("::")) return call(scanner, name, start);
  const range = scanner.range(start);
  if (name === "true" || name === "false") return { kind: "bool", value: name === "true", range };
  return name === "null" ? { kind: "null", range } : { kind: "variable", name, range };
}

function call(scanner: Scanner, firstName: string, start: number): Expression {
  let name = firstName;
  while (scanner.take("::")) {
    name = scanner.shortName(`${name}::${scanner.expectName("a function name after `::`")}`, start);
  }
  const open = scanner.next();
  if (!scanner.take("(")) throw scanner.expected(`\`(\` after the function name ${code(name)}`);
  const outer = scanner.newlinesMatter;
  scanner.newlinesMatter = false;
  const args: Expression[] = [];
  let expandLast = false;
  while (!scanner.sees(")")) {
    args.push(expression(scanner));
    expandLast = scanner.take("...");
    if (expandLast || !scanner.take(",")) break;
  }
  scanner.close(")", open, expandLast ? "`)`" : "`,` or `)`");
  scanner.newlinesMatter = outer;
  return { kind: "call", name, args, expandLast, range: scanner.range(start) };
}

function traversal(scanner: Scanner, root: Expression, start: number): Expression {
  for (let target = root; ; ) {
    const open = scanner.next();
    if (takeDot(scanner)) {
      target = scanner.take("*") ? attributeSplat(scanner, target, start) : step(scanner, target, start);
    } else if (!scanner.take("[")) return target;
    else if (scanner.take("*")) {
      scanner.close("]", open);
      scanner.descend();
      const each = traversal(scanner, { kind: "splatItem", range: scanner.range(start) }, start);
      scanner.depth--;
      return { kind: "splat", target, each, range: scanner.range(start) };
    } else target = { kind: "index", target, key: enclosed(scanner, open, "]"), range: scanner.range(start) };
  }
}

/** Unlike `[*]`, the legacy `.*` covers only the dotted steps after it. */
function attributeSplat(scanner: Scanner, target: Expression, start: number): Expression {
  let each: Expression = { kind: "splatItem", range: scanner.range(start) };
  while (takeDot(scanner)) each = step(scanner, each, start);
  return { kind: "splat", target, each, range: scanner.range(start) };
}

function takeDot(scanner: Scanner): boolean {
  return scanner.sees(".") && !scanner.sees("...") && scanner.take(".");
}

function step(scanner: Scanner, target: Expression, start: number): Expression {
  const name = scanner.takeName();
  if (name !== undefined) return { kind: "attribute", target, name, range: scanner.range(start) };
  const key = number(scanner, "an attribute name after `.`");
  if (key.digits.includes(".")) throw scanner.error("Indexes in a row need brackets, as in `a[0][1]`.", start);
  return { kind: "index", target, key, range: scanner.range(start) };
}
