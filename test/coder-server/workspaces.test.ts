import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { outcomesOf } from "../../src/flows/workspaces/group-holdings.ts";
import { askCoder, diffJava, edited, exampleTemplate, inDirectory, startCoder } from "../support/coder.ts";
import { listen, serving, tarball } from "../support/remote.ts";
import { temporaryFolder } from "../support/repository.ts";

const BASE = exampleTemplate("right", "java");
const RENAME: [string, string] = ['name         = "disk"', 'name         = "home_size"'];
const RENAMED = edited(BASE, RENAME);
const HARMLESS = edited(BASE, ["Memory in GiB", "Memory"]);
const CLAIM = '"coder-${data.coder_workspace.me.id}-home"';

async function fleetOf(disks: number[], files = BASE, more = {}) {
  const coder = await startCoder();
  const version = coder.deploy("java", files, more);
  const workspaces = disks.map((disk, at) => coder.seed(version, `owner${at}`, `box${at}`, { disk: `${disk}` }));
  return { coder, version, workspaces };
}

const news = ({ findings }) => findings.filter(({ status }) => status === "new");
const brief = (template) =>
  news(template).map(({ severity, rule, workspaces }) => [severity, rule, workspaces?.affected]);

test("the comment leads with the count, by version, and names nobody and no stored value", async () => {
  const { coder, version: old } = await fleetOf([20, 737, 10], edited(BASE, ["Memory in GiB", "RAM"]));
  const active = coder.deploy("java", BASE);
  coder.seed(active, "zebedee", "quokka", { disk: "919" }, { automatic: true });
  coder.seed(active, "prebuilds", "prebuild-1", { disk: "50" }, { isPrebuild: true });
  coder.seed(old, "gone", "gone", { disk: "50" }, { deleted: true });

  const { out, status } = await diffJava(coder, BASE, RENAMED, { flags: "--format markdown" });
  expect(status).toBe(1);
  expect(out).toMatch(
    /FAILED for template `java`\n\n\*\*2 of 4 workspaces lose their home disk when they update\.\*\*/,
  );
  expect(out).toContain(
    "1 of them updates by itself, at the next start. By version: 1 of 3 on `v1` and 1 of 1 on `v2`.",
  );
  expect(out).not.toMatch(/zebedee|quokka|owner\d|box\d|737|919/);
  expect(coder.requests.filter((line) => !line.startsWith("GET "))).toEqual([]);

  const listed = await diffJava(coder, BASE, RENAMED, { flags: "--list-workspaces" });
  expect(listed.out).toContain(
    "- `owner1/box1` on `v1`, with `disk=737`\n    - `zebedee/quokka` on `v2`, with `disk=919`",
  );
});

test("a finding's message, which an allow label matches, does not change with the count", async () => {
  const { coder, version } = await fleetOf([50, 20]);
  const { template: first } = await diffJava(coder, BASE, RENAMED);
  coder.seed(version, "late", "late", { disk: "90" });
  const { template: second } = await diffJava(coder, BASE, RENAMED);
  expect([first.workspaces, second.workspaces]).toEqual([
    { total: 2, affected: 1 },
    { total: 3, affected: 2 },
  ]);
  expect(news(second).map(({ message }) => message)).toEqual(news(first).map(({ message }) => message));
  const allowed = await diffJava(coder, BASE, RENAMED, { flags: "--format json --allow data-loss" });
  expect([allowed.status, allowed.template.workspaces.affected]).toEqual([0, 0]);
});

test("a hazard that no workspace has is a warning that says so", async () => {
  const { coder } = await fleetOf([20, 10, 20]);
  const { template, status } = await diffJava(coder, BASE, RENAMED);
  expect([status, template.verdict, brief(template)]).toEqual([0, "passed", [["warning", "data-loss", 0]]]);
  expect((await diffJava(coder, BASE, RENAMED, { flags: "" })).out).toMatch(
    /None\s+of\s+its\s+3\s+workspaces\s+is\s+affected/,
  );
});

test("what would meet new workspaces too stays an error without any workspace", async () => {
  const { coder } = await fleetOf([]);
  coder.seed(coder.deploy("other", BASE), "someone", "box");
  const { template } = await diffJava(coder, BASE, edited(BASE, ['"coder-workspace"', '"not a label"']));
  expect(brief(template)).toContainEqual(["error", "label-invalid", undefined]);
});

test.each([
  [
    "its parameters",
    (_, workspace) => new RegExp(`${workspace.builds[0].id}/parameters`),
    [404, { message: "Not found" }],
    "refuses to list a workspace's parameters (404",
  ],
  [
    "its version's archive",
    (version) => new RegExp(`files/${version.fileId}`),
    [200, Buffer.from("x".repeat(2000))],
    "archive is damaged",
  ],
])(
  "a workspace is counted and is a gap if %s cannot be read, and no hazard is ruled out",
  async (_, on, reply, cause) => {
    const { coder, version, workspaces } = await fleetOf([20]);
    coder.seed(coder.deploy("java", BASE), "other", "box");
    coder.faults.push({ on: on(version, workspaces[0]), reply });
    const { template } = await diffJava(coder, BASE, HARMLESS);
    expect([template.verdict, brief(template)]).toEqual(["inconclusive", [["warning", "undecidable", 1]]]);
    expect(template.gaps[0].reason).toContain(cause);
    expect(template.checks[0].result).toBe("2 on 2 versions; 1 not fully checked");
    expect((await diffJava(coder, BASE, RENAMED)).template.verdict).toBe("failed");
  },
);

test("a version that does not render is a gap", async () => {
  const { coder } = await fleetOf([20], { ...BASE, "broken.tf": "locals {" });
  coder.deploy("java", BASE);
  const { template } = await diffJava(coder, BASE, HARMLESS);
  expect([template.verdict, brief(template)]).toEqual(["inconclusive", [["warning", "undecidable", 1]]]);
});

test("only an old version shows the loss, which is new or older by what an update to base would do", async () => {
  const old = edited(BASE, [CLAIM, '"disk-${data.coder_workspace.me.id}"']);
  const guard = "wait_until_bound = false\n  lifecycle {\n    ignore_changes = [metadata[0].name]\n  }";
  const guarded = edited(BASE, ["wait_until_bound = false", guard]);
  const { coder } = await fleetOf([20, 20], old);
  coder.seed(coder.deploy("java", guarded), "fresh", "box");
  const dropped = await diffJava(coder, guarded, BASE);
  expect([brief(dropped.template), dropped.template.workspaces]).toEqual([
    [["error", "data-loss", 2]],
    { total: 3, affected: 2 },
  ]);

  const { template } = await diffJava(coder, BASE, HARMLESS);
  expect([template.verdict, template.workspaces.affected]).toEqual(["passed", 0]);
  expect(template.findings).toMatchObject([{ rule: "data-loss", status: "existing", workspaces: { affected: 2 } }]);

  const folder = temporaryFolder(inDirectory("templates/java", BASE));
  const audited = await askCoder(coder, folder, "audit --repo . --fail-on warning");
  expect([audited.status, audited.out]).toEqual([1, expect.stringContaining("2 of 3 workspaces lose their home disk")]);
  expect(
    JSON.parse((await askCoder(coder, folder, "audit --repo . --format json")).out).templates[0].workspaces,
  ).toEqual({ total: 3, affected: 2 });
});

test("after a failed update a workspace may still hold what its last good build made", async () => {
  const { coder, workspaces } = await fleetOf([50]);
  coder.addBuild(workspaces[0], coder.deploy("java", RENAMED), "start", {}).job.status = "failed";
  expect((await diffJava(coder, BASE, RENAMED)).template.workspaces).toEqual({ total: 1, affected: 1 });
});

test("the workspaces whose value is no longer accepted are counted as blocked", async () => {
  const { coder } = await fleetOf([20, 30, 200, 300]);
  const head = edited(BASE, [
    "mutable      = false",
    "mutable = false\n  validation {\n    min = 1\n    max = 100\n  }",
  ]);
  expect(brief((await diffJava(coder, BASE, head)).template)).toEqual([["error", "workspace-blocked", 2]]);
});

test.each([
  ["workspaces", "", "passed"],
  ["sequestered", "", "failed"],
  ["workspaces", "sensitive = true", "inconclusive"],
])("the stored value %s %s settles a comparison as %s", async (namespace, flag, verdict) => {
  const base = edited(BASE, ['default = "workspaces"', flag]);
  const { coder } = await fleetOf([20], base, { variables: { namespace } });
  const { template, out } = await diffJava(coder, base, edited(base, ["var.namespace", '"workspaces"']));
  expect(template.verdict).toBe(verdict);
  expect(out).not.toContain("sequestered");
});

test("names count where the change depends on them", async () => {
  const named = (expression: string) => edited(BASE, [CLAIM, `"home-\${${expression}}"`]);
  const [owner, coder] = ["data.coder_workspace_owner.me.name", await startCoder()];
  const version = coder.deploy("java", named(`lower(${owner})`));
  for (const name of ["ann", "bob", "cyd", "mary-jo", "Constantine-Long"]) coder.seed(version, name, "box");
  const affected = async (expression: string) =>
    (await diffJava(coder, named(`lower(${owner})`), named(expression))).template.workspaces.affected;
  expect(await affected(`replace(lower(${owner}), "-", "")`)).toBe(2);
  expect(await affected(`substr(lower(${owner}), 0, 10)`)).toBe(1);
  expect(await affected(`${owner} == "bob" ? "robert" : lower(${owner})`)).toBe(1);
});

test("workspaces that agree in the values that matter share a plan", async () => {
  const versions = [{}, {}];
  const holdings = Array.from({ length: 600 }, (_, at) => ({
    version: versions[at % 2],
    workspace: { id: randomUUID(), name: `box${at}`, owner: { id: randomUUID(), name: `user${at}` } },
    parameters: new Map([
      ["disk", `${at % 3}`],
      ["repository", `${at}`],
    ]),
  }));
  const planned = [];
  const dependences = [
    { inputs: new Set(["parameter.disk", "workspace.id"]), besideNames: new Set(), refusalsOf: () => [] },
  ];
  const plan = async (holding) => ({ signature: `${planned.push(holding)}`, dependences });
  const sizes = [];
  for await (const [, members] of outcomesOf(holdings, { plan, inputs: new Set(), isMentioned: () => false }))
    sizes.push(members.length);
  expect([planned.length, sizes]).toEqual([6, Array(6).fill(100)]);
});

test("short pages are followed, a workspace that slips between pages is found, and requests are bounded", async () => {
  const { coder } = await fleetOf(Array.from({ length: 250 }, (_, at) => (at % 50 === 0 ? 99 : 20)));
  const shorten = ([status, page]) => [status, { ...page, workspaces: page.workspaces.slice(1) }];
  coder.faults.push({ on: /template%3Ajava.*offset=(0|100)$/, reply: shorten, times: 2 });
  coder.faults.push({ on: /parameters/, reply: [429, {}], headers: { "retry-after": "0" }, times: 3 });
  const { template, err } = await diffJava(coder, BASE, RENAMED);
  expect(template.workspaces).toEqual({ total: 250, affected: 5 });
  expect(err).toMatch(/Reading the workspaces of java: 0 of 250.*rate limit/s);
  expect(coder.mostAtOnce).toBeLessThanOrEqual(8);
});

const CODERD =
  'resource "coderd_template" "t" {\n  for_each = toset(["java"])\n  name = "jvm-${each.key}"\n  versions = [{ directory = "${path.module}/../templates/${each.key}" }]\n}\n';

test.each([
  ["a `coderd_template`", { "deploy/main.tf": CODERD }],
  [
    "a setting",
    { ".github/template-guard.yml": "templates:\n  templates/java:\n    coder-template: coder/jvm-java\n" },
  ],
])("the deployed template is found by %s, even if it is deprecated", async (_, others) => {
  const { coder } = await fleetOf([20, 20]);
  const version = coder.deploy("jvm-java", BASE);
  version.template.deprecated = true;
  coder.seed(version, "someone", "box", { disk: "40" });
  expect((await diffJava(coder, BASE, RENAMED, { others })).template.workspaces).toEqual({ total: 1, affected: 1 });
});

test("a name that two organizations have needs the setting, and then only one's workspaces count", async () => {
  const { coder } = await fleetOf([20]);
  coder.seed(coder.deploy("java", BASE, {}, { id: randomUUID(), name: "labs" }), "someone", "box", { disk: "40" });
  const { template } = await diffJava(coder, BASE, RENAMED);
  expect([template.verdict, template.workspaces]).toEqual(["failed", undefined]);
  expect(template.gaps[0].reason).toContain("`coder` and `labs` each have a template `java`");
  const others = { ".github/template-guard.yml": "templates:\n  templates/java:\n    coder-template: labs/java\n" };
  expect((await diffJava(coder, BASE, RENAMED, { others })).template.workspaces).toEqual({ total: 1, affected: 1 });
});

test("nothing is ruled out if the token may not see every workspace", async () => {
  const { coder } = await fleetOf([20]);
  coder.roles = undefined;
  expect((await diffJava(coder, BASE, RENAMED)).template.verdict).toBe("failed");
  expect((await diffJava(coder, BASE, HARMLESS)).template.verdict).toBe("inconclusive");
});

test("what only unusual names would meet is an error once a real workspace has such a name", async () => {
  const label = '"${data.coder_workspace_owner.me.name}-${data.coder_workspace.me.name}-x"';
  const head = edited(BASE, ['"coder-workspace"', label]);
  const { coder, version } = await fleetOf([20, 20]);
  expect((await diffJava(coder, BASE, head)).template.verdict).toBe("passed");
  coder.seed(version, "o".repeat(32), "w".repeat(32));
  const { template, out } = await diffJava(coder, BASE, head);
  expect([template.verdict, template.workspaces]).toEqual(["failed", { total: 3, affected: 1 }]);
  expect(out).not.toMatch(/oooo|wwww/);
});

test("a loss through a parameter does not hide another one through a name", async () => {
  const owner = "lower(data.coder_workspace_owner.me.name)";
  const base = edited(BASE, [CLAIM, `"home-\${${owner}}"`]);
  const coder = await startCoder();
  const version = coder.deploy("java", base);
  for (const [name, disk] of Object.entries({ ann: "50", bob: "20", "mary-jo": "20" }))
    coder.seed(version, name, "box", { disk });
  const head = edited(base, RENAME, [`home-\${${owner}}`, `home-\${replace(${owner}, "-", "")}`]);
  expect((await diffJava(coder, base, head)).template.workspaces).toEqual({ total: 3, affected: 2 });
});

test("a deployed version's remote module is fetched, if base names its source", async () => {
  const claim = `variable "id" {}\nvariable "size" {}
resource "kubernetes_persistent_volume_claim_v1" "extra" {
  metadata { name = "extra-\${var.id}" }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources { requests = { storage = "\${var.size}Gi" } }
  }
}`;
  const { url } = await listen(serving({ "/disk.tar.gz": tarball({ "main.tf": claim }) }));
  const call = `module "disk" {\n  source = "${url}/disk.tar.gz"\n  id = data.coder_workspace.me.id\n  size = data.coder_parameter.memory.value\n}\n`;
  const base = { ...BASE, "disk.tf": call };
  const { coder, version } = await fleetOf([20], base);
  coder.seed(version, "large", "box", { memory: "64" });
  const { template } = await diffJava(coder, base, edited(base, ['name         = "memory"', 'name         = "ram"']));
  expect([brief(template).filter(([severity]) => severity === "error"), template.checks[0].result]).toEqual([
    [["error", "data-loss", 1]],
    "2 on 1 version; each checked with its own values",
  ]);
});
