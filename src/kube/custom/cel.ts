/** Compiles and runs one CEL rule of a CRD. */
import { createContext, Script } from "node:vm";
import { type ASTNode, type Environment, EvaluationError, Optional, type ParseResult } from "@marcbachmann/cel-js";
import type { Json, JsonObject } from "../../core/json.ts";
import { LIMITS } from "../../core/limits.ts";
import { BAD_ARGUMENT, kubernetesEnvironment, RE2_MATCHES } from "./cel-functions.ts";
import { celValue, fieldNamed } from "./cel-values.ts";
import type { Patterns } from "./pattern.ts";

/** A part of `self` or `oldSelf` that a rule looks at. */
export interface Read {
  readonly steps: readonly string[];
  readonly isOld: boolean;
  /** The rule only asks whether the field is there. */
  readonly isPresence: boolean;
}

export interface CompiledRule {
  readonly reads: readonly Read[];
  /** It is `self == oldSelf`, or the same for one field. */
  readonly freezes: boolean;
  /** Undefined if the rule needs a function that is not implemented here, or takes too long. */
  holds(schema: JsonObject, self: Json, old: Json | undefined, isOldOptional: boolean): boolean | undefined;
}

/** Undefined if the text cannot be parsed. */
export type RuleCompiler = (text: string) => CompiledRule | undefined;

/** Errors that the server meets too, and answers by refusing the object. Any other is a limit of the library. */
const REFUSALS = new Set([
  "no_such_key",
  "index_out_of_bounds",
  "division_by_zero",
  "modulo_by_zero",
  "optional_value_missing",
  "invalid_duration",
  "int_conversion_error",
  BAD_ARGUMENT,
]);
const LOOPS = new Set(["all", "exists", "exists_one", "map", "filter", "bind"]);

export function ruleCompiler(patterns: Patterns, milliseconds: number = LIMITS.ruleMilliseconds): RuleCompiler {
  const environment = kubernetesEnvironment(patterns);
  const withinTime = timeLimit(milliseconds);
  const known = new Map<string, CompiledRule | undefined>();
  const compile = (text: string): CompiledRule | undefined => {
    try {
      return compiled(parse(environment, text), withinTime);
    } catch {
      return undefined;
    }
  };
  return (text) => {
    if (!known.has(text)) known.set(text, compile(text));
    return known.get(text);
  };
}

/** The library's `has` takes only a chain of names, so `has(list[0].name)` becomes `list[0].?name.hasValue()`. */
function parse(environment: Environment, text: string): ParseResult {
  const program = environment.parse(text);
  const isChain = (node: ASTNode): boolean => node.op === "id" || (node.op === "." && isChain(node.args[0]));
  const call = nodesIn(program.ast).find(
    (node) => node.op === "call" && node.args[0] === "has" && !node.args[1].every(isChain),
  );
  if (!call) return program;
  const written = text.slice(call.start, call.end);
  const rewritten = written.replace(/^has\s*\((.*)\.(\w+)\s*\)$/s, "$1.?$2.hasValue()");
  return rewritten === written
    ? program
    : parse(environment, text.slice(0, call.start) + rewritten + text.slice(call.end));
}

type Runner = (work: () => unknown) => unknown;

function compiled(program: ParseResult, withinTime: Runner): CompiledRule {
  const calls = nodesIn(program.ast).flatMap((node) => (node.op === "rcall" || node.op === "call" ? [node.args] : []));
  // The library's own `matches` uses JavaScript's expressions, which differ from RE2 and can stall. It cannot be replaced.
  for (const call of calls) if (call[0] === "matches") call[0] = RE2_MATCHES;
  const run: Runner = calls.some(([name]) => LOOPS.has(name)) ? withinTime : (work) => work();
  const reads = readsOf(program.ast);
  const isTransition = reads.some(({ isOld }) => isOld);
  return {
    reads,
    freezes: isFreeze(program.ast),
    holds(schema, self, old, isOldOptional) {
      try {
        const oldSelf = old === undefined || !isTransition ? undefined : celValue(schema, old, true);
        const variables = {
          self: celValue(schema, self, isTransition),
          oldSelf: isOldOptional ? Optional.of(oldSelf) : oldSelf,
        };
        const result = run(() => program(variables));
        return typeof result === "boolean" ? result : undefined;
      } catch (error) {
        return error instanceof EvaluationError && REFUSALS.has(error.code) ? false : undefined;
      }
    },
  };
}

/** A pull request can nest loops without bound, so all rules that loop share one allowance of time. */
function timeLimit(milliseconds: number): Runner {
  const [script, context] = [new Script("work()"), createContext()];
  let remaining = milliseconds;
  return (work) => {
    if (remaining < 1) return undefined;
    context.work = work;
    const start = performance.now();
    try {
      return script.runInContext(context, { timeout: Math.ceil(remaining) });
    } finally {
      remaining -= performance.now() - start;
    }
  };
}

function childrenOf(node: ASTNode): ASTNode[] {
  if (node.op === "value") return [];
  const parts: unknown[] = [node.args].flat(2);
  return parts.filter((part): part is ASTNode => typeof part === "object");
}

function nodesIn(node: ASTNode): ASTNode[] {
  return [node, ...childrenOf(node).flatMap(nodesIn)];
}

/** The field that `self.a.b` or `oldSelf.?a` names. Undefined for any other expression. */
function selection(node: ASTNode): Read | undefined {
  if (node.op === "id") {
    const isOld = node.args === "oldSelf";
    return isOld || node.args === "self" ? { steps: [], isOld, isPresence: false } : undefined;
  }
  if (node.op !== "." && node.op !== ".?") return undefined;
  const parent = selection(node.args[0]);
  return parent && { ...parent, steps: [...parent.steps, fieldNamed(node.args[1])] };
}

function readsOf(node: ASTNode): Read[] {
  const tested = node.op === "call" && node.args[0] === "has" ? node.args[1][0] : undefined;
  const read = selection(tested ?? node);
  return read ? [{ ...read, isPresence: tested !== undefined }] : childrenOf(node).flatMap(readsOf);
}

function isFreeze(node: ASTNode): boolean {
  const [left, right] = node.op === "==" ? node.args.map(selection) : [];
  return !!left && !!right && left.isOld !== right.isOld && left.steps.join(".") === right.steps.join(".");
}
