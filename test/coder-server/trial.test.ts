/** The trial against scripted builds. test/real/trial.test.ts has real ones. */
import { afterEach, expect, test, vi } from "vitest";
import { IDLE, ME, READY } from "../../scripts/coder-stand-in/deployment.ts";
import { SERVER_SECRET } from "../../scripts/coder-stand-in/routes.ts";
import { readPlanLog } from "../../src/deployers/coder/server/plan-log.ts";
import { nameFor, newRun, VERSION_MESSAGE } from "../../src/flows/trial/names.ts";
import { askCoder, edited, exampleTemplate, inDirectory, startCoder } from "../support/coder.ts";
import { temporaryRepository } from "../support/repository.ts";

const BASE = exampleTemplate("right", "java");
const HEAD = edited(BASE, ["Memory in GiB", "Memory"]);
const [CLAIM, DEPLOYMENT] = ["kubernetes_persistent_volume_claim.home", "kubernetes_deployment_v1.main[0]"];
const destroys = (...lines: string[]) => [...lines, `Plan: 1 to add, 0 to change, ${lines.length} to destroy.`];
const passTheDeadline = () => vi.setSystemTime(Date.now() + 21 * 60_000);
const never = () => new Promise<void>(() => passTheDeadline());

afterEach(() => vi.useRealTimers());

/** `onUpdate` alters the build that takes the workspace to head. */
async function setUp({ base = BASE, head = HEAD, others = {}, onUpdate = (_build) => {}, version = {} } = {}) {
  const coder = await startCoder();
  const active = coder.deploy("java", base, version);
  coder.seed(active, "someone", "box");
  coder.provisioner = async (build) => {
    await IDLE(build);
    if (build.transition === "start" && build.workspace.builds.length > 1) await onUpdate(build);
  };
  // The log is read just before the agent is awaited, so no test waits for one that does not come.
  const beforeTheAgent = (usual) => {
    passTheDeadline();
    return usual;
  };
  coder.faults.push({ on: /logs/, reply: beforeTheAgent });
  const repository = temporaryRepository({ ...inDirectory("templates/java", base), ...others });
  repository.write(inDirectory("templates/java", head));
  const run = async (flags = "", env = {}) => {
    const result = await askCoder(coder, repository.directory, `trial --base HEAD --format json ${flags}`, env);
    const template = result.out.startsWith("{") ? JSON.parse(result.out).templates[0] : undefined;
    const rows = Object.fromEntries(template?.checks.map(({ name, result }) => [name, result]) ?? []);
    const errors = template?.findings.filter(({ status, severity }) => status === "new" && severity === "error");
    return { ...result, template, rows, errors };
  };
  const made = () => [...coder.versions.values()].filter(({ message }) => message === VERSION_MESSAGE);
  const expectClean = () => {
    expect(coder.own()).toEqual([]);
    expect(made().filter(({ archived }) => !archived)).toEqual([]);
    expect(active.template.active).toBe(active);
  };
  return { coder, active, repository, run, made, expectClean };
}

test("head is pushed as the CLI would push it, with the active version's tags, and all is removed afterwards", async () => {
  const deep = `${"long-directory-name/".repeat(14)}é.sh`;
  const head = {
    ...HEAD,
    [deep]: "x",
    ".env": "x",
    "terraform.tfstate": "{}",
    "terraform.tfvars": 'namespace = "workspaces"',
  };
  const onUpdate = ({ log }) => log.push(`${CLAIM}: Refreshing state... [id=a]`);
  const { coder, run, made, expectClean } = await setUp({ head, onUpdate, version: { tags: { zone: "eu" } } });
  coder.provisionerTags = { zone: "eu" };
  const { status, rows, template } = await run();
  expect([status, template.verdict]).toEqual([0, "passed"]);
  expect(rows).toMatchObject({
    Trial: "updated a workspace from version `v1`",
    "Trial: objects": "nothing replaced or deleted",
    "Trial: volumes": "1 volume kept",
    "Trial: agent": "reconnected and ready",
  });
  expect(Object.keys(made()[0].files).sort()).toEqual([deep, "main.tf", "parameters.tf"]);
  expect((await run("--format markdown")).out).toMatch(
    /\| Trial \| .* \(\[log\]\(http:\S+\/workspacebuilds\/\S+\)\) \|/,
  );
  expectClean();
});

test.each([
  ["a destroyed claim", (build) => Object.assign(build, { log: destroys(`${CLAIM}: Plan to replace`) }), "data-loss"],
  [
    "a replaced Deployment",
    (build) => Object.assign(build, { log: destroys(`${DEPLOYMENT}: Plan to replace`) }),
    "immutable-field",
  ],
  ["a failed build", () => Promise.reject(new Error(SERVER_SECRET)), "rollout-hazard"],
  ["a lost agent", (build) => Object.assign(build, { agents: [] }), "agent-wiring"],
  [
    "an agent that times out",
    (build) => Object.assign(build, { agents: [{ ...READY, status: "timeout" }] }),
    "agent-wiring",
  ],
  [
    "a failing script",
    (build) => Object.assign(build, { agents: [{ ...READY, lifecycle_state: "start_error" }] }),
    "agent-wiring",
  ],
])("%s that the check did not predict fails, and says so", async (_, onUpdate, rule) => {
  const { run, expectClean } = await setUp({ onUpdate });
  const { status, errors } = await run();
  expect([status, errors]).toMatchObject([1, [{ rule, message: expect.stringContaining("contradicts the check") }]]);
  expectClean();
});

test("a predicted loss is one finding, which can be allowed, and a refuted one stands with a row that says so", async () => {
  let log = destroys(`${CLAIM}: Plan to replace`);
  const head = edited(BASE, ['-home"', '-disk"']);
  const { run } = await setUp({ head, onUpdate: (build) => Object.assign(build, { log }) });
  expect(await run()).toMatchObject({
    errors: [{ rule: "data-loss" }],
    rows: { "Trial: volumes": `\`${CLAIM}\` replaced` },
  });
  expect((await run("--allow data-loss")).status).toBe(0);
  log = destroys();
  expect(await run()).toMatchObject({
    status: 1,
    rows: { "Trial: prediction": `contradicts the check: \`${CLAIM}\` was not replaced` },
  });
});

test.each([
  ["a log that is cut", (build) => Object.assign(build.job, { logs_overflowed: true }), "whole plan"],
  ["a log without a plan", (build) => Object.assign(build, { log: [] }), "whole plan"],
  [
    "a replaced release",
    (build) => Object.assign(build, { log: destroys("helm_release.db: Plan to replace") }),
    "may hold data",
  ],
  ["a quota", () => Promise.reject(new Error("insufficient quota")), "out of quota"],
  ["a build that hangs", never, "time limit"],
  [
    "an agent that is still connecting",
    (build) => Object.assign(build, { agents: [{ ...READY, status: "connecting" }] }),
    "time limit",
  ],
])("%s is inconclusive", async (_, onUpdate, reason) => {
  const { active, run, expectClean } = await setUp({ onUpdate });
  active.template.allowsCancel = true;
  const { template } = await run();
  expect([template.verdict, template.gaps]).toMatchObject([
    "inconclusive",
    [{ reason: expect.stringContaining(reason) }],
  ]);
  expectClean();
});

test.each([
  ["no provisioner", (coder) => Object.assign(coder, { provisionerTags: { a: "b" } }), "No provisioner"],
  ["a login that is not linked", (coder) => coder.missingLogins.push("github"), "login to `github`"],
  [
    "a broken active version",
    (coder) =>
      Object.assign(coder, {
        provisioner: ({ transition }) => transition === "start" && Promise.reject(new Error("x")),
      }),
    "fails to start on the active version",
  ],
])("%s is not the change's fault", async (_, arrange, reason) => {
  const { coder, run, expectClean } = await setUp();
  arrange(coder);
  const { template } = await run();
  expect([template.verdict, template.gaps[0].reason]).toEqual(["inconclusive", expect.stringContaining(reason)]);
  expectClean();
});

test("a failed import fails, without the values that its error quotes", async () => {
  const { coder, run, expectClean } = await setUp();
  coder.importer = () => `duplicate app slug ${SERVER_SECRET}`;
  expect((await run()).errors).toMatchObject([
    { rule: "push-refused", message: expect.stringContaining("duplicate app slug ***") },
  ]);
  expectClean();
});

test.each([
  ["the workspace's creation is not answered", { on: /POST \/users/, reply: "break off", stored: true }],
  ["the version's creation is not answered", { on: /POST \/organizations/, reply: [504, {}], stored: true }],
  ["the update is not answered", { on: /POST \/workspaces/, reply: [200, {}], stored: true, times: 1 }],
  ["the update is forbidden", { on: /POST \/workspaces/, reply: [403, {}], times: 1 }],
  ["the log is malformed", { on: /logs/, reply: [200, [1]] }],
])("nothing is left if %s", async (_, fault) => {
  const { coder, run, expectClean } = await setUp();
  coder.faults.unshift(fault);
  expect((await run()).status).toBe(2);
  expectClean();
});

test("a delete that fails on head is made on the active version, and one that fails there too is reported", async () => {
  const { coder, active, run, expectClean } = await setUp();
  const failingDelete = (fails) => (build) =>
    build.transition === "delete" && fails(build) ? Promise.reject(new Error("x")) : IDLE(build);
  coder.provisioner = failingDelete(({ version }) => version !== active);
  expect((await run()).template.verdict).toBe("passed");
  expectClean();
  coder.provisioner = failingDelete(() => true);
  expect((await run()).template).toMatchObject({
    verdict: "inconclusive",
    gaps: [{ reason: expect.stringMatching(/workspace `tg-\S+` is left/) }],
  });
  coder.provisioner = IDLE;
  await run();
  expectClean();
});

test("of other runs' workspaces, only those whose time is up are deleted", async () => {
  const { coder, active, run } = await setUp();
  const name = (minutes: number) => nameFor({ ...newRun("other"), index: 0, expires: Date.now() + minutes * 60_000 });
  const kept = [coder.seed(active, ME.name, name(30)), coder.seed(active, ME.name, "tg-mine")];
  coder.seed(coder.deploy("other", BASE), ME.name, name(-2));
  const namesake = coder.seed(active, "someone", name(-2));
  await run();
  expect([coder.own(), namesake.deleted]).toEqual([kept, undefined]);
});

test("values that would claim a prebuilt workspace are built on a copy of the active version", async () => {
  const others = {
    ".github/template-guard.yml":
      "templates:\n  templates/java:\n    parameters: { memory: 4 }\n    stops-first: true\n",
  };
  const { coder, run, made, expectClean } = await setUp({ others, version: { prebuiltPresets: [{ memory: "4" }] } });
  expect((await run()).rows.Trial).toBe("stopped and updated a workspace from version `v1`");
  const builds = [...coder.builds.values()].filter(({ workspace }) => workspace.owner === ME);
  expect(builds.map(({ transition }) => transition)).toEqual(["start", "stop", "start", "delete"]);
  expect([builds[0].version, builds[0].parameters.memory]).toEqual([made()[1], "4"]);
  expectClean();
});

test("a template that is not deployed is only imported, also if it has no Kubernetes objects", async () => {
  const { coder, repository, run } = await setUp({ head: BASE });
  repository.write({
    "templates/vm/main.tf": 'resource "coder_agent" "main" {\n  os = "linux"\n  arch = "amd64"\n}\n',
  });
  const { template, rows } = await run();
  expect([template.path, rows.Trial]).toEqual([
    "templates/vm",
    expect.stringContaining("imported only, because the template is not deployed"),
  ]);
  expect(coder.requests.filter((line) => line.startsWith("POST /users"))).toEqual([]);
});

test("an event that hides where its code comes from gets no trial, and a bad time limit is refused", async () => {
  const { coder, run } = await setUp();
  expect(await run("", { GITHUB_EVENT_NAME: "issue_comment" })).toMatchObject({
    status: 2,
    err: expect.stringContaining("does not run for a fork"),
  });
  expect(await run("--minutes soon")).toMatchObject({ status: 2, err: expect.stringContaining("takes a number") });
  expect(coder.requests).toEqual([]);
});

test("a log's addresses may have modules and keys, and a plan that counts more than it names is not whole", () => {
  const disk = 'module.a["x.y: \\"z"].aws_ebs_volume.home[0]';
  const lines = destroys(`${disk}: Plan to delete`, "coder_agent.main: Plan to replace");
  expect(readPlanLog(lines)).toEqual({
    destroyed: [{ address: disk, action: "delete", role: "data" }],
    keptDisks: 0,
    isWhole: true,
  });
  expect(readPlanLog(lines.slice(1)).isWhole).toBe(false);
});

test("a `coderd_template` gives the name and the variables, and a value that the repository lacks stays as stored", async () => {
  const base = { ...BASE, "more.tf": 'variable "zone" {}\nvariable "key" {}\n' };
  const values = '[{ name = "zone", value = "north" }, { name = "key", value = var.key }]';
  const push = `variable "key" {}\nresource "coderd_template" "t" {\n  name = "jvm"\n  versions = [{ directory = "../templates/java", tf_vars = ${values} }]\n}\n`;
  const { coder, run, made } = await setUp({ base, others: { "deploy/main.tf": push } });
  const active = coder.deploy("jvm", base, { variables: { zone: "south", key: "stored" } });
  expect((await run()).template).toMatchObject({ deployment: "coderd_template/jvm", verdict: "passed" });
  expect(made().map(({ template, variables }) => [template === active.template, variables])).toEqual([
    [true, { namespace: "workspaces", zone: "north", key: "stored" }],
  ]);
});
