import type { Sides } from "../../apply/plan-releases.ts";
import { type Settings, settingsFor } from "../../config/settings.ts";
import { code } from "../../core/wording.ts";
import { hasErrors } from "../../model/resource.ts";
import type { TemplateDirectory } from "../../model/template.ts";
import { joinPath } from "../../source/paths.ts";
import { recordReads } from "../../source/recording.ts";
import type { TreePair } from "../../source/tree.ts";
import { manifestRendererOf } from "../../tools/find-templates.ts";
import { examplesOfValues } from "../../tools/helm/find-charts.ts";
import { loadManifests } from "../../tools/load-manifests.ts";
import type { Request } from "../../tools/release.ts";

const MOST_STAND_INS = 3;

/** Undefined, and no tool is run, if the template reads no changed file and is not `wanted` anyway. */
export async function renderSides(
  deployment: TemplateDirectory,
  pair: TreePair,
  settings: Settings,
  wanted: boolean,
): Promise<Sides | undefined> {
  const { path, basePath, renderer } = deployment;
  // Values set for a template's old place still describe its releases after a move.
  const own = settingsFor(settings, basePath ?? path);
  const trust = { tree: pair.base, allowed: settings.remoteSources };
  const sides = await renderWith(deployment, { settings: own, trust, change: pair }, wanted);
  if (
    !sides ||
    renderer !== "helm" ||
    own.values ||
    own.valueSets.size > 0 ||
    deployment.removed ||
    rendersAtAll(sides)
  )
    return sides;
  // Defaults that fail in base too were never what is installed.
  const offered = examplesOfValues(pair.head, path).filter(
    (file) => !basePath || pair.base.has(joinPath(basePath, file)),
  );
  for (const file of offered.slice(0, MOST_STAND_INS)) {
    const again = await renderWith(deployment, { settings: { ...own, values: [file] }, trust, change: pair }, true);
    if (!again || !rendersAtAll(again)) continue;
    const note = `The chart's defaults do not render, so it is checked with ${code(file)}. Name other \`values\` in the settings.`;
    return { ...again, head: again.head.map((release) => ({ ...release, notes: [note, ...release.notes] })) };
  }
  return sides;
}

async function renderWith(
  deployment: TemplateDirectory,
  shared: Pick<Request, "settings" | "trust"> & { readonly change: TreePair },
  wanted: boolean,
): Promise<Sides | undefined> {
  const { path, basePath, removed, renderer } = deployment;
  const pair = shared.change;
  const [baseReads, headReads] = [recordReads(pair.base), recordReads(pair.head)];
  const baseRenderer = basePath === undefined ? undefined : manifestRendererOf(pair.base, basePath);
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
  if (removed && baseRenderer === "helm") return { deployment, baseRenderer, base: [], head: [] };
  const isOwnBase = pair.base === pair.head && basePath === path;
  const [base = [], head = []] = await Promise.all([isOwnBase ? undefined : before?.(), after?.()]);
  return { deployment, baseRenderer, base: isOwnBase ? head : base, head };
}

function rendersAtAll({ base, head }: Sides): boolean {
  return [base[0], head[0]].some((release) => release && !hasErrors(release));
}
