/** The values that a template's own conditions single out: `terraform.workspace == "prod"`, `local.sizes[var.tier]`. */
import { posix } from "node:path";
import { memoized, remembered } from "../../core/memo.ts";
import { evaluate } from "../../hcl/evaluate.ts";
import { childrenOf as partsOf } from "../../hcl/parser/children.ts";
import { referencesIn } from "../../hcl/references.ts";
import type { Expression } from "../../hcl/syntax.ts";
import { childrenOf, isMapping, type Value } from "../../hcl/value.ts";
import { type Module, modulesIn } from "./config.ts";
import { Evaluation } from "./evaluation.ts";
import { usesIn } from "./expressions.ts";
import { quietly } from "./faults.ts";
import type { Template } from "./load-template.ts";
import type { ModuleInstance } from "./module-instance.ts";
import { WORKSPACE_INPUT } from "./situation.ts";

/** `subject` is held against the text, the items or the keys of `others`. Without those, it is a file's path. */
interface Comparison {
  readonly subject: Expression;
  readonly others?: Expression;
  readonly isPattern?: boolean;
}

/** By input, in the order in which they are written. */
export const namedValuesOf = memoized((template: Template): ReadonlyMap<string, ReadonlySet<string>> => {
  const named = new Map<string, Set<string>>();
  if (modulesIn(template.root).every((module) => comparisonsIn(module).length === 0)) return named;
  const evaluation = new Evaluation(template);
  evaluation.instancesOf((declaration) => "type" in declaration && declaration.mode === "resource");
  for (const instance of evaluation.root.evaluated()) {
    for (const comparison of comparisonsIn(instance.module)) {
      for (const [input, value] of quietly(() => namedBy(comparison, instance)) ?? [])
        remembered(named, input, () => new Set()).add(value);
    }
  }
  return named;
});

const comparisonsIn = memoized((module: Module): Comparison[] => {
  const found: Comparison[] = [];
  function visit(node: Expression): void {
    found.push(...ownComparisons(node));
    partsOf(node).forEach(visit);
  }
  for (const { expression } of usesIn(module)) visit(expression);
  return found.filter(({ subject }) => referencesIn(subject).length > 0);
});

function ownComparisons(node: Expression): Comparison[] {
  if (node.kind === "index") return [{ subject: node.key, others: node.target }];
  if (node.kind === "binary" && (node.operator === "==" || node.operator === "!=")) {
    const { left, right } = node;
    return [
      { subject: left, others: right },
      { subject: right, others: left },
    ];
  }
  if (node.kind !== "call") return [];
  const [first, second] = node.args;
  if (!first) return [];
  if (/^(file|fileexists|templatefile)$/.test(node.name)) return [{ subject: first }];
  if (!second) return [];
  if (/^(startswith|endswith|strcontains)$/.test(node.name)) return [{ subject: first, others: second }];
  const isPattern = /^regex(all)?$/.test(node.name);
  return isPattern || /^(contains|lookup)$/.test(node.name) ? [{ subject: second, others: first, isPattern }] : [];
}

function namedBy({ subject, others, isPattern }: Comparison, instance: ModuleInstance): [string, string][] {
  const value = evaluate(subject, instance.scope);
  if (value.kind !== "string") return [];
  if (!others) return workspacesWithFiles(value, instance).map((name) => [WORKSPACE_INPUT, name]);
  const inputs = [...value.marks.inputs].filter((input) => isPlainly(value, input, instance.evaluation));
  const texts = inputs.length === 0 ? [] : textsIn(evaluate(others, instance.scope));
  const values = isPattern ? texts.flatMap(wordsMatching) : texts;
  return inputs.flatMap((input) => values.map((each): [string, string] => [input, each]));
}

/** Whether a value is the input itself, in either case, and not just made from it. */
function isPlainly({ value, marks }: Value & { kind: "string" }, input: string, evaluation: Evaluation): boolean {
  const { template, root } = evaluation;
  if (input === WORKSPACE_INPUT) return value.toLowerCase() === template.workspace.toLowerCase();
  if (!input.startsWith("var.")) return marks.formula?.replace(/^(lower|trimspace)\((.*)\)$/, "$2") === input;
  const label = input.slice("var.".length);
  const declaration = template.root.variables.get(label);
  const own = declaration && root.variable(label, declaration);
  return own?.kind === "string" && own.value.toLowerCase() === value.toLowerCase();
}

/** Samples are left out: the template did not write them. */
function textsIn(value: Value): string[] {
  if (value.marks.formula !== undefined) return [];
  if (isMapping(value)) return [...value.entries.keys()];
  return [value, ...childrenOf(value)].flatMap((each) =>
    each.kind === "string" && each.marks.formula === undefined ? each.value : [],
  );
}

/** `^(prod|stage)` gives both words. A pattern that is more than words gives none. */
function wordsMatching(pattern: string): string[] {
  const words = pattern.replace(/\.\*|\(\?:|[$^()]/g, "");
  return /^[\w|-]+$/.test(words) ? words.split("|") : [];
}

/** For `file("envs/${terraform.workspace}.yaml")`, the workspaces that have such a file. */
function workspacesWithFiles(path: Value & { kind: "string" }, { evaluation, scope }: ModuleInstance): string[] {
  const [before, after, ...rest] = posix.normalize(path.value).split(evaluation.template.workspace);
  if (!path.marks.inputs.has(WORKSPACE_INPUT) || before === undefined || after === undefined || rest.length > 0)
    return [];
  const directory = posix.dirname(`${before}_`);
  return scope.files
    .below(directory)
    .map((file) => posix.join(directory, file))
    .filter((file) => file.startsWith(before) && file.endsWith(after))
    .map((file) => file.slice(before.length, file.length - after.length))
    .filter((name) => /^[\w-]+$/.test(name));
}
