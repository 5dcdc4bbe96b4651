/** What follows from the order in which Terraform applies changes. */

import type { Operation } from "../../model/plan.ts";
import type { Build, TerraformObject } from "../../tools/terraform/build.ts";
import { flagOf, lifecycleOf, type Resource } from "../../tools/terraform/config.ts";
import { blockOf, dependantsOf, dependenciesOf } from "../../tools/terraform/dependencies.ts";

/** `create_before_destroy` passes from a resource to all that it depends on. */
export function creatingFirst({ evaluation }: Build): (object: TerraformObject) => boolean {
  const isSet = (declaration: Pick<Resource, "bodies">): boolean =>
    flagOf(lifecycleOf(declaration), "create_before_destroy") === true;
  return ({ instance }) => {
    if (isSet(instance.declaration)) return true;
    const setters = evaluation.instancesOf(isSet).map(blockOf);
    return setters.length > 0 && dependenciesOf(evaluation.template.root, setters).has(blockOf(instance));
  };
}

/** An update is never attempted once something that it depends on is refused. */
export function withBlockedUpdates(changes: Operation[], { evaluation }: Build): Operation[] {
  const blockIn = ({ after }: Operation): string => (after ? blockOf((after as TerraformObject).instance) : "");
  const refused = changes.filter(({ action }) => action === "rejected").map(blockIn);
  if (refused.length === 0 || !changes.some(({ write }) => write)) return changes;
  const waiting = dependantsOf(evaluation.template.root, refused);
  return changes.map((change) =>
    change.action === "update" && waiting.has(blockIn(change)) ? { ...change, write: undefined } : change,
  );
}
