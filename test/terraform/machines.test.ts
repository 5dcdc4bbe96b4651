import { describe, expect, test } from "vitest";
import { CODER, checkAll, checkOne, news } from "./workspace.ts";

const TIED = "count = data.coder_workspace.me.start_count";
const machineOf =
  (type) =>
  (label = "dev", more = "") =>
    `${CODER}resource "${type}" "${label}" {\n${more}\n}\n`;
const reportsOn = async (base, head) => (await checkAll({ "ws/main.tf": base }, { "ws/main.tf": head })).templates;

describe.each(["aws_instance", "google_compute_instance", "azurerm_linux_virtual_machine"])("a %s", (type) => {
  const machine = machineOf(type);

  test.each([
    ["is deleted", CODER],
    ["gets another address", machine("main")],
    ["is tied to start_count", machine("dev", TIED)],
  ])("that outlives a stop loses its data if it %s", async (_, head) => {
    const template = await checkOne(machine(), head);
    expect(news(template)).toEqual(["error data-loss"]);
    expect(template.checks.map(({ name }) => name)).not.toContain("Disks");
  });

  test("is kept by the `moved` block that is offered", async () => {
    const [finding] = (await checkOne(machine(), machine("main"))).findings;
    expect(JSON.stringify(finding.patch)).toContain("moved {");
    const moved = await checkOne(machine(), `${machine("main")}moved {\nfrom = ${type}.dev\nto = ${type}.main\n}\n`);
    expect([moved.verdict, moved.checks]).toEqual(["passed", [{ name: "Disks", result: "1 disk kept" }]]);
  });

  test("that every stop deletes anyway is not reported", async () => {
    for (const head of [CODER, machine("main", TIED), machine("dev", `${TIED}\nzone = "b"`)])
      expect(await reportsOn(machine("dev", TIED), head)).toEqual([]);
    expect(news(await checkOne(machine("dev", TIED), machine("dev", 'zone = "b"')))).toEqual([]);
  });
});

const aws = (more) => machineOf("aws_instance")("dev", more);

test("a machine that is tied to start_count is not told that only machines should be", async () => {
  const [finding] = (await checkOne(aws(""), aws(TIED))).findings;
  expect(finding).toMatchObject({ scenario: "stop", remedy: expect.stringContaining("Stop the machine") });
});

test.each([
  ['ami = "V"', "inconclusive"],
  ['ami = "V"\nlifecycle { ignore_changes = [ami] }', "passed"],
  ['instance_type = "V"\ntags = { a = "V" }\nuser_data = "V"', "passed"],
  ['user_data = "V"\nuser_data_replace_on_change = true', "inconclusive"],
])("an edit to %j is %s", async (text, verdict) => {
  const [base, head] = ["a", "b"].map((value) => aws(text.replaceAll("V", value)));
  expect((await checkOne(base, head)).verdict).toBe(verdict);
});

test("a machine needs nothing that refers to it", async () => {
  const state = 'resource "aws_ec2_instance_state" "dev" {\ninstance_id = aws_instance.dev.id\n}\n';
  expect((await checkOne(aws("") + state, aws(""))).verdict).toBe("passed");
});

test("beside a disk, it is open where the files are, unless the machine boots from it", async () => {
  const google = (label, more) =>
    `${machineOf("google_compute_instance")(label, more)}resource "google_compute_disk" "home" {}\n`;
  const verdictWith = async (more) => (await checkOne(google("a", more), google("b", more))).verdict;
  expect(await verdictWith("attached_disk { source = google_compute_disk.home.name }")).toBe("inconclusive");
  expect(await verdictWith("boot_disk {\nsource = google_compute_disk.home.name\nauto_delete = false\n}")).toBe(
    "passed",
  );
});

test("a machine that begins to follow its user data may be replaced", async () => {
  const following = aws("user_data_replace_on_change = true");
  expect((await checkOne(aws(""), following)).verdict).toBe("inconclusive");
  expect((await checkOne(following, aws(""))).verdict).toBe("passed");
});

test.each([
  ["availability_zone", "inconclusive"],
  ["instance_type", "passed"],
])("a renamed parameter behind %s is %s", async (argument, verdict) => {
  const side = (name) =>
    `${aws(`${argument} = data.coder_parameter.p.value`)}data "coder_parameter" "p" {\nname = "${name}"\ndefault = "a"\n}\n`;
  expect((await checkOne(side("old"), side("new"))).verdict).toBe(verdict);
});

test.each(["auto_delete = true", ""])("a boot disk with %j goes with its machine at a stop", async (setting) => {
  const side = (line) =>
    `${machineOf("google_compute_instance")("dev", `${TIED}\nboot_disk {\nsource = google_compute_disk.root[0].self_link\n${line}\n}`)}resource "google_compute_disk" "root" { count = 1 }\n`;
  expect(news(await checkOne(side("auto_delete = false"), side(setting)))).toEqual(["error data-loss"]);
});

test("outside a Coder template, a machine is passed over", async () => {
  expect(await reportsOn('resource "aws_instance" "a" {}\n', 'resource "aws_instance" "b" {}\n')).toEqual([]);
});
