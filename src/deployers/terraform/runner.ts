/** What runs Terraform on a root decides its inputs and its scenarios. `deployers.ts` chooses the runner. */

import type { ApplyPolicy } from "../../apply/policy.ts";
import { type Operation, type PlannedDeployment, type Scenario, withUpdateGaps } from "../../model/plan.ts";
import { type Build, build } from "../../tools/terraform/build.ts";
import { rootConfiguredBy } from "../../tools/terraform/find/backend-files.ts";
import type { Template } from "../../tools/terraform/load-template.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";
import type { Context, Deployable, ReadDeployment } from "../deployer.ts";
import type { Choice } from "./choices.ts";
import { otherStateGaps } from "./other-state.ts";
import type { Cluster } from "./pair-resources.ts";
import { Planner } from "./planner.ts";
import type { RootInputs } from "./var-sets.ts";
import { inUsualWorkspace } from "./workspaces.ts";

/** Base's build, and head's on top of it. Each is unset where the deployment does not exist. */
export interface Builds {
  readonly before: Build | undefined;
  readonly after: Build | undefined;
}

/** A root that head has. */
export interface BuiltRoot extends Builds {
  readonly after: Build;
}

export interface Runner {
  /** Says what is left when the root is removed. */
  readonly remains: string;
  /** The usual update. */
  build(base: Template | undefined, head: Template | undefined, inputs: RootInputs): Builds;
  planner(before: Build | undefined, after: Build, cluster: Cluster): Planner;
  /** Whether `terraform.tfvars` holds all the values that the root is ever applied with. */
  readonly takesOnlyFiles: boolean;
  /** What else an input that the runner supplies could be. Undefined for any other input. */
  otherValues?(input: string, sides: readonly Build[]): Choice["value"][] | undefined;
  /** The other values that such an input can have in a state that was built like this. Undefined for any other input. */
  heldValues?(input: string, side: Pick<Build, "evaluation">): string[] | undefined;
  /** Whether such an input can have this value on that side. */
  isOffered?(choice: Choice, side: Build): boolean;
  /** What is bound to destroy this instance later, if anything is. */
  endOf?(instance: ResourceInstance): ApplyPolicy["uninstalledWhen"];
  /** The same instance after something that is bound to happen, if that changes its arguments and it stays. */
  laterFormOf?(instance: ResourceInstance): { scenario: Scenario; instance: ResourceInstance } | undefined;
  /** Whether a root at `path` can take over the state of one that is removed. */
  mayTakeOver(path: string, removedPath: string): boolean;
  /** Adds to when the root is reported. */
  extendRead?(read: ReadDeployment, deployable: Deployable, root: BuiltRoot, context: Context): ReadDeployment;
  /** Adds what takes more than the two sides to plan. */
  extendPlans?(
    planned: PlannedDeployment<Operation>,
    root: BuiltRoot,
    cluster: Cluster,
    context: Context,
  ): Promise<PlannedDeployment<Operation>>;
}

export type ChooseRunner = (template: Template | undefined) => Promise<Runner>;

/** `terraform apply`, on one state. */
export const PLAIN_TERRAFORM: Runner = {
  remains: "Its objects stay in the cluster",
  build(written, edited, inputs) {
    const [base, head] = inUsualWorkspace([written, edited], inputs);
    const before = base && build(base);
    return { before, after: head && build(head, {}, before) };
  },
  planner: (before, after, cluster) => new Planner(before, after, cluster),
  takesOnlyFiles: true,
  mayTakeOver: () => true,
  extendRead: (read, { deployment }, root, { pair }) => ({
    ...read,
    reads: (files, side) =>
      read.reads(files, side) ||
      ([...files].some((file) => rootConfiguredBy(pair.head, file) === deployment.path) &&
        otherStateGaps(root, pair).length > 0),
  }),
  extendPlans: async (planned, root, _, { pair }) => withUpdateGaps(planned, otherStateGaps(root, pair)),
};
