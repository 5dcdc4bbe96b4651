import { type JsonObject, objectAt, type Path, valueAt } from "../../core/json.ts";
import { isSymbolic, symbol } from "../../core/symbolic.ts";
import { nameOf, namespaceOf } from "../manifest.ts";
import { asText, entriesOf, isAbsent } from "../values.ts";
import { podTemplatePath } from "../workloads.ts";
import { controllerOf } from "./controllers.ts";

export type Labels = Readonly<Record<string, string>>;

/** The pods that come of an object. */
export interface Pods {
  readonly labels: Labels;
  /** The place of their `metadata` in the manifest, unless the controller alone decides it. */
  readonly template: Path | undefined;
}

export function podsOf(manifest: JsonObject, template = podTemplatePath(manifest)): Pods | undefined {
  const controller = controllerOf(manifest);
  if (!controller) return template && { template, labels: labelsAt(manifest, template) };
  const { reserved = [], copied = [] } = controller;
  const written = Object.entries(template ? labelsAt(manifest, template) : {});
  const labels = Object.fromEntries([
    ...written.filter(([key]) => !reserved.some((prefix) => key.startsWith(prefix))),
    ...Object.entries(labelsAt(manifest, [])).filter(([key]) => copied.includes(key)),
    ...Object.entries(controllerLabels(manifest, nameOf(manifest))),
  ]);
  return { template, labels };
}

/** Undefined when the object makes no pods. */
export function podLabels(manifest: JsonObject, template = podTemplatePath(manifest)): Labels | undefined {
  return podsOf(manifest, template)?.labels;
}

/** The Service that a controller keeps for an object, as far as labels go. */
export function serviceOf(manifest: JsonObject): JsonObject | undefined {
  const { service } = controllerOf(manifest) ?? {};
  if (!service || (service !== "always" && valueAt(manifest, service) !== true)) return undefined;
  const [name, namespace] = [nameOf(manifest), namespaceOf(manifest)];
  const labels = controllerLabels(manifest, name);
  return { apiVersion: "v1", kind: "Service", metadata: { name, namespace, labels }, spec: { selector: labels } };
}

/** The labels that the controller adds for an object of this name. */
export function controllerLabels(manifest: JsonObject, name: string, isKnown = !isSymbolic(name)): Labels {
  const fill = (part: string): string => {
    if (part === "{name}") return name;
    if (part === "{any}") return symbol("…");
    return isKnown ? nameHash(name) : symbol(`hash(${name})`);
  };
  const patterns = Object.entries(controllerOf(manifest)?.labels ?? {});
  return Object.fromEntries(patterns.map(([key, pattern]) => [key, pattern.replace(/\{\w+\}/g, fill)]));
}

/** 32-bit FNV-1a, as agent-sandbox computes it. */
export function nameHash(name: string): string {
  const hash = Buffer.from(name).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** The labels in the `metadata` below a place. Those that a symbol hides come back as one with a symbolic key. */
export function labelsAt(manifest: JsonObject, place: Path, map: "labels" | "annotations" = "labels"): Labels {
  const path = [...place, "metadata", map];
  const hidden = path.map((_, index) => valueAt(manifest, path.slice(0, index + 1))).find(isSymbolic);
  if (typeof hidden === "string") return { [hidden]: hidden };
  return Object.fromEntries(
    entriesOf(objectAt(manifest, path)).flatMap(([key, value]) => (isAbsent(value) ? [] : [[key, asText(value)]])),
  );
}
