import { describe, expect, test } from "vitest";
import { CLAIM, CODER, checkAll, checkOne, edit, lineOf, news, POD, WORKSPACE } from "../terraform/workspace.ts";

const IMAGE = ["24.04", "22.04"];
const SHRINK = ['"10Gi"', '"5Gi"'];
const HAZARDOUS = edit(WORKSPACE, ["home-${data.coder_workspace.me.id}", "home-${data.coder_workspace.me.name}"]);
const SIZES = `data "coder_parameter" "size" {
  name    = "size"
  default = "10"
  option {
    name  = "small"
    value = "10"
  }
  # option
}\n`;

describe("older findings", () => {
  test("do not count against a change", async () => {
    const template = await checkOne(HAZARDOUS, edit(HAZARDOUS, IMAGE));
    expect(template.findings.map(({ rule, status }) => `${status} ${rule}`)).toEqual([
      "existing name-collision",
      "existing name-invalid",
      "existing unstable-identity",
    ]);
    expect(template.verdict).toBe("passed");
  });

  test("follow an object that is moved", async () => {
    const moved =
      "moved {\nfrom = kubernetes_persistent_volume_claim_v1.home\nto = kubernetes_persistent_volume_claim_v1.disk\n}\n";
    expect(
      news(await checkOne(HAZARDOUS, edit(HAZARDOUS, ['"home" {', '"disk" {'], [".home.", ".disk."]) + moved)),
    ).toEqual([]);
  });

  test("follow a template that is moved", async () => {
    const template = await checkOne({ "old/main.tf": HAZARDOUS }, { "new/main.tf": edit(HAZARDOUS, IMAGE) });
    expect([template.previousPath, news(template)]).toEqual(["old", []]);
  });

  test("stay old under a new parameter option", async () => {
    const base =
      SIZES + edit(WORKSPACE, ['"10Gi"', '"${data.coder_parameter.size.value}Gi"'], ['tier = "dev"', 'tier = "a b"']);
    const head = edit(base, ["# option", 'option {\nname = "large"\nvalue = "50"\n}']);
    expect(news(await checkOne(base, head))).toEqual([]);
  });

  test("do not cover a second fault of their kind", async () => {
    const base = edit(WORKSPACE, ['tier = "dev"', 'tier = "a b"']);
    expect(news(await checkOne(base, edit(base, ['"a b"', '"a b", team = "c d"'])))).toEqual(["error label-invalid"]);
  });

  test("never let a head that does not render pass", async () => {
    const template = await checkOne(`${WORKSPACE}{`, `${WORKSPACE}\n{`, { settings: "rules: { render-error: off }" });
    expect([template.verdict, news(template)]).toEqual(["inconclusive", ["warning undecidable"]]);
    const broken = await checkOne(WORKSPACE, `${WORKSPACE}{`, { settings: "rules: { render-error: off }" });
    expect([broken.verdict, news(broken)]).toEqual(["failed", ["error render-error"]]);
  });
});

describe("the line of a finding", () => {
  test("is the edited one, inside a local in another file", async () => {
    const main = edit(WORKSPACE, ['"10Gi"', "local.disk.size"]);
    const locals = (size) => `locals {\n  disk = {\n    class = "a"\n    size  = "${size}"\n  }\n}\n`;
    const side = (size) => ({ "ws/main.tf": main, "ws/locals.tf": locals(size) });
    const [finding] = (await checkOne(side("10Gi"), side("5Gi"))).findings;
    expect(finding).toMatchObject({
      rule: "data-loss",
      file: "ws/locals.tf",
      line: 4,
      excerpt: { text: '    size  = "5Gi"' },
    });
  });

  test("is the condition that changed, not the branch that it now picks", async () => {
    const base = `locals {\n big = true\n}\n${edit(WORKSPACE, ['"10Gi"', 'local.big ? "10Gi" : "5Gi"'])}`;
    expect((await checkOne(base, edit(base, ["big = true", "big = false"]))).findings[0].line).toBe(2);
  });

  test("is the module's argument", async () => {
    const module = `variable "size" {}\n${edit(CLAIM, ['"10Gi"', "var.size"], ["${data.coder_workspace.me.id}", "a"])}`;
    const side = (size) => ({
      "ws/main.tf": `module "disk" {\n source = "../disk"\n size = "${size}"\n}\n`,
      "disk/main.tf": module,
    });
    expect((await checkOne(side("10Gi"), side("5Gi"))).findings[0]).toMatchObject({ file: "ws/main.tf", line: 3 });
  });

  test("is the first of several added labels", async () => {
    const head = edit(WORKSPACE, ["labels = {\n", 'labels = {\n  zone = "a"\n  area = "b"\n']);
    expect((await checkOne(WORKSPACE, head)).findings[0].line).toBe(lineOf(head, "zone"));
  });

  test("is the added label, though the file has the same line elsewhere", async () => {
    const base = `locals {\n notes = {\n  who = data.coder_workspace.me.id\n }\n}\n${WORKSPACE}`;
    const head = edit(base, ["labels = {\n", "labels = {\n  who = data.coder_workspace.me.id\n"]);
    expect((await checkOne(base, head)).findings[0].line).toBe(lineOf(head, "labels = {") + 1);
  });

  test("is in base for a resource that is gone", async () => {
    const base = CODER + CLAIM + POD;
    const [finding] = (await checkOne(base, CODER + POD)).findings;
    expect(finding).toMatchObject({ inBase: true, line: lineOf(base, '"home" {') });
  });
});

describe("a changed variable default", () => {
  const withDefault = (text) => `variable "size" {\n default = "10Gi"\n}\n${edit(text, ['"10Gi"', "var.size"])}`;

  test("only warns in a Coder template, which keeps the stored value", async () => {
    const base = withDefault(WORKSPACE);
    expect(news(await checkOne(base, edit(base, SHRINK)))).toEqual(["warning silent-no-op"]);
  });

  test("fails there when it is not the sole cause", async () => {
    const base = withDefault(WORKSPACE);
    expect(news(await checkOne(base, edit(base, SHRINK, ['"home-$', '"disk-$'])))).toContain("error data-loss");
  });

  test("fails in plain Terraform", async () => {
    const base = withDefault(edit(CLAIM, ["${data.coder_workspace.me.id}", "a"]));
    expect(news(await checkOne(base, edit(base, SHRINK)))).toEqual(["error data-loss"]);
  });
});

describe("accepting a finding", () => {
  const waiver = (more = "") => `waivers: [{ rule: data-loss, template: ws, reason: Backed up${more} }]`;
  const run = (options) => checkOne(WORKSPACE, edit(WORKSPACE, SHRINK), { today: "2027-01-31", ...options });

  test.each([
    ["--allow", { allow: ["data-loss"] }, "This rule is allowed for this change."],
    ["a waiver", { settings: waiver() }, "Backed up"],
    ["a waiver on its last day", { settings: waiver(", expires: 2027-01-31") }, "Backed up"],
    ["a waiver by address", { settings: waiver(", object: kubernetes_persistent_volume_claim_v1.home") }, "Backed up"],
    ["a waiver by name", { settings: waiver(', object: "PersistentVolumeClaim/home-${workspace.id}"') }, "Backed up"],
  ])("by %s passes, and keeps it visible", async (_, options, reason) => {
    const { verdict, findings } = await run(options);
    expect(verdict).toBe("passed");
    expect(findings[0]).toMatchObject({ rule: "data-loss", status: "allowed", waiver: { reason } });
  });

  test.each([
    ["another rule", { allow: ["selector-immutable"] }],
    ["another object", { settings: waiver(", object: Secret/a") }],
    ["another template", { settings: waiver().replace("ws", "other") }],
  ])("does not follow from %s", async (_, options) => {
    expect((await run(options)).verdict).toBe("failed");
  });

  test("ends with the waiver, and says so", async () => {
    const { verdict, notes } = await run({ settings: waiver(", expires: 2027-01-30") });
    expect([verdict, notes]).toEqual(["failed", ["The waiver for `data-loss` expired after 2027-01-30."]]);
  });

  test("is impossible for a template that does not render", async () => {
    expect((await checkOne(WORKSPACE, `${WORKSPACE}{`, { allow: ["render-error"] })).verdict).toBe("failed");
  });
});

test.each([
  ["warning", ["warning data-loss"]],
  ["off", []],
])("the settings can make a rule's severity %s", async (severity, expected) => {
  const template = await checkOne(WORKSPACE, edit(WORKSPACE, SHRINK), {
    settings: `rules: { data-loss: "${severity}" }`,
  });
  expect([template.verdict, news(template)]).toEqual(["passed", expected]);
});

test("a broken template does not hide another's result", async () => {
  const { templates } = await checkAll(
    { "a/main.tf": WORKSPACE, "b/main.tf": WORKSPACE },
    { "a/main.tf": `${WORKSPACE}"`, "b/main.tf": edit(WORKSPACE, IMAGE) },
  );
  expect(templates.map(({ path, verdict }) => `${path} ${verdict}`)).toEqual(["a failed", "b passed"]);
});

test("a passing change is summed up in the table", async () => {
  const template = await checkOne(
    WORKSPACE,
    edit(WORKSPACE, ['tier = "dev"', 'tier = "dev", team = data.coder_workspace.me.name']),
    {
      settings: "required-labels: [tier, team]",
    },
  );
  expect(Object.fromEntries(template.checks.map(({ name, result }) => [name, result]))).toEqual({
    Selector: "unchanged, so no Deployment is replaced",
    "Pod labels": "1 added; all 2 required labels present",
    "Running pods": "restart once (strategy `RollingUpdate`)",
    Volumes: "1 claim kept, at the same path",
    Agent: "token and init script still reach the pod",
  });
  expect(template.labelChanges).toEqual([
    { object: "kubernetes_deployment_v1.main[0]", place: "pod labels", key: "team", after: "${workspace.name}" },
  ]);
});

test.each([
  [
    "a sensitive variable",
    'variable "v" {\n default = "hunter2 x"\n sensitive = true\n}\n',
    ['tier = "dev"', "tier = var.v"],
  ],
  ["an environment value that does not parse", "", ["coder_agent.main.token", '"hunter2" x']],
  [
    "a Secret that does not evaluate",
    'resource "kubernetes_secret_v1" "a" {\n metadata { name = "a" }\n data = {\n  a = "hunter2${local.x}"\n }\n}\n',
    IMAGE,
  ],
])("the value of %s is not in the report", async (_, more, pair) => {
  const template = await checkOne(WORKSPACE, more + edit(WORKSPACE, pair));
  expect(template.verdict).toBe("failed");
  expect(JSON.stringify(template)).not.toContain("hunter2");
});
