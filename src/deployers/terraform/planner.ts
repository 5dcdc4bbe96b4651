import { FRESH, type Operation, type Plan, type Scenario, UPDATE } from "../../model/plan.ts";
import { hasErrors } from "../../model/resource.ts";
import { type Build, build } from "../../tools/terraform/build.ts";
import { type Cluster, changesBetween } from "./pair-resources.ts";
import { withUnservedKinds } from "./raw-manifest.ts";
import { uncheckedAcross } from "./unchecked-edits.ts";

/** Plans one root as `terraform apply` would. Without a base, it finds what the root has as it stands. */
export class Planner {
  protected readonly before: Build | undefined;
  protected readonly after: Build;
  protected readonly cluster: Cluster;
  protected readonly firstApply: Scenario = { ...FRESH, phrase: "on a first apply" };
  private freshBuild: Build | undefined;

  constructor(before: Build | undefined, after: Build, cluster: Cluster) {
    this.before = before;
    this.after = after;
    this.cluster = cluster;
  }

  update(): Plan<Operation> {
    return this.plan(UPDATE, this.before, this.after);
  }

  /** The further scenarios. Those that are not wanted may be left out. */
  others(_isWanted?: (id: string) => boolean): Plan<Operation>[] {
    if (hasErrors(this.after) || this.fresh() === this.after) return [];
    return [this.plan(this.firstApply, undefined, this.fresh())];
  }

  /** `next` is built on top of `prior`. */
  plan(scenario: Scenario, prior: Build | undefined, next: Build): Plan<Operation> {
    const isBroken = hasErrors(next);
    const changes = isBroken ? [] : changesBetween(prior, next, this.cluster);
    return {
      scenario,
      applier: "terraform",
      problems: next.problems,
      gaps: isBroken || scenario.kind !== "update" ? [] : uncheckedAcross(prior, next),
      // A root that grew in several applies could not be made in one, which is nothing that the change does.
      changes: scenario.kind === "fresh" ? changes : withUnservedKinds(changes),
    };
  }

  /** Head on an empty state. */
  protected fresh(): Build {
    if (!this.after.evaluation.carriesOver) return this.after;
    this.freshBuild ??= build(this.after.evaluation.template);
    return this.freshBuild;
  }
}
