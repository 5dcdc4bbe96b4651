import { LIMITS } from "../../core/limits.ts";
import { allowanceOf, workOf } from "../../hcl/budget.ts";
import type { Operation } from "../../model/plan.ts";
import { FRESH, type Plan, type Scenario, UPDATE } from "../../model/plan.ts";
import { hasErrors, type Problem } from "../../model/resource.ts";
import { type Build, build } from "../../tools/terraform/build.ts";
import type { Template } from "../../tools/terraform/load-template.ts";
import type { Situation } from "../../tools/terraform/situation.ts";
import { agentsOf } from "../coder/agents.ts";
import { unguardedOptionRecipes } from "../coder/option-scenarios.ts";
import { type Recipe, recipesFor } from "../coder/scenarios.ts";
import type { Cluster } from "./pair-resources.ts";
import { changesBetween } from "./pair-resources.ts";
import { uncheckedAcross } from "./unchecked-edits.ts";

const MOST_UNGUARDED_OPTIONS = 40;

/** Plans one template in each scenario. Without a base, it finds what a template has as it stands. */
export class Planner {
  readonly before: Build | undefined;
  readonly after: Build;
  private readonly head: Template;
  private readonly cluster: Cluster;
  private readonly situations = new WeakMap<Plan<Operation>, Recipe>();
  /** Spent on the further scenarios. */
  private steps = 0;
  private freshBuild: Build | undefined;

  constructor(before: Build | undefined, after: Build, cluster: Cluster) {
    this.before = before;
    this.after = after;
    this.head = after.evaluation.template;
    this.cluster = cluster;
  }

  update(): Plan<Operation> {
    const plan = this.plan(UPDATE, this.before, this.after);
    this.situations.set(plan, { scenario: UPDATE, second: {} });
    return plan;
  }

  /** The further scenarios, or just those that are wanted. */
  others(isWanted: (id: string) => boolean = () => true): Plan<Operation>[] {
    if (hasErrors(this.after)) return [];
    const first = this.fresh() === this.after ? [] : [this.plan(this.freshScenario(), undefined, this.fresh())];
    if (!this.head.isCoder || hasErrors(this.fresh())) return first;
    const wanted = (all: Recipe[]): Recipe[] => all.filter(({ scenario }) => isWanted(scenario.id));
    const needed = wanted(recipesFor(this.fresh(), this.before));
    if (needed.length > LIMITS.scenarios) return this.pastLimit(`make more than ${LIMITS.scenarios} scenarios`);
    const further = wanted(unguardedOptionRecipes(this.after, this.before, needed));
    const recipes = [...needed, ...further.slice(0, MOST_UNGUARDED_OPTIONS)];
    const plans = [...first];
    for (const recipe of recipes) {
      const plan = this.follow(recipe);
      if (!recipe.isMadeUp || !isWorseThan(plan, this.plan(FRESH, undefined, this.fresh()))) plans.push(plan);
      const most = allowanceOf(this.after.evaluation.budget);
      if (this.steps > most) return this.pastLimit(`take more than ${most} steps in all`);
    }
    return plans;
  }

  /** The same plan, had the variables kept the values that they have in base. */
  withStoredVariables(plan: Plan<Operation>): Plan<Operation> {
    const recipe = this.situations.get(plan);
    return recipe ? this.follow({ ...recipe, second: { ...recipe.second, storesVariables: true } }) : plan;
  }

  private pastLimit(what: string): Plan<Operation>[] {
    const message = `The template's parameters and presets ${what}.`;
    return [this.plan(FRESH, undefined, this.fresh(), [{ type: "error", message, range: undefined }])];
  }

  private follow(recipe: Recipe): Plan<Operation> {
    const { scenario, first, second } = recipe;
    const isUpdate = scenario.kind === "update" || scenario.kind === "variant";
    const prior = isUpdate ? this.baseIn(first) : scenario.kind === "fresh" ? undefined : this.headIn(first);
    const next = build(this.head, { ...this.after.evaluation.situation, ...second }, prior);
    const plan = this.plan(scenario, prior, next);
    for (const made of first && prior ? [prior, next] : [next]) this.steps += workOf(made.evaluation.budget);
    if (isUpdate) this.situations.set(plan, recipe);
    return plan;
  }

  private plan(
    scenario: Scenario,
    prior: Build | undefined,
    next: Build,
    more: readonly Problem[] = [],
  ): Plan<Operation> {
    const problems = [...next.problems, ...more];
    const isBroken = hasErrors({ problems });
    const agents = (side: Build | undefined): ReturnType<typeof agentsOf> => (side && !isBroken ? agentsOf(side) : []);
    return {
      scenario,
      applier: "terraform",
      problems,
      gaps: isBroken || scenario !== UPDATE ? [] : uncheckedAcross(prior, next),
      changes: isBroken ? [] : changesBetween(prior, next, this.cluster),
      ...(this.head.isCoder && { coder: { before: agents(prior), after: agents(next) } }),
    };
  }

  private freshScenario(): Scenario {
    return this.head.isCoder ? FRESH : { ...FRESH, phrase: "on a first apply" };
  }

  private fresh(): Build {
    if (!this.after.evaluation.carriesOver) return this.after;
    this.freshBuild ??= build(this.head);
    return this.freshBuild;
  }

  private baseIn(situation: Situation | undefined): Build | undefined {
    if (!this.before || !situation) return this.before;
    const variant = build(this.before.evaluation.template, situation);
    // Where base could not even be planned, there is no such workspace to update.
    return failsPlan(variant) && !failsPlan(this.before) ? undefined : variant;
  }

  private headIn(situation: Situation | undefined): Build {
    return situation ? build(this.head, situation) : this.fresh();
  }
}

function failsPlan(made: Build): boolean {
  return hasErrors(made) || made.objects.some(({ violations }) => violations.length > 0);
}

function isWorseThan(plan: Plan<Operation>, usual: Plan<Operation>): boolean {
  const faults = ({ problems, changes }: Plan<Operation>): number =>
    problems.length + changes.flatMap(({ defects }) => defects).length;
  return hasErrors(plan) || faults(plan) > faults(usual);
}
