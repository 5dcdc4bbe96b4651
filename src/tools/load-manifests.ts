import { type Settings, settingsFor } from "../config/settings.ts";
import type { RendererName, TemplateDirectory } from "../model/deployment.ts";
import type { Rendering } from "../model/resource.ts";
import type { Tree } from "../source/tree.ts";
import type { Loaded, Request } from "./release.ts";

/**
 * Renders a chart (with its first set of values), an overlay or a directory of YAML.
 * Only the remote sources that `trusted` names or the settings allow are fetched.
 */
export async function renderManifests(
  tree: Tree,
  { renderer, path }: Pick<TemplateDirectory, "renderer" | "path">,
  settings: Settings,
  trusted: Tree = tree,
): Promise<Rendering & { notes: readonly string[] }> {
  const trust = { tree: trusted, allowed: settings.remoteSources };
  const render = await loadManifests(renderer, { tree, directory: path, settings: settingsFor(settings, path), trust });
  const [release] = await render();
  return release ?? { objects: [], problems: [], gaps: [], notes: [] };
}

export async function loadManifests(renderer: RendererName, request: Request): Promise<Loaded> {
  if (renderer === "helm") return (await import("./helm/render-chart.ts")).loadChart(request);
  if (renderer === "kustomize") return (await import("./kustomize/render-overlay.ts")).loadOverlay(request);
  return (await import("./manifests/render-directory.ts")).loadDirectory(request);
}
