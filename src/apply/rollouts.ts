/** What keeps an accepted apply from finishing, or takes pods away. */
import { type Json, type JsonObject, listAt, objectAt, type Path, stringAt, valueAt } from "../core/json.ts";
import { memoized } from "../core/memo.ts";
import { builtInKindOf, kindOf } from "../kube/manifest.ts";
import { mountsOf } from "../kube/mounts.ts";
import { DATA_FIELDS, mayName } from "../kube/reference-targets.ts";
import { referencesOf } from "../kube/references.ts";
import { asNumber, asText, isAbsent, isEmpty } from "../kube/values.ts";
import type { Hazard, ScaleDown } from "../model/effects.ts";
import type { Change, Operation, Plan } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";
import type { ClusterFacts } from "./cluster-facts.ts";
import { claimNamed, heirOf } from "./sides.ts";

const REPLICAS: Path = ["spec", "replicas"];
const SCALABLE = /^(Deployment|StatefulSet|ReplicaSet|ReplicationController)$/;
/** The stock classes of k3s, GKE, EKS and AKS that bind a volume only once a pod needs it. */
const LATE_BINDING = /^(local-path|(standard|premium)-rwo|gp2|managed-csi(-premium)?)$/;
/** A volume of one of these is on one node, so all its pods are scheduled there. */
const NODE_LOCAL = /local|host-?path|topolvm|lvm|no-provisioner/i;
/** A new certificate, or a new hash of the same password, still fits the stored data. */
const HARMLESS_KEY = /\.(crt|key|pem)$|cert|htpasswd|^auth$/i;

type Side = "before" | "after";

export function scaleDownOf({ before, after, write }: Operation, podTemplate: Path | undefined): ScaleDown | undefined {
  const isBuiltIn = SCALABLE.test(builtInKindOf(after?.manifest ?? {}));
  if (!write || !before || !after || !podTemplate) return undefined;
  const [from = 0, to = 0] = [write.live, write.stored].map((manifest) =>
    asNumber(valueAt(manifest, REPLICAS) ?? (isBuiltIn ? 1 : null)),
  );
  return to < from ? { from, to, isUnset: isAbsent(valueAt(after.manifest, REPLICAS)) } : undefined;
}

/** An autoscaler keeps at least its minimum running, so a size or a ceiling below that takes pods away for certain. */
export function dropBelowMinimum(
  { before, after, action }: Operation,
  all: readonly Operation[],
): ScaleDown | undefined {
  if (!before || !after || action === "rejected") return undefined;
  const [old, next] = [autoscalerOf(before.manifest, "before", all), autoscalerOf(after.manifest, "after", all)];
  const [was, now] = [before, after].map(({ manifest }) => valueAt(manifest, REPLICAS));
  const isResized = !isAbsent(now) && now !== was;
  // Without a new size or an autoscaler, it keeps the pods that it has.
  if (!old || !(isResized || next)) return undefined;
  const [from, to] = [rangeOf(old.manifest).fewest, mostPods(after.manifest, isResized ? undefined : next?.manifest)];
  return to < from ? { from, to, isUnset: false } : undefined;
}

export function hazardsOf(change: Change, plan: Plan, facts: ClusterFacts): Hazard[] {
  const { after, action } = change;
  if (!after || action === "rejected") return [];
  if (builtInKindOf(after.manifest) === "Secret") return randomSecret(after, plan.changes);
  if (change.waitsForBinding) return waitsForPod(after.manifest, facts);
  if (!change.podTemplate) return [];
  return [
    ...newSharing(change, plan.changes, facts),
    ...secondUser(change, plan.changes),
    ...fightsAutoscaler(change, plan.changes),
    ...lowerCeiling(change, plan.changes),
  ];
}

/** Many clusters have one node, so a ReadWriteOnce claim is worth a word only when a running deployment starts to share it. */
function newSharing(change: Change, changes: readonly Change[], facts: ClusterFacts): Hazard[] {
  const found = sharing(change, "after", changes, facts);
  if (found.every(({ isForOnePod }) => isForOnePod)) return found;
  const former = change.before
    ? change
    : changes.find((old) => old.podTemplate && !old.after && heirOf(old, changes) === change);
  const known = former ? sharing(former, "before", changes, facts) : [];
  const isRunning = changes.some(({ before }) => before);
  return found.filter(({ type, isForOnePod }) => isForOnePod || (isRunning && !known.some((old) => old.type === type)));
}

/** A workload begins to mount a claim for one pod, which another goes on using. */
function secondUser(change: Change, changes: readonly Change[]): Hazard[] {
  const claimsIn = ({ podTemplate, ...sides }: Change, side: Side): RenderedObject[] => {
    const manifest = sides[side]?.manifest;
    if (!manifest || !podTemplate) return [];
    if (mostPods(manifest, undefined) === 0 || valueAt(manifest, ["spec", "suspend"]) === true) return [];
    return mountsOf(manifest, podTemplate).flatMap(
      ({ claim }) => (claim && claimNamed(claim.name, manifest, changes, side)?.after) ?? [],
    );
  };
  const forOnePod = claimsIn(change, "after").filter(({ manifest }) =>
    listAt(manifest, ["spec", "accessModes"]).includes("ReadWriteOncePod"),
  );
  return [...new Set(forOnePod)].flatMap((claim): Hazard[] => {
    const keepsIt = (other: Change): boolean =>
      SCALABLE.test(builtInKindOf(other.after?.manifest ?? {})) &&
      [claimsIn(other, "before"), claimsIn(other, "after")].every((own) => own.includes(claim));
    const holder = claimsIn(change, "before").includes(claim) ? undefined : changes.find(keepsIt)?.after;
    return holder ? [{ type: "second-user", claim, holder }] : [];
  });
}

function sharing(
  change: Change,
  side: Side,
  changes: readonly Change[],
  facts: ClusterFacts,
): Extract<Hazard, { isForOnePod: boolean }>[] {
  const [manifest, template] = [change[side]?.manifest, change.podTemplate];
  if (!manifest || !template) return [];
  const names = mountsOf(manifest, template).flatMap(({ claim }) => (claim && !claim.isTemplate ? claim.name : []));
  const type = names.length > 0 && overlapOf(manifest, autoscalerOf(manifest, side, changes)?.manifest);
  if (!type) return [];
  return [...new Set(names)].flatMap((name) => {
    const claim = claimNamed(name, manifest, changes, side)?.[side];
    const modes = listAt(claim?.manifest, ["spec", "accessModes"]);
    const isForOnePod = modes.includes("ReadWriteOncePod");
    const isForOneNode = modes.length === 1 && modes[0] === "ReadWriteOnce";
    if (!claim || !(isForOnePod || isForOneNode)) return [];
    const staysOnNode = isPinned(objectAt(manifest, [...template, "spec"])) || isNodeLocal(claim.manifest, facts);
    return isForOnePod || !staysOnNode ? [{ type, claim, isForOnePod }] : [];
  });
}

/** Why two pods of a workload need its volumes at once, if they do. */
function overlapOf(manifest: JsonObject, autoscaler: JsonObject | undefined): "replicas" | "surge" | undefined {
  const kind = builtInKindOf(manifest);
  if (!SCALABLE.test(kind)) return undefined;
  const replicas = mostPods(manifest, autoscaler);
  if (replicas > 1) return "replicas";
  const { type = "RollingUpdate", rollingUpdate } = objectAt(manifest, ["spec", "strategy"]);
  if (kind !== "Deployment" || replicas !== 1 || type !== "RollingUpdate") return undefined;
  // Of one pod, a percentage rounds up for the surge and down for what may be unavailable.
  const share = (key: string): number => shareOfOne(valueAt(rollingUpdate, [key]) ?? "25%");
  return share("maxSurge") > 0 && share("maxUnavailable") < 1 ? "surge" : undefined;
}

function mostPods(workload: JsonObject, autoscaler: JsonObject | undefined): number {
  return autoscaler ? rangeOf(autoscaler).most : asNumber(valueAt(workload, REPLICAS) ?? 1);
}

/** With the defaults of KEDA, or of Kubernetes. */
function rangeOf(autoscaler: JsonObject): { fewest: number; most: number } {
  const { minReplicas = 1, maxReplicas, minReplicaCount = 0, maxReplicaCount = 100 } = objectAt(autoscaler, ["spec"]);
  const isKeda = kindOf(autoscaler) === "ScaledObject";
  return {
    fewest: asNumber(isKeda ? minReplicaCount : minReplicas),
    most: asNumber(isKeda ? maxReplicaCount : maxReplicas),
  };
}

function shareOfOne(amount: Json): number {
  const text = asText(amount);
  return text.endsWith("%") ? Number(text.slice(0, -1)) / 100 : Number(text);
}

function isPinned({ nodeName, nodeSelector, affinity }: JsonObject): boolean {
  const required = (kind: string): Json | undefined =>
    valueAt(affinity, [kind, "requiredDuringSchedulingIgnoredDuringExecution"]);
  const placement = asText([nodeSelector ?? null, required("nodeAffinity") ?? null, required("podAffinity") ?? null]);
  return !isEmpty(nodeName) || placement.includes("kubernetes.io/hostname");
}

function isNodeLocal(claim: JsonObject, facts: ClusterFacts): boolean {
  const { hostPath, local, nfs } = objectAt(facts.volume(stringAt(claim, ["spec", "volumeName"]) ?? ""), ["spec"]);
  const name = stringAt(claim, ["spec", "storageClassName"]) ?? "";
  const marks = [name, ...facts.storageClasses(name).map(({ provisioner }) => asText(provisioner))];
  // NFS is not attached to a node, so nothing enforces its access mode.
  return Boolean(hostPath ?? local ?? nfs) || marks.some((mark) => NODE_LOCAL.test(mark) || /nfs/i.test(mark));
}

const autoscalersIn = memoized((changes: readonly Operation[]): Operation[] =>
  changes.filter(({ before, after }) =>
    /^(HorizontalPodAutoscaler|ScaledObject)$/.test(kindOf((before ?? after)?.manifest ?? {})),
  ),
);

function autoscalerOf(workload: JsonObject, side: Side, changes: readonly Operation[]): RenderedObject | undefined {
  return autoscalersIn(changes)
    .flatMap((change) => change[side] ?? [])
    .find(({ manifest }) => referencesOf(manifest).some((reference) => mayName(manifest, reference, workload)));
}

function fightsAutoscaler({ before, after }: Change, changes: readonly Change[]): Hazard[] {
  if (!before || !after) return [];
  const isSet = isAbsent(valueAt(before.manifest, REPLICAS)) && !isAbsent(valueAt(after.manifest, REPLICAS));
  const autoscaler =
    isSet && autoscalerOf(before.manifest, "before", changes) && autoscalerOf(after.manifest, "after", changes);
  return autoscaler ? [{ type: "fights-autoscaler", autoscaler }] : [];
}

function lowerCeiling({ before, after }: Change, changes: readonly Change[]): Hazard[] {
  if (!before || !after) return [];
  const [old, next] = [
    autoscalerOf(before.manifest, "before", changes),
    autoscalerOf(after.manifest, "after", changes),
  ];
  const isLower = mostPods(after.manifest, next?.manifest) < mostPods(before.manifest, old?.manifest);
  return next && isLower ? [{ type: "lower-ceiling" }] : [];
}

function waitsForPod(claim: JsonObject, facts: ClusterFacts): Hazard[] {
  const name = stringAt(claim, ["spec", "storageClassName"]);
  if (!name || valueAt(claim, ["spec", "volumeName"])) return [];
  const classes = facts.storageClasses(name);
  const late = classes.filter(({ volumeBindingMode }) => volumeBindingMode === "WaitForFirstConsumer");
  const isSuspect = classes.length > 0 ? late.length > 0 : LATE_BINDING.test(name);
  return isSuspect ? [{ type: "waits-for-pod", isKnown: late.length > 0 && late.length === classes.length }] : [];
}

/** A database keeps the password that it was first started with. */
function randomSecret(secret: RenderedObject, changes: readonly Change[]): Hazard[] {
  const isRandom = (path: Path): boolean => {
    const inputs = [...secret.trace(path).inputs];
    // A chart may read the live value back with `lookup`, and an agent's token is meant to change.
    return inputs.includes("build") && !inputs.some((input) => input === "lookup" || input.startsWith("agent "));
  };
  const paths = DATA_FIELDS.flatMap((map) => Object.keys(objectAt(secret.manifest, [map])).map((key) => [map, key]));
  return paths
    .filter((path) => !HARMLESS_KEY.test(path[1] ?? "") && isRandom(path))
    .flatMap((path): Hazard[] => {
      const workload = changes.find(({ after, podTemplate }) => {
        if (!after || !podTemplate || !mountsOf(after.manifest, podTemplate).some(({ claim }) => claim)) return false;
        return referencesOf(after.manifest, podTemplate).some(
          (reference) =>
            mayName(after.manifest, reference, secret.manifest) &&
            (reference.keys.length === 0 || reference.keys.includes(path[1] ?? "")),
        );
      })?.after;
      return workload ? [{ type: "random-secret", path, workload }] : [];
    });
}
