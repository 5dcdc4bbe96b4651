/** Overlays and plain YAML that nothing in the repository deploys, and charts that are removed or were something else. */

import type { ApplyPolicy } from "../../apply/policy.ts";
import { settingsFor, type TemplateSettings } from "../../config/settings.ts";
import type { RendererName, TemplateDirectory } from "../../model/deployment.ts";
import { recordReads } from "../../source/recording.ts";
import { manifestRendererOf } from "../../tools/find-templates.ts";
import { loadManifests } from "../../tools/load-manifests.ts";
import type { Release } from "../../tools/release.ts";
import type { Context, Deployable, ReadDeployment } from "../deployer.ts";
import { HELM_POLICY } from "../helm/policy.ts";
import { renderedReleases } from "../rendered-releases.ts";
import { KUBECTL_POLICY } from "./policy.ts";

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
      const sides = await run();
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

function policyOf(renderer: RendererName | undefined): ApplyPolicy {
  return renderer === "helm" ? HELM_POLICY : KUBECTL_POLICY;
}

function matters({ base, head }: Sides): boolean {
  const holdsAnything = ({ objects, gaps, isUnread }: Release): boolean =>
    objects.length + gaps.length > 0 || !!isUnread;
  return [...base, ...head].some(holdsAnything) || head.some(({ problems }) => problems.length > 0);
}
