import { describe, expect, it } from "vitest";
import { CONTAINERS, edit, namespace, object, run, yaml } from "../reach/builders.ts";

const SPEC = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
const claim = (name, more = {}) => object("v1 PersistentVolumeClaim", name, { spec: { ...SPEC, ...more } });
const news = ({ all }) => all.filter(({ status }) => status === "new").map((f) => `${f.severity} ${f.rule}`);
const actions = ({ report }) => report.templates.flatMap(({ changes }) => changes.map((c) => `${c.kind} ${c.action}`));

describe("a deleted Namespace", () => {
  const remove = (files) => run({ "ns/a.yaml": yaml(namespace("shop")), ...files }, { "ns/a.yaml": null });

  it.each([
    ["a claim that names it", { "app/a.yaml": yaml(claim("shop/data")) }, "failed"],
    [
      "a claim that an overlay puts there",
      { "app/a.yaml": yaml(claim("data")), "app/kustomization.yaml": "namespace: shop\nresources: [a.yaml]" },
      "failed",
    ],
    ["a claim in another namespace", { "app/a.yaml": yaml(claim("other/data")) }, "passed"],
    ["a claim beside its own Namespace", { "app/a.yaml": yaml(namespace("shop"), claim("shop/data")) }, "passed"],
  ])("with %s elsewhere", async (_, files, verdict) => expect((await remove(files)).report.verdict).toBe(verdict));
});

describe("a claim on a volume of its template", () => {
  const volume = (persistentVolumeReclaimPolicy) =>
    object("v1 PersistentVolume", "v", {
      spec: {
        persistentVolumeReclaimPolicy,
        accessModes: SPEC.accessModes,
        capacity: { storage: "1Gi" },
        hostPath: { path: "/tmp/v" },
      },
    });
  const bound = (name) => claim(name, { volumeName: "v" });

  it.each([
    ["Retain", [], []],
    ["Delete", [], ["error data-loss"]],
    ["Retain", [bound("renamed")], ["error data-loss"]],
  ])("is deleted under %s: %#", async (policy, next, expected) =>
    expect(news(await edit([volume(policy), bound("data")], [volume(policy), ...next]))).toEqual(expected),
  );
});

describe("a Sandbox's claims", () => {
  const sandbox = (name, storage = "1Gi") =>
    object("agents.x-k8s.io/v1beta1 Sandbox", name, {
      spec: {
        podTemplate: { spec: CONTAINERS },
        volumeClaimTemplates: [{ metadata: { name: "home" }, spec: { ...SPEC, resources: { requests: { storage } } } }],
      },
    });

  it("go with it", async () => expect(news(await edit([sandbox("a")], [sandbox("b")]))).toEqual(["error data-loss"]));

  it("cannot change", async () =>
    expect(actions(await edit([sandbox("a")], [sandbox("a", "2Gi")]))).toEqual(["Sandbox rejected"]));
});

it("a former type's node port passes in an update, and is a warning", async () => {
  const service = (type) => object("v1 Service", "web", { spec: { type, ports: [{ port: 80, nodePort: 30080 }] } });
  const result = await edit([service("NodePort")], [service("ClusterIP")]);
  expect([actions(result), news(result)]).toEqual([["Service update"], ["warning schema-invalid"]]);
});

it("a resource that its edited CRD no longer takes is a new fault", async () => {
  const crd = (properties) =>
    object("apiextensions.k8s.io/v1 CustomResourceDefinition", "widgets.example.com", {
      spec: {
        group: "example.com",
        scope: "Namespaced",
        names: { kind: "Widget", plural: "widgets" },
        versions: [
          { name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object", properties } } },
        ],
      },
    });
  const [size, widget] = [{ type: "integer" }, object("example.com/v1 Widget", "w", { size: 9 })];
  const under = async (properties) =>
    news(await edit([crd({ size }), widget], [crd(properties), widget])).filter(
      (each) => !each.endsWith("crd-breaking"),
    );
  expect(await under({ other: size })).toEqual(["error schema-invalid"]);
  expect(await under({ size: { ...size, maximum: 5 } })).toEqual(["warning schema-invalid"]);
});
