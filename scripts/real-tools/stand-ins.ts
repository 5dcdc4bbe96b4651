/** Plays the two parts that a cluster on loopback lacks: a kubelet, and a storage driver. Both only edit API objects. */
import { type JsonObject, objectAt, stringAt, valueAt } from "../../src/core/json.ts";
import { kindOf, nameOf, namespaceOf } from "../../src/kube/manifest.ts";
import { askCluster, type ClusterAccess } from "./cluster.ts";

const DRIVER = "stand-in.example.com";
const ROOM = { cpu: "100", memory: "100Gi", pods: "500" };

/** One node, and a default StorageClass whose volumes are deleted with their claims. */
export async function installStandIns(cluster: ClusterAccess): Promise<void> {
  const status = { capacity: ROOM, allocatable: ROOM, conditions: [{ type: "Ready", status: "True" }] };
  await send(cluster, "POST", "/api/v1/nodes", { metadata: { name: "node" }, status });
  await send(cluster, "PATCH", "/api/v1/nodes/node", { spec: { taints: null } });
  const metadata = { name: "standard", annotations: { "storageclass.kubernetes.io/is-default-class": "true" } };
  await send(cluster, "POST", "/apis/storage.k8s.io/v1/storageclasses", { metadata, provisioner: DRIVER });
}

/** Takes the next step for each pod, claim and volume among `objects` that waits for one. */
export async function playStandIns(cluster: ClusterAccess, objects: readonly JsonObject[]): Promise<void> {
  for (const object of objects) {
    const kind = kindOf(object);
    if (kind === "Pod") await runPod(cluster, object);
    if (kind === "PersistentVolumeClaim") await provision(cluster, object, objects);
    if (kind === "PersistentVolume") await reclaim(cluster, object);
  }
}

let podsStarted = 0;

async function runPod(cluster: ClusterAccess, pod: JsonObject): Promise<void> {
  const path = `/api/v1/namespaces/${namespaceOf(pod)}/pods/${nameOf(pod)}`;
  if (valueAt(pod, ["metadata", "deletionTimestamp"])) {
    await send(cluster, "DELETE", `${path}?gracePeriodSeconds=0`);
  } else if (valueAt(pod, ["spec", "nodeName"]) && valueAt(pod, ["status", "phase"]) === "Pending") {
    // The range is reserved for documentation. Nothing ever connects to it.
    const podIP = `192.0.2.${(podsStarted++ % 250) + 1}`;
    const conditions = [{ type: "Ready", status: "True", lastTransitionTime: new Date().toISOString() }];
    await send(cluster, "PATCH", `${path}/status`, { status: { phase: "Running", podIP, conditions } });
  }
}

async function provision(cluster: ClusterAccess, claim: JsonObject, objects: readonly JsonObject[]): Promise<void> {
  const { uid, annotations } = objectAt(claim, ["metadata"]);
  const { volumeName, storageClassName, accessModes } = objectAt(claim, ["spec"]);
  const isAsked = stringAt(annotations, ["volume.kubernetes.io/storage-provisioner"]) === DRIVER;
  if (volumeName || !isAsked) return;
  const storageClass = objects.find((each) => kindOf(each) === "StorageClass" && nameOf(each) === storageClassName);
  await send(cluster, "POST", "/api/v1/persistentvolumes", {
    metadata: { name: `pvc-${uid}`, annotations: { "pv.kubernetes.io/provisioned-by": DRIVER } },
    spec: {
      storageClassName,
      accessModes,
      capacity: valueAt(claim, ["spec", "resources", "requests"]),
      claimRef: { kind: "PersistentVolumeClaim", namespace: namespaceOf(claim), name: nameOf(claim), uid },
      persistentVolumeReclaimPolicy: storageClass?.reclaimPolicy,
      csi: { driver: DRIVER, volumeHandle: uid },
    },
  });
}

/** The controller releases a volume, and leaves deleting it to the driver. */
async function reclaim(cluster: ClusterAccess, volume: JsonObject): Promise<void> {
  if (isDoomed(volume)) await send(cluster, "DELETE", `/api/v1/persistentvolumes/${nameOf(volume)}`);
}

export function isDoomed(volume: JsonObject): boolean {
  const isReleased = valueAt(volume, ["status", "phase"]) === "Released";
  return isReleased && valueAt(volume, ["spec", "persistentVolumeReclaimPolicy"]) === "Delete";
}

/** An object may be gone, or made already, by the time its turn comes. */
async function send(cluster: ClusterAccess, method: string, path: string, content?: object): Promise<void> {
  const { status, body } = await askCluster(cluster, method, path, content);
  if (status >= 300 && status !== 404 && status !== 409)
    throw new Error(`${method} ${path} answered ${status}: ${body}`);
}
