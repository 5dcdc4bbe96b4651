import { type JsonObject, type Path, stringAt } from "../core/json.ts";
import { placesAt, rootOf } from "./values.ts";
import { containersOf, podTemplatePath } from "./workloads.ts";

/** An object in the pod's namespace that the pod needs. */
export interface Reference {
  readonly kind: "Secret" | "ConfigMap" | "PersistentVolumeClaim" | "ServiceAccount";
  readonly name: string;
  readonly keys: readonly string[];
  readonly optional: boolean;
  /** The field that holds the name. */
  readonly path: Path;
}

type Site = readonly [kind: Reference["kind"], holder: Path, nameField: string];

const IN_POD: readonly Site[] = [
  ["PersistentVolumeClaim", ["volumes", "*", "persistentVolumeClaim"], "claimName"],
  ["Secret", ["volumes", "*", "secret"], "secretName"],
  ["ConfigMap", ["volumes", "*", "configMap"], "name"],
  ["Secret", ["volumes", "*", "projected", "sources", "*", "secret"], "name"],
  ["ConfigMap", ["volumes", "*", "projected", "sources", "*", "configMap"], "name"],
  ["Secret", ["imagePullSecrets", "*"], "name"],
  ["ServiceAccount", [], "serviceAccountName"],
];
const IN_CONTAINER: readonly Site[] = [
  ["Secret", ["env", "*", "valueFrom", "secretKeyRef"], "name"],
  ["ConfigMap", ["env", "*", "valueFrom", "configMapKeyRef"], "name"],
  ["Secret", ["envFrom", "*", "secretRef"], "name"],
  ["ConfigMap", ["envFrom", "*", "configMapRef"], "name"],
];

export function referencesOf(manifest: JsonObject): Reference[] {
  const template = podTemplatePath(manifest);
  if (!template) return [];
  const below = (owner: Path, sites: readonly Site[]): Reference[] =>
    sites.flatMap(([kind, holder, nameField]) =>
      placesAt(rootOf(manifest), ...owner, ...holder).flatMap((place) => {
        const name = stringAt(place.value, [nameField]);
        const keys = [place, ...placesAt(place, "items", "*")].flatMap(({ value }) => stringAt(value, ["key"]) ?? []);
        return name
          ? { kind, name, keys, optional: Boolean(place.value.optional), path: [...place.path, nameField] }
          : [];
      }),
    );
  return [
    ...below([...template, "spec"], IN_POD),
    ...containersOf(manifest).flatMap(({ path }) => below(path, IN_CONTAINER)),
  ];
}
