import { isObject, type JsonObject, stringAt } from "../../core/json.ts";
import { isSymbolic, symbol, symbolNames } from "../../core/symbolic.ts";
import { own } from "../schema/table.ts";
import { RBAC_GROUP } from "../validation/access.ts";
import { asText, holdsSymbol, isEmpty, openEntriesOf } from "../values.ts";
import { type Edit, editAt, fill, fills, without } from "./edit.ts";
import { POD_DEFAULTS } from "./pods.ts";
import { serviceSpec } from "./service.ts";
import { WORKLOAD_DEFAULTS } from "./workloads.ts";

const WEBHOOK = {
  failurePolicy: "Fail",
  matchPolicy: "Equivalent",
  namespaceSelector: {},
  objectSelector: {},
  timeoutSeconds: 10,
};
const CPU_METRIC = {
  type: "Resource",
  resource: { name: "cpu", target: { type: "Utilization", averageUtilization: 80 } },
};
const TCP = fills({ protocol: "TCP" });

/** By type. OpenAPI publishes only a handful of defaults; the server sets these in code. */
const DEFAULTS: Record<string, Edit> = {
  ...POD_DEFAULTS,
  ...WORKLOAD_DEFAULTS,
  CustomResourceDefinitionNames: (names) =>
    typeof names.kind === "string"
      ? fill(names, { singular: names.kind.toLowerCase(), listKind: `${names.kind}List` })
      : names,
  CustomResourceDefinitionSpec: fills({ conversion: { strategy: "None" } }),
  EndpointPort: TCP,
  HorizontalPodAutoscaler: (autoscaler) =>
    autoscaler.apiVersion === "autoscaling/v2" ? fill(autoscaler, { spec: { metrics: [CPU_METRIC] } }) : autoscaler,
  HorizontalPodAutoscalerSpec: fills({ minReplicas: 1 }),
  MutatingWebhook: fills({ ...WEBHOOK, reinvocationPolicy: "Never" }),
  Namespace: (namespace) => {
    const name = stringAt(namespace, ["metadata", "name"]);
    return name ? fill(namespace, { metadata: { labels: { "kubernetes.io/metadata.name": name } } }) : namespace;
  },
  NetworkPolicyPort: TCP,
  NetworkPolicySpec: (spec) => fill(spec, { policyTypes: isEmpty(spec.egress) ? ["Ingress"] : ["Ingress", "Egress"] }),
  ObjectMeta: (metadata) =>
    without(metadata, "creationTimestamp", "generation", "managedFields", "resourceVersion", "selfLink", "uid"),
  PersistentVolumeClaim: (claim) => editAt(claim, "spec", mirrorDataSource),
  PersistentVolumeClaimSpec: fills({ volumeMode: "Filesystem" }),
  PersistentVolumeSpec: fills({ volumeMode: "Filesystem", persistentVolumeReclaimPolicy: "Retain" }),
  PriorityClass: fills({ preemptionPolicy: "PreemptLowerPriority" }),
  RoleRef: fills({ apiGroup: RBAC_GROUP }),
  RuleWithOperations: fills({ scope: "*" }),
  Secret: (secret) => fill(foldStringData(secret), { type: "Opaque" }),
  ServicePort: (port) => fill(port, { targetPort: port.port }),
  ServiceReference: fills({ port: 443 }),
  ServiceSpec: serviceSpec,
  StorageClass: fills({ reclaimPolicy: "Delete", volumeBindingMode: "Immediate" }),
  Subject: (subject) =>
    subject.kind === "User" || subject.kind === "Group" ? fill(subject, { apiGroup: RBAC_GROUP }) : subject,
  ValidatingWebhook: fills(WEBHOOK),
};

/** `object` is of the built-in type `type`, and the objects within it have their own defaults already. */
export function withDefaults(type: string, object: JsonObject): JsonObject {
  return own(DEFAULTS, type)?.(object) ?? object;
}

/** The two fields are kept alike, and the older one is ignored if it alone names something that it never could. */
function mirrorDataSource(spec: JsonObject): JsonObject {
  const { dataSource, dataSourceRef } = spec;
  if (isObject(dataSourceRef) && dataSourceRef.namespace === undefined) return { dataSource: dataSourceRef, ...spec };
  if (!isObject(dataSource) || dataSourceRef !== undefined) return spec;
  const source = `${asText(dataSource.apiGroup)}/${asText(dataSource.kind)}`;
  const isKnown = source === "/PersistentVolumeClaim" || source === "snapshot.storage.k8s.io/VolumeSnapshot";
  return isKnown || holdsSymbol(dataSource) ? { ...spec, dataSourceRef: dataSource } : without(spec, "dataSource");
}

function foldStringData(secret: JsonObject): JsonObject {
  const { data = {}, stringData } = secret;
  if (![data, stringData].every((map) => isObject(map) || isSymbolic(map))) return secret;
  const encoded = openEntriesOf(stringData).map(([key, text]) => [key, base64Of(asText(text))]);
  return { ...without(secret, "stringData"), data: Object.fromEntries([...openEntriesOf(data), ...encoded]) };
}

function base64Of(text: string): string {
  if (!isSymbolic(text)) return Buffer.from(text).toString("base64");
  // The name leaves out the literal part of the text, which is secret.
  return symbol(symbolNames(text).join(", "), `base64 of ${text}`);
}
