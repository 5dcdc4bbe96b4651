import type { Settings } from "../config/settings.ts";
import type { PlannedDeployment, Planning } from "../model/plan.ts";
import type { TemplateDirectory } from "../model/template.ts";
import type { TreePair } from "../source/tree.ts";

/** Terraform plans are large, so each is made only when the last has been dealt with. */
export async function* planTemplates(
  candidates: readonly TemplateDirectory[],
  pair: TreePair,
  settings: Settings,
  planning: Planning,
): AsyncGenerator<PlannedDeployment> {
  const terraform = candidates.filter(({ renderer }) => renderer === "terraform");
  const others = candidates.filter(({ renderer }) => renderer !== "terraform");
  if (terraform.length > 0)
    yield* (await import("./terraform/plan-root.ts")).planTerraform(terraform, pair, settings, planning);
  if (others.length > 0)
    yield* await (await import("./kubectl/plan-manifests.ts")).planManifests(others, pair, settings, planning);
}
