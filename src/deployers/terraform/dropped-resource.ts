import { holdsData } from "../../apply/effects.ts";
import { code } from "../../core/wording.ts";
import { clusterIdentity } from "../../kube/identity.ts";
import { kindOf } from "../../kube/manifest.ts";
import type { Operation } from "../../model/plan.ts";
import { untouched } from "../../model/plan.ts";
import { type Address, showAddress, withoutKeys } from "../../tools/terraform/address.ts";
import type { Build, TerraformObject } from "../../tools/terraform/build.ts";
import {
  argumentOf,
  type Call,
  flagOf,
  lifecycleOf,
  type Module,
  type Resource,
  repetitionOf,
} from "../../tools/terraform/config.ts";
import { isForgotten, laterAddress } from "../../tools/terraform/moves.ts";
import { configurationFor, configurationName, providersIn } from "../../tools/terraform/provider-blocks.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";
import { mayHoldObjects } from "../../tools/terraform/unchecked.ts";
import { blocked } from "./kept-resource.ts";
import { decidersOf, presenceOf } from "./presence.ts";

/** What happens to an object of the prior state that no instance in head continues. */
export function changeOfDropped(
  before: TerraformObject,
  prior: Build,
  head: Build,
  created: readonly TerraformObject[],
): Operation {
  const { template } = head.evaluation;
  const inPlace = declarationsAlong(template.root, before.instance.address).at(-1);
  const hasCount = inPlace !== undefined && argumentOf(inPlace, "count") !== undefined;
  const address = laterAddress(before.instance.address, template.refactoring, hasCount);
  const start = untouched({ ...before, address: showAddress(address) }, undefined);
  if (isForgotten(address, template.refactoring)) return { ...start, action: "forget" };

  const declarations = declarationsAlong(template.root, address);
  const remote = declarations.find((each) => each && "source" in each && mayHoldObjects(each));
  if (remote) {
    const doubt = `It is kept only if ${code(remote.name)}, which is now a remote module, declares it as before.`;
    return { ...start, action: "unknown", condition: remote.range, doubt };
  }
  const condition = declarations.map((each) => each && repetitionOf(each)?.range).findLast(Boolean);
  const resource = declarations.at(-1);
  const block = showAddress(withoutKeys(address));
  const isDoubtful = ({ instance }: TerraformObject): boolean =>
    showAddress(withoutKeys(instance.address)) === block && presenceOf(instance) !== presenceOf(before.instance);
  const doubtful = holdsData(before.manifest, prior.objects) ? head.objects.find(isDoubtful) : undefined;
  if (doubtful) {
    const doubt = `Which of its instances remain depends on ${decidersOf(doubtful.instance)}.`;
    return { ...start, action: "unknown", condition, doubt };
  }
  if (resource && flagOf(lifecycleOf(resource), "prevent_destroy"))
    return blocked({ ...start, condition }, "prevent-destroy");
  if (lacksProvider(before.instance, template.root)) return blocked({ ...start, condition }, "provider-removed");
  return {
    ...start,
    destroys: true,
    action: "delete",
    condition,
    successor: successorOf(before, created),
    outcome: undefined,
  };
}

/** Only the root's default configuration is there without a block. */
function lacksProvider(old: ResourceInstance, root: Module): boolean {
  const { module, name, blocks } = configurationFor(old);
  if (blocks.length === 0 || (!module.caller && !name.includes("."))) return false;
  const holder = module.address.reduce<Module | undefined>((each, step) => each?.calls.get(step.name)?.module, root);
  return !holder || !providersIn(holder).some((block) => configurationName(block) === name);
}

function declarationsAlong(root: Module, address: Address): (Call | Resource | undefined)[] {
  let module: Module | undefined = root;
  return address.map(({ name }) => {
    const found = module?.calls.get(name) ?? module?.resources.get(name);
    module = module?.calls.get(name)?.module;
    return found;
  });
}

function successorOf({ manifest }: TerraformObject, created: readonly TerraformObject[]): TerraformObject | undefined {
  const kin = created.filter((other) => kindOf(other.manifest) === kindOf(manifest));
  const namesake = kin.find((other) => clusterIdentity(other.manifest) === clusterIdentity(manifest));
  return namesake ?? (kin.length === 1 ? kin[0] : undefined);
}

/** Whether it destroys an object that holds data itself. `apply/effects.ts` has the last word on what is lost. */
export function destroysData({ destroys, before }: Operation): boolean {
  return destroys && before !== undefined && holdsData(before.manifest, []);
}
