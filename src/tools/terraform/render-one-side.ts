import type { TemplateSettings } from "../../config/settings.ts";
import { hasErrors, type Rendering } from "../../model/resource.ts";
import type { Tree } from "../../source/tree.ts";
import { build } from "./build.ts";
import { loadTemplate } from "./load-template.ts";
import { gapFor, uncheckedIn } from "./unchecked.ts";

/** What a first apply would make: for a Coder template, one started workspace. */
export async function renderTerraform(
  tree: Tree,
  directory: string,
  settings: TemplateSettings,
): Promise<Rendering & { isCoder: boolean }> {
  const made = build(await loadTemplate(tree, directory, settings));
  const gaps = hasErrors(made) ? [] : uncheckedIn(made).map(gapFor);
  return { objects: made.objects, problems: made.problems, gaps, isCoder: made.evaluation.template.isCoder };
}
