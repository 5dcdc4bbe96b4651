import type { Settings } from "../config/settings.ts";
import type { JsonObject } from "../core/json.ts";
import { fileAndLine } from "../core/source-range.ts";
import type { Rendering } from "../model/resource.ts";
import type { Tree } from "../source/tree.ts";
import { rendererOf } from "../tools/find-templates.ts";
import { printable } from "./printable-manifests.ts";

export interface RenderedTemplate {
  readonly manifests: readonly JsonObject[];
  readonly errors: readonly { readonly message: string; readonly file: string; readonly line: number }[];
  readonly notes: readonly string[];
}

/** One template as it stands, with the source of each object. */
export async function renderObjects(
  tree: Tree,
  path: string,
  settings: Settings,
): Promise<Rendering & { notes?: readonly string[]; isCoder?: boolean }> {
  const renderer = rendererOf(tree, path) ?? "terraform";
  if (renderer !== "terraform")
    return (await import("../tools/load-manifests.ts")).renderManifests(tree, { renderer, path }, settings);
  return (await import("../tools/terraform/render-one-side.ts")).renderTerraform(tree, path, settings);
}

/** The same, as manifests to print. */
export async function renderTemplate(tree: Tree, path: string, settings: Settings): Promise<RenderedTemplate> {
  const { objects, problems, gaps, notes = [] } = await renderObjects(tree, path, settings);
  const { manifests, standIns } = await printable(objects);
  return {
    manifests,
    errors: problems.map(({ message, range }) => ({
      message,
      ...fileAndLine(range, path),
    })),
    notes: [...notes, ...gaps.map(({ reason }) => reason), ...standIns],
  };
}
