import { Server } from "../../apply/api-server.ts";
import { Definitions, isCrd } from "../../apply/find-crds.ts";
import { planTemplate, type Sides } from "../../apply/plan-releases.ts";
import { withResidents } from "../../apply/residents.ts";
import { storageClassesOf } from "../../apply/storage-classes.ts";
import { transfersAmong } from "../../apply/transfers.ts";
import type { Settings } from "../../config/settings.ts";
import type { JsonObject } from "../../core/json.ts";
import { loadApi } from "../../kube/api.ts";
import { builtInKindOf } from "../../kube/manifest.ts";
import type { UpdateContext } from "../../kube/updates/update.ts";
import type { PlannedDeployment } from "../../model/plan.ts";
import type { TemplateDirectory } from "../../model/template.ts";
import type { TreePair } from "../../source/tree.ts";
import type { Release } from "../../tools/release.ts";
import { renderSides } from "./render-sides.ts";

/**
 * Plans charts, overlays and plain YAML, all at once, since objects may move between them. Leaves out templates
 * without objects and, unless they are `wanted` anyway, those that read no changed file.
 */
export async function planManifests(
  candidates: readonly TemplateDirectory[],
  pair: TreePair,
  settings: Settings,
  options: { readonly wanted: boolean; readonly crds: readonly JsonObject[] },
): Promise<PlannedDeployment[]> {
  const rendered = await Promise.all(candidates.map((each) => renderSides(each, pair, settings, options.wanted)));
  const templates = rendered.filter((sides): sides is Sides => sides !== undefined && matters(sides));
  if (templates.length === 0) return [];
  const definitionsIn = (side: "base" | "head"): Definitions => {
    const neighbours = templates.flatMap((sides) => manifestsOf(sides[side])).filter(isCrd);
    return new Definitions(pair, settings, [...neighbours, ...options.crds], side);
  };
  const definitions = { base: definitionsIn("base"), head: definitionsIn("head") };
  const storageClasses = storageClassesOf(pair.head);
  const planned: PlannedDeployment[] = [];
  for (const [sides, transfer] of transfersAmong(templates, new Server(await loadApi([])))) {
    const server = await serverFor(sides, definitions, storageClasses);
    planned.push(await withResidents(planTemplate(sides, transfer, server), pair.head));
  }
  return planned;
}

async function serverFor(
  { deployment, base, head }: Sides,
  definitions: Record<"base" | "head", Definitions>,
  elsewhere: UpdateContext,
): Promise<Server> {
  const manifests = manifestsOf(head);
  const crds = definitions.head.for(manifests, deployment.path);
  const server = new Server(await loadApi(crds), elsewhere);
  // Base's CRDs matter only to tell whether a fault is new.
  if (!manifests.some((each) => builtInKindOf(each) === "" && server.defectsOf(each).length > 0)) return server;
  const oldCrds = definitions.base.for(manifestsOf(base), deployment.basePath ?? deployment.path);
  return new Server(server.api, elsewhere, new Server(await loadApi([...oldCrds, ...crds]), elsewhere));
}

function matters({ deployment, baseRenderer, base, head }: Sides): boolean {
  if (deployment.removed && baseRenderer === "helm") return true;
  const isUnread = base.some((each) => each.isUnread || each.problems.some(({ type }) => type === "undecidable"));
  return manifestsOf([...base, ...head]).length > 0 || isUnread || head.some(({ problems }) => problems.length > 0);
}

function manifestsOf(releases: readonly Release[]): JsonObject[] {
  return releases.flatMap(({ objects }) => objects.map(({ manifest }) => manifest));
}
