import { describe, expect, test } from "vitest";
import { CLAIM, CODER, checkAll, checkOne, edit, news, WORKSPACE } from "./workspace.ts";

const ROOT = edit(CLAIM, ["-${data.coder_workspace.me.id}", ""]);

describe("another provider's disk", () => {
  const MOUNT = 'volumes {\ncontainer_path = "/home/coder"\nvolume_name = docker_volume.home.name\n}';
  const DOCKER = `${CODER}
resource "docker_volume" "home" {
  name = "home-\${data.coder_workspace.me.id}"
}
resource "docker_container" "main" {
  image = "ubuntu:24.04"
  ${MOUNT}
}
`;
  const ATTACHMENT = 'resource "aws_volume_attachment" "home" {\nvolume_id = aws_ebs_volume.home.id\n}\n';
  const EBS = `${CODER}resource "aws_ebs_volume" "home" {\nsize = 10\n}\n`;

  test.each([
    ["mounted elsewhere", DOCKER, edit(DOCKER, ["/home/coder", "/home/dev"]), "inconclusive"],
    ["not mounted", DOCKER, edit(DOCKER, [MOUNT, ""]), "inconclusive"],
    ["not attached", EBS + ATTACHMENT, EBS, "inconclusive"],
    ["attached by another block", EBS + ATTACHMENT, EBS + edit(ATTACHMENT, ['"home" {', '"main" {']), "passed"],
    [
      "mounted in the other form",
      DOCKER,
      edit(DOCKER, ["volumes", "mounts"], ["container_path", "target"], ["volume_name", "source"]),
      "passed",
    ],
    ["used by a new image", DOCKER, edit(DOCKER, ["24.04", "26.04"]), "passed"],
  ])("that is %s", async (_, base, head, verdict) => {
    expect((await checkOne(base, head)).verdict).toBe(verdict);
  });

  test("is not said to be kept if an older version loses it", async () => {
    const moved = "moved {\nfrom = aws_ebs_volume.old\nto = aws_ebs_volume.home\n}\n";
    const report = await checkOne(EBS + moved, EBS);
    expect(news(report)).toEqual(["error data-loss"]);
    expect(report.checks.map(({ result }) => result)).toEqual(["1 disk lost in some cases"]);
  });

  test.each([
    ["tied to the start", edit(EBS, ["size", "count = data.coder_workspace.me.start_count\nsize"])],
    ["given another address", edit(EBS, ['"home"', '"data"'])],
    ["removed", CODER],
  ])("is not called a claim when it is %s", async (_, head) => {
    const report = await checkOne(EBS, head);
    expect(news(report)).toEqual(["error data-loss"]);
    expect(report.findings[0].remedy).not.toMatch(/claim|pods|namespace/);
  });
});

test("a new variable that only some var files set leaves the others inconclusive", async () => {
  const base = { "app/main.tf": `${ROOT}variable "a" {}\n`, "app/dev.tfvars": "a = 1\n", "app/prod.tfvars": "a = 2\n" };
  const head = {
    ...base,
    "app/main.tf": `${base["app/main.tf"]}variable "b" {}\n`,
    "app/dev.tfvars": "a = 1\nb = 1\n",
  };
  const doubted = async (from, to) =>
    (await checkAll(from, to)).templates
      .filter(({ verdict }) => verdict !== "passed")
      .map(({ deployment }) => deployment);
  expect(await doubted(base, head)).toEqual(["prod.tfvars"]);
  expect(await doubted(head, { ...head, "app/prod.tfvars": "a = 3\n" })).toEqual([]);
});

test("naming a context for the first time may lead to another cluster", async () => {
  const base = `${ROOT}provider "kubernetes" {\nconfig_path = "~/.kube/config"\n}\n`;
  const head = edit(base, ["config_path", 'config_context = "west"\nconfig_path']);
  expect(news(await checkOne(base, head))).toEqual(["warning data-detached"]);
});

test.each([
  ['data "aws_eks_cluster" "c"', "data.aws_eks_cluster.c"],
  ['resource "aws_eks_cluster" "c"', "aws_eks_cluster.c"],
])("an address that is read from %s leads elsewhere once that names another cluster", async (header, name) => {
  const source = `${header} {\nname = "prod"\ntags = { a = "one" }\n}\n`;
  const base = `${ROOT}${source}provider "kubernetes" {\nhost = ${name}.endpoint\n}\n`;
  expect(news(await checkOne(base, edit(base, ['"prod"', '"prod2"'])))).toEqual(["warning data-detached"]);
  expect(news(await checkOne(base, edit(base, ['"one"', '"two"'])))).toEqual([]);
});

test("a shell's variable in a script is shown how to be escaped", async () => {
  const { findings } = await checkOne(WORKSPACE, edit(WORKSPACE, ['"sh", "-c"', '"sh", "-c", "cd ${HOME}"']));
  expect(findings[0].message).toContain("write `$${HOME}`");
});

test("a block that is too large for the push checks is a gap, which counts only if it is edited", async () => {
  const large = `${WORKSPACE}resource "coder_env" "many" {\ncount = 5000\nagent_id = coder_agent.main.id\nname = "A"\n}\n`;
  const [added, beside] = [await checkOne(WORKSPACE, large), await checkOne(large, edit(large, ["24.04", "26.04"]))];
  expect([added.verdict, news(added)]).toEqual(["inconclusive", ["warning undecidable"]]);
  expect(beside.verdict).toBe("passed");
  expect(JSON.stringify(beside)).toContain("too large to check");
  expect((await checkOne(large, edit(large, ['"A"', '"B"']))).verdict).toBe("inconclusive");
});

describe("the first `coderd_template` of a template that was pushed by hand", () => {
  const template = `${edit(WORKSPACE, ['"10Gi"', "var.size"])}variable "size" {\ndefault = "10Gi"\n}\n`;
  const pushing = (size) => ({
    "ws/main.tf": template,
    "deploy/main.tf": `resource "coderd_template" "t" {\nname = "t"\nversions = [{ directory = "../ws", tf_vars = [{ name = "size", value = "${size}" }] }]\n}\n`,
  });
  const stored = (size) => ({ settings: `required-labels: []\ntemplates:\n  ws:\n    variables: { size: ${size} }\n` });

  test.each([
    ["the default", "10Gi", undefined, "passed"],
    ["another value", "5Gi", undefined, "inconclusive"],
    ["what the settings say is stored", "5Gi", stored("5Gi"), "passed"],
    ["less than the settings say is stored", "5Gi", stored("50Gi"), "failed"],
  ])("may send %s", async (_, size, options, verdict) => {
    expect((await checkOne(template, pushing(size), options)).verdict).toBe(verdict);
  });
});

describe("a `coderd_template`", () => {
  const template = `${edit(WORKSPACE, ['"10Gi"', "var.size"])}variable "size" {}\n`;
  const pushing = (directory, size) => ({
    "ws/main.tf": template,
    "deploy/prod.tfvars": `size = "${size}"\n`,
    "deploy/main.tf": `variable "size" {}\nresource "coderd_template" "t" {\nname = "t"\nversions = [{ directory = "${directory}", tf_vars = [{ name = "size", value = var.size }] }]\n}\n`,
  });

  test("sends what its root's var files hold", async () => {
    expect(news(await checkOne(pushing("../ws", "10Gi"), pushing("../ws", "5Gi")))).toEqual(["error data-loss"]);
  });

  test("cannot push a directory that is not there", async () => {
    const base = pushing("../ws", "10Gi");
    expect(news(await checkOne(base, pushing("../sw", "10Gi")))).toEqual(["warning undecidable"]);
    const { "ws/main.tf": moved, ...rest } = base;
    const { templates } = await checkAll(base, { ...rest, "other/main.tf": moved });
    expect(templates.flatMap(news)).toEqual(["error push-refused"]);
  });
});
