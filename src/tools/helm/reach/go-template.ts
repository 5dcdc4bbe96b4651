/** Reads the structure of a Go template. It is lenient, since Helm is the one to report a syntax error. */
import { ACTION, isComment } from "../template-actions.ts";

export type Expression =
  | { readonly type: "literal"; readonly value: string | number | boolean | null }
  /** `of` is `.`, a variable such as `$`, or an expression in parentheses. */
  | { readonly type: "field"; readonly of: string | Expression; readonly steps: readonly string[] }
  | { readonly type: "call"; readonly name: string; readonly args: readonly Expression[] };

export interface Action {
  readonly start: number;
  readonly end: number;
  /** The variables that it sets. */
  readonly variables: readonly string[];
  readonly expression: Expression | undefined;
}

/** Text that runs as one: a file, a named template, or one arm of an `if`, `with` or `range`. */
export interface Branch {
  readonly keyword: "file" | "define" | "if" | "with" | "range" | "else";
  readonly opening: Action;
  /** Where its last action ends. */
  end: number;
  /** Each list holds the arms of one block. */
  readonly items: (Action | Branch[])[];
}

const WORD = /"(?:[^"\\]|\\.)*"|`[^`]*`|:=|[=|,(]|\)(?:\.\w+)*|[^\s"`|,()=:]+/g;
const DEEPEST = 50;
const MOST_PIPES = 200;

export function parseTemplate(text: string): Branch {
  const file: Branch = {
    keyword: "file",
    opening: { start: 0, end: 0, variables: [], expression: undefined },
    end: text.length,
    items: [],
  };
  const open: Branch[][] = [[file]];
  for (const { 0: written, index: start } of text.matchAll(ACTION)) {
    if (isComment(written)) continue;
    const words: string[] = written.replace(/^\{\{(-\s)?|(\s-)?\}\}$/g, "").match(WORD) ?? [];
    const arms = open.at(-1) as Branch[];
    const current = arms.at(-1) as Branch;
    const isElse = words[0] === "else" && open.length > 1;
    if (isElse) words.shift();
    const keyword = (["if", "with", "range", "define"] as const).find((each) => each === words[0]);
    const isBlock = words[0] === "block";
    const isEnd = words[0] === "end";
    if (keyword || isBlock || isEnd) words.shift();
    const action = { start, end: start + written.length, ...pipelineOf(isBlock ? [] : words) };
    const branch: Branch = { keyword: keyword ?? "else", opening: action, end: text.length, items: [] };
    if (isElse) {
      current.end = start;
      arms.push(branch);
    } else if (isEnd && open.length > 1) {
      current.end = action.end;
      open.pop();
    } else if ((keyword || isBlock) && open.length < DEEPEST) {
      open.push([branch]);
      current.items.push(open.at(-1) as Branch[]);
    } else current.items.push(action);
  }
  return file;
}

export function branchesOf(branch: Branch): Branch[] {
  return [branch, ...branch.items.flatMap((item) => (Array.isArray(item) ? item.flatMap(branchesOf) : []))];
}

function pipelineOf(words: string[]): Pick<Action, "variables" | "expression"> {
  const assignment = words.slice(0, 4).findIndex((word) => word === ":=" || word === "=");
  const variables = words.splice(0, assignment + 1).filter((word) => word.startsWith("$"));
  // Each pipe nests the expression one level deeper.
  const isTooDeep = words.filter((word) => word === "|").length > MOST_PIPES;
  return { variables, expression: isTooDeep ? undefined : takePipeline(words.reverse(), 0).expression };
}

/** Takes words off the end of the list, up to the closing parenthesis, whose fields are `steps`. */
function takePipeline(words: string[], depth: number): { expression: Expression | undefined; steps: string[] } {
  let piped: Expression | undefined;
  let operands: Expression[] = [];
  const finish = (): Expression | undefined => {
    const [first, ...rest] = operands;
    const args = [...rest, ...(piped ? [piped] : [])];
    if (first?.type === "call" && first.args.length === 0) return { ...first, args };
    // A method, such as `.Files.Get`, is a call whose first argument is the method itself.
    return first && args.length > 0 ? { type: "call", name: "method", args: [first, ...args] } : first;
  };
  for (let word = words.pop(); word !== undefined; word = words.pop()) {
    if (word.startsWith(")")) return { expression: finish(), steps: word.split(".").slice(1) };
    if (word === "|") [piped, operands] = [finish(), []];
    else if (word !== "(") operands.push(operandOf(word));
    else if (depth < DEEPEST) {
      const { expression, steps } = takePipeline(words, depth + 1);
      if (expression) operands.push({ type: "field", of: expression, steps });
    }
  }
  return { expression: finish(), steps: [] };
}

function operandOf(word: string): Expression {
  if (/^["`]/.test(word)) return { type: "literal", value: word.slice(1, -1) };
  if (/^-?\d/.test(word)) return { type: "literal", value: Number(word) };
  if (/^(true|false|nil)$/.test(word)) return { type: "literal", value: word === "nil" ? null : word === "true" };
  const [of = "", ...steps] = word.split(".");
  if (of !== "" && !of.startsWith("$")) return { type: "call", name: word, args: [] };
  return { type: "field", of: of || ".", steps: steps.filter(Boolean) };
}
