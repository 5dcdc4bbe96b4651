import { childrenOf } from "../../../hcl/parser/children.ts";
import { referencesIn, staticPath } from "../../../hcl/references.ts";
import type { Attribute, Expression } from "../../../hcl/syntax.ts";
import type { Splice } from "../../../model/fixer.ts";
import type { Module } from "../config.ts";
import { usesIn } from "../expressions.ts";
import { type Entry, entriesOf, type Literal, readsSame, wholeBlock } from "./containers.ts";
import { addAfter, standsAlone } from "./edit.ts";
import type { Site } from "./site.ts";

export const POD_LABELS_COMMENT = "A selector cannot change, so these go on the pods alone.";

/** The local that an expression is nothing but. */
export function localNamed(expression: Expression, module: Module): Attribute | undefined {
  const [root, name, ...more] = staticPath(expression) ?? [];
  return root === "local" && more.length === 0 ? module.locals.get(String(name)) : undefined;
}

/** The maps that a map is put together from, through locals, calls and conditions: itself first. */
export function partsOf(expression: Expression, module: Module): Expression[] {
  const found = new Set([expression]);
  for (const part of found) {
    const local = localNamed(part, module);
    if (local) found.add(local.expression);
    else if (part.kind === "conditional") found.add(part.whenTrue).add(part.whenFalse);
    else if (part.kind === "call" || part.kind === "parentheses")
      for (const child of childrenOf(part)) found.add(child);
  }
  return [...found];
}

export function literalsOf(expression: Expression | undefined, module: Module): Literal[] {
  return expression ? partsOf(expression, module).filter((part) => part.kind === "object") : [];
}

export function entryFeeding(expression: Expression | undefined, module: Module, key: string): Entry | undefined {
  return literalsOf(expression, module)
    .flatMap(entriesOf)
    .findLast(({ name }) => name === key);
}

export function timesUsed({ name }: Attribute, module: Module): number {
  const references = usesIn(module).flatMap(({ expression }) => referencesIn(expression));
  return references.filter(({ names }) => names[0] === "local" && names[1] === name).length;
}

/** A local for the labels of pods alone, next to the one that the selector uses. One that says the same is reused. */
export function podLabelsLocal(
  { module, resource, body }: Site,
  shared: Attribute,
  value: string,
): { reference: string; splices: Splice[] } {
  const same = [...module.locals.values()].find(({ expression }) => readsSame(expression.range, value));
  if (same) return { reference: `local.${same.name}`, splices: [] };
  const name = freeName("pod_labels", (each) => module.locals.has(each));
  const paragraph = `# ${POD_LABELS_COMMENT}\n${name} = ${value}`;
  const splice = standsAlone(shared.range)
    ? addAfter(shared.range, paragraph)
    : addAfter(wholeBlock({ range: resource.range, body }), `locals {\n${paragraph}\n}`);
  return { reference: `local.${name}`, splices: [splice] };
}

export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let suffix = 2; isTaken(name); suffix++) name = `${wanted}_${suffix}`;
  return name;
}
