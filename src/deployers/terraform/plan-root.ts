import { NO_FACTS } from "../../apply/cluster-facts.ts";
import { coverageOf, withRuleGaps } from "../../apply/coverage.ts";
import { settingsFor } from "../../config/settings.ts";
import type { JsonObject } from "../../core/json.ts";
import type { Api } from "../../kube/api.ts";
import type { Deployment, Side } from "../../model/deployment.ts";
import { excuseOldErrors, gapsAcross, unreadGaps } from "../../model/gap.ts";
import { FRESH, type Operation, type PlannedDeployment, UPDATE, withUpdateGaps } from "../../model/plan.ts";
import { hasErrors } from "../../model/resource.ts";
import { recordReads } from "../../source/recording.ts";
import type { Tree } from "../../source/tree.ts";
import { type Build, isObjectResource } from "../../tools/terraform/build.ts";
import { isGuardedRoot } from "../../tools/terraform/find/module-graph.ts";
import { isHelmRelease } from "../../tools/terraform/guarded-types.ts";
import { loadTemplate, type Template } from "../../tools/terraform/load-template.ts";
import { touchFiles } from "../../tools/terraform/reads.ts";
import type { Context, Deployable, ReadDeployment, RenderedDeployment } from "../deployer.ts";
import { diskRow } from "./disks.ts";
import { type Cluster, changesBetween } from "./pair-resources.ts";
import { type BuildsWithModules, sidesOf, withRemoteModules } from "./remote-modules.ts";
import { removal } from "./removed-root.ts";
import type { Builds, BuiltRoot, ChooseRunner, Runner } from "./runner.ts";
import { isNeverApplied, missingValues, type RootInputs } from "./var-sets.ts";
import { withVariants } from "./variants.ts";

/** Only evaluating a root shows which files it reads. */
export async function readRoot(
  deployable: Deployable,
  inputs: RootInputs,
  chooseRunner: ChooseRunner,
  context: Context,
): Promise<ReadDeployment> {
  const { pair, settings } = context;
  const { path, basePath, removed } = deployable.deployment;
  const recorded = { base: recordReads(pair.base), head: recordReads(pair.head) };
  // Values set for a template's old place still describe its workspaces after a move.
  const own = settingsFor(settings, basePath ?? path);
  const trees = { base: recorded.base.tree, head: recorded.head.tree };
  const loadBoth = async (from: Record<Side, Tree>): Promise<[Template | undefined, Template | undefined]> => {
    const load = async (side: Side, directory: string): Promise<Template> => {
      const template = await loadTemplate(from[side], directory, { ...own, values: inputs[side] });
      return inputs.supply?.(template, side, from[side]) ?? template;
    };
    return [
      basePath === undefined ? undefined : await load("base", basePath),
      removed ? undefined : await load("head", path),
    ];
  };
  const loaded = await loadBoth(trees);
  const runner = await chooseRunner(loaded[1] ?? loaded[0]);
  const buildBoth = async (from: Record<Side, Tree>): Promise<Builds> =>
    runner.build(...(await loadBoth(from)), inputs);
  const plain = runner.build(...loaded, inputs);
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
      const isGuarded = namesKubernetes || builds.modulesHoldObjects || sides.some(({ disks }) => disks.length > 0);
      if (!isGuarded && !before?.isUnread && (after?.evaluation.template.isWhole ?? true)) return undefined;
      const rendered = renderedRoot(deployable, inputs, { runner, chooseRunner }, builds, context);
      if (!builds.after || !sidesOf(builds).some(({ evaluation }) => evaluation.template.resources.some(isHelmRelease)))
        return rendered;
      const { withHelmReleases } = await import("./helm-releases.ts");
      const root = { before: builds.before, after: builds.after, deployment: deployable.deployment, pair, runner };
      return withHelmReleases(rendered, root);
    },
  };
  return (after && runner.extendRead?.(read, deployable, { before, after }, context)) ?? read;
}

function renderedRoot(
  deployable: Deployable,
  inputs: RootInputs,
  { runner, chooseRunner }: { runner: Runner; chooseRunner: ChooseRunner },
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
      if (!after) return removal(deployment, before, chooseRunner, context);
      const api = await apiFor(before ? [before, after] : [after], async (manifests) => {
        const { Definitions } = await import("../../apply/find-crds.ts");
        return new Definitions(pair, settings, crds).for(manifests, deployment.path);
      });
      const [cluster, isOwnBase] = [{ api, facts }, pair.base === pair.head];
      const missing = isOwnBase ? [] : missingValues(inputs, before?.evaluation.template, after.evaluation.template);
      const usual = withUpdateGaps(planned(deployment, { before, after }, runner, cluster, isOwnBase), missing);
      const varied = isOwnBase ? usual : withVariants(usual, { before, after, inputs, cluster, runner });
      const template = (await runner.extendPlans?.(varied, { before, after }, cluster, context)) ?? varied;
      const isCompared = !isOwnBase && before !== undefined && !hasErrors(before) && !hasErrors(after);
      const disks = isCompared ? diskRow(after, [template.update, ...template.others]) : [];
      const rows = [...checks, ...disks, ...(template.checks ?? [])];
      if (!settings.format || hasErrors(after)) return { ...template, checks: rows };
      const { formatOf } = await import("../../tools/terraform/format-check.ts");
      return {
        ...template,
        checks: [...rows, { name: "Format", result: await formatOf(pair.head, deployment.path) }],
      };
    },
  };
}

function planned(
  deployment: Deployment,
  { before, after }: BuiltRoot,
  runner: Runner,
  cluster: Cluster,
  isOwnBase: boolean,
): PlannedDeployment<Operation> {
  const planner = runner.planner(before, after, cluster);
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
      const self = runner.planner(undefined, readable, cluster);
      const standing = self.update();
      const further = [...scenarios].some((id) => id !== UPDATE.id && id !== FRESH.id)
        ? self.others((id) => scenarios.has(id))
        : [];
      return [standing, { ...standing, scenario: FRESH }, ...further];
    },
  };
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
