/** Works out, without running a chart, on which conditions each branch of its templates runs. */

import { groupBy } from "../../../core/group.ts";
import { field, listAt, type Path, stringAt } from "../../../core/json.ts";
import { LIMITS } from "../../../core/limits.ts";
import { memoized } from "../../../core/memo.ts";
import { nameOf } from "../../../source/paths.ts";
import type { Chart } from "../chart.ts";
import type { Contents } from "../run-helm.ts";
import { textOfContent } from "../template-actions.ts";
import { valuesIn } from "../values.ts";
import { type Action, type Branch, branchesOf, type Expression, parseTemplate } from "./go-template.ts";

/** An expression whose variables and `.` are written out. A `path` starts at the root: `["Values", "a"]`. */
export type Term =
  | Extract<Expression, { type: "literal" }>
  | { readonly type: "path"; readonly path: Path; readonly subchart?: Path }
  | { readonly type: "call"; readonly name: string; readonly args: readonly Term[] };

export interface Guard {
  readonly term: Term;
  readonly isTrue: boolean;
}

/** One way to get to a branch. A branch of a named template has one for each call. */
export interface Route {
  readonly file: string;
  readonly branch: Branch;
  readonly guards: readonly Guard[];
  /** The route of the branch that holds this one, or that calls it. */
  readonly above: Route | undefined;
}

/** An action that reads one of the values. */
export interface Use {
  readonly path: Path;
  readonly route: Route;
  /** `printed` is any use that is none of the others. */
  readonly as: "printed" | "condition" | "ranged" | "required";
}

interface Scope {
  readonly dot: Term;
  readonly variables: Map<string, Term>;
  readonly calls: readonly string[];
}

const UNKNOWN: Term = { type: "call", name: "", args: [] };
const TEMPLATE = /^(charts\/[^/]+\/)*templates\//;
const MOST_STEPS = 300_000;
const LARGEST_TERM = 1000;
const DEEPEST_CALL = 8;

export class Outline {
  /** By path in the chart. */
  readonly templates = new Map<string, Branch>();
  readonly uses: Use[] = [];
  readonly #routes: Map<Branch, Route[]>;
  readonly #found: Route[] = [];
  readonly #definitions = new Map<unknown, { file: string; branch: Branch }>();
  #steps = 0;

  constructor(files: Contents) {
    // A chart's own definitions override those of its dependencies.
    for (const path of [...files.keys()].filter((each) => TEMPLATE.test(each)).sort()) {
      const template = parseTemplate(textOfContent(files.get(path) ?? ""));
      this.templates.set(path, template);
      for (const branch of branchesOf(template)) {
        const { expression: name } = branch.opening;
        if (branch.keyword === "define" && name?.type === "literal")
          this.#definitions.set(name.value, { file: path, branch });
      }
    }
    for (const [file, branch] of this.templates) {
      if (nameOf(file).startsWith("_")) continue;
      const { subchart, guards } = placeOf(file, files);
      const dot: Term = { type: "path", path: [], subchart };
      this.#walk({ file, branch, guards, above: undefined }, { dot, variables: new Map([["$", dot]]), calls: [] });
    }
    this.#routes = groupBy(this.#found, ({ branch }) => branch);
  }

  routesTo(branch: Branch): readonly Route[] {
    return this.#routes.get(branch) ?? [];
  }

  #walk(route: Route, scope: Scope): void {
    this.#found.push(route);
    for (const item of route.branch.items) {
      if (!Array.isArray(item)) this.#run(item, route, scope, "printed");
      else if (item[0]?.keyword !== "define") this.#walkArms(item, route, scope);
    }
  }

  #walkArms(arms: readonly Branch[], above: Route, scope: Scope): void {
    let guards = above.guards;
    for (const branch of arms) {
      const { keyword, opening } = branch;
      const inner = { ...scope, variables: new Map(scope.variables) };
      const term = this.#run(opening, { ...above, guards }, inner, keyword === "range" ? "ranged" : "condition");
      const dot = keyword === "range" ? fieldOf(term, [0]) : keyword === "with" ? term : scope.dot;
      if (keyword === "range")
        for (const name of opening.variables)
          inner.variables.set(name, name === opening.variables.at(-1) ? dot : UNKNOWN);
      const own = keyword === "else" ? guards : [...guards, { term, isTrue: true }];
      this.#walk({ file: above.file, branch, guards: own, above }, { ...inner, dot });
      guards = [...guards, { term, isTrue: false }];
    }
  }

  #run({ expression, variables }: Action, route: Route, scope: Scope, as: Use["as"]): Term {
    const term = expression
      ? this.#resolve(expression, route, scope, variables.length > 0 && as === "printed" ? "condition" : as)
      : UNKNOWN;
    for (const name of variables) scope.variables.set(name, term);
    return term;
  }

  #resolve(expression: Expression, route: Route, scope: Scope, as: Use["as"]): Term {
    if (++this.#steps > MOST_STEPS) return UNKNOWN;
    if (expression.type === "literal") return expression;
    const used = (term: Term): Term => {
      if (term.type === "path" && term.path[0] === "Values") this.uses.push({ path: term.path.slice(1), route, as });
      return term;
    };
    if (expression.type === "field") {
      const { of, steps } = expression;
      if (typeof of === "string")
        return used(fieldOf(of === "." ? scope.dot : (scope.variables.get(of) ?? UNKNOWN), steps));
      if (steps.length === 0) return this.#resolve(of, route, scope, as);
      return used(fieldOf(this.#resolve(of, route, scope, "condition"), steps));
    }
    const { name } = expression;
    const argumentsAs =
      name === "required" ? name : /^(default|coalesce|ternary|index|get|dig|hasKey)$/.test(name) ? "condition" : as;
    const args = expression.args.map((each) => this.#resolve(each, route, scope, argumentsAs));
    const [first = UNKNOWN, ...rest] = args;
    const keys = (terms: readonly Term[]): Path | undefined =>
      terms.every((each) => each.type === "literal")
        ? terms.map(({ value }) => (typeof value === "number" ? value : String(value)))
        : undefined;
    const steps = name === "dig" ? keys(args.slice(0, -2)) : /^(index|get)$/.test(name) ? keys(rest) : undefined;
    if (steps) return used(fieldOf(name === "dig" ? (args.at(-1) ?? UNKNOWN) : first, steps));
    if (/^(include|template)$/.test(name) && first.type === "literal")
      this.#call(String(first.value), rest[0] ?? UNKNOWN, route, scope);
    const call: Term = { type: "call", name, args };
    return sizeOf(call) > LARGEST_TERM ? UNKNOWN : call;
  }

  #call(name: string, dot: Term, above: Route, { calls }: Scope): void {
    const definition = this.#definitions.get(name);
    if (!definition || calls.includes(name) || calls.length >= DEEPEST_CALL) return;
    this.#walk(
      { ...definition, guards: above.guards, above },
      { dot, variables: new Map([["$", dot]]), calls: [...calls, name] },
    );
  }
}

/** With its variables written out, each of which may double the one before. */
const sizeOf: (term: Term) => number = memoized((term: Term) =>
  term.type === "call" ? term.args.reduce((sum, each) => sum + sizeOf(each), 1) : 1,
);

function fieldOf(term: Term, steps: Path): Term {
  const [step, ...rest] = steps;
  if (step === undefined) return term;
  if (term.type === "literal") return UNKNOWN;
  if (term.type === "path") {
    if (term.path.length + steps.length > LIMITS.nestingDepth) return UNKNOWN;
    const isOwn = term.path.length === 0 && step === "Values" && rest[0] !== "global";
    return { type: "path", path: [...term.path, step, ...(isOwn ? (term.subchart ?? []) : []), ...rest] };
  }
  const { name, args } = term;
  if (/^(default|required|deepCopy)$/.test(name)) return fieldOf(args.at(-1) ?? UNKNOWN, steps);
  if (name === "list" && typeof step === "number") return fieldOf(args[step] ?? UNKNOWN, rest);
  const at =
    name === "dict"
      ? args.findIndex((each, index) => index % 2 === 0 && each.type === "literal" && each.value === step)
      : -1;
  return at < 0 ? UNKNOWN : fieldOf(args[at + 1] ?? UNKNOWN, rest);
}

/** Under which key a subchart's template finds its values, and the conditions that switch that subchart on. */
function placeOf(file: string, files: Contents): { subchart: Path; guards: Guard[] } {
  const names = [...(/^(charts\/[^/]+\/)*/.exec(file)?.[0] ?? "").matchAll(/charts\/([^/]+)\//g)];
  const subchart: string[] = [];
  const guards = names.flatMap(({ 1: name = "", index }): Guard[] => {
    const parent = valuesIn({ path: "", text: textOfContent(files.get(`${file.slice(0, index)}Chart.yaml`) ?? "") });
    const entry = listAt(parent, ["dependencies"]).find((each) => field(each, "name") === name);
    const condition = stringAt(entry, ["condition"])?.split(",")[0]?.trim().split(".");
    const path = condition && ["Values", ...subchart, ...condition];
    subchart.push(stringAt(entry, ["alias"]) ?? name);
    return path ? [{ term: { type: "path", path }, isTrue: true }] : [];
  });
  return { subchart, guards };
}

export const outlineOf = memoized(({ files }: Chart): Outline => new Outline(files));
