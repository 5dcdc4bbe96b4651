/** Deployments that speak for a `coderd_template` whose template cannot be planned. */
import { code } from "../../core/wording.ts";
import type { Gap } from "../../model/gap.ts";
import { type Plan, UPDATE } from "../../model/plan.ts";
import type { Deployable } from "../deployer.ts";
import type { Push } from "./coderd-templates.ts";

export function unreadPush(push: Push): Deployable {
  return standIn(push, { gaps: [unreadGap(push)] });
}

/** For one whose directory the change takes away. */
export function lostPush(push: Push): Deployable {
  const { address, directory = "", range } = push;
  const message = `It pushes ${code(directory)}, which holds no Terraform files.`;
  const refusal = { message, remedy: "Point its `directory` at the template.", address, range };
  return standIn(push, { pushRefusals: () => [refusal] });
}

/** A directory that git never had may be one that the pipeline builds. */
function unreadGap({ address, directory, range }: Push): Gap {
  if (directory !== undefined) {
    const reason = `${code(address)} pushes ${code(directory)}, which holds no Terraform files in the repository.`;
    return { reason, remedy: "Check the path, or review what the pipeline puts there.", range, mayHideObjects: true };
  }
  return {
    reason: `${code(address)} changes, and the repository does not say which directory it pushes or which variables it sends.`,
    remedy: "Give the values that it is made from under `variables` in the settings on the base branch.",
    range,
    mayHideObjects: true,
  };
}

function standIn({ root, name }: Push, found: Partial<Pick<Plan, "gaps" | "pushRefusals">>): Deployable {
  const deployment = {
    renderer: "terraform",
    path: root,
    basePath: root,
    removed: false,
    name: `coderd_template/${name}`,
  } as const;
  const update = { scenario: UPDATE, applier: "terraform", changes: [], problems: [], gaps: [], ...found } as const;
  const planned = { deployment, update, others: [], baseline: () => [], notes: [] };
  const render = async () => ({
    deployable,
    base: undefined,
    head: undefined,
    deletes: () => false,
    plan: async () => planned,
  });
  const deployable: Deployable = { deployment, read: async () => ({ reads: () => true, render }) };
  return deployable;
}
