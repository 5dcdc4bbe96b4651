/** A chart that nothing in the repository deploys: once with its defaults, and once for each environment. */

import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { settingsFor } from "../../config/settings.ts";
import { code, listOf } from "../../core/wording.ts";
import type { Side, TemplateDirectory } from "../../model/deployment.ts";
import { hasErrors } from "../../model/resource.ts";
import { resolveInside } from "../../source/paths.ts";
import { recordReads } from "../../source/recording.ts";
import { manifestRendererOf } from "../../tools/find-templates.ts";
import { noteOnUnreached } from "../../tools/helm/reach/unreached-lines.ts";
import { loadWithValues } from "../../tools/helm/render-chart.ts";
import type { ChartRendering } from "../../tools/helm/render-release.ts";
import { environmentsOf, examplesOf, widerThan } from "../../tools/helm/values-files.ts";
import { blank, type Release, type Request } from "../../tools/release.ts";
import type { Context, Deployable, ReadDeployment } from "../deployer.ts";
import { manifestDeployments } from "../kubectl/manifest-deployments.ts";
import { renderedReleases } from "../rendered-releases.ts";
import { chartRow } from "./chart-row.ts";
import { type Renderings, withOtherValues } from "./other-values.ts";
import { HELM_POLICY } from "./policy.ts";
import { withUnknownNamespace } from "./unknown-namespace.ts";

const SIDES: readonly Side[] = ["base", "head"];
const POLICY = { base: HELM_POLICY, head: HELM_POLICY };

interface ValueSet {
  readonly name: string | undefined;
  /** From the chart's directory. Unset for a side that does not have this deployment. */
  readonly files: Readonly<Partial<Record<Side, readonly string[]>>>;
  /** `defaults` stand for releases that are not known, so other values are tried as well. */
  readonly from: "settings" | "repository" | "defaults";
}

export function chartDeployments(template: TemplateDirectory, context: Context): Deployable[] {
  const { basePath, removed } = template;
  const isConverted = basePath !== undefined && manifestRendererOf(context.pair.base, basePath) !== "helm";
  if (removed || isConverted) return manifestDeployments(template, context);
  const sets = valueSetsOf(template, context);
  return sets.map((set) => {
    const deployable: Deployable = {
      deployment: { ...template, name: set.name, removed: set.files.head === undefined },
      read: async (given) => readChart(deployable, set, sets, given),
    };
    return deployable;
  });
}

function valueSetsOf({ path, basePath }: TemplateDirectory, { pair, settings }: Context): ValueSet[] {
  // Values set for a template's old place still describe its releases after a move.
  const { values, valueSets } = settingsFor(settings, basePath ?? path);
  const directories = { base: basePath, head: path };
  const found = new Map<string, Partial<Record<Side, readonly string[]>>>();
  const edited = new Set<string>();
  const named = new Set(
    [...(values ?? []), ...[...valueSets.values()].flat()].map((file) => resolveInside(path, file)),
  );
  for (const side of SIDES) {
    const directory = directories[side];
    for (const { key, files } of directory === undefined ? [] : environmentsOf(pair[side], directory)) {
      const own = files.filter((file) => !named.has(file));
      if (own.at(-1) !== files.at(-1)) continue;
      found.set(key, { ...found.get(key), [side]: own.map((file) => posix.relative(directory ?? ".", file)) });
      if (own.some((file) => pair.changed.has(file))) edited.add(key);
    }
  }
  const isDeclared = values !== undefined || valueSets.size > 0;
  const everywhere = (files: readonly string[]): ValueSet["files"] => ({
    head: files,
    base: basePath === undefined ? undefined : files,
  });
  const usual: ValueSet[] =
    valueSets.size > 0
      ? [...valueSets].map(([name, files]) => ({ name, files: everywhere(files), from: "settings" }))
      : [{ name: undefined, files: everywhere([]), from: isDeclared ? "settings" : "defaults" }];
  // Settings that name the releases are believed, but a file that is edited all the same must be in use somewhere.
  const environments = [...found]
    .filter(([key]) => !isDeclared || edited.has(key))
    .map(([, files]): ValueSet => {
      // An edit that makes a file look less like the chart's values does not remove its release.
      const still = (side: Side): readonly string[] | undefined => {
        const [directory, others = []] = [directories[side], files.base ?? files.head];
        const isThere =
          directory !== undefined && others.every((file) => pair[side].has(resolveInside(directory, file) ?? ""));
        return files[side] ?? (isThere ? others : undefined);
      };
      return {
        name: (files.head ?? files.base)?.at(-1),
        files: { base: still("base"), head: still("head") },
        from: "repository",
      };
    });
  return [...usual, ...environments];
}

function readChart(deployable: Deployable, set: ValueSet, sets: readonly ValueSet[], context: Context): ReadDeployment {
  const { pair, trusted, settings } = context;
  const { path, basePath = path } = deployable.deployment;
  const recorded = { base: recordReads(pair.base), head: recordReads(pair.head) };
  const [base, head] = SIDES.map(
    (side): Request => ({
      tree: recorded[side].tree,
      directory: side === "base" ? basePath : path,
      settings: settingsFor(settings, basePath),
      trust: { tree: trusted, allowed: settings.remoteSources },
      change: pair,
    }),
  ) as [Request, Request];
  const requests = { base, head };
  const [before, after] = SIDES.map((side) => set.files[side] && loadWithValues(requests[side], set.files[side]));
  const examples = set.from === "defaults" ? examplesOf(pair.head, path) : [];
  for (const example of examples) head.tree.has(example);
  const reads: ReadDeployment["reads"] = (files, side) =>
    (side ? [side] : SIDES).some((each) => recorded[each].touches(files));

  return {
    reads,
    async render() {
      const rendered = (sides: Record<Side, readonly Release[]>, more = {}): ReturnType<typeof renderedReleases> =>
        renderedReleases(deployable, context, {
          ...sides,
          policy: POLICY,
          cluster: set.name === undefined ? undefined : { root: set.name, route: "" },
          checks: chartRow(deployable.deployment, context.pair),
          ...more,
        });
      if (!after) {
        const notes = ["The values file is removed. Its release stays installed, and nothing is destroyed."];
        return rendered({ base: [], head: [] }, { ending: { type: "orphaned" }, notes });
      }
      const isSame = before !== undefined && basePath === path && !reads(pair.changed);
      const [old, next] = await Promise.all([isSame ? undefined : before?.(), after()]);
      const plain: Renderings = { base: isSame ? next : old, head: next };
      const renderIn = (side: Side, namespace: string): Promise<ChartRendering> =>
        loadWithValues(requests[side], set.files[side] ?? [], { namespace })();
      const usual = head.settings.namespace === undefined ? await withUnknownNamespace(plain, renderIn) : plain;
      if (set.from === "defaults") {
        const environments = sets.flatMap(({ from, files }) =>
          from === "repository" && files.head ? [files.head] : [],
        );
        const sides = await withOtherValues(usual, requests, { examples, environments });
        return sides && rendered(sides);
      }
      const isEdited = set.files.head?.some((file) => pair.changed.has(resolveInside(path, file) ?? "")) ?? false;
      if (set.from === "repository" && isOnlyLayer(usual))
        return rendered({ base: [], head: [unchecked(set, next, isEdited)] });
      const notes = [...noteOnUnreached(next.edits?.unreached ?? []), ...usual.head.notes];
      const layered =
        isEdited && set.from === "repository" ? await overWiderSets(set, sets, usual.base, requests) : undefined;
      return rendered({
        base: [...(usual.base ? [usual.base] : []), ...(layered ? [layered.base] : [])],
        head: [{ ...usual.head, notes }, ...(layered ? [layered.head] : [])],
      });
    },
  };
}

/** Nothing says whether a regional file is used alone or over its stage's, so an edit to it is tried both ways. */
async function overWiderSets(
  { name = "", files }: ValueSet,
  sets: readonly ValueSet[],
  alone: ChartRendering | undefined,
  requests: Readonly<Record<Side, Request>>,
): Promise<Record<Side, Release> | undefined> {
  const staysInPlace = (set: ValueSet): boolean => SIDES.every((side) => set.files[side]?.at(-1) === set.name);
  const wider = widerThan(
    name,
    sets.filter(staysInPlace).flatMap((set) => set.name ?? []),
  );
  if (wider.length === 0 || !alone) return undefined;
  const render = (side: Side): Promise<ChartRendering> =>
    loadWithValues(requests[side], files[side]?.toSpliced(-1, 0, ...wider) ?? [])();
  const [base, head] = await Promise.all([render("base"), render("head")]);
  // A file that repeats all that its stage sets needs nothing under it.
  if (hasErrors(base) || base.isBlank || isDeepStrictEqual(base.values?.(), alone.values?.())) return undefined;
  const own = { name: "layered", trial: { phrase: `on top of ${listOf(wider.map(code))}`, isFresh: false }, gaps: [] };
  return { base: { ...base, ...own }, head: { ...head, ...own } };
}

/** A file that the chart never took by itself may be one of several that a release is given. */
function isOnlyLayer({ base, head }: Renderings): boolean {
  return hasErrors(head) && head.isRefusal === true && (!base || hasErrors(base));
}

function unchecked({ name = "" }: ValueSet, { problems: [problem] }: Release, isEdited: boolean): Release {
  const gap = {
    reason: `${code(name)} does not render on top of the chart's defaults alone, so it is not checked. ${problem?.message}`,
    remedy: "Name all the values files of its release under `value-sets` in the settings.",
    range: problem?.range,
    mayHideObjects: true,
    isLeftAlone: !isEdited,
  };
  return { ...blank([gap], ""), notes: [] };
}
