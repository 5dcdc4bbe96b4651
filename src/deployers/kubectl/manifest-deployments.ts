/** Charts, overlays and plain YAML that nothing in the repository deploys: `helm upgrade`, or `kubectl apply`. */
import type { ApplyPolicy } from "../../apply/policy.ts";
import { settingsFor, type TemplateSettings } from "../../config/settings.ts";
import { code } from "../../core/wording.ts";
import type { RendererName, TemplateDirectory } from "../../model/deployment.ts";
import { hasErrors } from "../../model/resource.ts";
import { joinPath } from "../../source/paths.ts";
import { recordReads } from "../../source/recording.ts";
import { manifestRendererOf } from "../../tools/find-templates.ts";
import { examplesOfValues } from "../../tools/helm/find-charts.ts";
import { loadManifests } from "../../tools/load-manifests.ts";
import type { Release } from "../../tools/release.ts";
import type { Context, Deployable, ReadDeployment } from "../deployer.ts";
import { HELM_POLICY } from "../helm/policy.ts";
import { renderedReleases } from "../rendered-releases.ts";
import { KUBECTL_POLICY } from "./policy.ts";

const MOST_STAND_INS = 3;

interface Sides {
  readonly base: readonly Release[];
  readonly head: readonly Release[];
}

export function manifestDeployments(template: TemplateDirectory, _context: Context): Deployable[] {
  const deployable: Deployable = { deployment: template, read: (context) => readTemplate(deployable, context) };
  return [deployable];
}

async function readTemplate(deployable: Deployable, context: Context): Promise<ReadDeployment> {
  const { deployment } = deployable;
  const { path, basePath, removed, renderer } = deployment;
  // Values set for a template's old place still describe its releases after a move.
  const own = settingsFor(context.settings, basePath ?? path);
  const baseRenderer = basePath === undefined ? undefined : manifestRendererOf(context.pair.base, basePath);
  const { reads, run } = await readSides(deployment, own, context);
  // What applied an object is what deletes it, if the directory turns from one tool to another.
  const policy = {
    base: policyOf(baseRenderer),
    head: { ...policyOf(renderer), prunes: policyOf(baseRenderer).prunes },
  };
  return {
    reads,
    async render() {
      // Nothing is compared with a removed chart, so its tool is not needed.
      if (removed && baseRenderer === "helm") {
        const notes = ["The chart is removed. Its releases stay installed, and nothing is destroyed."];
        return renderedReleases(deployable, context, {
          base: [],
          head: [],
          policy,
          ending: { type: "orphaned" },
          notes,
        });
      }
      const sides = await withStandInValues(await run(), deployment, own, context);
      return matters(sides) ? renderedReleases(deployable, context, { ...sides, policy }) : undefined;
    },
  };
}

async function readSides(
  { path, basePath, removed, renderer }: TemplateDirectory,
  settings: TemplateSettings,
  { pair, trusted, settings: { remoteSources } }: Context,
): Promise<Pick<ReadDeployment, "reads"> & { run(): Promise<Sides> }> {
  const shared = { settings, trust: { tree: trusted, allowed: remoteSources }, change: pair };
  const recorded = { base: recordReads(pair.base), head: recordReads(pair.head) };
  const baseRenderer = basePath === undefined ? undefined : manifestRendererOf(pair.base, basePath);
  const before =
    basePath !== undefined && baseRenderer
      ? await loadManifests(baseRenderer, { ...shared, tree: recorded.base.tree, directory: basePath })
      : undefined;
  // A directory whose last manifest is mangled looks removed, and reading it shows that it is not.
  const isGone = removed && renderer !== "yaml";
  const after = isGone
    ? undefined
    : await loadManifests(renderer, { ...shared, tree: recorded.head.tree, directory: path });
  const reads: ReadDeployment["reads"] = (files, side) =>
    (side ? [recorded[side]] : [recorded.base, recorded.head]).some((each) => each.touches(files));
  return {
    reads,
    async run() {
      const isSame = basePath === path && !reads(pair.changed);
      const [base = [], head = []] = await Promise.all([isSame ? undefined : before?.(), after?.()]);
      return { base: isSame ? head : base, head };
    },
  };
}

/** Defaults that fail in base too were never what is installed, so one of the chart's examples stands in for them. */
async function withStandInValues(
  sides: Sides,
  template: TemplateDirectory,
  own: TemplateSettings,
  context: Context,
): Promise<Sides> {
  const { path, basePath, renderer } = template;
  if (renderer !== "helm" || own.values || own.valueSets.size > 0 || rendersAtAll(sides)) return sides;
  const { base, head } = context.pair;
  const offered = examplesOfValues(head, path).filter((file) => !basePath || base.has(joinPath(basePath, file)));
  for (const file of offered.slice(0, MOST_STAND_INS)) {
    const again = await (await readSides(template, { ...own, values: [file] }, context)).run();
    if (!rendersAtAll(again)) continue;
    const note = `The chart's defaults do not render, so it is checked with ${code(file)}. Name other \`values\` in the settings.`;
    return { ...again, head: again.head.map((release) => ({ ...release, notes: [note, ...release.notes] })) };
  }
  return sides;
}

function policyOf(renderer: RendererName | undefined): ApplyPolicy {
  return renderer === "helm" ? HELM_POLICY : KUBECTL_POLICY;
}

function rendersAtAll({ base, head }: Sides): boolean {
  return [base[0], head[0]].some((release) => release && !hasErrors(release));
}

function matters({ base, head }: Sides): boolean {
  const holdsAnything = ({ objects, gaps, isUnread }: Release): boolean =>
    objects.length + gaps.length > 0 || !!isUnread;
  return [...base, ...head].some(holdsAnything) || head.some(({ problems }) => problems.length > 0);
}
