/** Hands what kubectl, Helm, Flux or Argo CD would apply to the Kubernetes planner. */
import { Server } from "../apply/api-server.ts";
import type { ClusterFacts } from "../apply/cluster-facts.ts";
import { Definitions, isCrd } from "../apply/find-crds.ts";
import { isDeleted, planReleases, type ReleasePair } from "../apply/plan-releases.ts";
import { NO_TRANSFER, type Transfer, transfersAmong } from "../apply/transfers.ts";
import type { JsonObject } from "../core/json.ts";
import { remembered } from "../core/memo.ts";
import { loadApi } from "../kube/api.ts";
import { builtInKindOf } from "../kube/manifest.ts";
import type { Side } from "../model/deployment.ts";
import type { Release } from "../tools/release.ts";
import type { Context, Deployable, RenderedDeployment } from "./deployer.ts";
import { inflatedChartRow } from "./helm/chart-row.ts";

/** What deployments that are planned together know of one another. */
interface Shared {
  readonly definitions: Record<Side, Definitions>;
  readonly transfers: ReadonlyMap<ReleasePair, Transfer>;
}

const sharedBy = new WeakMap<readonly RenderedDeployment[], Promise<Shared>>();

export function renderedReleases(
  deployable: Deployable,
  context: Context,
  sides: Omit<ReleasePair, "deployment">,
): RenderedDeployment {
  const checks = [...(sides.checks ?? []), ...inflatedChartRow(sides.base[0], sides.head[0])];
  const releases = { ...sides, checks, deployment: deployable.deployment };
  const rendered: RenderedDeployment = {
    deployable,
    releases,
    base: releases.base[0],
    head: releases.head[0],
    secrets: [...releases.base, ...releases.head].flatMap(({ secrets = [] }) => secrets),
    deletes: (object) => isDeleted(releases, object),
    async plan(facts, neighbours = [rendered]) {
      const { definitions, transfers } = await remembered(sharedBy, neighbours, () => share(neighbours, context));
      const server = await serverFor(releases, definitions, facts);
      return planReleases(releases, transfers.get(releases) ?? NO_TRANSFER, server);
    },
  };
  return rendered;
}

async function share(neighbours: readonly RenderedDeployment[], { pair, settings, crds }: Context): Promise<Shared> {
  const all = neighbours.flatMap(({ releases }) => releases ?? []);
  const definitionsIn = (side: Side): Definitions => {
    const deployed = all.flatMap((releases) =>
      manifestsOf(releases[side])
        .filter(isCrd)
        .map((crd) => ({ path: releases.deployment.path, crd })),
    );
    return new Definitions(pair, settings, crds, side, deployed);
  };
  return {
    definitions: { base: definitionsIn("base"), head: definitionsIn("head") },
    transfers: transfersAmong(all, new Server(await loadApi([]))),
  };
}

async function serverFor(
  { deployment, base, head }: ReleasePair,
  definitions: Shared["definitions"],
  facts: ClusterFacts,
): Promise<Server> {
  const manifests = manifestsOf(head);
  const crds = definitions.head.for(manifests, deployment.path);
  const oldCrdsFor = (some: readonly JsonObject[]): JsonObject[] =>
    definitions.base.for(some, deployment.basePath ?? deployment.path);
  const wasDefined = (manifest: JsonObject): boolean => oldCrdsFor([manifest]).length > 0;
  const server = new Server(await loadApi(crds), facts, undefined, wasDefined);
  // Base's CRDs matter only to tell whether a fault is new.
  if (!manifests.some((each) => builtInKindOf(each) === "" && server.defectsOf(each).length > 0)) return server;
  const earlier = new Server(await loadApi([...oldCrdsFor(manifestsOf(base)), ...crds]), facts);
  return new Server(server.api, facts, earlier, wasDefined);
}

function manifestsOf(releases: readonly Release[]): JsonObject[] {
  return releases.flatMap(({ objects }) => objects.map(({ manifest }) => manifest));
}
