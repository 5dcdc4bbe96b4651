import type { JsonObject } from "../core/json.ts";
import { identityOf } from "../core/symbolic.ts";
import { groupOf, isClusterScoped, kindOf, nameOf, namespaceOf } from "./manifest.ts";

/** Equal for two manifests that name the same object in a cluster. */
export function clusterIdentity(manifest: JsonObject): string {
  const namespace = isClusterScoped(manifest) ? "" : (namespaceOf(manifest) ?? "default");
  return identityOf(JSON.stringify([groupOf(manifest), kindOf(manifest), namespace, nameOf(manifest)]));
}
