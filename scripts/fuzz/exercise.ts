import { SourceError } from "../../src/core/errors.ts";
import { LIMITS } from "../../src/core/limits.ts";
import { symbol } from "../../src/core/symbolic.ts";
import { evaluate } from "../../src/hcl/evaluate.ts";
import type { FunctionTable } from "../../src/hcl/functions/table.ts";
import { parseJsonBody } from "../../src/hcl/json-syntax.ts";
import { parseHcl, parseTemplate } from "../../src/hcl/parse.ts";
import { referencesIn } from "../../src/hcl/references.ts";
import type { Scope } from "../../src/hcl/scope.ts";
import type { Body, Expression } from "../../src/hcl/syntax.ts";
import { NO_MARKS, string, unknown, type Value } from "../../src/hcl/value.ts";
import type { Input } from "./inputs.ts";

type Outcome = "refused by the parser" | "refused by the evaluator" | "evaluated";

const KNOWN = `
list    = ["b", "a"]
map     = { a = 1, b = "2" }
set     = toset([1, 2])
records = [{ a = 1 }, { a = [] }]
`;
const TEMPLATE = { path: "a.tpl", text: "${a}\n" };

/** Parses and evaluates inputs. Whatever it throws is a fault: bad input must be a `SourceError` with a true range. */
export function exerciser(functions: FunctionTable): (input: Input) => Outcome {
  const variables = new Map<string, Value>([
    ["unknown", unknown({ text: symbol("var.unknown") })],
    ["text", unknown({ text: `a-${symbol("var.text")}`, type: "string", notNull: true })],
    ["secret", string("secret", { ...NO_MARKS, sensitive: true })],
  ]);
  const scope = (): Scope => ({
    functions,
    build: "build",
    budget: { steps: LIMITS.evaluationSteps },
    files: {
      bytes: (path) => (path === TEMPLATE.path ? Buffer.from(TEMPLATE.text) : undefined),
      source: (path) => (path === TEMPLATE.path ? TEMPLATE : undefined),
      below: () => [TEMPLATE.path],
    },
    resolve({ names: [root, name = ""], range }) {
      if (name === "undeclared") throw new SourceError("This is not declared.", range);
      const value = root === "var" ? variables.get(name) : undefined;
      return value ? { value, used: 2 } : { value: unknown({ text: symbol(root) }), used: 1 };
    },
  });
  for (const { name, expression } of parseHcl({ path: "known.tf", text: KNOWN }).attributes) {
    variables.set(name, evaluate(expression, scope()));
  }
  return (input) => {
    const expressions = unlessRefused(() => parse(input));
    if (!expressions) return "refused by the parser";
    const values = expressions.map((each) => unlessRefused(() => referencesIn(each) && evaluate(each, scope())));
    return values.includes(undefined) ? "refused by the evaluator" : "evaluated";
  };
}

function parse({ syntax, text }: Input): Expression[] {
  const file = { path: "input", text };
  if (syntax === "template") return [parseTemplate(file)];
  return expressionsIn(syntax === "json" ? parseJsonBody(file) : parseHcl(file));
}

function expressionsIn({ attributes, blocks }: Body): Expression[] {
  return [...attributes.map(({ expression }) => expression), ...blocks.flatMap(({ body }) => expressionsIn(body))];
}

function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    const { range } = error;
    if (range && range.start >= 0 && range.start <= range.end && range.end <= range.file.text.length) return undefined;
    throw new Error(`No true range for: ${error.message}`);
  }
}
