import { type Settings, settingsFor } from "../../config/settings.ts";
import { hasErrors, type Rendering } from "../../model/resource.ts";
import type { Tree } from "../../source/tree.ts";
import { build } from "./build.ts";
import { loadTemplate } from "./load-template.ts";
import { Installer } from "./remote/install.ts";
import { gapFor, uncheckedIn } from "./unchecked.ts";

/** What a first apply would make: for a Coder template, one started workspace. */
export async function renderTerraform(
  tree: Tree,
  directory: string,
  settings: Settings,
): Promise<Rendering & { isCoder: boolean }> {
  const own = settingsFor(settings, directory);
  const plain = await loadTemplate(tree, directory, own);
  const installer = new Installer(tree, plain.root, { settings, trusted: tree, isLeftAlone: () => false });
  await installer.install();
  const made = build(installer.installations.length === 0 ? plain : await loadTemplate(installer.tree, directory, own));
  const gaps = hasErrors(made) ? [] : uncheckedIn(made).map(gapFor);
  return { objects: made.objects, problems: made.problems, gaps, isCoder: made.evaluation.template.isCoder };
}
