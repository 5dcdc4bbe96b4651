import { NO_FACTS } from "../../apply/cluster-facts.ts";
import { coverageOf, withRuleGaps } from "../../apply/coverage.ts";
import { settingsFor } from "../../config/settings.ts";
import type { JsonObject } from "../../core/json.ts";
import { textOf } from "../../core/source-range.ts";
import type { Api } from "../../kube/api.ts";
import type { Deployment, Side } from "../../model/deployment.ts";
import { excuseOldErrors, gapsAcross, unreadGaps } from "../../model/gap.ts";
import { FRESH, type Operation, type PlannedDeployment, UPDATE } from "../../model/plan.ts";
import { hasErrors } from "../../model/resource.ts";
import { recordReads } from "../../source/recording.ts";
import type { Tree } from "../../source/tree.ts";
import { type Build, build, isObjectResource } from "../../tools/terraform/build.ts";
import { argumentOf } from "../../tools/terraform/config.ts";
import { isGuardedRoot } from "../../tools/terraform/find/module-graph.ts";
import { loadTemplate, type Template } from "../../tools/terraform/load-template.ts";
import { touchFiles } from "../../tools/terraform/reads.ts";
import type { Context, Deployable, ReadDeployment, RenderedDeployment } from "../deployer.ts";
import { type Cluster, changesBetween } from "./pair-resources.ts";
import { Planner } from "./planner.ts";
import { type Builds, type BuildsWithModules, sidesOf, withRemoteModules } from "./remote-modules.ts";
import { removal } from "./removed-root.ts";
import { isNeverApplied, type RootInputs } from "./var-sets.ts";
import { withVariants } from "./variants.ts";
import { inUsualWorkspace } from "./workspaces.ts";

/** Only evaluating a root shows which files it reads. */
export async function readRoot(deployable: Deployable, inputs: RootInputs, context: Context): Promise<ReadDeployment> {
  const { pair, settings } = context;
  const { path, basePath, removed } = deployable.deployment;
  const recorded = { base: recordReads(pair.base), head: recordReads(pair.head) };
  // Values set for a template's old place still describe its workspaces after a move.
  const own = settingsFor(settings, basePath ?? path);
  const trees = { base: recorded.base.tree, head: recorded.head.tree };
  const buildBoth = async (from: Record<Side, Tree>): Promise<Builds> => {
    const load = (side: Side, directory: string): Promise<Template> =>
      loadTemplate(from[side], directory, { ...own, values: inputs[side] });
    const [base, head] = inUsualWorkspace(
      [
        basePath === undefined ? undefined : await load("base", basePath),
        removed ? undefined : await load("head", path),
      ],
      inputs,
    );
    const before = base && build(base);
    return { before, after: head && updated(head, before) };
  };
  const plain = await buildBoth(trees);
  const { before, after } = plain;
  const sides = sidesOf(plain);
  const touches = (files: ReadonlySet<string>): boolean => recorded.base.touches(files) || recorded.head.touches(files);
  const read: ReadDeployment = {
    reads(files) {
      if (touches(files)) return true;
      for (const { evaluation } of sides) touchFiles(evaluation);
      return touches(files);
    },
    async render() {
      if (sides[0] && isNeverApplied(inputs, sides[0].evaluation.template)) return undefined;
      const namesKubernetes =
        isGuardedRoot(pair.head, path) || (basePath !== undefined && isGuardedRoot(pair.base, basePath));
      const builds = await withRemoteModules({ plain, trees, buildBoth, namesKubernetes }, context);
      const isGuarded = namesKubernetes || builds.modulesHoldObjects;
      if (!isGuarded && !before?.isUnread && (after?.evaluation.template.isWhole ?? true)) return undefined;
      return renderedRoot(deployable, inputs, builds, context);
    },
  };
  if (!after?.evaluation.template.isCoder) return read;
  return (await import("../coder/push/with-push.ts")).withPush(read, deployable, { before, after }, context);
}

function renderedRoot(
  deployable: Deployable,
  inputs: RootInputs,
  { before, after, checks = [] }: BuildsWithModules,
  context: Context,
): RenderedDeployment {
  const { deployment } = deployable;
  const { pair, settings, crds } = context;
  return {
    deployable,
    base: before,
    head: after,
    deletes: (object) =>
      before !== undefined &&
      after !== undefined &&
      changesBetween(before, after, { api: undefined, facts: NO_FACTS }).some(
        (change) => change.destroys && change.before?.manifest === object.manifest,
      ),
    async plan(facts) {
      if (!after) return removal(deployment, before, context);
      const api = await apiFor(before ? [before, after] : [after], async (manifests) => {
        const { Definitions } = await import("../../apply/find-crds.ts");
        return new Definitions(pair, settings, crds).for(manifests, deployment.path);
      });
      const [cluster, isOwnBase] = [{ api, facts }, pair.base === pair.head];
      const usual = planned(deployment, before, after, cluster, isOwnBase);
      const template = isOwnBase ? usual : withVariants(usual, { before, after, inputs, cluster });
      const rows = [...checks, ...(template.checks ?? [])];
      if (!settings.format || hasErrors(after)) return { ...template, checks: rows };
      const { formatOf } = await import("../../tools/terraform/format-check.ts");
      return {
        ...template,
        checks: [...rows, { name: "Format", result: await formatOf(pair.head, deployment.path) }],
      };
    },
  };
}

/** A workspace keeps its options, even one that is no longer offered, unless the template cannot do with it. */
function updated(head: Template, before: Build | undefined): Build {
  const kept = build(head, {}, before);
  return before && head.isCoder && hasErrors(kept) ? build(head, { rechooses: true }, before) : kept;
}

function planned(
  deployment: Deployment,
  before: Build | undefined,
  after: Build,
  cluster: Cluster,
  isOwnBase: boolean,
): PlannedDeployment<Operation> {
  const planner = new Planner(before, after, cluster);
  const update = withRuleGaps(planner.update(), cluster.api);
  const { problems, gaps } = excuseOldErrors(isOwnBase ? [] : (before?.problems ?? []), update.problems);
  const others = planner.others();
  const unread = before && !hasErrors(update) ? gapsAcross(unreadGaps(before), []) : [];
  if (unread.length > 0) gaps.push(...update.gaps, ...unread);
  return {
    deployment,
    update: gaps.length > 0 ? { ...update, problems, gaps } : update,
    others,
    notes: cluster.api ? coverageOf(update.changes, cluster.api) : [],
    baseline(scenarios) {
      if (!before) return [];
      // What base does render still shows which hazards are old.
      const readable = { ...before, problems: before.problems.filter(({ type }) => type !== "error") };
      const self = new Planner(undefined, readable, cluster);
      const standing = self.update();
      const further = [...scenarios].some((id) => id !== UPDATE.id && id !== FRESH.id)
        ? self.others((id) => scenarios.has(id))
        : [];
      return [standing, { ...standing, scenario: FRESH }, ...further];
    },
    ...(before &&
      after.evaluation.template.isCoder &&
      defaultsOf(before) !== defaultsOf(after) && { withStoredVariables: (plan) => planner.withStoredVariables(plan) }),
  };
}

function defaultsOf({ evaluation: { template } }: Build): string {
  const written = [...template.root.variables.values()].map((variable) => argumentOf(variable, "default"));
  return written.map((argument) => argument && textOf(argument.range)).join("\n");
}

/** The API's own schemas are large, and only raw manifests need them. */
async function apiFor(
  sides: readonly Build[],
  crdsFor: (head: readonly JsonObject[]) => Promise<JsonObject[]>,
): Promise<Api | undefined> {
  const isRaw = ({ evaluation: { template } }: Build): boolean =>
    template.resources.some((each) => each.type.endsWith("_manifest") && isObjectResource(each, template));
  if (!sides.some(isRaw)) return undefined;
  const { loadApi } = await import("../../kube/api.ts");
  return loadApi(await crdsFor(sides.at(-1)?.objects.map(({ manifest }) => manifest) ?? []));
}
