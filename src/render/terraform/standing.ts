import type { TemplateSettings } from "../../config/settings.ts";
import type { Tree } from "../../source/tree.ts";
import { hasErrors, type Rendering } from "../rendered.ts";
import { build } from "./render.ts";
import { loadTemplate } from "./template.ts";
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
