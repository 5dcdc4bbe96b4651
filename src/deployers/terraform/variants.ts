/**
 * The same update with other values: those that the template singles out, and those that give an instance to a block
 * that has none. Each set of values is found for one block or input, and inputs are combined only where they meet in one field.
 */

import { holdsData } from "../../apply/effects.ts";
import { showPath } from "../../core/json.ts";
import { identityOf, isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { allowanceOf, workOf } from "../../hcl/budget.ts";
import type { Side } from "../../model/deployment.ts";
import type { Gap } from "../../model/gap.ts";
import type { Operation, Plan, PlannedDeployment, Scenario } from "../../model/plan.ts";
import { hasErrors } from "../../model/resource.ts";
import { type Build, build, type TerraformObject } from "../../tools/terraform/build.ts";
import { isTerraform } from "../../tools/terraform/editing/site.ts";
import type { Evaluation } from "../../tools/terraform/evaluation.ts";
import { rangeOf } from "../../tools/terraform/guards.ts";
import { anyValueFor, type Choice, Choices, chosenIn, isIdentity, isVariable, situationOf } from "./choices.ts";
import {
  type ClosedBlock,
  editOf,
  guardsIn,
  inputsOf,
  inputsOfEditedObjects,
  mayBeEdited,
  nameOfBlock,
} from "./closed-blocks.ts";
import { inputsBeside } from "./combinations.ts";
import { guardedInputs } from "./guarded-inputs.ts";
import type { Cluster } from "./pair-resources.ts";
import type { Runner } from "./runner.ts";
import type { RootInputs } from "./var-sets.ts";

/** Each costs a build of both sides. */
const MOST_VALUE_SETS = 32;

/** The two sides of one deployment, with its usual values. */
export interface Sides {
  readonly before: Build | undefined;
  readonly after: Build;
  readonly inputs: RootInputs;
  readonly cluster: Cluster;
  readonly runner: Runner;
}

interface Variant {
  readonly choices: readonly Choice[];
  readonly plan: Plan<Operation>;
  readonly prior: Build | undefined;
  readonly next: Build;
}

/** Adds the variants in which the change does something that it does not do in the usual update. */
export function withVariants(planned: PlannedDeployment<Operation>, usual: Sides): PlannedDeployment<Operation> {
  if (hasErrors(usual.after) || (usual.before && hasErrors(usual.before))) return planned;
  const { update, others } = planned;
  const search = new Search(usual);
  search.run([update, ...others]);
  const seen = new Set(happeningsIn(update));
  const telling = search.variants.filter(({ plan }) => happeningsIn(plan).some((each) => !seen.has(each)));
  const { gaps, notes } = search.leftOver(seen.size === 0 && telling.length === 0);
  const all = [...others, ...telling.map(({ plan }) => plan)];
  const { workspace } = usual.after.evaluation.template;
  return {
    ...planned,
    update: gaps.length > 0 ? { ...update, gaps: [...update.gaps, ...gaps] } : update,
    others: all,
    notes: [...planned.notes, ...notes],
    checks: [
      ...(workspace === "default" ? [] : [{ name: "Workspace", result: code(workspace) }]),
      ...(planned.checks ?? []),
    ],
    baseline: (scenarios) => [
      ...planned.baseline(scenarios),
      ...telling.flatMap(({ plan: { scenario }, prior }) =>
        prior && scenarios.has(scenario.id) ? planOf(scenario, undefined, prior, usual) : [],
      ),
    ],
  };
}

function planOf(
  scenario: Scenario,
  prior: Build | undefined,
  next: Build,
  { runner, cluster }: Sides,
): Plan<Operation> {
  return { ...runner.planner(prior, next, cluster).plan({ ...scenario, kind: "update" }, prior, next), scenario };
}

/** What a plan does or finds, in a form that can be compared between plans. A first apply only creates. */
function happeningsIn({ changes, problems, gaps, scenario }: Plan<Operation>): string[] {
  const done = changes.filter(({ action }) => action !== "none" && !(action === "create" && scenario.kind === "fresh"));
  return [
    ...done.map(({ before, after, action, fields, defects }) => {
      const paths = [...fields, ...defects].map(({ path }) => showPath(path));
      return `${(after ?? before)?.address} ${action} ${paths}`;
    }),
    ...problems.map(({ message }) => message),
    ...gaps.filter(({ isLeftAlone }) => !isLeftAlone).map(({ reason }) => reason),
  ];
}

class Search {
  readonly variants: Variant[] = [];
  private readonly usual: Sides;
  private readonly sides: readonly Build[];
  private readonly choices: Choices;
  private readonly opened = new Set<string>();
  /** Each with the values under which it was first met. */
  private readonly closed = new Map<string, { block: ClosedBlock; under: readonly Choice[] }>();
  private readonly tried = new Set<string>();
  private readonly skipped: Choice[] = [];
  private untriedCombination: TerraformObject | undefined;
  private work = 0;

  constructor(usual: Sides) {
    this.usual = usual;
    this.sides = usual.before ? [usual.before, usual.after] : [usual.after];
    this.choices = new Choices(this.sides, usual.inputs, usual.runner);
  }

  /** `plans` are those that have been made already. What they reach needs no further values. */
  run(plans: readonly Plan<Operation>[]): void {
    const objects = plans.flatMap(({ changes }) => changes.flatMap(({ before, after }) => [before, after]));
    const evaluations = objects.flatMap((object) => (object as TerraformObject | undefined)?.instance.evaluation ?? []);
    for (const evaluation of new Set([...this.sides.map((side) => side.evaluation), ...evaluations]))
      this.meet(evaluation, []);

    const guarded = new Set(this.sides.flatMap((side) => [...guardedInputs(side)]));
    const traced = this.sides.flatMap((side) => side.objects.flatMap(inputsOf));
    for (const input of [...new Set([...guarded, ...traced])].filter(isIdentity)) {
      for (const choice of this.choices.for(input)) if (!this.attempt([choice])) this.skipped.push(choice);
    }
    this.openBlocks((block) => this.editOf(block) !== "none");
    this.openBlocks(() => true);
    const { before, after } = this.usual;
    const edited = before ? inputsOfEditedObjects(before, after) : [];
    for (const input of new Set([...guarded, ...edited].filter(isVariable))) {
      for (const choice of this.choices.for(input)) if (!isSymbolic(choice.value)) this.attempt([choice]);
    }
    this.combine(plans);
  }

  /** Goes on from each set of values that has been tried, to the other inputs of the fields that it reaches. */
  private combine(plans: readonly Plan<Operation>[]): void {
    const planned = plans.filter(({ scenario }) => scenario.kind === "variant");
    const starts = [
      ...planned.flatMap((plan) => {
        const [old] = objectsIn(plan, "before");
        return old ? { plan, choices: chosenIn(old.instance.evaluation.situation) } : [];
      }),
      ...this.variants.filter(({ prior }) => prior),
    ].filter(({ choices }) => choices.length > 0 && !choices.some(({ value }) => isSymbolic(value)));
    const seen = new Set([...plans, ...this.variants.map(({ plan }) => plan)].flatMap(happeningsIn));
    const usual = this.sides.flatMap(({ objects }) => objects);
    for (const { plan, choices } of starts) {
      const old = objectsIn(plan, "before");
      const side = old[0]?.instance;
      if (!side) continue;
      for (const [input, object] of inputsBeside(choices, [...old, ...objectsIn(plan, "after")], usual)) {
        for (const choice of this.choices.held(input, side)) {
          const known = this.variants.length;
          if (!this.attempt([...choices, choice]) && holdsData(object.manifest, [])) this.untriedCombination ??= object;
          const [variant] = this.variants.splice(known);
          if (!variant || !this.isHeld(variant)) continue;
          starts.push(variant);
          if (happeningsIn(variant.plan).some((each) => !seen.has(each))) this.variants.push(variant);
        }
      }
    }
  }

  /** One value may rule out another, and an update that head refuses changes nothing. */
  private isHeld({ choices, prior, next }: Variant): boolean {
    return (
      prior !== undefined &&
      [prior, next].every((side) => choices.every((choice) => this.choices.isOffered(choice, side)))
    );
  }

  private combinationGaps(): Gap[] {
    const { before, after } = this.usual;
    const object = this.untriedCombination;
    if (!object || !before) return [];
    const reason = `${code(object.address)} depends on more combinations of values than the ${MOST_VALUE_SETS} that are tried.`;
    const remedy = "Check by hand that the change leaves its name, class and size as they are for every combination.";
    const isLeftAlone = !mayBeEdited(object, before, after);
    return [{ reason, remedy, range: undefined, mayHideObjects: false, isLeftAlone }];
  }

  /** What is to be said of the edited blocks that stay closed, and of values that were left untried. */
  leftOver(isWholeEdit: boolean): { gaps: Gap[]; notes: string[] } {
    const edited = [...this.closed.values()]
      .map(({ block }) => block)
      .filter((block) => !this.opened.has(block.id) && this.editOf(block) !== "none")
      .sort((a, b) => Number(a.side === "head") - Number(b.side === "head"));
    const blocks = [...new Map(edited.map((block) => [nameOfBlock(block), block])).values()];
    const mayRun = ({ inputs }: ClosedBlock): boolean =>
      [...inputs].some((input) => this.choices.for(input).length > 0);
    const gaps = blocks.filter(mayRun).map(
      (block): Gap => ({
        reason: `${nameOfBlock(block)} is edited, and none of the values that were tried gives it an instance, so the edit is not checked.`,
        remedy: "Give the template's real values under `variables` or `value-sets` in the settings on the base branch.",
        range: block.side === "head" ? rangeOf(block) : undefined,
        mayHideObjects: false,
        isLeftAlone: !isWholeEdit && this.editOf(block) === "unguarded",
      }),
    );
    const untried = this.skipped.slice(0, 1).map(
      (choice): Gap => ({
        reason: `The template names more owners or workspaces than the ${MOST_VALUE_SETS} that are tried, so what happens ${this.choices.phraseFor([choice])} is not checked.`,
        range: undefined,
        mayHideObjects: false,
      }),
    );
    return {
      gaps: [...gaps, ...untried, ...this.combinationGaps()],
      notes: blocks
        .filter((block) => !mayRun(block))
        .map((block) => `${nameOfBlock(block)} is edited, but has no instance with this deployment's values.`),
    };
  }

  /** A block that one opens may hold further ones, which the loop then comes to as well. */
  private openBlocks(isWanted: (block: ClosedBlock) => boolean): void {
    for (const { block, under } of this.closed.values()) {
      if (this.opened.has(block.id) || !isWanted(block)) continue;
      const options = [...block.inputs]
        .filter((input) => !under.some((choice) => choice.input === input))
        .map((input) => this.choices.for(input))
        .filter((values) => values.length > 0);
      // A state of the workspace, such as being stopped, is only the last resort.
      const ordered = options.toSorted((a, b) => Number(isState(a)) - Number(isState(b)));
      const together = (at: number): Choice[] =>
        ordered.flatMap((values) => (isState(values) ? [] : (values.at(at) ?? [])));
      const anyValues = together(0).flatMap((choice) =>
        isVariable(choice.input) ? anyValueFor(choice.input) : choice,
      );
      const sets = [...ordered.flat().map((choice) => [choice]), together(0), together(-1), anyValues];
      for (const set of sets) if (set.length > 0 && !this.opened.has(block.id)) this.attempt([...under, ...set]);
    }
  }

  /** False if the bounds leave no room for it. */
  private attempt(choices: readonly Choice[]): boolean {
    const { before, after } = this.usual;
    const values = choices.map(({ input, value }) => `${input}=${identityOf(String(value))}`);
    const id = `values ${values.sort()}`;
    if (this.tried.has(id)) return true;
    if (this.tried.size >= MOST_VALUE_SETS || this.work > allowanceOf(after.evaluation.budget)) return false;
    this.tried.add(id);

    // Nothing that is running has a value that base did not offer.
    const isUpdate = before !== undefined && choices.every((choice) => this.choices.isOffered(choice, before));
    const scenario: Scenario = {
      id,
      kind: isUpdate ? "variant" : "fresh",
      phrase: this.choices.phraseFor(choices),
      // A variable that is withdrawn may be one that nobody had set.
      unusual: !choices.every((choice) => this.choices.isOffered(choice, after)),
    };
    const plain = this.follow(scenario, choices);
    const companions = plain && !isFaulty(plain) ? [] : this.choices.companionsIn(isUpdate ? before : after);
    const helped = companions.length > 0 ? this.follow(scenario, [...companions, ...choices]) : undefined;
    const variant = helped && (!plain || !isFaulty(helped)) ? helped : plain;
    if (!variant) return true;
    const isRetired = hasErrors(variant.next) && choices.some((choice) => this.choices.isNoLongerNamed(choice));
    if (!isRetired) this.variants.push(variant);
    for (const side of [variant.prior, variant.next]) if (side) this.meet(side.evaluation, choices);
    return true;
  }

  /** Undefined if the values are not legal: a condition refuses them, or both sides fail with them. */
  private follow(scenario: Scenario, choices: readonly Choice[]): Variant | undefined {
    const situation = situationOf(choices);
    const { before, after } = this.usual;
    const old = before && scenario.kind === "variant" ? build(before.evaluation.template, situation) : undefined;
    const prior = old && !hasErrors(old) && !old.evaluation.refusesVariables ? old : undefined;
    const { template, situation: usualSituation } = after.evaluation;
    const next = build(template, { ...usualSituation, ...situation }, prior);
    for (const side of [old, next]) this.work += side ? workOf(side.evaluation.budget) : 0;
    if (next.evaluation.refusesVariables || (old && !prior && hasErrors(next))) return undefined;
    return {
      choices,
      prior,
      next,
      plan: planOf(prior ? scenario : { ...scenario, kind: "fresh" }, prior, next, this.usual),
    };
  }

  private meet(evaluation: Evaluation, under: readonly Choice[]): void {
    const side: Side = evaluation.template.root === this.usual.after.evaluation.template.root ? "head" : "base";
    for (const block of guardsIn(evaluation, side)) {
      // `a && b` shows that it depends on `b` only once `a` is true, and is then taken up again from there.
      const key = `${block.id} ${[...block.inputs].sort()}`;
      if (block.isOpen) this.opened.add(block.id);
      else if (!this.closed.has(key)) this.closed.set(key, { block, under });
    }
  }

  /** Nothing of a new template is running, so none of its blocks counts as edited. */
  private editOf(block: ClosedBlock): ReturnType<typeof editOf> {
    const { before, after } = this.usual;
    return before ? editOf(block, (block.side === "head" ? before : after).evaluation.template) : "none";
  }
}

function objectsIn({ changes }: Plan<Operation>, side: "before" | "after"): TerraformObject[] {
  return changes.map((change) => change[side]).filter(isTerraform);
}

function isState(values: readonly Choice[]): boolean {
  return values.some(({ input }) => input.startsWith("workspace.") && !isIdentity(input));
}

function isFaulty({ plan }: Variant): boolean {
  return plan.problems.length > 0 || plan.changes.some(({ defects }) => defects.length > 0);
}
