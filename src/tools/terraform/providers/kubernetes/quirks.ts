import { type Json, type Path, startsWith, valueAt } from "../../../../core/json.ts";
import { identityOf, isSymbolic, replaceSymbols, symbolNames } from "../../../../core/symbolic.ts";
import { compareQuantities } from "../../../../kube/quantity.ts";
import type { Edit } from "../resource-type.ts";

/** What the provider's code does beyond its schema's flags, as read in its source. */
type Quirk = (edit: Edit, old: () => Json, next: () => Json) => Edit;

const SIZE: Path = ["spec", "resources", "requests", "storage"];

const QUIRKS = new Map<string, Quirk>([
  ["ConfigMap", replacesIfImmutable],
  ["Job", patchesOnly("activeDeadlineSeconds", "backoffLimit", "manualSelector", "parallelism", "podFailurePolicy")],
  ["PersistentVolumeClaim", replacesIfShrunk],
  ["Pod", patchesOnly("activeDeadlineSeconds")],
  ["Secret", replacesIfImmutable],
  ["Service", ignoresUnsent],
  ["StorageClass", (edit) => (isOfStorageClassForGood(edit.path) ? { ...edit, effect: "ignored" } : edit)],
  [
    "StatefulSet",
    patchesOnly("replicas", "template", "updateStrategy", "persistentVolumeClaimRetentionPolicy", "minReadySeconds"),
  ],
]);

export function withQuirks(kind: string, edits: readonly Edit[], old: () => Json, next: () => Json): readonly Edit[] {
  const quirk = QUIRKS.get(kind);
  return quirk ? edits.map((edit) => (edit.effect === "update" ? quirk(edit, old, next) : edit)) : edits;
}

/** The fields of `spec` that the provider leaves out, though they have a value or a default. */
export function unsentFields(kind: string, spec: (name: string) => Json | undefined): string[] {
  if (kind === "Service" && spec("type") !== "LoadBalancer")
    return ["allocateLoadBalancerNodePorts", "loadBalancerClass"];
  return kind === "Job" && spec("completionMode") !== "Indexed" ? ["backoffLimitPerIndex", "maxFailedIndexes"] : [];
}

function ignoresUnsent(edit: Edit, _: () => Json, next: () => Json): Edit {
  const unsent = unsentFields("Service", (name) => valueAt(next(), ["spec", name]));
  return edit.path[0] === "spec" && unsent.includes(String(edit.path[1])) ? { ...edit, effect: "ignored" } : edit;
}

function isOfStorageClassForGood([name]: Path): boolean {
  return name === "reclaimPolicy" || name === "allowedTopologies";
}

function patchesOnly(...fields: string[]): Quirk {
  return (edit) =>
    edit.path[0] === "spec" && !fields.includes(String(edit.path[1])) ? { ...edit, effect: "ignored" } : edit;
}

function replacesIfImmutable(edit: Edit, old: () => Json): Edit {
  const immutable = valueAt(old(), ["immutable"]);
  if (!immutable || edit.path[0] === "metadata") return edit;
  return { ...edit, effect: "replace", certain: edit.certain && immutable === true };
}

function replacesIfShrunk(edit: Edit, old: () => Json, next: () => Json): Edit {
  if (!startsWith(SIZE, edit.path)) return edit;
  const order = compareSizes(valueAt(next(), SIZE), valueAt(old(), SIZE));
  if (order === undefined) return { ...edit, effect: "replace", certain: false };
  return order < 0 ? { ...edit, effect: "replace", certain: true } : edit;
}

/** The same unknown number before two units compares as the units do. */
function compareSizes(a: Json | undefined, b: Json | undefined): number | undefined {
  if (typeof a !== "string" || typeof b !== "string") return undefined;
  if (!isSymbolic(a) && !isSymbolic(b)) return compareQuantities(a, b) ?? 0;
  const number = (size: string): string => identityOf(size.replace(/[A-Za-z]+$/, ""));
  if (symbolNames(a).length !== 1 || number(a) !== number(b)) return undefined;
  return compareQuantities(
    replaceSymbols(a, () => "1"),
    replaceSymbols(b, () => "1"),
  );
}
