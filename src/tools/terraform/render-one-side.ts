import type { TemplateSettings } from "../../config/settings.ts";
import { hasErrors, type Rendering } from "../../model/resource.ts";
import type { Tree } from "../../source/tree.ts";
import { build } from "./build.ts";
import { loadTemplate } from "./load-template.ts";
import { noteOn, uncheckedIn } from "./unchecked.ts";

/** What a first apply would make: for a Coder template, one started workspace. */
export async function renderTerraform(
  tree: Tree,
  directory: string,
  settings: TemplateSettings,
): Promise<Rendering & { notes: readonly string[]; isCoder: boolean }> {
  const made = build(await loadTemplate(tree, directory, settings));
  const notes = hasErrors(made) ? [] : uncheckedIn(made).map(noteOn);
  return { objects: made.objects, problems: made.problems, notes, isCoder: made.evaluation.template.isCoder };
}
