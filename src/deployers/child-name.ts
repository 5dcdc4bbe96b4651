import type { JsonObject } from "../core/json.ts";
import { showText } from "../core/symbolic.ts";
import { kindOf, nameOf, namespaceOf } from "../kube/manifest.ts";

/** `HelmRelease/team/notes` */
export function childName(manifest: JsonObject): string {
  return showText([kindOf(manifest), namespaceOf(manifest) ?? [], nameOf(manifest)].flat().join("/"));
}
