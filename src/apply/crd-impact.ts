/** Holds the repository's resources against a CRD that the change edits. */

import { isDeepStrictEqual } from "node:util";
import type { Settings } from "../config/settings.ts";
import { type JsonObject, valueAt } from "../core/json.ts";
import { loadApi } from "../kube/api.ts";
import { defines } from "../kube/custom/definitions.ts";
import type { Violation } from "../kube/violation.ts";
import type { InvalidatedResource } from "../model/crd-impact.ts";
import type { Gap } from "../model/gap.ts";
import type { RenderedObject } from "../model/resource.ts";
import { isFixture } from "../source/fixtures.ts";
import type { TreePair } from "../source/tree.ts";
import { gapOfRules } from "./coverage.ts";
import { Definitions } from "./find-crds.ts";

export interface EditedCrd {
  readonly before: JsonObject;
  readonly after: JsonObject;
  /** The directory of the template that deploys it. */
  readonly path: string;
}

/** What one deployment makes in head. */
export interface Deployed {
  readonly path: string;
  readonly objects: readonly RenderedObject[];
}

/** Leaves out the deployments whose resources belong to another copy of the CRD, such as another cluster's. */
export function governedBy(
  crd: EditedCrd,
  others: readonly Deployed[],
  pair: TreePair,
  settings: Settings,
): Deployed[] {
  const definitions = new Definitions(pair, settings, [], "head", [{ path: crd.path, crd: crd.after }]);
  return others.filter(({ path, objects }) => {
    const manifests = objects.map(({ manifest }) => manifest);
    const resource = manifests.find((manifest) => defines(crd.after, manifest));
    if (!resource || manifests.some((manifest) => defines(manifest, resource))) return false;
    const preferred = definitions.for([resource], path).find((each) => defines(each, resource));
    return isDeepStrictEqual(valueAt(preferred, ["spec", "versions"]), valueAt(crd.after, ["spec", "versions"]));
  });
}

export async function holdAgainst(
  crd: EditedCrd,
  deployed: readonly Deployed[],
): Promise<{ invalidated: InvalidatedResource[]; gaps: Gap[] }> {
  const resources = deployed.flatMap(({ path, objects }) =>
    objects
      .filter(({ manifest }) => defines(crd.after, manifest))
      .map((object) => ({ object, isFixture: isFixture(path) })),
  );
  if (resources.length === 0) return { invalidated: [], gaps: [] };
  const [old, next] = await Promise.all([loadApi([crd.before]), loadApi([crd.after])]);
  const isCertain = ({ uncertain }: Violation): boolean => !uncertain;
  const invalidated = resources.flatMap((resource) => {
    const { manifest } = resource.object;
    const known = old.create(manifest).violations;
    // What the old CRD refuses as well, such as a version that it lacks, is not this edit's doing.
    const violation = next.create(manifest).violations.find(isCertain);
    return violation && !known.some(isCertain) ? [{ ...resource, violation }] : [];
  });
  const gaps = resources.flatMap(({ object, isFixture }) => {
    const known = old.coverage(object.manifest).unevaluatedRules;
    const rules = next.coverage(object.manifest).unevaluatedRules.filter((rule) => !known.includes(rule));
    return isFixture ? [] : gapOfRules(object, rules);
  });
  return { invalidated, gaps };
}
