import { expect, test } from "vitest";
import { symbol } from "../../src/core/symbolic.ts";
import { podLabels } from "../../src/kube/selecting/pods.ts";
import { containersOf, destroysDataOnDelete, destroysDataOnScale, restartsPods } from "../../src/kube/workloads.ts";
import { claim, object, pod, podSpec, service, workload } from "./objects.ts";

const A = symbol("var.a");
const keeping = (policy, spec = "") =>
  workload("StatefulSet", `volumeClaimTemplates: [{}], persistentVolumeClaimRetentionPolicy: { ${policy} }, ${spec}`);

test.each([
  ["a Deployment", workload("Deployment"), { app: "web" }],
  ["a Pod without any", pod(), {}],
  ["a Service", service(), undefined],
  [
    "a custom resource",
    object("Widget", `spec: { podTemplate: { metadata: { labels: { a: b } }, spec: ${podSpec()} } }`),
    { a: "b" },
  ],
  ["a hidden template", object("Deployment", `spec: { template: ${A} }`), { [A]: A }],
])("the pod labels of %s", (_, manifest, expected) => {
  expect(podLabels(manifest)).toEqual(expected);
});

test("init containers are containers too", () => {
  const found = containersOf(pod("", "initContainers: [{ name: setup }]"));
  expect(found.map(({ container }) => container.name)).toEqual(["app", "setup"]);
});

test.each([
  ["Deployment", "", true],
  ["Deployment", "paused: true", false],
  ["DaemonSet", "", true],
  ["StatefulSet", "updateStrategy: { type: OnDelete }", false],
  ["ReplicaSet", "", false],
])("a new pod template of a %s with { %s } restarts pods: %s", (kind, spec, expected) => {
  expect(restartsPods(workload(kind, spec), workload(kind, spec, podSpec("tty: true")))).toBe(expected);
});

test.each([
  ["a claim", claim("1Gi"), true],
  ["a retained volume", object("PersistentVolume"), false],
  ["a StatefulSet", keeping(""), false],
  ["a StatefulSet that deletes its claims", keeping("whenDeleted: Delete"), true],
])("deleting %s", (_, manifest, expected) => {
  expect(destroysDataOnDelete(manifest)).toBe(expected);
});

test.each([
  ["whenScaled: Delete", "replicas: 1", true],
  ["whenScaled: Delete", "replicas: 3", false],
  ["whenScaled: Delete", "replicas: 2, ordinals: { start: 1 }", true],
  ["whenScaled: Retain", "replicas: 1", false],
])("with { %s }, going from 2 replicas to { %s } destroys data: %s", (policy, spec, expected) => {
  expect(destroysDataOnScale(keeping(policy, "replicas: 2"), keeping(policy, spec))).toBe(expected);
});
