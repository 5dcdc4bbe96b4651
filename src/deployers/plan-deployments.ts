import { type ClusterFacts, clusterFactsFor } from "../apply/cluster-facts.ts";
import { withEffects } from "../apply/effects.ts";
import type { Settings } from "../config/settings.ts";
import type { JsonObject } from "../core/json.ts";
import type { PlannedDeployment } from "../model/plan.ts";
import type { TreePair } from "../source/tree.ts";
import type { Context, RenderedDeployment } from "./deployer.ts";
import type { Start } from "./find-deployments.ts";
import { deployerGroups } from "./mentions.ts";
import { renderDeployments } from "./render-deployments.ts";

export function contextOf(pair: TreePair, settings: Settings, crds: readonly JsonObject[] = []): Context {
  return { pair, settings, trusted: pair.base, crds };
}

export async function factsFor({ base, head }: RenderedDeployment, { pair }: Context): Promise<ClusterFacts> {
  const facts = await clusterFactsFor([...(base?.objects ?? []), ...(head?.objects ?? [])], pair);
  return { ...facts, deployerGroups: deployerGroups() };
}

/** Render, plan and effects in one, for flows that have nothing to do in between. */
export async function* planDeployments(
  start: Start,
  context: Context,
): AsyncGenerator<PlannedDeployment & Pick<RenderedDeployment, "deployable" | "secrets">> {
  for await (const rendered of renderDeployments(start, context)) {
    const facts = await factsFor(rendered, context);
    const { deployable, secrets } = rendered;
    yield { ...withEffects(await rendered.plan(facts), facts, context.settings), deployable, secrets };
  }
}
