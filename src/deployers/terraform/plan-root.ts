import { brokenBase, coverageOf } from "../../apply/coverage.ts";
import { type Settings, settingsFor } from "../../config/settings.ts";
import type { JsonObject } from "../../core/json.ts";
import { textOf } from "../../core/source-range.ts";
import type { Api } from "../../kube/api.ts";
import { FRESH, type PlannedDeployment, type Planning, UPDATE } from "../../model/plan.ts";
import { hasErrors } from "../../model/resource.ts";
import type { TemplateDirectory } from "../../model/template.ts";
import { recordReads } from "../../source/recording.ts";
import type { Tree, TreePair } from "../../source/tree.ts";
import { type Build, build, isObjectResource } from "../../tools/terraform/build.ts";
import { argumentOf } from "../../tools/terraform/config.ts";
import { loadTemplate, type Template } from "../../tools/terraform/load-template.ts";
import { touchFiles } from "../../tools/terraform/reads.ts";
import { Planner } from "./planner.ts";
import { reviewUnchecked } from "./unchecked-edits.ts";

const KUBERNETES_TYPE = /^(kubernetes_|kubectl_|helm_release$)/;

export async function* planTerraform(
  candidates: readonly TemplateDirectory[],
  pair: TreePair,
  settings: Settings,
  planning: Planning,
): AsyncGenerator<PlannedDeployment> {
  for (const deployment of candidates) {
    const template = await planOne(deployment, pair, settings, planning);
    if (template) yield template;
  }
}

/** Undefined if the template has no Kubernetes objects or, unless it is `wanted` anyway, reads no changed file. */
async function planOne(
  deployment: TemplateDirectory,
  pair: TreePair,
  settings: Settings,
  { wanted, crds }: Planning,
): Promise<PlannedDeployment | undefined> {
  const { path, basePath, removed } = deployment;
  const [baseReads, headReads] = [recordReads(pair.base), recordReads(pair.head)];
  // Values set for a template's old place still describe its workspaces after a move.
  const own = settingsFor(settings, basePath ?? path);
  const load = (tree: Tree, directory: string): Promise<Template> => loadTemplate(tree, directory, own);
  const before = basePath === undefined ? undefined : build(await load(baseReads.tree, basePath));
  if (removed) return before && bearsObjects(before) ? removal(deployment, before) : undefined;

  const after = updated(await load(headReads.tree, path), before);
  const sides = before ? [before, after] : [after];
  if (!sides.some(bearsObjects) && after.evaluation.template.isWhole) return undefined;
  const isTouched = (): boolean => [baseReads, headReads].some((reads) => reads.touches(pair.changed));
  if (!wanted && !isTouched()) {
    for (const { evaluation } of sides) touchFiles(evaluation);
    if (!isTouched()) return undefined;
  }
  const api = await apiFor(sides, async (manifests) => {
    const { Definitions } = await import("../../apply/find-crds.ts");
    return new Definitions(pair, settings, crds).for(manifests, path);
  });
  const template = planned(deployment, before, after, api);
  if (!settings.format || hasErrors(after)) return template;
  const { formatOf } = await import("../../tools/terraform/format-check.ts");
  return { ...template, checks: [{ name: "Format", result: await formatOf(pair.head, path) }] };
}

/** A workspace keeps its options, even one that is no longer offered, unless the template cannot do with it. */
function updated(head: Template, before: Build | undefined): Build {
  const kept = build(head, {}, before);
  return before && head.isCoder && hasErrors(kept) ? build(head, { rechooses: true }, before) : kept;
}

function planned(
  deployment: TemplateDirectory,
  before: Build | undefined,
  after: Build,
  api: Api | undefined,
): PlannedDeployment {
  const planner = new Planner(before, after, api);
  const unchecked = hasErrors(after) ? { notes: [], problems: [] } : reviewUnchecked(before, after);
  const update = planner.update(unchecked.problems);
  return {
    deployment,
    update,
    others: planner.others(),
    notes: hasErrors(after)
      ? []
      : [...brokenBase(before), ...unchecked.notes, ...(api ? coverageOf(update.changes, api) : [])],
    baseline(scenarios) {
      if (!before) return [];
      // What base does render still shows which hazards are old.
      const readable = { ...before, problems: before.problems.filter(({ type }) => type !== "error") };
      const self = new Planner(undefined, readable, api);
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
function removal(deployment: TemplateDirectory, before: Build): PlannedDeployment {
  const remains = before.evaluation.template.isCoder
    ? "Its workspaces keep their version"
    : "Its objects stay in the cluster";
  return {
    deployment,
    update: { scenario: UPDATE, applier: "terraform", changes: [], problems: [] },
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
