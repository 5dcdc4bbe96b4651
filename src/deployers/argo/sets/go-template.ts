/** Evaluates a Go template. Whatever it cannot do exactly as Go does throws `NotEvaluated`. */
import { LimitError, SourceError } from "../../../core/errors.ts";
import { field, isObject, type JsonObject } from "../../../core/json.ts";
import { isSymbolic, symbol, symbolNames } from "../../../core/symbolic.ts";
import { code } from "../../../core/wording.ts";
import { entriesOf } from "../../../kube/values.ts";
import { callFunction, isTrue, NotEvaluated, printed, type Value } from "./go-functions.ts";
import { type Block, type Node, type Operand, type Pipeline, parseTemplate } from "./go-syntax.ts";

export interface Options {
  /** As with `missingkey=error`. */
  readonly isStrict: boolean;
  /** A symbol for a parameter that is not given, if it may exist all the same. */
  missing(name: string): string | undefined;
}

interface Scope {
  readonly dot: Value;
  readonly variables: ReadonlyMap<string, { value: Value }>;
}

const MOST_STEPS = 100_000;

/** Throws a `SourceError` where Go is certain to fail. */
export function evaluateTemplate(text: string, parameters: JsonObject, options: Options): string {
  const scope = { dot: parameters, variables: new Map([["$", { value: parameters }]]) };
  return new Evaluation(parameters, options).run(parseTemplate(text), scope);
}

class Evaluation {
  readonly #parameters: JsonObject;
  readonly #options: Options;
  #steps = 0;

  constructor(parameters: JsonObject, options: Options) {
    this.#parameters = parameters;
    this.#options = options;
  }

  run(nodes: readonly Node[], outer: Scope): string {
    const variables = new Map(outer.variables);
    const scope = { dot: outer.dot, variables };
    this.#spend(1);
    const output = (node: Node): string => {
      if (typeof node === "string") return node;
      if ("keyword" in node) return this.#block(node, scope);
      const value = this.#pipeline(node, scope);
      const [name] = node.variables;
      if (name === undefined) return printed(value);
      if (node.assigns) this.#variable(name, scope).value = value;
      else variables.set(name, { value });
      return "";
    };
    return nodes.map((node) => this.#counted(output(node))).join("");
  }

  #block({ keyword, pipeline, body, otherwise }: Block, scope: Scope): string {
    if (pipeline.assigns) throw new NotEvaluated("it assigns to a variable in a condition");
    const value = this.#pipeline(pipeline, scope);
    // The last variable is the value, and one before it is the key.
    const inner = (dot: Value, ...values: Value[]): Scope => {
      const own = pipeline.variables.toReversed().map((name, at) => [name, { value: values[at] }] as const);
      return { dot, variables: new Map([...scope.variables, ...own]) };
    };
    if (!isTrue(value)) return this.run(otherwise, inner(scope.dot, value));
    if (keyword !== "range") return this.run(body, inner(keyword === "with" ? value : scope.dot, value));
    if (typeof value !== "object") throw new NotEvaluated("it ranges over what is neither a list nor a map");
    const entries = Array.isArray(value) ? [...value.entries()] : entriesOf(value).sort(([a], [b]) => (a < b ? -1 : 1));
    return entries.map(([key, item]) => this.run(body, inner(item, item, key))).join("");
  }

  #pipeline({ commands }: Pipeline, scope: Scope): Value {
    let piped: Value[] = [];
    for (const [first, ...rest] of commands) {
      if (first?.type === "function") piped = [this.#counted(this.#call(first.name, rest, piped, scope))];
      else if (first && rest.length + piped.length === 0) piped = [this.#operand(first, scope)];
      else throw new NotEvaluated("it gives arguments to what is not a function");
    }
    return piped[0];
  }

  #call(name: string, operands: readonly Operand[], piped: readonly Value[], scope: Scope): Value {
    const values: Value[] = [];
    for (const operand of operands) {
      values.push(this.#operand(operand, scope));
      if ((name === "and" || name === "or") && isTrue(values.at(-1)) === (name === "or")) return values.at(-1);
    }
    const all = [...values, ...piped];
    if (name === "and" || name === "or") return all.at(-1);
    const [whole, ...keys] = all;
    if (name === "index" && whole === this.#parameters && typeof keys[0] === "string")
      return keys.slice(1).reduce((value, key) => this.#apply(name, [value, key]), this.#field(whole, keys[0], false));
    return this.#apply(name, all);
  }

  /** What is made from an unknown value is unknown, and is the same whenever it is made in the same way. */
  #apply(name: string, values: readonly Value[]): Value {
    const isOpen = (value: Value): boolean => value === this.#parameters && this.#options.missing("") !== undefined;
    if (!values.some((value) => isSymbolic(value) || isOpen(value))) return callFunction(name, values);
    const identity = JSON.stringify([name, values, this.#options.missing("")]);
    return symbol(symbolNames(values.filter(isSymbolic).join(""))[0] ?? name, identity);
  }

  #operand(operand: Operand, scope: Scope): Value {
    if (operand.type === "literal") return operand.value;
    if (operand.type === "function") return this.#call(operand.name, [], [], scope);
    const { of, steps } = operand;
    const start =
      typeof of !== "string" ? this.#pipeline(of, scope) : of === "" ? scope.dot : this.#variable(of, scope).value;
    return steps.reduce((value: Value, step) => this.#field(value, step, this.#options.isStrict), start);
  }

  #field(value: Value, name: string, isStrict: boolean): Value {
    if (typeof value === "string" && isSymbolic(value))
      return symbol(`${symbolNames(value)[0]}.${name}`, `${value}.${name}`);
    if (value !== undefined && !isObject(value)) throw new NotEvaluated(`it reads ${code(name)} of what is not a map`);
    const own = field(value, name);
    const found = own === undefined && value === this.#parameters ? this.#options.missing(name) : own;
    if (found === undefined && isStrict)
      throw new SourceError(`A template reads the parameter ${code(name)}, which its generator does not give.`);
    return found;
  }

  #variable(name: string, { variables }: Scope): { value: Value } {
    const variable = variables.get(name);
    if (!variable) throw new NotEvaluated(`the variable ${code(name)} is not defined`);
    return variable;
  }

  #counted<Result extends Value>(value: Result): Result {
    this.#spend(1 + (typeof value === "string" ? value.length >> 6 : 0));
    return value;
  }

  #spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps > MOST_STEPS) throw new LimitError(`A Go template passes the limit of ${MOST_STEPS} steps.`);
  }
}
