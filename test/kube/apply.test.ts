import { expect, test } from "vitest";
import { symbol } from "../../src/core/symbolic.ts";
import { loadApi } from "../../src/kube/api.ts";
import { differences } from "../../src/kube/compare.ts";
import { claim, job, object, pod, podSpec, service, summarize, workload } from "./objects.ts";

const api = await loadApi([]);
const [A, B] = [symbol("var.a"), symbol("var.b")];
const SIZE = "spec.resources.requests.storage";
const withImage = (image) => object("Pod", `spec: { containers: [{ name: app, image: "${image}" }] }`);
const selecting = (value) =>
  object(
    "Deployment",
    `spec: { selector: { matchLabels: { app: ${value} } }, template: { metadata: { labels: { app: ${value} } }, spec: ${podSpec()} } }`,
  );

test.each([
  ["a new selector", selecting("a"), selecting("b"), ["selector-immutable spec.selector.matchLabels.app"]],
  ["a selector of another symbol", selecting(A), selecting(B), ["selector-immutable spec.selector.matchLabels.app?"]],
  ["a renamed symbol", selecting(A), selecting(symbol("var.renamed", "var.a")), []],
  ["a Pod's image, even from `latest`", withImage("app"), withImage("app:2"), []],
  ["a Pod's label", pod(), { ...pod(), metadata: { name: "web", labels: { a: "b" } } }, []],
  ["a Pod's env", pod(), pod("env: [{ name: A }]"), ["immutable spec.containers[0].env[0].name"]],
  ["a Pod's shorter deadline", pod("", "activeDeadlineSeconds: 9"), pod("", "activeDeadlineSeconds: 5"), []],
  [
    "a Pod's longer deadline",
    pod("", "activeDeadlineSeconds: 5"),
    pod("", "activeDeadlineSeconds: 9"),
    ["immutable spec.activeDeadlineSeconds"],
  ],
  ["a lost toleration", pod("", "tolerations: [{ key: a }]"), pod(), ["immutable spec.tolerations"]],
  [
    "a move from a removed version",
    { ...workload("StatefulSet"), apiVersion: "apps/v1beta2" },
    workload("StatefulSet"),
    [],
  ],
  ["a mended typo in a Pod", pod("tyy: true"), pod(), []],
  ["a Job's node selector", job(), job("", "nodeSelector: { a: b }"), ["immutable spec.template.spec.nodeSelector.a"]],
  ["a suspended Job's node selector", job("suspend: true"), job("", "nodeSelector: { a: b }"), []],
  ["a growing claim", claim("1Gi"), claim("2Gi"), []],
  ["a shrinking claim", claim("1Gi"), claim("1G"), [`immutable ${SIZE}`]],
  ["a claim of unknown size", claim("1Gi"), claim(A), [`immutable ${SIZE}?`]],
  [
    "a claim that names its class at last",
    claim("1Gi"),
    claim("1Gi", "storageClassName: a"),
    ["immutable spec.storageClassName?"],
  ],
  [
    "a growing claim without a class",
    claim("1Gi", 'storageClassName: ""'),
    claim("2Gi", 'storageClassName: ""'),
    [`immutable ${SIZE}`],
  ],
  ["a Service made headless", service(), service("clusterIP: None"), ["immutable spec.clusterIP"]],
  ["a LoadBalancer made internal", service("type: LoadBalancer"), service(), []],
  ["a Service made an alias", service("clusterIP: None"), service("type: ExternalName, externalName: a.b"), []],
  ["a Secret's type", object("Secret"), object("Secret", "type: a"), ["immutable type"]],
  [
    "a class's parameters",
    object("StorageClass", "provisioner: a"),
    object("StorageClass", "provisioner: a, parameters: { a: b }"),
    ["immutable parameters.a"],
  ],
])("applying %s", (_, previous, next, expected) => {
  for (const mode of ["client", "server"])
    expect(summarize(api.apply(previous, next, mode).violations)).toEqual(expected);
});

test.each([
  [
    "a switch to Recreate",
    workload("Deployment", "strategy: { type: Recreate }"),
    "schema spec.strategy.rollingUpdate",
  ],
  [
    "the same with a null",
    workload("Deployment", "strategy: { type: Recreate, rollingUpdate: null }"),
    "schema spec.strategy.rollingUpdate",
  ],
  [
    "a repeated variable",
    workload("Deployment", "", podSpec("env: [{ name: A }, { name: A }]")),
    "schema spec.template.spec.containers[0].env[1]",
  ],
])("only server-side apply refuses %s", (_, next, expected) => {
  expect(api.apply(workload("Deployment"), next, "client").violations).toEqual([]);
  expect(summarize(api.apply(workload("Deployment"), next, "server").violations)).toEqual([expected]);
});

test.each([
  [
    "a key that leaves stringData",
    object("Secret", "stringData: { a: b, c: d }"),
    object("Secret", "stringData: { a: b }"),
  ],
  ["a deleted cluster IP", service("clusterIP: 10.96.0.9"), service()],
  [
    "a deleted node port",
    object("Service", "spec: { type: NodePort, ports: [{ port: 80, nodePort: 30080 }] }"),
    service("type: NodePort"),
  ],
  [
    "a label that stays null",
    object("Secret", "metadata: { name: a, labels: { a: null } }"),
    object("Secret", "metadata: { name: a, labels: { a: null } }"),
  ],
])("%s changes nothing", (_, previous, next) => {
  for (const mode of ["client", "server"]) {
    const { live, stored } = api.apply(previous, next, mode);
    expect(differences(live, stored)).toEqual([]);
  }
});

test("a field that leaves the manifest goes back to its default", () => {
  const { live, stored } = api.apply(workload("Deployment", "replicas: 3"), workload("Deployment"), "client");
  expect([live.spec.replicas, stored.spec.replicas]).toEqual([3, 1]);
});

test("a claim cannot grow on a class that forbids it", () => {
  const [small, large] = ["1Gi", "2Gi"].map((size) => claim(size, "storageClassName: slow"));
  const refusals = (fields) =>
    summarize(api.apply(small, large, "client", { storageClass: () => object("StorageClass", fields) }).violations);
  expect(refusals("")).toEqual([`immutable ${SIZE}`]);
  expect(refusals("allowVolumeExpansion: true")).toEqual([]);
});

test.each([
  ["volumes", pod("", "volumes: [{ name: a }]")],
  ["serviceAccountName", pod("", "serviceAccountName: a")],
  ["nodeName", pod("", "nodeName: a")],
  ["env", pod("env: [{ name: A, value: b }]")],
])("the refusal of a Pod's new %s says what to do instead", (name, next) => {
  expect(api.apply(pod(), next, "client").violations.map(({ detail }) => detail)).toEqual([
    `The \`${name}\` of an existing Pod cannot be updated. The Pod must be deleted and created again, whereas an image or a label can change in place.`,
  ]);
});
