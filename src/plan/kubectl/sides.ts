import { type Settings, settingsFor } from "../../config/settings.ts";
import { manifestRendererOf } from "../../discover/discover.ts";
import type { Candidate, RendererName } from "../../discover/template.ts";
import { loadManifests } from "../../render/manifests.ts";
import type { Release } from "../../render/release.ts";
import { recordReads } from "../../source/recording.ts";
import type { TreePair } from "../../source/tree.ts";

/** One template, rendered on both sides. A side that does not exist has no releases. */
export interface Sides {
  readonly candidate: Candidate;
  readonly baseRenderer: RendererName | undefined;
  readonly base: readonly Release[];
  readonly head: readonly Release[];
}

/** Undefined, and no tool is run, if the template reads no changed file and is not `wanted` anyway. */
export async function renderSides(
  candidate: Candidate,
  pair: TreePair,
  settings: Settings,
  wanted: boolean,
): Promise<Sides | undefined> {
  const { path, basePath, removed, renderer } = candidate;
  const [baseReads, headReads] = [recordReads(pair.base), recordReads(pair.head)];
  const baseRenderer = basePath === undefined ? undefined : manifestRendererOf(pair.base, basePath);
  const shared = {
    // Values set for a template's old place still describe its releases after a move.
    settings: settingsFor(settings, basePath ?? path),
    trust: { tree: pair.base, allowed: settings.remoteSources },
    change: pair,
  };
  const before =
    basePath !== undefined && baseRenderer
      ? await loadManifests(baseRenderer, { ...shared, tree: baseReads.tree, directory: basePath })
      : undefined;
  // A directory whose last manifest is mangled looks removed, and reading it shows that it is not.
  const isGone = removed && renderer !== "yaml";
  const after = isGone
    ? undefined
    : await loadManifests(renderer, { ...shared, tree: headReads.tree, directory: path });
  if (!wanted && !baseReads.touches(pair.changed) && !headReads.touches(pair.changed)) return undefined;
  // Nothing is compared with a removed chart, so its tool is not needed.
  if (removed && baseRenderer === "helm") return { candidate, baseRenderer, base: [], head: [] };
  const isOwnBase = pair.base === pair.head && basePath === path;
  const [base = [], head = []] = await Promise.all([isOwnBase ? undefined : before?.(), after?.()]);
  return { candidate, baseRenderer, base: isOwnBase ? head : base, head };
}
