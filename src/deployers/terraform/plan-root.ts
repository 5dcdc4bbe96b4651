import { NO_FACTS } from "../../apply/cluster-facts.ts";
import { coverageOf, withRuleGaps } from "../../apply/coverage.ts";
import { settingsFor } from "../../config/settings.ts";
import type { JsonObject } from "../../core/json.ts";
import { textOf } from "../../core/source-range.ts";
import type { Api } from "../../kube/api.ts";
import type { Deployment, TemplateDirectory } from "../../model/deployment.ts";
import { excuseOldErrors, gapsAcross, unreadGaps } from "../../model/gap.ts";
import { FRESH, type Operation, type PlannedDeployment, UPDATE } from "../../model/plan.ts";
import { hasErrors } from "../../model/resource.ts";
import { recordReads } from "../../source/recording.ts";
import type { Tree } from "../../source/tree.ts";
import { type Build, build, isObjectResource } from "../../tools/terraform/build.ts";
import { argumentOf } from "../../tools/terraform/config.ts";
import { loadTemplate, type Template } from "../../tools/terraform/load-template.ts";
import { touchFiles } from "../../tools/terraform/reads.ts";
import type { Context, Deployable, ReadDeployment, RenderedDeployment } from "../deployer.ts";
import { type Cluster, changesBetween } from "./pair-resources.ts";
import { Planner } from "./planner.ts";

const KUBERNETES_TYPE = /^(kubernetes_|kubectl_|helm_release$)/;

/** The deployments of a Terraform root. */
export function rootDeployments(template: TemplateDirectory, _context: Context): Deployable[] {
  const deployable: Deployable = { deployment: template, read: (context) => readRoot(deployable, context) };
  return [deployable];
}

/** Only evaluating a root shows which files it reads. */
async function readRoot(deployable: Deployable, context: Context): Promise<ReadDeployment> {
  const { pair, settings } = context;
  const { path, basePath, removed } = deployable.deployment;
  const recorded = { base: recordReads(pair.base), head: recordReads(pair.head) };
  // Values set for a template's old place still describe its workspaces after a move.
  const own = settingsFor(settings, basePath ?? path);
  const load = (tree: Tree, directory: string): Promise<Template> => loadTemplate(tree, directory, own);
  const before = basePath === undefined ? undefined : build(await load(recorded.base.tree, basePath));
  const after = removed ? undefined : updated(await load(recorded.head.tree, path), before);
  const sides = [before, after].filter((side) => side !== undefined);
  const touches = (files: ReadonlySet<string>): boolean => recorded.base.touches(files) || recorded.head.touches(files);
  return {
    reads(files) {
      if (touches(files)) return true;
      for (const { evaluation } of sides) touchFiles(evaluation);
      return touches(files);
    },
    async render() {
      if (!sides.some(bearsObjects) && !before?.isUnread && (after?.evaluation.template.isWhole ?? true))
        return undefined;
      return renderedRoot(deployable, before, after, context);
    },
  };
}

function renderedRoot(
  deployable: Deployable,
  before: Build | undefined,
  after: Build | undefined,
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
      if (!after) return removal(deployment, before);
      const api = await apiFor(before ? [before, after] : [after], async (manifests) => {
        const { Definitions } = await import("../../apply/find-crds.ts");
        return new Definitions(pair, settings, crds).for(manifests, deployment.path);
      });
      const template = planned(deployment, before, after, { api, facts }, pair.base === pair.head);
      if (!settings.format || hasErrors(after)) return template;
      const { formatOf } = await import("../../tools/terraform/format-check.ts");
      return { ...template, checks: [{ name: "Format", result: await formatOf(pair.head, deployment.path) }] };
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
  const unread = before && !hasErrors(update) ? gapsAcross(unreadGaps(before), []) : [];
  if (unread.length > 0) gaps.push(...update.gaps, ...unread);
  return {
    deployment,
    update: gaps.length > 0 ? { ...update, problems, gaps } : update,
    others: planner.others(),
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

/** No build is ever made from a template that is gone. */
function removal(deployment: Deployment, before: Build | undefined): PlannedDeployment<Operation> {
  const remains = before?.evaluation.template.isCoder
    ? "Its workspaces keep their version"
    : "Its objects stay in the cluster";
  return {
    deployment,
    update: { scenario: UPDATE, applier: "terraform", changes: [], problems: [], gaps: [] },
    others: [],
    baseline: () => [],
    notes: [`The template is removed. ${remains}, and nothing is destroyed.`],
  };
}

function bearsObjects({ evaluation: { template } }: Build): boolean {
  return template.resources.some(({ mode, type }) => mode === "resource" && KUBERNETES_TYPE.test(type));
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
