import { expect, test } from "vitest";
import { edit as change, object } from "../reach/builders.ts";
import { autoscaler, claim, set, stateless, storageClass, web } from "../rules/effect-cases.ts";
import { checkOne, edit, WORKSPACE } from "../terraform/workspace.ts";

const rowIn = ({ checks }, name) => checks.find((check) => check.name === name)?.result;
const reportOn = async (before, after) => (await change(before, after)).report.templates[0];
const scaled = (replicas, container = {}) => [stateless(container, { replicas })];
const SHOP = object("v1 Namespace", "shop");
const IN_SHOP = [claim("shop/data"), web({}, {}, "shop/web")];

test.each([
  ["keep running", scaled(2), scaled(3)],
  ["1 of 3 stops", scaled(3), scaled(2)],
  ["7 of 8 stop", scaled(8), scaled(undefined)],
  ["2 of 3 stop, and the rest restart", scaled(3), scaled(1, { image: "web:2" })],
  ["may be scaled down", [...scaled(undefined), autoscaler("web", 9)], [...scaled(undefined), autoscaler("web", 2)]],
  ["stop, scaled to zero", scaled(1), scaled(0)],
  ["stop, with their Namespace", [SHOP, ...IN_SHOP], IN_SHOP],
])("running pods: %s", async (row, before, after) =>
  expect(rowIn(await reportOn(before, after), "Running pods")).toBe(row),
);

test.each([
  ["1 claim kept, at the same path", [claim(), web()], [claim(), web({ container: { image: "web:2" } })]],
  ["2 claims kept, at the same path", [set("db", { replicas: 2 })], [set("db", { replicas: 3 })]],
  ["1 claim kept", [claim(), ...scaled(1)], [claim(), ...scaled(2)]],
  ["1 claim detached", [claim(), web()], [claim(), stateless()]],
  ["1 claim detached", [web()], [stateless()]],
  [
    "1 claim mounted at another path",
    [claim(), web()],
    [claim(), web({ mounts: [{ name: "data", mountPath: "/mnt" }] })],
  ],
  ["1 claim detached, 1 claim new", [set()], [set("store")]],
  ["1 claim left behind", [SHOP, set()], [SHOP]],
  ["1 claim lost", [SHOP, ...IN_SHOP], IN_SHOP],
])("volumes: %s", async (row, before, after) => expect(rowIn(await reportOn(before, after), "Volumes")).toBe(row));

test("a claim that only some workspaces stop mounting is not called kept", async () => {
  const parameter = `data "coder_parameter" "os" {
  name = "os"
  default = "a"
  option {\n name = "a"\n value = "a"\n }
  option {\n name = "b"\n value = "b"\n }
}\n`;
  const head = edit(WORKSPACE, ['"/home/coder"', 'data.coder_parameter.os.value == "a" ? "/home/coder" : "/root"']);
  const report = await checkOne(WORKSPACE + parameter, head + parameter);
  expect([report.verdict, rowIn(report, "Volumes")]).toEqual(["failed", "1 claim detached in some cases"]);
});

test.each([
  [[storageClass({ allowVolumeExpansion: true })], []],
  [[], ["notice immutable-field"]],
])("a claim grows without a notice only if its class is known to allow that: %#", async (classes, expected) => {
  const sized = (storage) => [
    ...classes,
    claim("data", { storageClassName: "fast", resources: { requests: { storage } } }),
  ];
  const { findings } = await reportOn(sized("1Gi"), sized("2Gi"));
  expect(findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(expected);
});

test("a claim that a rename would replace is not simply called kept", async () => {
  const base = edit(WORKSPACE, ["home-${data.coder_workspace.me.id}", "home-${lower(data.coder_workspace.me.name)}"]);
  const report = await checkOne(base, edit(base, ["24.04", "26.04"]));
  expect(rowIn(report, "Volumes")).toBe("1 claim kept now, but lost when the workspace is renamed");
});
