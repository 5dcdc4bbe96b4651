import type { RenderedDeployment } from "../deployers/deployer.ts";
import type { Concealer } from "../model/masking/conceal.ts";
import { annotationsTurnedLabels, movedAnnotations } from "../model/masking/moved-annotations.ts";
import type { PlannedDeployment } from "../model/plan.ts";
import type { TreePair } from "../source/tree.ts";

/** The values that one deployment brings from a place that is not printed into fields that may be. */
export function secretsOf({ secrets = [], update }: PlannedDeployment & Pick<RenderedDeployment, "secrets">): string[] {
  return [...secrets, ...(update.applier === "terraform" ? [] : annotationsTurnedLabels(update.changes))];
}

/** All that no output about this change may show in any field, given the `secretsOf` its deployments. */
export async function concealersFor(pair: TreePair, secrets: ReadonlySet<string>): Promise<Concealer[]> {
  if (secrets.size === 0) return movedAnnotations(pair);
  const { secretValues } = await import("../model/masking/secret-values.ts");
  const { isPublicIn } = await import("../tools/public-texts.ts");
  return [...movedAnnotations(pair), secretValues(secrets, isPublicIn([pair.head, pair.base]))];
}
