import { field, isObject, type Json, type JsonObject, listAt, type Path, stringAt, valueAt } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { groupOf, kindOf, namespaceOf } from "../manifest.ts";
import { asText, isAbsent, isEmpty, type Place, placesAt, rootOf } from "../values.ts";
import { NAMESPACE_NAME, oneOf, type Requirement, requirementsOf, requirementsOfMap } from "./requirements.ts";
import { type Exception, MESH_ROOT, type Role, SELECTING_KINDS, type SelectorField } from "./table.ts";

/** One selector of an object. It reaches whatever any of its terms does. */
export interface Selection {
  readonly role: Role;
  readonly path: Path;
  /** The resources whose labels it reads: `pods`, `services`. */
  readonly targets: readonly string[];
  readonly terms: readonly Term[];
  /** What tells it from the object's other selectors of its role: a webhook's name, a rule's ports. */
  readonly qualifier: string;
}

export interface Term {
  readonly labels: readonly Requirement[];
  /** Requirements on the namespace's labels, or the object's own namespace. */
  readonly namespaces: readonly Requirement[] | "own";
}

const FIELDS = new Map(
  SELECTING_KINDS.flatMap(({ group, kinds, fields }) => kinds.map((kind) => [`${group}/${kind}`, fields])),
);
const CILIUM_NAMESPACE = "io.kubernetes.pod.namespace";
const CILIUM_NAMESPACE_LABEL = "io.cilium.k8s.namespace.labels.";

export function isSelecting(manifest: JsonObject): boolean {
  return FIELDS.has(`${groupOf(manifest)}/${kindOf(manifest)}`);
}

export function selectionsIn(manifest: JsonObject): Selection[] {
  const holds = (exception: Exception): boolean =>
    exception.every(({ at, is }) => (is ? valueAt(manifest, at) === is : !isEmpty(valueAt(manifest, at))));
  return (FIELDS.get(`${groupOf(manifest)}/${kindOf(manifest)}`) ?? [])
    .filter(({ unless = [] }) => !unless.some(holds))
    .flatMap((entry) => holdersOf(manifest, entry).flatMap((place) => selectionAt(place, entry, manifest) ?? []));
}

/** An object without a `spec` still has the meaning of a missing selector. */
function holdersOf(manifest: JsonObject, { each }: SelectorField): Place[] {
  const isBare = each.length === 1 && isAbsent(valueAt(manifest, each)) && isAbsent(manifest.specs);
  return isBare ? [{ path: each, value: {} }] : placesAt(rootOf(manifest), ...each);
}

function selectionAt(place: Place, entry: SelectorField, manifest: JsonObject): Selection | undefined {
  const { role, peers, at } = entry;
  const qualifier = qualifierOf(place.value);
  const selection = { role, qualifier, targets: targetsOf(place.value, entry) };
  if (!peers) return { ...selection, path: [...place.path, ...at], terms: termsAt(place, entry, manifest) };
  const path = [...place.path, peers.at];
  if (isEmpty(place.value[peers.at])) {
    return peers.missing === "all" ? { ...selection, path, terms: [{ labels: [], namespaces: [] }] } : undefined;
  }
  if (isSymbolic(place.value[peers.at])) return undefined;
  const alternatives = placesAt(place, peers.at, "*").filter(({ value }) => isEmpty(value.ipBlock));
  return { ...selection, path, terms: alternatives.flatMap((peer) => termsAt(peer, entry, manifest)) };
}

function qualifierOf({ name, ports, toPorts }: JsonObject): string {
  const spell = (port: Json): string =>
    [field(port, "protocol") ?? "TCP", field(port, "port"), field(port, "endPort")].map(asText).join(" ");
  return asText(name ?? toPorts ?? listAt(ports, []).map(spell).sort().join());
}

function termsAt(place: Place, entry: SelectorField, manifest: JsonObject): Term[] {
  const selector = valueAt(place.value, entry.at);
  const labels = (entry.form === "map" ? requirementsOfMap : requirementsOf)(selector, [...place.path, ...entry.at]);
  if (labels.length === 0 && (isAbsent(selector) ? entry.missing : entry.empty) === "none") return [];
  const term = { labels, namespaces: namespacesAt(place, entry, manifest) };
  return entry.form === "cilium" ? ciliumTerms(term) : [term];
}

function namespacesAt(place: Place, { namespaces }: SelectorField, manifest: JsonObject): Term["namespaces"] {
  const simply = (scope: "own" | "any"): Term["namespaces"] => (scope === "own" ? scope : []);
  if (namespaces === "mesh") return simply(namespaceOf(manifest) === MESH_ROOT ? "any" : "own");
  if (typeof namespaces === "string") return simply(namespaces);
  const [selector, path] = [place.value[namespaces.at], [...place.path, namespaces.at]];
  if (isAbsent(selector)) return simply(namespaces.missing);
  if (namespaces.form === "selector" || !isObject(selector)) return requirementsOf(selector, path);
  if (selector.any === true) return [];
  const names = listAt(selector, ["matchNames"]).map(asText);
  const paths = names.map((_, index) => [...path, "matchNames", index]);
  return names.length === 0 ? "own" : [oneOf(NAMESPACE_NAME, names, paths)];
}

/** Cilium folds the namespace, its labels and facts of its own into a pod's labels. */
function ciliumTerms({ labels, namespaces }: Term): Term[] {
  const all = labels.map((each) => ({ ...each, key: each.key.replace(/^(k8s|any)[:.]/, "") }));
  if (all.some(({ key }) => /^(reserved|cidr|fqdn|node)[:.]/.test(key))) return [];
  const outer = all.flatMap((each) => {
    if (each.key === CILIUM_NAMESPACE) return [{ ...each, key: NAMESPACE_NAME }];
    const isOuter = each.key.startsWith(CILIUM_NAMESPACE_LABEL);
    return isOuter ? [{ ...each, key: each.key.slice(CILIUM_NAMESPACE_LABEL.length) }] : [];
  });
  const own = all.filter(({ key }) => key !== CILIUM_NAMESPACE && !key.startsWith(CILIUM_NAMESPACE_LABEL));
  return [
    {
      labels: own.filter(({ key }) => key !== "io.cilium.k8s.policy.cluster"),
      namespaces: outer.length > 0 ? outer : namespaces,
    },
  ];
}

/** A webhook that sees pods is judged by them alone. A binding without rules narrows its policy's, taken to be pods. */
function targetsOf(holder: JsonObject, { selects = "pods" }: SelectorField): string[] {
  if (typeof selects === "string") return [selects];
  const rules = listAt(holder, [selects.rules]);
  if (rules.length === 0) return stringAt(holder, ["name"]) === undefined ? ["pods"] : [];
  const texts = (rule: Json, name: string): string[] => listAt(field(rule, name), []).map(asText);
  const seesPods = (rule: Json): boolean =>
    texts(rule, "resources").some((resource) => ["pods", "*", "*/*"].includes(resource)) &&
    texts(rule, "apiGroups").some((group) => group === "" || group === "*");
  return rules.some(seesPods) ? ["pods"] : [...new Set(rules.flatMap((rule) => texts(rule, "resources")))];
}
