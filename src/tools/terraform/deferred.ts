import { referencesIn } from "../../hcl/references.ts";
import { argumentOf, type Declaration } from "./config.ts";
import { quietly } from "./faults.ts";
import type { ModuleInstance } from "./module-instance.ts";
import type { ResourceInstance } from "./resource-instance.ts";

/** Whether a data source is read only during the apply, because `depends_on` names something that is about to change. */
export function isDeferred({ evaluation, module, declaration }: ResourceInstance): boolean {
  return evaluation.prior !== undefined && waitsForChange(module, declaration);
}

function waitsForChange(holder: ModuleInstance, declaration: Declaration): boolean {
  const argument = argumentOf(declaration, "depends_on");
  const named = argument ? referencesIn(argument.expression).map(({ names }) => names.slice(0, 2).join(".")) : [];
  const { caller } = holder;
  return (
    named.some((name) => quietly(() => instancesNamed(holder, name).some(changes))) ||
    (caller !== undefined && waitsForChange(caller.module, caller.call))
  );
}

function instancesNamed(holder: ModuleInstance, name: string): readonly ResourceInstance[] {
  const [resource, call] = [holder.module.resources.get(name), holder.module.calls.get(name)];
  if (resource) return resource.mode === "resource" ? holder.resources(resource).all : [];
  if (!call?.module) return [];
  const names = [...call.module.resources.keys(), ...call.module.calls.keys()];
  return holder.children(call).all.flatMap((child) => names.flatMap((each) => instancesNamed(child, each)));
}

function changes(instance: ResourceInstance): boolean {
  const { action, edits } = instance.applied();
  return instance.isCreated() || (action === "update" && edits.some(({ certain }) => certain));
}
