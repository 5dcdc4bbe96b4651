import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { parseAllDocuments } from "yaml";
import { allCommands } from "../../src/cli/run.ts";
import { cli } from "../support/cli.ts";
import { temporaryFolder, temporaryRepository } from "../support/repository.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const COMMANDS = await allCommands();
const SETTINGS = ".github/template-guard.yml";

const claim = (name, extra = "") => `
resource "kubernetes_persistent_volume_claim_v1" "home" {
  metadata {
    name = "${name}"
    ${extra}
  }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources {
      requests = { storage = "1Gi" }
    }
  }
}
`;

/** A repository whose work tree renames a claim, and so loses its disk. */
function losingDisk(files = {}) {
  const repository = temporaryRepository({ "t/a/main.tf": claim("old"), "t/b/main.tf": claim("b"), ...files });
  repository.write({ "t/a/main.tf": claim("new") });
  return repository;
}

describe("usage", () => {
  it("takes the common options on a command that has no use for them", async () => {
    const { out, status } = await cli(losingDisk().directory, "render t/a --allow data-loss --fail-on never");
    expect([status, out]).toEqual([0, expect.stringContaining("name: new")]);
  });

  it.each(["--help", "-h", "help"])("%s lists every command", async (line) => {
    const { out, status } = await cli(ROOT, line);
    expect(status).toBe(0);
    for (const { name } of COMMANDS) expect(out).toContain(`  template-guard ${name}`);
  });

  it.each(COMMANDS)("$name --help lists its options and examples", async ({ name, flags }) => {
    const { out } = await cli(ROOT, `${name} --help`);
    for (const text of ["Examples:", ...flags.map((flag) => `\n  --${flag.name}`)]) expect(out).toContain(text);
  });

  it("prints the package's version", async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    expect((await cli(ROOT, "--version")).out).toBe(`${version}\n`);
  });

  it.each([
    ["", "No command was given"],
    ["chek", "Did you mean `check`?"],
    ["check --fromat json", "Did you mean `--format`?"],
    ["check --format xml", "takes one of `text`"],
    ["check --fail-on=sometimes", "takes one of `error`"],
    ["check --allow data-los", "Did you mean `data-loss`?"],
    ["check --allow render-error", "not `render-error`"],
    ["check --kubeconfig nope", "is missing, empty or not a file"],
    ["drift --kubeconfig t", "is missing, empty or not a file"],
    ["check --base", "`--base` needs a value"],
    ["check --base --head HEAD", "`--base` needs a value"],
    ["check --base nope", "The base `nope` is not a commit"],
    ["check --repo nope", "There is no directory"],
    ["check --config nope.yml", "`nope.yml` cannot be read"],
    ["check --config bad.yml", "bad.yml:2: Unknown key `rule`"],
    ["check ../elsewhere", "outside the repository"],
    ["check t", "no template files directly in `t`"],
    ["diff t", "Usage: `template-guard diff BASE_DIR HEAD_DIR"],
    ["diff t nope", "There is no directory"],
    ["diff t t --base main", "`diff` has no option `--base`"],
    ["render t", "no template files directly in `t`"],
  ])("%j exits 2 with one line", async (line, message) => {
    const { out, err, status } = await cli(losingDisk({ "bad.yml": "\nrule: 1" }).directory, line);
    expect([status, out]).toEqual([2, ""]);
    expect(err).toMatch(/^template-guard: .*\n$/);
    expect(err).toContain(message);
  });
});

describe("check and diff", () => {
  it.each([
    ["check", 1, "FAILED"],
    ["check --fail-on never", 0, "FAILED"],
    ["check --allow data-loss --allow label-invalid --format json", 0, '"status": "allowed"'],
    ["check --allow label-invalid", 1, "FAILED"],
    ["check --format sarif", 1, '"ruleId": "data-loss"'],
    ["check --format markdown", 1, "### ❌"],
    ["check --format=json", 1, '"rule": "data-loss"'],
    ["check --head HEAD --format json", 0, '"templates": []'],
    ["check t/b --format json", 0, '"verdict": "passed"'],
    ["check --repo t ./a/", 1, "FAILED"],
    ["diff t/a t/b", 1, "FAILED"],
  ])("%s exits %i", async (line, status, text) => {
    const result = await cli(losingDisk().directory, line);
    expect([result.status, result.err]).toEqual([status, ""]);
    expect(result.out).toContain(text);
  });

  it("colours only when asked", async () => {
    const { directory } = losingDisk();
    expect((await cli(directory, "check", { color: true })).out).toContain("\u001b[");
    expect((await cli(directory, "check")).out).not.toContain("\u001b[");
  });

  it("obeys the base's settings", async () => {
    expect((await cli(losingDisk({ [SETTINGS]: "exclude: [t/a]" }).directory, "check")).status).toBe(0);
  });

  it("does not let a change loosen its own gate, unless its file is named", async () => {
    const { directory, write } = losingDisk();
    write({ [SETTINGS]: "exclude: [t/a]" });
    expect(await cli(directory, "check")).toMatchObject({
      status: 1,
      err: expect.stringContaining("applies once merged"),
    });
    expect(await cli(directory, `check --config ${SETTINGS}`)).toMatchObject({ status: 0, err: "" });
  });

  it.each([
    ["\nexclud: [a]", 2, "Did you mean `exclude`?"],
    ["policies:\n  - name: a\n    selector: a in b", 3, "The selector `a in b` is not valid"],
    ["version: 1\ncrds: [vendor]", 2, "They name `vendor`, and there is no file there."],
  ])("fails a change that breaks the settings, and still reports its templates: %j", async (text, line, message) => {
    const { directory, write } = losingDisk();
    write({ [SETTINGS]: text });
    const { out, status } = await cli(directory, "check --allow data-loss --format json");
    expect(status).toBe(1);
    expect(JSON.parse(out).templates).toMatchObject([
      { path: SETTINGS, verdict: "failed", findings: [{ line, message: expect.stringContaining(message) }] },
      { path: "t/a", verdict: "passed" },
    ]);
  });

  it("fails a change that removes the last file that the settings name", async () => {
    const { directory, git } = temporaryRepository({
      [SETTINGS]: "crds: [vendor]",
      "vendor/a.yml": "",
      "vendor/b.yml": "",
    });
    git("rm", "vendor/a.yml");
    expect((await cli(directory, "check")).status).toBe(0);
    git("rm", "vendor/b.yml");
    expect(await cli(directory, "check")).toMatchObject({
      status: 1,
      out: expect.stringContaining("They name `vendor`"),
    });
  });

  it("judges the change that mends the settings by the defaults, and no other change at all", async () => {
    const { directory, write } = losingDisk({ [SETTINGS]: "exclud: [t/a]" });
    expect(await cli(directory, "check")).toMatchObject({ status: 2, out: "" });
    write({ [SETTINGS]: "exclude: [t/a]" });
    expect(await cli(directory, "check")).toMatchObject({ status: 1, err: expect.stringContaining("defaults apply") });
    expect((await cli(directory, "check --allow data-loss")).status).toBe(0);
  });

  it.each([
    ["2999-01-01", 0, "allowed"],
    ["2020-01-01", 1, "new"],
  ])("a waiver until %s exits %i", async (expires, exit, status) => {
    const waiver = `waivers: [{ rule: data-loss, template: t/a, reason: Backed up., expires: ${expires} }]`;
    const result = await cli(losingDisk({ [SETTINGS]: waiver }).directory, "check --format json");
    expect([result.status, JSON.parse(result.out).templates[0].findings[0].status]).toEqual([exit, status]);
  });
});

describe("render", () => {
  it("prints the same manifests as YAML and as JSON, with the settings' values", async () => {
    const directory = temporaryFolder({
      "t/main.tf": `variable "name" {}\n${claim("${var.name}")}`,
      [SETTINGS]: "templates: { t: { variables: { name: home } } }",
    });
    const { items } = JSON.parse((await cli(directory, "render t --format json")).out);
    expect(items).toMatchObject([{ kind: "PersistentVolumeClaim", metadata: { name: "home" } }]);
    expect(parseAllDocuments((await cli(directory, "render t")).out).map((each) => each.toJS())).toEqual(items);
  });

  it("prints no manifest, and exits 1, if the template is broken", async () => {
    const { out, err, status } = await cli(temporaryFolder({ "main.tf": claim("${var.nope}") }), "render .");
    expect([status, out]).toEqual([1, ""]);
    expect(err).toMatch(/^main\.tf:4: /m);
  });

  it("gets all of a large output through a pipe", () => {
    const big = "x".repeat(200_000);
    const directory = temporaryFolder({ "main.tf": claim("a", `annotations = { a = "${big}" }`) });
    const args = ["--import", "tsx", "src/cli/main.ts", "render", directory, "--format", "json"];
    const { stdout, status } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
    expect([status, JSON.parse(stdout).items[0].metadata.annotations.a]).toEqual([0, big]);
  });
});
