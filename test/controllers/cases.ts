/**
 * Changes that the API server accepts, and whose outcome is up to the controllers.
 * After adding an entry, run `npm run record -- controllers`. The name of an entry is also its namespace.
 */
import type { JsonObject } from "../../src/core/json.ts";

interface ControllerCase {
  readonly base: readonly JsonObject[];
  readonly head: readonly JsonObject[];
  /** What the cluster also holds and the repository does not, such as an operator's claims. */
  readonly others?: readonly JsonObject[];
  /** The product's new errors and warnings, as `severity rule`. */
  readonly findings: readonly string[];
  /** Harm that was observed, and of which the product says nothing. */
  readonly unseen?: "data" | "pods" | "traffic";
}

const object = (apiVersion: string, kind: string, name: string, rest: JsonObject = {}): JsonObject => ({
  apiVersion,
  kind,
  metadata: { name },
  ...rest,
});

const CLAIM_SPEC = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
const claim = (spec: JsonObject = {}): JsonObject =>
  object("v1", "PersistentVolumeClaim", "data", { spec: { ...CLAIM_SPEC, ...spec } });

const pods = (container: JsonObject = {}, volumes?: JsonObject[]): JsonObject => ({
  selector: { matchLabels: { app: "web" } },
  template: {
    metadata: { labels: { app: "web" } },
    spec: {
      containers: [{ name: "web", image: "web:1", ports: [{ name: "http", containerPort: 80 }], ...container }],
      volumes,
    },
  },
});
const deployment = (spec: JsonObject = {}): JsonObject =>
  object("apps/v1", "Deployment", "web", { spec: { ...pods(), ...spec } });
const mounting = (source: JsonObject): JsonObject =>
  deployment({
    ...pods({ volumeMounts: [{ name: "data", mountPath: "/data" }] }, [{ name: "data", ...source }]),
    strategy: { type: "Recreate" },
  });
const statefulSet = (spec: JsonObject = {}, name = "db"): JsonObject =>
  object("apps/v1", "StatefulSet", name, {
    spec: {
      ...pods({ volumeMounts: [{ name: "data", mountPath: "/data" }] }),
      volumeClaimTemplates: [{ metadata: { name: "data" }, spec: CLAIM_SPEC }],
      ...spec,
    },
  });
const service = (app = "web"): JsonObject =>
  object("v1", "Service", "web", { spec: { selector: { app }, ports: [{ port: 80, targetPort: "http" }] } });

const crd = (group: string, kind: string): JsonObject => {
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  const versions = [{ name: "v1", served: true, storage: true, schema }];
  const spec = { group, scope: "Namespaced", names: { kind, plural }, versions };
  return object("apiextensions.k8s.io/v1", "CustomResourceDefinition", `${plural}.${group}`, { spec });
};
const ownedClaim = (apiVersion: string, kind: string, name: string): JsonObject => ({
  ...claim(),
  metadata: { name: "data", ownerReferences: [{ apiVersion, kind, name }] },
});

/** Stays in a template that loses everything else. */
const NOTE = object("v1", "ConfigMap", "note");
const WHEN_SCALED = { persistentVolumeClaimRetentionPolicy: { whenScaled: "Delete" } };
const WHEN_DELETED = { persistentVolumeClaimRetentionPolicy: { whenDeleted: "Delete" } };
const RETAINING = object("storage.k8s.io/v1", "StorageClass", "retaining", {
  provisioner: "stand-in.example.com",
  reclaimPolicy: "Retain",
});
const volume = (name: string, persistentVolumeReclaimPolicy: string): JsonObject =>
  object("v1", "PersistentVolume", name, {
    spec: {
      accessModes: ["ReadWriteOnce"],
      capacity: { storage: "1Gi" },
      csi: { driver: "stand-in.example.com", volumeHandle: name },
      persistentVolumeReclaimPolicy,
    },
  });

export const CONTROLLER_CASES: Readonly<Record<string, ControllerCase>> = {
  "namespace-deleted": {
    base: [object("v1", "Namespace", "namespace-deleted")],
    head: [],
    others: [claim()],
    findings: ["warning data-loss"],
  },
  "namespace-deleted-with-claim": {
    base: [object("v1", "Namespace", "namespace-deleted-with-claim"), claim()],
    head: [],
    findings: ["error data-loss", "error data-loss"],
  },
  "crd-deleted": {
    base: [NOTE, crd("example.com", "Vault")],
    head: [NOTE],
    others: [object("example.com/v1", "Vault", "main")],
    findings: ["error data-loss"],
  },
  "owner-deleted": {
    base: [NOTE, object("postgresql.cnpg.io/v1", "Cluster", "db", { spec: { storage: { size: "1Gi" } } })],
    head: [NOTE],
    others: [crd("postgresql.cnpg.io", "Cluster"), ownedClaim("postgresql.cnpg.io/v1", "Cluster", "db")],
    findings: ["warning data-loss"],
  },
  "scaled-up": { base: [deployment({ replicas: 1 })], head: [deployment({ replicas: 2 })], findings: [] },
  "scaled-to-zero": {
    base: [deployment({ replicas: 2 })],
    head: [deployment({ replicas: 0 })],
    findings: ["warning rollout-hazard"],
  },
  "replicas-removed": {
    base: [deployment({ replicas: 3 })],
    head: [deployment()],
    findings: ["warning rollout-hazard"],
  },
  "set-scaled-down": {
    base: [statefulSet({ replicas: 2 })],
    head: [statefulSet({ replicas: 1 })],
    findings: [],
  },
  "set-scaled-down-deleting": {
    base: [statefulSet({ replicas: 2, ...WHEN_SCALED })],
    head: [statefulSet({ replicas: 1, ...WHEN_SCALED })],
    findings: ["error data-loss"],
  },
  "set-renamed": { base: [statefulSet()], head: [statefulSet({}, "store")], findings: ["error data-detached"] },
  "set-renumbered": {
    base: [statefulSet()],
    head: [statefulSet({ ordinals: { start: 1 } })],
    findings: ["error data-detached"],
  },
  "claim-swapped": {
    base: [claim(), mounting({ persistentVolumeClaim: { claimName: "data" } })],
    head: [claim(), mounting({ emptyDir: {} })],
    findings: ["error data-detached"],
  },
  "set-deleted": { base: [NOTE, statefulSet()], head: [NOTE], findings: [] },
  "set-deleted-deleting": { base: [NOTE, statefulSet(WHEN_DELETED)], head: [NOTE], findings: ["error data-loss"] },
  "claim-deleted": { base: [NOTE, claim()], head: [NOTE], findings: ["error data-loss"] },
  "claim-of-retained-volume": {
    base: [volume("retained", "Retain"), claim({ volumeName: "retained", storageClassName: "" })],
    head: [volume("retained", "Retain")],
    findings: [],
  },
  "claim-of-retaining-class": {
    base: [RETAINING, claim({ storageClassName: "retaining" })],
    head: [RETAINING],
    findings: [],
  },
  "image-changed": {
    base: [deployment(), service()],
    head: [deployment(pods({ image: "web:2" })), service()],
    findings: [],
  },
  "selector-changed": {
    base: [deployment(), service()],
    head: [deployment(), service("api")],
    findings: ["error selector-reach"],
  },
  "port-renamed": {
    base: [deployment(), service()],
    head: [deployment(pods({ ports: [{ name: "web", containerPort: 80 }] })), service()],
    findings: ["error dangling-reference"],
  },
};
