/** What the cluster's controllers delete along with an object. */

import { type JsonObject, stringAt } from "../core/json.ts";
import { compareText } from "../core/symbolic.ts";
import { dataOwnedBy } from "../kube/data-owners.ts";
import { clusterIdentity } from "../kube/identity.ts";
import { builtInKindOf, groupOf, kindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import { asText } from "../kube/values.ts";
import type { Cascade } from "../model/effects.ts";
import type { Change } from "../model/plan.ts";
import { isFixture } from "../source/fixtures.ts";
import type { ClusterFacts } from "./cluster-facts.ts";
import { intended } from "./sides.ts";

const MENTIONS_STORAGE = /"(storage|persistence|volumeClaimTemplates?)":/;

/** `directory` is the deployment's. */
export function cascadeOf(
  change: Change,
  changes: readonly Change[],
  facts: ClusterFacts,
  directory: string,
): Cascade | undefined {
  const { before, destroys, destroysData, action, successor } = change;
  if (!before || !destroys || destroysData) return undefined;
  const { manifest } = before;
  const kind = builtInKindOf(manifest);
  if (kind === "CustomResourceDefinition") {
    const defined = stringAt(manifest, ["spec", "names", "kind"]) ?? nameOf(manifest);
    return { type: "resources", kind: defined, isFixture: isFixture(directory) };
  }
  if (kind === "Namespace") return namespaceCascade(manifest, changes, facts, directory);
  const data = dataOwnedBy(manifest);
  if (data) return { type: "owner", data };
  if (namespaceOf(manifest) === "kube-system" && action === "delete" && !isCarriedOn(manifest, successor?.manifest)) {
    return { type: "system" };
  }
  const isDeployers = facts.deployerGroups?.includes(groupOf(manifest));
  const mayOwnData = kind === "" && !isDeployers && MENTIONS_STORAGE.test(asText(manifest.spec));
  return mayOwnData ? { type: "owner", data: undefined } : undefined;
}

function namespaceCascade(
  namespace: JsonObject,
  changes: readonly Change[],
  facts: ClusterFacts,
  directory: string,
): Cascade {
  const name = nameOf(namespace);
  const isInside = (manifest: JsonObject): boolean => compareText(namespaceOf(manifest) ?? "", name) === "same";
  const contents = changes.flatMap((change) => {
    const object = intended(change);
    return object && change.before && !change.destroys && isInside(object.manifest) ? [object] : [];
  });
  // The files of the deployment's own objects may still be there, though nothing deploys them any more.
  const keyOf = (manifest: JsonObject): string => `${kindOf(manifest)} ${nameOf(manifest)}`;
  const own = new Set(changes.flatMap(({ before }) => (before ? keyOf(before.manifest) : [])));
  const others = facts.objectsIn(name, directory).filter(({ manifest }) => !own.has(keyOf(manifest)));
  return { type: "namespace", contents, files: [...new Set(others.map(({ file }) => file))] };
}

/** It is made again under the same name, or under one that differs in a generated suffix. */
function isCarriedOn(manifest: JsonObject, next: JsonObject | undefined): boolean {
  const stemOf = (each: JsonObject): string => clusterIdentity(each).replace(/-[a-z\d]{10}"/, '"');
  return next !== undefined && stemOf(manifest) === stemOf(next);
}
