/** Blocks that have no instance with the values at hand, and whether the change edits them. */

import { memoized } from "../../core/memo.ts";
import { textOf } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { deepMarks } from "../../hcl/marks.ts";
import type { Body } from "../../hcl/syntax.ts";
import type { Side } from "../../model/deployment.ts";
import { argumentsValue } from "../../tools/terraform/arguments.ts";
import { bareLines } from "../../tools/terraform/bare-text.ts";
import { type Build, isDiskResource, type TerraformObject } from "../../tools/terraform/build.ts";
import { type Call, type Module, modulesIn, type Resource } from "../../tools/terraform/config.ts";
import type { Evaluation } from "../../tools/terraform/evaluation.ts";
import { isKubernetesType } from "../../tools/terraform/guarded-types.ts";
import { bodiesOf, type Guard } from "../../tools/terraform/guards.ts";
import type { Template } from "../../tools/terraform/load-template.ts";
import { mayHoldObjects } from "../../tools/terraform/unchecked.ts";

export interface ClosedBlock extends Guard {
  readonly side: Side;
  /** Tells it from the blocks of both sides. */
  readonly id: string;
}

/** An edit to these can neither replace an object nor be refused for being an edit. */
const UNGUARDED_LINE = /^"?(image|image_pull_policy|value|cpu|memory|replicas|command|args|description|timeout)"?=/;

/** The guards of an evaluation that lead to Kubernetes objects or disks. */
export function guardsIn({ guards, template }: Evaluation, side: Side): ClosedBlock[] {
  return [...guards]
    .filter(([, { owner }]) => matters(owner, template))
    .map(([place, guard]) => ({ ...guard, side, id: `${side} ${place}` }));
}

function matters(declaration: Resource | Call, template: Template): boolean {
  if ("type" in declaration) {
    const isObject = declaration.mode === "resource" && isKubernetesType(declaration.type);
    return isObject || isDiskResource(declaration, template);
  }
  const { module } = declaration;
  return module
    ? declarationsIn(module).some((each) => !calledBy(each) && matters(each, template))
    : mayHoldObjects(declaration);
}

/** Whether the other side lacks this block as it is written, and if so whether more than an unguarded field differs. */
export function editOf(guard: Pick<Guard, "owner" | "block">, other: Template): "none" | "unguarded" | "guarded" {
  const module = guard.block ? undefined : calledBy(guard.owner);
  const parts = [{ name: guard.owner.name, bodies: bodiesOf(guard) }, ...(module ? declarationsIn(module) : [])];
  const edited = parts.flatMap(({ name, bodies }) => {
    const [own, theirs = []] = [linesOf(bodies), linesByName(other).get(name)];
    if (theirs.some((lines) => lines.join("\n").includes(own.join("\n")))) return [];
    const differing = own.filter((line) => !theirs.flat().includes(line));
    return [differing.length > 0 && differing.every((line) => UNGUARDED_LINE.test(line))];
  });
  return edited.length === 0 ? "none" : edited.every(Boolean) ? "unguarded" : "guarded";
}

/** An edit may lie in the branch of a condition that one of these decides. */
export function inputsOfEditedObjects(before: Build, after: Build): string[] {
  return after.objects.filter((object) => mayBeEdited(object, before, after)).flatMap(inputsOf);
}

/** Whether the change edits the object's block, or a local, which may feed any object. */
export function mayBeEdited({ instance }: TerraformObject, before: Build, after: Build): boolean {
  const [old, next] = [before.evaluation.template, after.evaluation.template];
  const editsLocals = [...localsOf(next)].some((local) => !localsOf(old).has(local));
  const other = instance.evaluation.template.root === old.root ? next : old;
  return editsLocals || editOf({ owner: instance.declaration }, other) !== "none";
}

const localsOf = memoized(
  ({ root }: Template): ReadonlySet<string> =>
    new Set(
      modulesIn(root).flatMap(({ locals }) => [...locals.values()].map(({ range }) => bareLines(textOf(range)).join())),
    ),
);

/** Read from its arguments, since its manifest leaves out what is empty. */
export function inputsOf({ instance }: TerraformObject): string[] {
  return [...deepMarks(argumentsValue(instance.written())).inputs];
}

export function nameOfBlock({ owner, block }: Guard): string {
  return block ? `The dynamic ${code(block.labels[0] ?? "")} block of ${code(owner.name)}` : code(owner.name);
}

/** Several modules may each have a block of one name. */
const linesByName = memoized(({ root }: Template): ReadonlyMap<string, string[][]> => {
  const named = new Map<string, string[][]>();
  for (const { name, bodies } of declarationsIn(root)) named.set(name, [...(named.get(name) ?? []), linesOf(bodies)]);
  return named;
});

function linesOf(bodies: readonly Body[]): string[] {
  return bodies.flatMap(({ range }) => bareLines(textOf(range)));
}

function calledBy(declaration: Resource | Call): Module | undefined {
  return "source" in declaration ? declaration.module : undefined;
}

/** In a module and in all that it calls. */
function declarationsIn(module: Module): (Resource | Call)[] {
  return modulesIn(module).flatMap(({ resources, calls }) => [...resources.values(), ...calls.values()]);
}
