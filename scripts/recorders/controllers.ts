/**
 * Applies each change of test/controllers/cases.ts on a cluster with controllers, and observes what follows.
 * The cases run side by side, each in the namespace that has its name. What leaves a template is deleted.
 */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { field, isObject, type JsonObject, listAt, objectAt, stringAt, valueAt } from "../../src/core/json.ts";
import { builtInKindOf, groupOf, isClusterScoped, kindOf, nameOf, namespaceOf } from "../../src/kube/manifest.ts";
import { CONTROLLER_CASES } from "../../test/controllers/cases.ts";
import { askCluster, type ClusterAccess, startCluster } from "../real-tools/cluster.ts";
import { installStandIns, isDoomed, playStandIns } from "../real-tools/stand-ins.ts";

export interface Observed {
  /** Before and after. */
  readonly runningPods: readonly number[];
  readonly deletedPods: number;
  /** The claims and custom resources that are gone, as `Kind/name`. */
  readonly deleted: readonly string[];
  /** What became of each claim's volume: `kept`, `unmounted`, `released` or `deleted`. */
  readonly volumes: Readonly<Record<string, string>>;
  /** Each Service's ready endpoints, before and after. */
  readonly endpoints: Readonly<Record<string, readonly number[]>>;
}

type Objects = readonly JsonObject[];

const RECORDING = new URL("../../test/cases/controllers/observed.json", import.meta.url);
const QUIET_MS = 2_000;
const TIMEOUT_MS = 180_000;
const COLLECTIONS = [
  ...["namespaces", "pods", "persistentvolumeclaims", "persistentvolumes"].map((name) => `/api/v1/${name}`),
  ...["deployments", "replicasets", "statefulsets"].map((name) => `/apis/apps/v1/${name}`),
  "/apis/discovery.k8s.io/v1/endpointslices",
  "/apis/storage.k8s.io/v1/storageclasses",
  "/apis/apiextensions.k8s.io/v1/customresourcedefinitions",
];

export function recordedObservations(): Record<string, Observed> {
  return JSON.parse(readFileSync(RECORDING, "utf8"));
}

/** With `check` nothing is written, and the result says whether the recording still holds. */
export async function recordControllers(check: boolean): Promise<boolean> {
  const observed = await observeControllers();
  if (!check) writeFileSync(RECORDING, `${JSON.stringify(observed, null, 2)}\n`);
  const isSame = isDeepStrictEqual(observed, recordedObservations());
  console.log(`${check ? (isSame ? "same    " : "DIFFERS ") : "recorded"} controllers`);
  return isSame;
}

/** One side of a case, as the cluster and the product both get it. */
export function sideOf(name: string, side: "base" | "head" | "others"): JsonObject[] {
  return (CONTROLLER_CASES[name]?.[side] ?? []).map((manifest) =>
    isClusterScoped(manifest)
      ? manifest
      : { ...manifest, metadata: { namespace: name, ...objectAt(manifest, ["metadata"]) } },
  );
}

export async function observeControllers(): Promise<Record<string, Observed>> {
  const names = Object.keys(CONTROLLER_CASES);
  const [base = [], head = [], others = []] = (["base", "head", "others"] as const).map((side) =>
    names.flatMap((name) => sideOf(name, side)),
  );
  const cluster = await startCluster();
  try {
    await installStandIns(cluster);
    // The garbage collector is slow to learn of new kinds, so the CRDs come before it.
    const crds = [...base, ...others].filter((each) => kindOf(each) === "CustomResourceDefinition");
    kubectl(
      cluster,
      ["apply"],
      [...names.map((name) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name } })), ...crds],
    );
    kubectl(cluster, ["wait", "--for=condition=Established"], crds);
    cluster.startControllers();
    kubectl(cluster, ["apply"], base);
    const collections = [...COLLECTIONS, ...crds.map(collectionOf)];
    const owners = await list(cluster, collections);
    kubectl(
      cluster,
      ["apply"],
      others.map((each) => withOwnerIds(each, owners)),
    );
    const before = await settled(cluster, collections);
    kubectl(cluster, ["apply"], head);
    const kept = new Set(head.map(keyOf));
    kubectl(
      cluster,
      ["delete", "--wait=false", "--ignore-not-found"],
      base.filter((each) => !kept.has(keyOf(each))).reverse(),
    );
    const after = await settled(cluster, collections);
    return Object.fromEntries(names.map((name) => [name, compare(within(name, before), within(name, after))]));
  } finally {
    await cluster.stop();
  }
}

function kubectl({ kubeconfig }: ClusterAccess, args: readonly string[], items: Objects): void {
  const input = JSON.stringify({ apiVersion: "v1", kind: "List", items });
  const flags = [`--kubeconfig=${kubeconfig}`, `--cache-dir=${kubeconfig}.cache`, "-f", "-"];
  if (items.length > 0) execFileSync("kubectl", [...args, ...flags], { input, stdio: "pipe" });
}

function keyOf(object: JsonObject): string {
  return `${namespaceOf(object)}/${kindOf(object)}/${nameOf(object)}`;
}

function uidOf(object: JsonObject): string | undefined {
  return stringAt(object, ["metadata", "uid"]);
}

function collectionOf({ spec }: JsonObject): string {
  const steps = [["group"], ["versions", 0, "name"], ["names", "plural"]].map((path) => stringAt(spec, path));
  return `/apis/${steps.join("/")}`;
}

/** A case names an owner by kind and name. Its uid exists only on the cluster. */
function withOwnerIds(object: JsonObject, live: Objects): JsonObject {
  const metadata = objectAt(object, ["metadata"]);
  const ownerReferences = listAt(metadata, ["ownerReferences"])
    .filter(isObject)
    .map((reference) => {
      const owner = live.find((each) => keyOf(each) === `${metadata.namespace}/${reference.kind}/${reference.name}`);
      return { ...reference, uid: owner && uidOf(owner) };
    });
  return { ...object, metadata: { ...metadata, ownerReferences } };
}

async function list(cluster: ClusterAccess, collections: readonly string[]): Promise<JsonObject[]> {
  const lists = collections.map(async (path) => {
    const { status, body } = await askCluster(cluster, "GET", path);
    if (status === 404) return [];
    if (status !== 200) throw new Error(`GET ${path} answered ${status}: ${body}`);
    const { apiVersion, kind, items } = JSON.parse(body);
    return items.map((item: JsonObject) => ({ ...item, apiVersion, kind: kind.replace(/List$/, "") }));
  });
  return (await Promise.all(lists)).flat();
}

/** What the cluster holds once no controller has work left, and nothing has changed for a while. */
async function settled(cluster: ClusterAccess, collections: readonly string[]): Promise<Objects> {
  const deadline = Date.now() + TIMEOUT_MS;
  let [last, since] = ["", 0];
  for (; ; await sleep(200)) {
    const objects = await list(cluster, collections);
    await playStandIns(cluster, objects);
    const versions = objects.map((each) => valueAt(each, ["metadata", "resourceVersion"])).join();
    if (versions !== last) [last, since] = [versions, Date.now()];
    const uids = new Set(objects.map(uidOf));
    const busy = objects.filter((each) => isBusy(each, uids));
    if (busy.length === 0 && Date.now() - since > QUIET_MS) return objects;
    if (Date.now() > deadline) throw new Error(`The controllers did not finish with ${busy.map(keyOf).join(", ")}.`);
  }
}

function isBusy(object: JsonObject, uids: ReadonlySet<unknown>): boolean {
  const { metadata, spec, status } = object;
  const owners = listAt(metadata, ["ownerReferences"]).filter((owner) => field(owner, "kind") !== "Service");
  if (field(metadata, "deletionTimestamp") || owners.some((owner) => !uids.has(field(owner, "uid")))) return true;
  const phase = field(status, "phase");
  if (kindOf(object) === "PersistentVolume") {
    return isDoomed(object) || (phase === "Bound" && !uids.has(valueAt(spec, ["claimRef", "uid"])));
  }
  if (groupOf(object) !== "apps") return phase === "Pending";
  const isSeen = field(status, "observedGeneration") === field(metadata, "generation");
  return !isSeen || ["replicas", "readyReplicas"].some((key) => (field(status, key) ?? 0) !== field(spec, "replicas"));
}

/** A volume counts as being in its claim's namespace. */
function within(namespace: string, objects: Objects): Objects {
  return objects.filter(
    (each) => (namespaceOf(each) ?? stringAt(each, ["spec", "claimRef", "namespace"])) === namespace,
  );
}

function ofKind(kind: string, objects: Objects): Objects {
  return objects.filter((each) => kindOf(each) === kind);
}

function compare(before: Objects, after: Objects): Observed {
  const gone = before.filter((old) => !after.some((each) => uidOf(each) === uidOf(old)));
  const isNamed = (each: JsonObject): boolean => kindOf(each) === "PersistentVolumeClaim" || builtInKindOf(each) === "";
  const volumes = ofKind("PersistentVolume", before).map((volume) => {
    const claim = stringAt(volume, ["spec", "claimRef", "name"]) ?? "";
    const now = after.find((each) => uidOf(each) === uidOf(volume));
    if (valueAt(now, ["status", "phase"]) !== "Bound") return [claim, now ? "released" : "deleted"];
    return [claim, isMounted(claim, before) && !isMounted(claim, after) ? "unmounted" : "kept"];
  });
  const services = [...new Set(ofKind("EndpointSlice", before).map(serviceOf))].sort();
  return {
    runningPods: [before, after].map((side) => ofKind("Pod", side).length),
    deletedPods: ofKind("Pod", gone).length,
    deleted: gone
      .filter(isNamed)
      .map((each) => `${kindOf(each)}/${nameOf(each)}`)
      .sort(),
    volumes: Object.fromEntries(volumes.sort()),
    endpoints: Object.fromEntries(
      services.map((name) => [name, [before, after].map((side) => endpointsOf(name, side))]),
    ),
  };
}

function isMounted(claim: string, objects: Objects): boolean {
  const volumes = ofKind("Pod", objects).flatMap((pod) => listAt(pod, ["spec", "volumes"]));
  return volumes.some((volume) => valueAt(volume, ["persistentVolumeClaim", "claimName"]) === claim);
}

function serviceOf(slice: JsonObject): string {
  return stringAt(slice, ["metadata", "labels", "kubernetes.io/service-name"]) ?? "";
}

/** A slice has no ports when the Service's named `targetPort` is not in the pods. No traffic goes there. */
function endpointsOf(service: string, objects: Objects): number {
  return ofKind("EndpointSlice", objects)
    .filter((slice) => serviceOf(slice) === service && listAt(slice, ["ports"]).length > 0)
    .flatMap((slice) => listAt(slice, ["endpoints"]))
    .filter((endpoint) => valueAt(endpoint, ["conditions", "ready"])).length;
}
