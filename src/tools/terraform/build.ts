import { isObject, type Path } from "../../core/json.ts";
import { memoized } from "../../core/memo.ts";
import { didYouMean } from "../../core/suggest.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { toJson } from "../../hcl/json.ts";
import type { Violation } from "../../kube/violation.ts";
import type { Problem, RenderedObject, Rendering } from "../../model/resource.ts";
import { unmetConditions } from "./conditions.ts";
import { argumentOf, type Call, type Declaration, lifecycleOf, type Resource } from "./config.ts";
import { checkDeclarations } from "./declarations.ts";
import { Evaluation } from "./evaluation.ts";
import { Faults, quietly } from "./faults.ts";
import { DISK_TYPES } from "./guarded-types.ts";
import type { Template } from "./load-template.ts";
import { isMachine, isOwnDisk } from "./machines.ts";
import type { ModuleInstance } from "./module-instance.ts";
import { typeFor } from "./providers/choose-type.ts";
import { checkStructure } from "./providers/kubernetes/structure.ts";
import type { ResourceInstance } from "./resource-instance.ts";
import type { Situation } from "./situation.ts";
import { tracerOf } from "./trace.ts";

export interface TerraformObject extends RenderedObject {
  readonly address: string;
  readonly instance: ResourceInstance;
  /** What the provider's own checks refuse in the configuration, ignored or not. */
  readonly violations: readonly Violation[];
  /** What the provider refuses only in the apply. */
  readonly unsendable: readonly Violation[];
  /** The parts of the manifest that may not be there. */
  readonly doubtful: readonly Path[];
  /** Its resource does not fit the provider's schema, so the manifest lacks something. */
  readonly isMalformed: boolean;
}

export interface Build extends Rendering<TerraformObject> {
  readonly evaluation: Evaluation;
  /** Manifests of which not even the kind is known. */
  readonly opaque: readonly ResourceInstance[];
  /** In a Coder template, the disks of other providers, and the machines that are their own. */
  readonly disks: readonly ResourceInstance[];
}

/** Evaluates the Kubernetes objects of a template, and no more of it than they need. */
export function build(template: Template, situation: Situation = {}, prior?: Pick<Build, "evaluation">): Build {
  const evaluation = new Evaluation(template, situation, prior?.evaluation);
  const faults = new Faults();
  const layout = layoutProblems(template);
  const problems = [...[...layout.values()].flat(), ...template.misfits, ...declarationProblems(template)];
  const objects: TerraformObject[] = [];
  const opaque: ResourceInstance[] = [];
  const instances = template.faults.spoiled
    ? []
    : evaluation.instancesOf((each) => isObjectResource(each, template), faults);
  for (const instance of instances) {
    const object = faults.attempt(() => objectOf(instance, layout), { range: instance.declaration.range });
    problems.push(...instance.problems.map((problem) => ({ ...problem, address: instance.declaration.name })));
    const unmet = unmetConditions(lifecycleOf(instance.declaration), "precondition", instance.scope, evaluation);
    problems.push(...unmet.map((problem) => ({ ...problem, address: instance.declaration.name })));
    if (object === "opaque") opaque.push(instance);
    else if (object) objects.push(unmet.length > 0 ? { ...object, isMalformed: true } : object);
  }
  const disks = (
    template.faults.spoiled ? [] : evaluation.instancesOf((each) => isDiskResource(each, template), faults)
  ).filter((each) => !isMachine(each.declaration) || isOwnDisk(each));
  if (!template.faults.spoiled) problems.push(...evaluation.root.evaluated().flatMap(invalidVariables));
  // After an error in the source itself, most errors of evaluation only repeat it.
  const errors = template.faults.problems.length > 0 ? template.faults.problems : faults.problems;
  const isUnread = template.faults.isUnread || faults.isUnread;
  return { evaluation, objects, opaque, disks, isUnread, gaps: [], problems: [...errors, ...problems] };
}

export function isObjectResource(declaration: Resource | Call, { provider }: Template): boolean {
  return typeFor(declaration, provider).manifest !== undefined;
}

/** Another provider's disk matters only where it holds a workspace's files. */
export function isDiskResource(declaration: Resource | Call, { isCoder }: Template): boolean {
  const isDisk = "type" in declaration && declaration.mode === "resource" && DISK_TYPES.includes(declaration.type);
  return isCoder && (isDisk || isMachine(declaration));
}

function invalidVariables({ module, scope, evaluation }: ModuleInstance): Problem[] {
  // Coder hands a variable without a type to Terraform as a string, whatever its default is.
  const isAsWritten = ([, variable]: [string, Declaration]): boolean =>
    !evaluation.template.isCoder || module !== evaluation.template.root || argumentOf(variable, "type") !== undefined;
  return [...module.variables]
    .filter(isAsWritten)
    .flatMap(([label, variable]) =>
      unmetConditions(variable, "validation", scope, evaluation).map((each) => ({ ...each, address: `var.${label}` })),
    );
}

function objectOf(
  instance: ResourceInstance,
  layout: ReadonlyMap<Resource | Call, Problem[]>,
): TerraformObject | "opaque" {
  const { type, declaration, name } = instance;
  const [written, applied] = [instance.written(), instance.applied().arguments];
  const planned = type.manifest?.(applied);
  const manifest = planned && toJson(planned.value);
  if (!planned || !isObject(manifest) || isSymbolic(manifest.kind) || Object.keys(manifest).some(isSymbolic))
    return "opaque";
  return {
    address: name,
    instance,
    manifest,
    location: declaration.range,
    trace: tracerOf(planned.value, "type" in declaration && declaration.type.endsWith("_manifest")),
    violations: (instance.ignoresChanges ? type.manifest?.(written) : planned)?.violations ?? [],
    unsendable: planned.unsendable ?? [],
    doubtful: planned.doubtful ?? [],
    isMalformed: instance.problems.length > 0 || (layout.get(declaration) ?? []).length > 0,
  };
}

/** In a Coder template these show at the push, and are reported as that. */
const declarationProblems = memoized((template: Template): Problem[] =>
  template.isCoder
    ? []
    : (quietly(() => checkDeclarations(template, false)) ?? []).map((each) => ({ ...each, type: "schema" })),
);

/** These do not depend on any value, so they hold for a resource without instances too. */
const layoutProblems = memoized((template: Template): ReadonlyMap<Resource | Call, Problem[]> => {
  const { provider } = template;
  const check = (resource: Resource): Problem[] => {
    const { type, mode, range } = resource;
    if (mode !== "resource" || !type.startsWith("kubernetes_")) return [];
    const schema = provider.block(type);
    if (schema) return template.faults.attempt(() => checkStructure(resource, schema)) ?? [];
    // A type that is like none of ours may come from another version of the provider.
    const hint = didYouMean(type, provider.types());
    return hint ? [{ type: "schema", message: `The provider has no resource type ${code(type)}.${hint}`, range }] : [];
  };
  return new Map(
    template.resources.map((each) => [each, check(each).map((problem) => ({ ...problem, address: each.name }))]),
  );
});
