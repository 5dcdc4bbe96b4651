import { parse } from "yaml";
import { showPath } from "../../src/core/json.ts";

const API_VERSIONS = [
  [/^(Deployment|StatefulSet|DaemonSet|ReplicaSet)$/, "apps/v1"],
  [/Job$/, "batch/v1"],
  [/Role/, "rbac.authorization.k8s.io/v1"],
  [/^(Ingress|NetworkPolicy)$/, "networking.k8s.io/v1"],
  [/^StorageClass$/, "storage.k8s.io/v1"],
  [/^PodDisruptionBudget$/, "policy/v1"],
  [/^HorizontalPodAutoscaler$/, "autoscaling/v2"],
  [/Webhook/, "admissionregistration.k8s.io/v1"],
  [/^Widget$/, "example.com/v1"],
];

/** `fields` is the inside of a YAML flow map. */
export function object(kind, fields = "") {
  const apiVersion = API_VERSIONS.find(([pattern]) => pattern.test(kind))?.[1] ?? "v1";
  return { apiVersion, kind, metadata: { name: "web" }, ...parse(`{ ${fields} }`) };
}

export function podSpec(container = "", spec = "") {
  return `{ containers: [{ name: app, image: "app:1", ${container} }], ${spec} }`;
}

export function pod(container = "", spec = "") {
  return object("Pod", `spec: ${podSpec(container, spec)}`);
}

export function workload(kind, spec = "", pods = podSpec()) {
  const template = `{ metadata: { labels: { app: web } }, spec: ${pods} }`;
  return object(kind, `spec: { selector: { matchLabels: { app: web } }, template: ${template}, ${spec} }`);
}

export function job(spec = "", pods = "") {
  return object("Job", `spec: { template: { spec: ${podSpec("", `restartPolicy: Never, ${pods}`)} }, ${spec} }`);
}

export function service(spec = "") {
  return object("Service", `spec: { ports: [{ port: 80 }], ${spec} }`);
}

export function claim(size, spec = "") {
  const fields = `accessModes: [ReadWriteOnce], resources: { requests: { storage: ${size} } }, ${spec}`;
  return object("PersistentVolumeClaim", `spec: { ${fields} }`);
}

/** Each as `type path`, with `?` after one that is uncertain. */
export function summarize(violations) {
  return violations.map(({ type, path, uncertain }) => `${type} ${showPath(path)}${uncertain ? "?" : ""}`);
}
