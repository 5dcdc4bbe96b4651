import { LIMITS } from "../../core/limits.ts";
import { allowanceOf, workOf } from "../../hcl/budget.ts";
import { builtInKindOf } from "../../kube/manifest.ts";
import { isUpdate } from "../../model/change-queries.ts";
import { subjectOf } from "../../model/naming.ts";
import { FRESH, type Operation, type Plan, type Scenario } from "../../model/plan.ts";
import { hasErrors } from "../../model/resource.ts";
import { type Build, build } from "../../tools/terraform/build.ts";
import { isTerraform } from "../../tools/terraform/editing/site.ts";
import { isMachine } from "../../tools/terraform/machines.ts";
import { parameterInput } from "../../tools/terraform/providers/coder/parameter.ts";
import { goesWithStop } from "../../tools/terraform/providers/coder/stop.ts";
import type { Situation } from "../../tools/terraform/situation.ts";
import { destroysData } from "../terraform/dropped-resource.ts";
import { changesBetween } from "../terraform/pair-resources.ts";
import { Planner } from "../terraform/planner.ts";
import { agentsOf } from "./agents.ts";
import { blockedIn, failsPlan } from "./blocked-updates.ts";
import { withDroppedValue } from "./dropped-values.ts";
import { hitValues } from "./hit-values.ts";
import { CODER_LABELS } from "./labels.ts";
import { unguardedOptionRecipes } from "./option-scenarios.ts";
import { accepts, formOf } from "./parameter-form.ts";
import { heldRecipe, parameterRecipes } from "./parameter-scenarios.ts";
import { conditionOf, type View, viewsOf } from "./parameter-views.ts";
import { type Recipe, recipesFor } from "./scenarios.ts";
import { sharedNamesIn } from "./shared-names.ts";
import { acrossStop, dependsOnStop, STOP_SCENARIO, stopOf, withEndlessWorkloads } from "./stops.ts";
import { unshippedEdits } from "./variables.ts";

const MOST_UNGUARDED_OPTIONS = 40;
const SECOND_WORKSPACE: Scenario = { id: "second workspace", kind: "fresh", phrase: "for a second workspace" };
const STOP_THEN_START: Scenario = {
  id: "stop, then start",
  kind: "variant",
  phrase: "when the workspace is stopped and then updated",
};

interface Followed {
  readonly recipe: Recipe;
  readonly plan: Plan<Operation>;
}

/** Plans a Coder template for the workspaces that it may have, and for what may happen to them. */
export class WorkspacePlanner extends Planner {
  protected override readonly firstApply = FRESH;
  /** Spent on the further scenarios. */
  private steps = 0;
  private knownViews: View[] | undefined;

  /** For one running workspace, with what holds for the version as a whole. */
  override update(): Plan<Operation> {
    const { before, after } = this;
    const plan = super.update();
    if (!before?.evaluation.template.isCoder || hasErrors(before) || hasErrors(after)) return plan;
    return {
      ...plan,
      changes: withEndlessWorkloads(plan.changes, before, after).map((operation) => this.withOthersHit(operation)),
      blockedUpdates: blockedIn(this.views()),
      unshippedEdits: unshippedEdits(after.evaluation.template, before.evaluation.template),
    };
  }

  override others(isWanted: (id: string) => boolean = () => true): Plan<Operation>[] {
    const first = super.others();
    if (hasErrors(this.after) || hasErrors(this.fresh())) return first;
    const wanted = (all: Recipe[]): Recipe[] => all.filter(({ scenario }) => isWanted(scenario.id));
    const needed = wanted(recipesFor(this.views()));
    if (needed.length > LIMITS.scenarios) return this.pastLimit(`make more than ${LIMITS.scenarios} scenarios`);
    const further = wanted(unguardedOptionRecipes(this.after, this.before, needed));
    const followed: Followed[] = [];
    for (const recipe of [...needed, ...further.slice(0, MOST_UNGUARDED_OPTIONS)]) {
      const plan = this.follow(recipe);
      if (plan) followed.push({ recipe, plan });
      const most = allowanceOf(this.after.evaluation.budget);
      if (this.steps > most) return this.pastLimit(`take more than ${most} steps in all`);
    }
    const telling = this.withHitValues(followed).filter((each) => !each.recipe.isMadeUp || this.isTelling(each.plan));
    const own = [...this.sharedNames(), ...this.stopThenStart(), ...this.firstStop()];
    return [...first, ...own, ...telling.map(({ plan }) => plan)];
  }

  override plan(scenario: Scenario, prior: Build | undefined, next: Build): Plan<Operation> {
    const plan = super.plan(scenario, prior, next);
    const agents = (side: Build | undefined): ReturnType<typeof agentsOf> =>
      side && !hasErrors(next) ? agentsOf(side) : [];
    const stopsFirst = scenario === STOP_THEN_START || next.evaluation.template.settings.stopsFirst;
    const updated = (old: Build): Operation[] =>
      (stopsFirst ? this.afterStop(plan.changes, old, next) : plan.changes).map((operation) =>
        withDroppedValue(operation, old, next),
      );
    return {
      ...plan,
      changes: (prior && isUpdate(plan) && !hasErrors(next) ? updated(prior) : plan.changes).map(withLifetime),
      agents: { before: agents(prior), after: agents(next) },
      standardLabels: CODER_LABELS,
      isPerWorkspace: true,
    };
  }

  private views(): View[] {
    const { before, after } = this;
    const isRunning = before?.evaluation.template.isCoder && !hasErrors(before);
    this.knownViews ??= viewsOf(this.fresh(), isRunning ? { before, after } : undefined);
    return this.knownViews;
  }

  /** Undefined if there is no such workspace. */
  private follow({ scenario, first, second, needsPrior }: Recipe): Plan<Operation> | undefined {
    const prior = isUpdate({ scenario })
      ? this.baseIn(first)
      : scenario.kind === "fresh"
        ? undefined
        : this.headIn(first);
    if (needsPrior && !prior) return undefined;
    const { template, situation } = this.after.evaluation;
    const next = build(template, { ...situation, ...second }, prior);
    const plan = this.plan(scenario, prior, next);
    for (const made of first && prior ? [prior, next] : [next]) this.steps += workOf(made.evaluation.budget);
    return plan;
  }

  /** Where a loss depends on a parameter, its scenarios name all the values that are hit. */
  private withHitValues(followed: readonly Followed[]): Followed[] {
    const phrases = new Map<Followed, string | undefined>();
    return followed.map((each) => {
      const { held } = each.recipe;
      if (!held || !losesData(each.plan)) return each;
      const alike = followed.filter(({ recipe }) => recipe.held?.view === held.view && recipe.held.name === held.name);
      const [leader = each] = alike;
      if (!phrases.has(leader)) phrases.set(leader, this.hitPhrase(held.view, held.name, alike));
      const phrase = phrases.get(leader);
      return phrase ? { ...each, plan: { ...each.plan, scenario: { ...each.plan.scenario, phrase } } } : each;
    });
  }

  /** A dropped value that costs the usual workspace its data may still spare some others. */
  private withOthersHit(operation: Operation): Operation {
    const { cause, before } = operation;
    const [view] = this.views();
    if (!view || !cause || !destroysData(operation)) return operation;
    const name = view.names.find((each) => before?.trace(["spec"]).inputs.has(parameterInput(each)));
    const alike = parameterRecipes(view, view).flatMap((recipe) => {
      const plan = name !== undefined && recipe.held?.name === name ? this.follow(recipe) : undefined;
      return plan ? [{ recipe, plan }] : [];
    });
    const phrase = name !== undefined && this.hitPhrase(view, name, alike);
    return phrase
      ? { ...operation, cause: { ...cause, detail: `${cause.detail} This happens ${phrase}.` } }
      : operation;
  }

  private hitPhrase(view: View, name: string, alike: readonly Followed[]): string | undefined {
    const old = view.existing && formOf(view.existing.before, name);
    if (!old) return undefined;
    const loses = (value: string): boolean => {
      const plan = this.follow({ ...heldRecipe(view, name, value), needsPrior: true });
      return plan !== undefined && losesData(plan);
    };
    const tried = new Map(alike.map(({ recipe, plan }) => [recipe.held?.value ?? "", losesData(plan)]));
    if (old.current !== undefined && accepts(old, old.current)) tried.set(old.current, loses(old.current));
    const phrase = hitValues(name, tried, old.hasOptions || old.type === "bool" ? undefined : loses);
    return phrase && phrase + conditionOf(view).replace(/^ and/, ", if");
  }

  /** A made-up value proves nothing if the template cannot be built with it, and is only there to find a loss. */
  private isTelling(plan: Plan<Operation>): boolean {
    if (isUpdate(plan)) return losesData(plan);
    const faults = ({ problems, changes }: Plan<Operation>): number =>
      problems.length + changes.flatMap(({ defects }) => defects).length;
    return !hasErrors(plan) && faults(plan) <= faults(this.plan(FRESH, undefined, this.fresh()));
  }

  private sharedNames(): Plan<Operation>[] {
    const shared = sharedNamesIn(this.fresh());
    if (shared.size === 0) return [];
    const first = this.plan(SECOND_WORKSPACE, undefined, this.fresh());
    const changes = first.changes.map((operation): Operation => {
      // Whatever this workspace has already, the next one must create.
      const collision = ["rejected", "unknown"].includes(operation.action) ? undefined : shared.get(operation.after);
      return collision ? { ...operation, action: "rejected", outcome: undefined, collision } : operation;
    });
    return [{ ...first, changes }];
  }

  /** Coder's Update stops a workspace first. That shows something new only if a stop changes what stays. */
  private stopThenStart(): Plan<Operation>[] {
    const { before, after } = this;
    if (!before || hasErrors(before) || after.evaluation.template.settings.stopsFirst || !dependsOnStop(before))
      return [];
    return [this.plan(STOP_THEN_START, before, after)];
  }

  /** A new workspace's machine has nothing to lose at a stop, but one that was made to stay has. */
  private firstStop(): Plan<Operation>[] {
    const { after } = this;
    const isNewlyTied = after.disks.some((disk) => isMachine(disk.declaration) && goesWithStop(disk));
    return isNewlyTied ? [this.plan(STOP_SCENARIO, after, stopOf(after))] : [];
  }

  private afterStop(direct: readonly Operation[], running: Build, next: Build): readonly Operation[] {
    const stopped = stopOf(running);
    const started = build(next.evaluation.template, next.evaluation.situation, stopped);
    if (hasErrors(stopped) || hasErrors(started)) return direct;
    return acrossStop(changesBetween(stopped, started, this.cluster), direct);
  }

  private pastLimit(what: string): Plan<Operation>[] {
    const message = `The template's parameters and presets ${what}.`;
    const plan = this.plan(FRESH, undefined, this.fresh());
    return [{ ...plan, changes: [], problems: [...plan.problems, { type: "error", message, range: undefined }] }];
  }

  private baseIn(situation: Situation | undefined): Build | undefined {
    if (!this.before || !situation) return this.before;
    const variant = build(this.before.evaluation.template, situation);
    // Where base could not even be planned, there is no such workspace to update.
    return failsPlan(variant) && !failsPlan(this.before) ? undefined : variant;
  }

  private headIn(situation: Situation | undefined): Build {
    return situation ? build(this.after.evaluation.template, situation) : this.fresh();
  }
}

function losesData({ changes }: Plan<Operation>): boolean {
  return changes.some(destroysData);
}

/** Each build gives the agent a new token, and a Pod's environment cannot be updated. */
function withLifetime(operation: Operation): Operation {
  const object = subjectOf(operation);
  if (builtInKindOf(object.manifest) === "Pod") operation = { ...operation, isReplacedEachBuild: true };
  return isTerraform(object) && goesWithStop(object.instance) ? { ...operation, goesWithStop: true } : operation;
}
