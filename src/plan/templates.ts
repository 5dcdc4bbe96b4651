import type { Settings } from "../config/settings.ts";
import type { Candidate } from "../discover/template.ts";
import type { TreePair } from "../source/tree.ts";
import type { PlannedTemplate, Planning } from "./plan.ts";

/** Terraform plans are large, so each is made only when the last has been dealt with. */
export async function* planTemplates(
  candidates: readonly Candidate[],
  pair: TreePair,
  settings: Settings,
  planning: Planning,
): AsyncGenerator<PlannedTemplate> {
  const terraform = candidates.filter(({ renderer }) => renderer === "terraform");
  const others = candidates.filter(({ renderer }) => renderer !== "terraform");
  if (terraform.length > 0)
    yield* (await import("./terraform/templates.ts")).planTerraform(terraform, pair, settings, planning);
  if (others.length > 0)
    yield* await (await import("./kubectl/templates.ts")).planManifests(others, pair, settings, planning);
}
