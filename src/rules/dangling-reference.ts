import { field, type JsonObject, listAt, type Path, stringAt } from "../core/json.ts";
import { compareText } from "../core/symbolic.ts";
import { code, listOf } from "../core/wording.ts";
import { builtInKindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import { DATA_FIELDS, mayName } from "../kube/reference-targets.ts";
import { type Reference, referencesOf } from "../kube/references.ts";
import { entriesOf, isOpen } from "../kube/values.ts";
import { containersOf } from "../kube/workloads.ts";
import { isUpdate } from "../model/change-queries.ts";
import type { Observation, Rule } from "../model/finding.ts";
import { named, shownName, shownValue, subjectOf, when } from "../model/naming.ts";
import type { Change, Plan } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";
import { refusedFor } from "./support/refused.ts";

const CLAIM_TEMPLATES: Path = ["spec", "volumeClaimTemplates"];

interface Use {
  readonly change: Change;
  readonly pod: RenderedObject;
  readonly reference: Reference;
}

export const danglingReference: Rule = {
  id: "dangling-reference",
  severity: "warning",
  description:
    "A claim is no longer mounted, or a Secret, ConfigMap, key, account or claim that a pod needs left the template. An error if a mount names no volume.",
  remedy: "Put back what the pod refers to, or change the reference with it.",
  check(plan) {
    const refused = refusedFor(plan, "reference", ({ path, detail }, { after }) => ({
      detail: [detail, ...[shownValue(after, path)].flatMap((name) => (name ? `It asks for ${name}.` : []))].join(" "),
      remedy: "Give the mount the name of one of the pod's volumes, or add that volume.",
    })).map((observation) => ({ ...observation, severity: "error" as const }));
    if (!isUpdate(plan)) return refused;
    const [old, next] = [usesIn(plan, "before"), usesIn(plan, "after")];
    const kinds = [...new Set(next.map(({ reference }) => reference.kind))];
    const isOf = (kind: string, change: Change): boolean => builtInKindOf(subjectOf(change).manifest) === kind;
    const targets = new Map(kinds.map((kind) => [kind, plan.changes.filter((change) => isOf(kind, change))]));
    return [
      ...refused,
      ...next.flatMap((use) => unmet(plan, use, targets.get(use.reference.kind) ?? [])),
      ...plan.changes.flatMap((claim) => unmounted(plan, claim, old, next)),
      ...plan.changes.flatMap((change) => leftBehind(plan, change)),
    ];
  },
};

function usesIn({ changes }: Plan, side: "before" | "after"): Use[] {
  return changes.flatMap((change) => {
    const pod = change[side];
    return pod ? referencesOf(pod.manifest).map((reference) => ({ change, pod, reference })) : [];
  });
}

function unmet(plan: Plan, { change, pod, reference }: Use, kin: readonly Change[]): Observation[] {
  if (reference.optional) return [];
  const isTarget = (manifest: JsonObject | undefined): manifest is JsonObject =>
    manifest !== undefined && mayName(pod.manifest, reference, manifest);
  const old = kin.find(({ before }) => isTarget(before?.manifest))?.before;
  const now = kin.flatMap(({ after, outcome }) => [after?.manifest, outcome]).find(isTarget);
  const target = `${reference.kind} ${shownValue(pod, reference.path) ?? (old ? code(shownName(old)) : "")}`.trim();
  const observe = (detail: string, subjects: string[]): Observation[] => [
    {
      headline: `New pods of ${named(pod)} cannot start${when(plan)}.`,
      detail,
      subjects,
      change,
      paths: [reference.path],
    },
  ];
  if (!now)
    return old
      ? observe(`They need ${target}, which leaves the template.`, [`${reference.kind} ${reference.name}`])
      : [];
  // An object that the template leaves empty is there for something else to fill.
  if (!keysOf(now)?.length && !(old && keysOf(old.manifest)?.length)) return [];
  const missing = reference.keys.filter((key) => keysOf(now)?.includes(key) === false && !isOpen(key));
  if (missing.length === 0) return [];
  return observe(`They need the key ${listOf(missing.map(code))}, which ${target} does not have.`, missing);
}

/** Undefined if some may be hidden. */
function keysOf(manifest: JsonObject): string[] | undefined {
  const maps = DATA_FIELDS.map((name) => field(manifest, name));
  return maps.some(isOpen) ? undefined : maps.flatMap(entriesOf).map(([key]) => key);
}

function unmounted(plan: Plan, { before, after }: Change, old: readonly Use[], next: readonly Use[]): Observation[] {
  if (!before || !after || builtInKindOf(after.manifest) !== "PersistentVolumeClaim") return [];
  const mounts =
    (claim: RenderedObject) =>
    (use: Use): boolean =>
      mayName(use.pod.manifest, use.reference, claim.manifest) && isMounted(use);
  const use = old.find(mounts(before));
  if (!use || next.some(mounts(after))) return [];
  return [
    {
      headline: `${named(after)} is no longer mounted${when(plan)}.`,
      detail: "Its data is kept, but no pod of the template sees it.",
      remedy: "Mount the claim again. If its data has moved, remove the claim in a later change.",
      subjects: [`unmounted ${named(after)}`],
      change: use.change,
      paths: [use.reference.path],
    },
  ];
}

/** A StatefulSet finds its claims by its own name and the claim template's. */
function leftBehind(plan: Plan, change: Change): Observation[] {
  const { before, after = change.successor, destroysData, action } = change;
  if (!before || !after || destroysData || (action !== "replace" && action !== "delete")) return [];
  const [old = [], next = []] = [before, after].map(({ manifest }) =>
    listAt(manifest, CLAIM_TEMPLATES).map((claim) => stringAt(claim, ["metadata", "name"]) ?? ""),
  );
  const isRenamed = [nameOf, namespaceOf].some(
    (part) => compareText(part(before.manifest) ?? "", part(after.manifest) ?? "") === "different",
  );
  const lost = old.filter((name) => isRenamed || next.every((other) => compareText(name, other) === "different"));
  if (lost.length === 0) return [];
  return [
    {
      headline: `The claims of ${named(before)} are no longer mounted${when(plan)}.`,
      detail: "Their data is kept, but a claim is found by the names of the StatefulSet and of its claim template.",
      remedy: "Keep both names and the namespace, or copy the data to the new claims.",
      subjects: ["claim templates"],
      change,
      paths: [isRenamed ? ["metadata", "name"] : [...CLAIM_TEMPLATES, old.indexOf(lost[0] ?? ""), "metadata", "name"]],
    },
  ];
}

function isMounted({ pod: { manifest }, reference }: Use): boolean {
  const volume = stringAt(manifest, [...reference.path.slice(0, -2), "name"]) ?? "";
  return containersOf(manifest).some(({ container }) =>
    [container.volumeMounts, container.volumeDevices].some(
      (uses) =>
        isOpen(uses) ||
        listAt(uses, []).some((use) => compareText(stringAt(use, ["name"]) ?? volume, volume) !== "different"),
    ),
  );
}
