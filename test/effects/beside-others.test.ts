/** Effects that show only when one object is held against another. */
import { describe, expect, test } from "vitest";
import { edit, object } from "../reach/builders.ts";
import { claim, pods, service, set, web } from "../rules/effect-cases.ts";
import { news } from "../terraform/workspace.ts";

const reportOn = async (before, after) => (await edit(before, after)).report.templates[0];
const found = async (before, after) => news(await reportOn(before, after));
const podRow = async (before, after) =>
  (await reportOn(before, after)).checks.find(({ name }) => name === "Running pods").result;
const LOSS = "error data-loss";

describe("a StatefulSet under an autoscaler", () => {
  const scaler = (minReplicas, maxReplicas) =>
    object("autoscaling/v2 HorizontalPodAutoscaler", "db", {
      spec: { scaleTargetRef: { apiVersion: "apps/v1", kind: "StatefulSet", name: "db" }, minReplicas, maxReplicas },
    });
  const db = (replicas, whenScaled = "Delete") =>
    set("db", { replicas, persistentVolumeClaimRetentionPolicy: { whenScaled } });

  test.each([
    ["a fixed size below the minimum", [db(1)], true],
    ["a ceiling below the minimum", [db(), scaler(1, 2)], true],
    ["a fixed size at the minimum", [db(3)], false],
    ["a lower minimum", [db(), scaler(1, 9)], false],
    [
      "KEDA's default ceiling",
      [
        db(),
        object("keda.sh/v1alpha1 ScaledObject", "db", {
          spec: { scaleTargetRef: { kind: "StatefulSet", name: "db" } },
        }),
      ],
      false,
    ],
    ["no autoscaler and no size", [db()], false],
    ["claims that are retained", [db(1, "Retain")], false],
  ])("that gets %s", async (_, after, loses) => {
    expect((await found([db(), scaler(3, 9)], after)).includes(LOSS)).toBe(loses);
  });
});

test("a claim is lost if its volume stops retaining in the same change", async () => {
  const volume = (persistentVolumeReclaimPolicy) =>
    object("v1 PersistentVolume", "disk", {
      spec: {
        persistentVolumeReclaimPolicy,
        accessModes: ["ReadWriteOnce"],
        capacity: { storage: "1Gi" },
        csi: { driver: "a.example", volumeHandle: "a" },
      },
    });
  const before = [volume("Retain"), claim("data", { volumeName: "disk" })];
  expect(await found(before, [volume("Delete")])).toEqual([LOSS]);
  expect(await found(before, [volume("Retain")])).not.toContain(LOSS);
});

describe("of two containers that mount a claim", () => {
  const MOUNT = { name: "data", mountPath: "/data" };
  const helper = (readOnly = false) => ({ name: "helper", image: "helper:1", volumeMounts: [{ ...MOUNT, readOnly }] });
  const pod = (...containers) => [claim(), web({ pod: { containers } })];

  test.each([
    ["is the workload's namesake", helper(), { name: "web" }, ["error data-detached"]],
    ["is the only one that writes", helper(true), { name: "b" }, ["warning data-detached"]],
    ["alone has ports", helper(), { name: "b", ports: [{ containerPort: 80 }] }, ["warning data-detached"]],
    ["may be a helper", helper(), { name: "b" }, []],
  ])("the second, which %s, loses it", async (_, first, second, expected) => {
    const container = { ...second, image: "b:1" };
    expect(await found(pod(first, { ...container, volumeMounts: [MOUNT] }), pod(first, container))).toEqual(expected);
  });

  test("two that run one image are known by their places when both are renamed", async () => {
    const both = (prefix) =>
      pod(
        ...["a", "b"].map((part) => ({
          name: prefix + part,
          image: "a:1",
          volumeMounts: [{ ...MOUNT, subPath: part }],
        })),
      );
    expect(await found(both("old-"), both("new-"))).toEqual([]);
  });

  test("one is known by its image when it is renamed and moved down", async () => {
    const main = { name: "a", image: "a:1", volumeMounts: [MOUNT] };
    expect(await found(pod(main), pod({ name: "proxy", image: "proxy:1" }, { ...main, name: "b" }))).toEqual([]);
  });
});

test("a claim for one pod takes no second workload, unless the first goes", async () => {
  const disk = claim("data", { accessModes: ["ReadWriteOncePod"] });
  const second = web({}, {}, "second");
  expect(await found([disk, web()], [disk, web(), second])).toContain("error rollout-hazard");
  expect(await found([disk, web()], [disk, second])).toEqual([]);
});

test.each([
  ["data-db-0", "500Mi", "rejected"],
  ["data-db-0", "2Gi", "update"],
  ["data-db-1", "500Mi", "create"],
])("a StatefulSet's claim %s that is written out with %s is %s", async (name, storage, action) => {
  const { changes } = await reportOn([set()], [set(), claim(name, { resources: { requests: { storage } } })]);
  expect(changes).toMatchObject([{ name, action }]);
});

test.each([
  object("networking.istio.io/v1 VirtualService", "a", {
    spec: { http: [{ route: [{ destination: { host: "web" } }] }] },
  }),
  object("argoproj.io/v1alpha1 Rollout", "a", {
    spec: { ...pods(), strategy: { blueGreen: { activeService: "web" } } },
  }),
])("a $kind needs its Service", async (source) => {
  expect(await found([source, service()], [source, service("other")])).toContain("error dangling-reference");
});

test.each([
  ["web.shop.svc.cluster.local", undefined, true],
  ["web", 0, false],
  ["web.example.com", undefined, false],
])("a VirtualService's route to %s with weight %s needs the Service: %s", async (host, weight, needs) => {
  const route = object("networking.istio.io/v1 VirtualService", "shop/a", {
    spec: { http: [{ route: [{ destination: { host }, weight }] }] },
  });
  expect((await found([route, service("shop/web")], [route])).includes("error dangling-reference")).toBe(needs);
});

describe("the row for running pods", () => {
  const held = (partition, image = "web:1") =>
    set("db", { replicas: 3, updateStrategy: { rollingUpdate: { partition } } }, { container: { image } });
  const cluster = (imageName) => object("postgresql.cnpg.io/v1 Cluster", "pg", { spec: { imageName } });

  test.each([
    ["restart only from number 2 up, by its `partition`", [held(2)], [held(2, "web:2")]],
    ["keep running until its `partition` is lowered", [held(3)], [held(3, "web:2")]],
    ["restart if its `partition` held an update back", [held(2)], [held(0)]],
    [
      "stop, and start again under other numbers",
      [set("db", { volumeClaimTemplates: [] }, { mounts: [] })],
      [set("db", { volumeClaimTemplates: [], ordinals: { start: 3 } }, { mounts: [] })],
    ],
    ["Cluster `pg`: up to its operator", [set(), cluster("pg:1")], [set(), cluster("pg:2")]],
  ])("says %s", async (row, before, after) => expect(await podRow(before, after)).toBe(row));
});
