import type { JsonObject } from "../core/json.ts";
import { compareText } from "../core/symbolic.ts";
import { builtInKindOf, nameOf, namespaceOf } from "./manifest.ts";
import type { Reference } from "./references.ts";

/** Where a Secret or a ConfigMap keeps its keys. */
export const DATA_FIELDS: readonly string[] = ["data", "stringData", "binaryData"];

/** Whether a pod's reference names this object, or may. A namespace that only one of them gives may be the same. */
export function mayName(pod: JsonObject, { kind, name }: Reference, target: JsonObject): boolean {
  if (builtInKindOf(target) !== kind || compareText(name, nameOf(target)) === "different") return false;
  const [own, other] = [namespaceOf(pod), namespaceOf(target)];
  return own === undefined || other === undefined || compareText(own, other) !== "different";
}
