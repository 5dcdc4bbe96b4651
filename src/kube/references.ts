/** Every field by which one object names another that it needs. */
import { type Json, type JsonObject, type Path, stringAt, valueAt } from "../core/json.ts";
import { groupOf, kindOf } from "./manifest.ts";
import { type Place, placesAt, rootOf } from "./values.ts";
import { containersOf, podTemplatePath } from "./workloads.ts";

/** What fails without the target: new pods, requests, scaling, the pods' DNS names, a Service's port, a claim, or a sync. */
export type Purpose = "pods" | "traffic" | "scaling" | "names" | "endpoints" | "storage" | "sync";

export interface Reference {
  readonly purpose: Purpose;
  /** Empty, as `name` is, where the target is the pods that the object selects. */
  readonly kind: string;
  readonly name: string;
  /** Set if it is not simply the object's own. */
  readonly namespace?: string;
  readonly keys: readonly string[];
  /** The target's port, by name or number. */
  readonly port?: { readonly value: string; readonly path: Path };
  readonly optional: boolean;
  /** The field that holds the name. */
  readonly path: Path;
}

interface Site {
  /** A group and its kinds. `pod` and `container` stand for that part of any workload. */
  readonly from: "pod" | "container" | readonly [group: string, ...kinds: string[]];
  readonly purpose: Purpose;
  /** The map that holds the reference, in dotted steps. */
  readonly at: string;
  /** The target's kind, unless the map has a `kind` of its own. */
  readonly to: string;
  /** The field of the name, if that is not `name`. */
  readonly name?: string;
  /** The name is a host's: a Service's own, its full one, or that of something outside the cluster. */
  readonly isHost?: boolean;
  /** The fields that may give the port. */
  readonly ports?: readonly string[];
}

const POD = { from: "pod", purpose: "pods" } as const;
const CONTAINER = { from: "container", purpose: "pods" } as const;
const ROUTE = { purpose: "traffic", to: "Service", ports: ["port"] } as const;
const INGRESS = { ...ROUTE, from: ["networking.k8s.io", "Ingress"], ports: ["port.number", "port.name"] } as const;
const DESTINATION = { name: "destination.host", isHost: true, ports: ["destination.port.number"] } as const;
const ROLLOUT = { ...ROUTE, from: ["argoproj.io", "Rollout"] } as const;
const SCALER = { purpose: "scaling", to: "Deployment" } as const;
const CLAIM = { from: ["", "PersistentVolumeClaim"], purpose: "storage", at: "spec" } as const;
const CLASS = { ...CLAIM, to: "StorageClass", name: "storageClassName" } as const;
const DEPENDENT = { purpose: "sync", at: "spec.dependsOn.*" } as const;
const TRAEFIK = ["IngressRoute", "IngressRouteTCP", "IngressRouteUDP"];
const GATEWAY = ["HTTPRoute", "GRPCRoute", "TLSRoute", "TCPRoute", "UDPRoute"];
const WEBHOOKS = ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"];

const SERVICE_HOST = /^([^.]+)(?:\.([^.]+)\.svc(?:\..*)?)?$/;

const SITES: readonly Site[] = [
  { ...POD, at: "volumes.*.persistentVolumeClaim", to: "PersistentVolumeClaim", name: "claimName" },
  { ...POD, at: "volumes.*.secret", to: "Secret", name: "secretName" },
  { ...POD, at: "volumes.*.configMap", to: "ConfigMap" },
  { ...POD, at: "volumes.*.projected.sources.*.secret", to: "Secret" },
  { ...POD, at: "volumes.*.projected.sources.*.configMap", to: "ConfigMap" },
  { ...POD, at: "imagePullSecrets.*", to: "Secret" },
  { ...POD, at: "", to: "ServiceAccount", name: "serviceAccountName" },
  { ...CONTAINER, at: "env.*.valueFrom.secretKeyRef", to: "Secret" },
  { ...CONTAINER, at: "env.*.valueFrom.configMapKeyRef", to: "ConfigMap" },
  { ...CONTAINER, at: "envFrom.*.secretRef", to: "Secret" },
  { ...CONTAINER, at: "envFrom.*.configMapRef", to: "ConfigMap" },
  { ...INGRESS, at: "spec.rules.*.http.paths.*.backend.service" },
  { ...INGRESS, at: "spec.defaultBackend.service" },
  { ...INGRESS, at: "spec.rules.*.http.paths.*.backend", name: "serviceName", ports: ["servicePort"] },
  { ...ROUTE, from: ["gateway.networking.k8s.io", ...GATEWAY], at: "spec.rules.*.backendRefs.*" },
  { ...ROUTE, from: ["traefik.io", ...TRAEFIK], at: "spec.routes.*.services.*" },
  { ...ROUTE, from: ["traefik.containo.us", ...TRAEFIK], at: "spec.routes.*.services.*" },
  { ...ROUTE, from: ["projectcontour.io", "HTTPProxy"], at: "spec.routes.*.services.*" },
  { ...ROUTE, from: ["route.openshift.io", "Route"], at: "spec.to" },
  { ...ROUTE, from: ["admissionregistration.k8s.io", ...WEBHOOKS], at: "webhooks.*.clientConfig.service" },
  { ...ROUTE, from: ["apiregistration.k8s.io", "APIService"], at: "spec.service" },
  { ...ROUTE, ...DESTINATION, from: ["networking.istio.io", "VirtualService"], at: "spec.http.*.route.*" },
  { ...ROLLOUT, at: "spec.strategy.blueGreen", name: "activeService" },
  { ...ROLLOUT, at: "spec.strategy.canary", name: "stableService" },
  { ...SCALER, from: ROLLOUT.from, at: "spec.workloadRef" },
  { ...SCALER, from: ["autoscaling", "HorizontalPodAutoscaler"], at: "spec.scaleTargetRef" },
  { ...SCALER, from: ["keda.sh", "ScaledObject"], at: "spec.scaleTargetRef" },
  { ...SCALER, from: ["autoscaling.k8s.io", "VerticalPodAutoscaler"], at: "spec.targetRef" },
  { ...CLAIM, to: "PersistentVolume", name: "volumeName" },
  CLASS,
  { ...CLASS, from: ["apps", "StatefulSet"], at: "spec.volumeClaimTemplates.*.spec" },
  { ...DEPENDENT, from: ["kustomize.toolkit.fluxcd.io", "Kustomization"], to: "Kustomization" },
  { ...DEPENDENT, from: ["helm.toolkit.fluxcd.io", "HelmRelease"], to: "HelmRelease" },
  { from: ["apps", "StatefulSet"], purpose: "names", at: "spec", to: "Service", name: "serviceName" },
  { from: ["", "Service"], purpose: "endpoints", at: "spec.ports.*", to: "", ports: ["targetPort", "port"] },
];

export function referencesOf(manifest: JsonObject, template = podTemplatePath(manifest)): Reference[] {
  const [root, group, kind] = [rootOf(manifest), groupOf(manifest), kindOf(manifest)];
  const parts = {
    pod: template ? placesAt(root, ...template, "spec") : [],
    container: containersOf(manifest, template).map(({ path, container }) => ({ path, value: container })),
  };
  return SITES.flatMap((site) => {
    const { from, at } = site;
    const owners = typeof from === "string" ? parts[from] : from[0] === group && from.includes(kind, 1) ? [root] : [];
    return owners.flatMap((owner) => placesAt(owner, ...stepsOf(at))).flatMap((place) => referenceAt(place, site));
  });
}

function referenceAt(place: Place, { purpose, to, name: nameField = "name", isHost, ports = [] }: Site): Reference[] {
  const { value, path } = place;
  const written = to === "" ? "" : stringAt(value, stepsOf(nameField));
  const [, name, namespace] = isHost ? (SERVICE_HOST.exec(written ?? "") ?? []) : ["", written];
  if (name === undefined || (name === "" && to !== "")) return [];
  const port = ports.map(stepsOf).find((steps) => isPort(valueAt(value, steps)));
  const keys = [place, ...placesAt(place, "items", "*")].flatMap((each) => stringAt(each.value, ["key"]) ?? []);
  return [
    {
      purpose,
      kind: stringAt(value, ["kind"]) || to,
      name,
      namespace: stringAt(value, ["namespace"]) || namespace,
      keys,
      port: port && { value: String(valueAt(value, port)), path: [...path, ...port] },
      // A backend with no weight gets no requests, and one of another group is no Service.
      optional: Boolean(value.optional || value.group) || value.weight === 0,
      path: [...path, ...(to === "" ? (port ?? []) : stepsOf(nameField))],
    },
  ];
}

function isPort(value: Json | undefined): boolean {
  return (typeof value === "number" || typeof value === "string") && Boolean(value);
}

function stepsOf(dotted: string): string[] {
  return dotted === "" ? [] : dotted.split(".");
}
