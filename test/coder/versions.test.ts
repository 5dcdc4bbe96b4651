import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { findDeployments } from "../../src/deployers/find-deployments.ts";
import { contextOf, planDeployments } from "../../src/deployers/plan-deployments.ts";
import { check } from "../../src/flows/check.ts";
import { fix } from "../../src/flows/fix.ts";
import { UPDATE } from "../../src/model/plan.ts";
import { judge } from "../../src/rules/judge.ts";
import { memoryTree, pairOf } from "../support/repository.ts";
import { checkAll, checkOne, edit, news, WORKSPACE } from "../terraform/workspace.ts";

const MAIN = "ws/main.tf";
const SIZED = `variable "size" { default = "10Gi" }\n${edit(WORKSPACE, ['"10Gi"', "var.size"])}`;
const verdicts = ({ templates }): string[] => templates.map(({ deployment, verdict }) => `${deployment} ${verdict}`);

describe("a variable's stored value", () => {
  test("is what a new workspace gets too", async () => {
    const result = await checkOne(SIZED, edit(SIZED, ['"10Gi"', '"lots"']));
    expect(news(result)).toEqual(["warning silent-no-op"]);
  });

  test("gives way to a value that is sent", async () => {
    const head = { [MAIN]: SIZED, "ws/terraform.tfvars": 'size = "5Gi"' };
    expect(news(await checkOne(SIZED, head))).toEqual(["error data-loss"]);
  });

  test("is not worth a word if nothing uses it", async () => {
    const unused = (text: string): string => `variable "a" { default = "${text}" }\n${WORKSPACE}`;
    expect(news(await checkOne(unused("a"), unused("b")))).toEqual([]);
  });
});

describe("a push", () => {
  const pushing = (sizes: Record<string, string>, directory = '"../ws"') => ({
    [MAIN]: SIZED,
    "push/main.tf": `variable "far" {}\nresource "coderd_template" "all" {
      for_each = ${JSON.stringify(sizes)}
      name     = each.key
      versions = [{ directory = ${directory}, active = true, tf_vars = [{ name = "size", value = each.value }] }]
    }`,
  });

  test("by `coderd_template` is a deployment of its own", async () => {
    const report = await checkAll(pushing({ a: "50Gi", b: "50Gi" }), pushing({ a: "20Gi", b: "50Gi", c: "1Gi" }));
    expect(verdicts(report)).toEqual(["coderd_template/a failed", "coderd_template/c passed"]);
  });

  test("of another directory is compared with the one before", async () => {
    const other = { "v2/main.tf": edit(SIZED, ['"home-', '"disk-']) };
    const report = await checkAll(
      { ...pushing({ a: "5Gi" }), ...other },
      { ...pushing({ a: "5Gi" }, '"../v2"'), ...other },
    );
    expect(verdicts(report)).toEqual(["coderd_template/a failed"]);
  });

  test("of an unknown directory is a gap when it changes", async () => {
    const report = await checkAll(pushing({ a: "50Gi" }, "var.far"), pushing({ a: "20Gi" }, "var.far"));
    expect(verdicts(report)).toEqual(["coderd_template/a inconclusive"]);
  });

  test.each([
    ["size: 20Gi\n", "failed"],
    ["{}\n", "passed"],
    ["size: [\n", "failed"],
  ])("with the variables file %j is %s", async (text, verdict) => {
    const settings =
      "required-labels: []\ntemplates: { ws: { value-sets: { eu: [../vars/eu.yaml], us: [../vars/us.yaml] } } }";
    const files = { [MAIN]: SIZED, "vars/eu.yaml": "size: 50Gi\n", "vars/us.yaml": "size: 50Gi\n" };
    expect(verdicts(await checkAll(files, { ...files, "vars/eu.yaml": text }, { settings }))).toEqual([
      `eu ${verdict}`,
    ]);
  });
});

describe("a dropped guard", () => {
  const CLAIM = "kubernetes_persistent_volume_claim_v1";
  const OLD = edit(WORKSPACE, ['"home" {', '"old" {'], [".home.", ".old."]);
  const MOVED = `${WORKSPACE}moved {\nfrom = ${CLAIM}.old\nto = ${CLAIM}.home\n}\n`;
  const IGNORING = edit(WORKSPACE, ["# claim", "lifecycle {\nignore_changes = all\n}"]);
  const REMOVED = `${WORKSPACE}removed {\nfrom = ${CLAIM}.extra\nlifecycle {\ndestroy = false\n}\n}\n`;
  const EXTRA = WORKSPACE + edit(/resource "kubernetes_pers.*?\n}\n/s.exec(WORKSPACE)?.[0], ['"home', '"extra']);

  /** `older` is newest first, and `undefined` is a commit without the template. */
  async function run(base: string, head: string, older?: (string | undefined)[]) {
    const earlier = () =>
      (older ?? []).map((text, index) => ({ commit: `c${index}`, tree: memoryTree(text ? { [MAIN]: text } : {}) }));
    const pair = { ...pairOf({ [MAIN]: base }, { [MAIN]: head }), earlier };
    return (await check(pair, { settings: DEFAULT_SETTINGS })).templates[0];
  }

  test.each([
    ["`moved`, over the old address", MOVED, [MOVED, OLD], ["error data-loss"]],
    ["`moved`, without history", MOVED, [], ["error data-loss"]],
    ["`moved`, where the old address never was", MOVED, [WORKSPACE, undefined], []],
    ["`ignore_changes`, over a larger claim", IGNORING, [edit(WORKSPACE, ["10Gi", "50Gi"])], ["error data-loss"]],
    ["`ignore_changes`, without history", IGNORING, [], ["warning data-loss"]],
    ["`ignore_changes`, that never mattered", IGNORING, [WORKSPACE], []],
    ["`ignore_changes`, over a claim that base loses too", IGNORING, [OLD], []],
    ["`removed`, over the claim", REMOVED, [EXTRA], ["error data-loss"]],
    ["`removed`, without history", REMOVED, [], ["warning undecidable"]],
  ])("%s", async (_, base, older, expected) => {
    expect(news(await run(base, WORKSPACE, older))).toEqual(expected);
  });

  test("is found where a second move takes its place", async () => {
    const head = `${edit(WORKSPACE, ['"home" {', '"new" {'], [".home.", ".new."])}moved {\nfrom = ${CLAIM}.home\nto = ${CLAIM}.new\n}\n`;
    expect((await run(MOVED, head, [OLD])).findings[0].headline).toContain("last built from `c0`");
  });

  test("is the only reason to read history", async () => {
    const earlier = () => expect.unreachable();
    const pair = { ...pairOf({ [MAIN]: MOVED }, { [MAIN]: edit(MOVED, ["24.04", "22.04"]) }), earlier };
    expect((await check(pair, { settings: DEFAULT_SETTINGS })).verdict).toBe("passed");
  });
});

describe("a given workspace", () => {
  const template = (max: number, size: string): string =>
    `variable "unit" { default = "Gi" }\ndata "coder_parameter" "disk" {\nname = "disk"\ntype = "number"\ndefault = 10\nvalidation {\nmax = ${max}\n}\n}\n` +
    edit(WORKSPACE, ['"10Gi"', `"\${${size}}\${var.unit}"`]);
  const DISK = "data.coder_parameter.disk.value";

  test.each([
    ["20", "Gi", []],
    ["60", "Gi", ["data-loss"]],
    ["200", "Gi", ["workspace-blocked"]],
    ["20", "Ti", ["data-loss"]],
  ])("with the size %s and the stored unit %s", async (disk, unit, rules) => {
    const base = { [MAIN]: template(500, DISK) };
    const context = contextOf(pairOf(base, { [MAIN]: template(100, `min(${DISK}, 50)`) }), DEFAULT_SETTINGS);
    const { value: planned } = await planDeployments(await findDeployments(context), context).next();
    const update = await planned.against({
      version: { tree: memoryTree(base), directory: "ws", variables: new Map([["unit", unit]]) },
      workspace: { id: "1", name: "a", owner: { id: "2", name: "b" }, parameters: new Map([["disk", disk]]) },
      scenario: UPDATE,
    });
    const found = judge({ ...planned, update, others: [] }, DEFAULT_SETTINGS).filter(({ isNew }) => isNew);
    expect(found.map(({ rule }) => rule.id)).toEqual(rules);
  });
});

describe("quiet", () => {
  const ID = "${data.coder_workspace.me.id}";

  test("about an object that a rename only replaces", async () => {
    const head = edit(WORKSPACE, [
      `ws-${ID}`,
      "ws-${lower(data.coder_workspace_owner.me.name)}-${lower(data.coder_workspace.me.name)}",
    ]);
    expect(news(await checkOne(WORKSPACE, head))).toEqual([]);
  });

  test("about all but one of the objects with one illegal name, and a fix mends them all", async () => {
    const secret = (label: string): string =>
      `resource "kubernetes_secret_v1" "${label}" {\n  metadata {\n    name = "${label}-\${data.coder_workspace_owner.me.name}-${ID}"\n  }\n}\n`;
    const head = WORKSPACE + secret("a") + secret("b");
    const result = await checkOne(WORKSPACE, head);
    expect(news(result)).toEqual(["warning name-invalid"]);
    expect(result.findings[0].message).toContain("The same goes for Secret `b-");
    const pair = pairOf({ [MAIN]: WORKSPACE }, { [MAIN]: head });
    const { texts, templates } = await fix(pair, { settings: DEFAULT_SETTINGS, rules: ["name-invalid"] });
    expect(texts.get(MAIN)?.match(/lower\(/g)).toHaveLength(2);
    expect(texts.get(MAIN)).not.toContain("com.coder.resource");
    expect(templates[0]?.left).toEqual([]);
  });
});
