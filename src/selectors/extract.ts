import { field, type JsonObject, type Path, valueAt } from "../core/json.ts";
import { showText, symbolNames } from "../core/symbolic.ts";
import { builtInKindOf, isClusterScoped, kindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import { printableValue } from "../kube/printable.ts";
import { controllerLabels, type Labels, labelsAt, podsOf, serviceOf } from "../kube/selecting/pods.ts";
import type { Requirement } from "../kube/selecting/requirements.ts";
import { selectionsIn, type Term } from "../kube/selecting/selections.ts";
import { asText } from "../kube/values.ts";
import { containersOf, podTemplatePath } from "../kube/workloads.ts";
import type { RenderedObject } from "../model/resource.ts";
import { resolveInside } from "../source/paths.ts";
import { labelOf, type Placed, type Selector, type Subject } from "./inventory.ts";
import { withTracesOnly } from "./source-location.ts";

/** An object as the cluster holds it, and the source that says so. */
export interface Held {
  readonly manifest: JsonObject;
  readonly object: RenderedObject | undefined;
}

export interface Reading {
  readonly directory: string;
  /** The namespace of objects that name none. */
  readonly namespace: string | undefined;
  readonly podTemplates: ReadonlyMap<string, string>;
  readonly isCoder: boolean;
}

/** Kinds that make no pods, and are selected by their own labels. */
const SELECTABLE = new Set(["Service", "Namespace", "ServiceMonitor", "PodMonitor"]);
/** Inputs that no two people share. A workspace's name is not one. */
const PERSONAL = /^(workspace\.id|owner\.(id|name|email)|build)$/;

export function subjectsOf(held: Held, reading: Reading): Subject[] {
  const { manifest } = held;
  const pods = podsOf(manifest, podTemplatePath(manifest, reading.podTemplates));
  const kind = kindOf(manifest);
  const isSelectable = pods ? kind !== "Pod" : SELECTABLE.has(kind);
  if (!pods && !isSelectable) return [];
  const placed = placedOf(held, reading);
  const images = containersOf(manifest).map(({ container }) => asText(container.image).replace(/[:@][^/]*$/, ""));
  const runs = images.join() || kind;
  const found = (target: string, labels: Labels, place: Path | undefined, party = placed.party): Subject => {
    const annotations = place ? Object.keys(labelsAt(manifest, place, "annotations")) : [];
    const shown = shownLabels(held, labels, place, party.name);
    return { ...placed, party, target, name: nameOf(manifest), labels, shown, annotations, place, runs };
  };
  const service = serviceOf(manifest);
  // Knative's Service is not a Service.
  const target = kind === "Service" && builtInKindOf(manifest) === "" ? "" : `${kind.toLowerCase()}s`;
  return [
    ...(pods ? [found("pods", pods.labels, pods.template)] : []),
    ...(isSelectable ? [found(target, labelsAt(manifest, []), [])] : []),
    ...(service ? [found("services", labelsAt(service, []), undefined, { ...placed.party, kind: "Service" })] : []),
  ];
}

export function selectorsOf(held: Held, reading: Reading): Selector[] {
  const service = serviceOf(held.manifest);
  const selections = selectionsIn(service ?? held.manifest).filter(({ role }) => role !== "owner" || reading.isCoder);
  if (selections.length === 0) return [];
  const placed = placedOf(held, reading);
  const made = madeUpLabels(held.manifest, placed.party.name);
  const show = (each: Requirement): Requirement => ({
    ...each,
    values: each.values.map(
      (value, at) => (service ? labelOf(made, each.key) : shownAt(held, each.paths[at])) ?? value,
    ),
  });
  const isPersonal = ({ labels }: Term): boolean =>
    service
      ? isPersonalAt(held, ["metadata", "name"])
      : labels.some(({ operator, paths }) => operator === "In" && paths.every((path) => isPersonalAt(held, path)));
  return selections.map((selection) => ({
    ...placed,
    ...selection,
    object: withTracesOnly(held.object, [selection.path]),
    party: service ? { ...placed.party, kind: "Service" } : placed.party,
    shown: selection.terms.map(({ labels, namespaces }) => ({
      labels: labels.map(show),
      namespaces: namespaces === "own" ? namespaces : namespaces.map(show),
    })),
    isImpersonal:
      reading.isCoder && !isPersonalAt(held, ["metadata", "namespace"]) && !selection.terms.every(isPersonal),
  }));
}

function placedOf(held: Held, reading: Reading): Placed {
  const { manifest, object } = held;
  const written = namespaceOf(manifest);
  const namespace = isClusterScoped(manifest) ? undefined : (written ?? reading.namespace);
  const name = shownAt(held, ["metadata", "name"]) ?? showText(nameOf(manifest));
  return {
    party: { kind: kindOf(manifest), name, ...(object?.address && { address: object.address }) },
    namespace,
    shownNamespace: (written && shownAt(held, ["metadata", "namespace"])) || namespace,
    object: withTracesOnly(object, []),
    file: object && "file" in object && object.file ? resolveInside(reading.directory, String(object.file)) : undefined,
  };
}

function shownLabels(held: Held, labels: Labels, place: Path | undefined, shownName: string): Labels {
  const isTerraform = held.object?.address !== undefined;
  const made = isTerraform ? madeUpLabels(held.manifest, shownName) : undefined;
  const map = [...(place ?? []), "metadata", "labels"];
  const written = place && valueAt(held.manifest, map);
  const show = (key: string, value: string): string | undefined => {
    if (isTerraform) return labelOf(made, key) ?? (place && shownAt(held, [...map, key]));
    const own = field(written, key);
    return own === undefined || own === null
      ? value
      : printableValue(kindOf(held.manifest), [...map, key], own, written);
  };
  return Object.fromEntries(Object.entries(labels).map(([key, value]) => [key, show(key, value) ?? value]));
}

/** The controller's labels, without the hash of a sample. */
function madeUpLabels(manifest: JsonObject, shownName: string): Labels {
  return controllerLabels(manifest, shownName, shownName === nameOf(manifest));
}

/** Only Terraform's manifests hold samples and sensitive values. */
function shownAt({ object }: Held, path: Path | undefined): string | undefined {
  return path && object?.address !== undefined ? object.trace(path).shown : undefined;
}

/** A value that another resource or a module computes may well be unique, and a variable is not. */
function isPersonalAt({ manifest, object }: Held, path: Path): boolean {
  const { inputs = new Set<string>(), shown = "" } = object?.trace(path) ?? {};
  const isComputed = symbolNames(JSON.stringify(valueAt(manifest, path) ?? "")).some(
    (name) => !/\b(var|data)\./.test(name),
  );
  return isComputed || /\$\{.*\brandom_\w+\./.test(shown) || [...inputs].some((input) => PERSONAL.test(input));
}
