/** Which objects a reference leads to, and what they have to offer. */
import { field, type JsonObject, listAt, objectAt, type Path, valueAt } from "../core/json.ts";
import { compareText } from "../core/symbolic.ts";
import { builtInKindOf, kindOf, nameOf, namespaceOf } from "./manifest.ts";
import type { Reference } from "./references.ts";
import { podLabels } from "./selecting/pods.ts";
import { matchesSelector } from "./selectors.ts";
import { asText, entriesOf, isAbsent, isEmpty, isOpen } from "./values.ts";
import { containersOf } from "./workloads.ts";

/** Where a Secret or a ConfigMap keeps its keys. */
export const DATA_FIELDS: readonly string[] = ["data", "stringData", "binaryData"];

/** Whether a reference names this object, or may. A namespace that only one of them gives may be the same. */
export function mayName(source: JsonObject, reference: Reference, target: JsonObject): boolean {
  const kind = reference.purpose === "scaling" || reference.purpose === "sync" ? kindOf(target) : builtInKindOf(target);
  if (kind !== reference.kind || compareText(reference.name, nameOf(target)) === "different") return false;
  return mayShareNamespace(reference.namespace ?? namespaceOf(source), namespaceOf(target));
}

/** Whether a Service selects the pods that `target` makes, or may. */
export function maySelect(service: JsonObject, target: JsonObject, template: Path): boolean {
  const matchLabels = objectAt(service, ["spec", "selector"]);
  if (isEmpty(matchLabels) || !mayShareNamespace(namespaceOf(service), namespaceOf(target))) return false;
  return matchesSelector({ matchLabels }, podLabels(target, template) ?? {}) !== false;
}

/** Undefined if some may be hidden. */
export function keysOf(manifest: JsonObject): string[] | undefined {
  const maps = DATA_FIELDS.map((name) => field(manifest, name));
  return maps.some(isOpen) ? undefined : maps.flatMap(entriesOf).map(([key]) => key);
}

/** The names and numbers of a Service's ports, or of a workload's. Undefined if any port may do. */
export function portsOf(manifest: JsonObject, template: Path | undefined): string[] | undefined {
  if (valueAt(manifest, ["spec", "type"]) === "ExternalName") return undefined;
  const lists = template
    ? containersOf(manifest, template).map(({ container }) => container.ports)
    : [valueAt(manifest, ["spec", "ports"])];
  const ports = lists.flatMap((list) => listAt(list, []));
  if (lists.length === 0 || [...lists, ...ports].some(isOpen)) return undefined;
  return ports
    .flatMap((port) => [field(port, "name"), field(port, template ? "containerPort" : "port")])
    .flatMap((value) => (isAbsent(value) ? [] : asText(value)));
}

function mayShareNamespace(own: string | undefined, other: string | undefined): boolean {
  return own === undefined || other === undefined || compareText(own, other) !== "different";
}
