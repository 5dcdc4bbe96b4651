import { describe, expect, test } from "vitest";
import { symbol } from "../../src/core/symbolic.ts";
import { loadApi } from "../../src/kube/api.ts";
import { differences } from "../../src/kube/compare.ts";
import { claim, job, object, pod, podSpec, service, summarize, workload } from "./objects.ts";

const api = await loadApi([]);
const A = symbol("var.a");
const APP = "spec.containers[0]";
const cronJob = (spec) => object("CronJob", `spec: { jobTemplate: { spec: ${JSON.stringify(job().spec)} }, ${spec} }`);
const policy = (peer) => object("NetworkPolicy", `spec: { ingress: [{ from: [${peer}] }] }`);

describe("what is refused", () => {
  test.each([
    [`schema ${APP}.enviroment`, pod("enviroment: []")],
    [`schema ${APP}.__proto__`, pod("__proto__: {}")],
    [`schema ${APP}.constructor`, pod("constructor: 1")],
    [`schema ${APP}.env[0].value`, pod("env: [{ name: A, value: 1 }]")],
    [`schema ${APP}.command`, pod("command: run")],
    [`schema ${APP}.ports[0].containerPort`, pod("ports: [{ containerPort: '80' }]")],
    [`schema ${APP}.resources.limits.memory`, pod("resources: { limits: { memory: 2GB } }")],
    [`schema ${APP}.resources.requests.cpu`, pod("resources: { limits: { cpu: 1 }, requests: { cpu: 1001m } }")],
    [`schema ${APP}.terminationMessagePolicy`, pod("terminationMessagePolicy: Logs")],
    [`schema ${APP}.livenessProbe`, pod("livenessProbe: { periodSeconds: 5 }")],
    [`schema ${APP}.lifecycle.preStop.sleep.seconds`, pod("lifecycle: { preStop: { sleep: { seconds: 31 } } }")],
    [`reference ${APP}.volumeMounts[0].name`, pod("volumeMounts: [{ name: data, mountPath: /d }]")],
    [
      "schema spec.volumes[0].secret.defaultMode",
      pod("", "volumes: [{ name: a, secret: { secretName: a, defaultMode: 644 } }]"),
    ],
    ["schema spec.hostAliases[0].ip", pod("", "hostAliases: [{ ip: db }]")],
    ["schema spec.tolerations[0].operator", pod("", "tolerations: [{ value: a }]")],
    [
      "schema spec.topologySpreadConstraints[0].maxSkew",
      pod("", "topologySpreadConstraints: [{ topologyKey: a, whenUnsatisfiable: DoNotSchedule }]"),
    ],
    ["label metadata.labels.a", object("ConfigMap", "metadata: { name: web, labels: { a: true } }")],
    ["name metadata.name", object("ConfigMap", "metadata: { name: Web }")],
    ["name metadata.name", object("ConfigMap", "metadata: null")],
    ['schema data["a b"]', object("ConfigMap", "data: { a b: c }")],
    ["schema data.a", object("Secret", "data: { a: plain text }")],
    ['schema data["tls.key"]', object("Secret", "type: kubernetes.io/tls, stringData: { tls.crt: a }")],
    ["schema spec.replicas", workload("Deployment", "replicas: 3000000000")],
    ["schema spec.template.spec.restartPolicy", workload("Deployment", "", podSpec("", "restartPolicy: Never"))],
    [
      "schema spec.updateStrategy.rollingUpdate.maxSurge",
      workload("DaemonSet", "updateStrategy: { rollingUpdate: { maxSurge: 1 } }"),
    ],
    ["schema spec.completions", job("completionMode: Indexed, parallelism: 2")],
    ["schema spec.schedule", cronJob("schedule: 0 24 * * *")],
    ["schema spec.timeZone", cronJob("schedule: '@daily', timeZone: Mars/Olympus")],
    ["schema spec.clusterIPs[0]", service("clusterIP: None, clusterIPs: [10.96.0.9]")],
    ["schema spec.clusterIP", service("type: NodePort, clusterIP: None")],
    ["schema spec.resources.requests.storage", claim("0")],
    ["schema spec.volumeMode", claim("1Gi", "volumeMode: ''")],
    ["schema roleRef.kind", object("ClusterRoleBinding", "roleRef: { kind: Role, name: a }")],
    ["schema spec.ingress[0].from[0].ipBlock", policy("{ ipBlock: { cidr: 10.0.0.1 } }")],
    ["schema spec", object("Ingress", "spec: {}")],
    ["schema spec.maxUnavailable", object("PodDisruptionBudget", "spec: { minAvailable: 1, maxUnavailable: 1 }")],
    [
      "schema spec.maxReplicas",
      object(
        "HorizontalPodAutoscaler",
        "spec: { minReplicas: 3, maxReplicas: 2, scaleTargetRef: { kind: A, name: a } }",
      ),
    ],
    ["schema apiVersion", { ...cronJob("schedule: '@daily'"), apiVersion: "batch/v1beta1" }],
    ["schema kind", object("Configmap")],
    ["schema kind", { ...object("PodSecurityPolicy"), apiVersion: "policy/v1beta1" }],
  ])("%s", (expected, manifest) => {
    expect(summarize(api.create(manifest).violations)).toEqual([expected]);
  });

  test.each([
    ["Did you mean `imagePullPolicy`?", pod("imagePullpolicy: Always")],
    ["Use `apps/v1`.", { ...workload("Deployment"), apiVersion: "extensions/v1beta1" }],
    ["Put it in quotes.", object("ConfigMap", "data: { port: 80 }")],
    ["without quotes", workload("Deployment", "replicas: '2'")],
  ])("the reason says %s", (advice, manifest) => {
    expect(api.create(manifest).violations[0].detail).toContain(advice);
  });
});

test.each([
  ["null fields, known or not", pod("env: null, unknown: null", "volumes: null")],
  ["a header without a value", pod("livenessProbe: { httpGet: { port: 80, httpHeaders: [{ name: A }] } }")],
  [
    "a mount of a claim template",
    workload(
      "StatefulSet",
      `volumeClaimTemplates: [${JSON.stringify(claim("1Gi"))}]`,
      podSpec("volumeMounts: [{ name: web, mountPath: /d }]"),
    ),
  ],
  ["a role with colons in its name", object("ClusterRole", "metadata: { name: 'system:web' }")],
  ["a kind that is still alpha", { ...object("ClusterTrustBundle"), apiVersion: "certificates.k8s.io/v1alpha1" }],
  ["a custom kind with a built-in name", { ...object("Service"), apiVersion: "serving.knative.dev/v1" }],
])("%s can be created", (_, manifest) => {
  expect(api.create(manifest).violations).toEqual([]);
});

test.each([
  [
    "quantities",
    pod("resources: { limits: { cpu: 0.5 } }"),
    pod("resources: { limits: { cpu: 500m }, requests: { cpu: 500m } }"),
  ],
  ["zero values", pod(), pod("tty: false, args: [], workingDir: ''", "hostNetwork: false, nodeSelector: {}")],
  ["a volume without a source", pod("", "volumes: [{ name: a }]"), pod("", "volumes: [{ name: a, emptyDir: {} }]")],
  ["the service account", pod("", "serviceAccount: a"), pod("", "serviceAccountName: a")],
  [
    "a strategy",
    workload("Deployment"),
    workload("Deployment", "replicas: 1, strategy: { rollingUpdate: { maxSurge: 25% } }"),
  ],
  ["secret data", object("Secret", "stringData: { a: b }"), object("Secret", "type: Opaque, data: { a: Yg== }")],
  [
    "an export from a cluster",
    object("Namespace"),
    object("Namespace", "metadata: { name: web, uid: a, namespace: b }, status: { phase: Active }"),
  ],
])("two spellings of %s are stored alike", (_, short, long) => {
  expect(api.create(long).stored).toEqual(api.create(short).stored);
});

test.each([
  ["app", "Always"],
  ["app:latest", "Always"],
  ["localhost:5000/app", "Always"],
  ["app:1", "IfNotPresent"],
  ["app@sha256:abc", "IfNotPresent"],
  [`${A}/app:1`, "IfNotPresent"],
  [`${A}:latest`, "Always"],
])("the image %s is pulled %s", (image, expected) => {
  const { stored } = api.create(object("Pod", `spec: { containers: [{ name: app, image: "${image}" }] }`));
  expect(stored.spec.containers[0].imagePullPolicy).toBe(expected);
});

test("the pull policy of an unknown tag is unknown", () => {
  const [unset, set] = ["", "imagePullPolicy: Always"].map(
    (field) => api.create(object("Pod", `spec: { containers: [{ name: app, image: "app:${A}", ${field} }] }`)).stored,
  );
  expect(differences(unset, set).map(({ certain }) => certain)).toEqual([false]);
});

test("a secret with a symbol in it does not show the rest of its text", () => {
  const { stored } = api.create(object("Secret", `stringData: { a: hunter2-${A} }`));
  expect(JSON.stringify(stored)).not.toContain("hunter2");
});

test("the pods of a Job carry its name", () => {
  expect(api.create(job()).stored.spec.template.metadata.labels["job-name"]).toBe("web");
});
