/** Plans head for what may be running in place of base: an older version, or one real workspace. */
import { memoized } from "../../core/memo.ts";
import type { Baseline, StoredValues, Version, Workspace } from "../../model/baseline.ts";
import type { Operation, Plan } from "../../model/plan.ts";
import { hasErrors } from "../../model/resource.ts";
import { type Build, build } from "../../tools/terraform/build.ts";
import { loadTemplate, type Template } from "../../tools/terraform/load-template.ts";
import { STOP } from "../../tools/terraform/providers/coder/stop.ts";
import type { Situation } from "../../tools/terraform/situation.ts";
import type { Cluster } from "../terraform/pair-resources.ts";
import type { BuiltRoot } from "../terraform/runner.ts";
import { blockedBetween } from "./blocked-updates.ts";
import { WorkspacePlanner } from "./planner.ts";
import { dependenceOf } from "./server/dependence.ts";
import { pushedOver, withStoredValues } from "./variables.ts";

export class Baselines {
  private readonly head: Template;
  private readonly base: Template | undefined;
  private readonly planner: WorkspacePlanner;

  constructor({ before, after }: BuiltRoot, cluster: Cluster) {
    this.head = after.evaluation.template;
    this.base = before?.evaluation.template;
    this.planner = new WorkspacePlanner(before, after, cluster);
  }

  /** The plan has a gap and no changes if the version cannot be built, and no changes if Coder refuses the update. */
  async plan(
    baseline: Baseline,
    target: Template = (baseline.target === "base" && this.base) || this.head,
  ): Promise<Plan<Operation>> {
    const { scenario, workspace, activeVariables } = baseline;
    const version = await this.load(baseline.version);
    const samples = workspace && samplesOf(workspace);
    const state = workspace?.isStopped ? { ...samples, ...STOP } : samples;
    const prior = build(version, { samples: state, parameters: workspace?.parameters });
    const head = activeVariables ? this.pushedWith(target)(activeVariables) : target;
    const next = build(workspace ? withoutSampleValues(head) : head, { samples }, prior);
    baseline.onDependence?.(dependenceOf(prior, next));
    if (hasErrors(prior)) return this.unbuildable(baseline, prior);
    const plan = this.planner.plan(scenario, prior, next);
    const blockedUpdates = blockedBetween(prior, next);
    return workspace && blockedUpdates.length > 0
      ? { ...plan, changes: [], problems: [], agents: undefined, blockedUpdates }
      : plan;
  }

  private readonly load = memoized(async ({ tree, directory, variables }: Version): Promise<Template> => {
    const { settings, sent } = this.base ?? this.head;
    // A var file of the settings may be younger than this version.
    const template = await loadTemplate(tree, directory, { ...settings, values: undefined });
    return variables ? withStoredValues(template, variables) : pushedOver({ ...template, sent }, this.base);
  });

  private readonly pushedWith = memoized((target: Template) =>
    memoized((values: StoredValues): Template => {
      const kept = new Map([...values].filter(([label]) => !target.tfvars.has(label) && !target.sent.has(label)));
      return withStoredValues({ ...target, stored: new Map() }, kept);
    }),
  );

  private unbuildable({ scenario }: Baseline, { problems }: Build): Plan<Operation> {
    const { message = "" } = problems.find(({ type }) => type === "error") ?? {};
    const reason = `The version that is running cannot be rendered, so its update is not checked. ${message}`;
    const gaps = [{ reason, range: undefined, mayHideObjects: true }];
    return { scenario, applier: "terraform", changes: [], problems: [], gaps };
  }
}

function samplesOf({ id, name, owner }: Workspace): Situation["samples"] {
  const samples = { "workspace.id": id, "workspace.name": name, "owner.id": owner.id, "owner.name": owner.name };
  return owner.email === undefined ? samples : { ...samples, "owner.email": owner.email };
}

/** The settings' parameter values describe a sample workspace, and would hide a real one's. */
function withoutSampleValues(template: Template): Template {
  const { settings } = template;
  return settings.parameters.size > 0 ? { ...template, settings: { ...settings, parameters: new Map() } } : template;
}
