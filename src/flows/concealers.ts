import type { Concealer } from "../model/masking/conceal.ts";
import { movedAnnotations } from "../model/masking/moved-annotations.ts";
import type { TreePair } from "../source/tree.ts";

/** All that no output about this change may show in any field. `secrets` are what its deployments take from Secrets. */
export async function concealersFor(pair: TreePair, secrets: ReadonlySet<string>): Promise<Concealer[]> {
  if (secrets.size === 0) return movedAnnotations(pair);
  const { secretValues } = await import("../model/masking/secret-values.ts");
  const { isPublicIn } = await import("../tools/public-texts.ts");
  return [...movedAnnotations(pair), secretValues(secrets, isPublicIn([pair.head, pair.base]))];
}
