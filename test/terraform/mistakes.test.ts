import { describe, expect, test } from "vitest";
import { actions, CLAIM, CODER, checkOne, edit, lineOf, news, POD, WORKSPACE } from "./workspace.ts";

const block = (type, ...lines) => `${type} {\n${lines.join("\n")}\n}\n`;
const options = (...values) => values.map((value) => block("option", `name = "${value}"`, `value = "${value}"`));
const parameter = (name, ...lines) => block(`data "coder_parameter" "${name}"`, `name = "${name}"`, ...lines);
const chosen = (name) => `data.coder_parameter.${name}.value`;
const onClaim = (...lines) => edit(WORKSPACE, ["# claim", block("lifecycle", ...lines)]);
const moved = (from, to) => block("moved", `from = ${from}`, `to = ${to}`);
const firstNew = ({ findings }) => findings.find(({ status }) => status === "new");

describe("what Terraform refuses", () => {
  const image = (value) => edit(WORKSPACE, ['"ubuntu:24.04"', value]);
  const condition = (type, test) => block(type, `condition = ${test}`, 'error_message = "Too short."');
  const validated = (value) =>
    image("var.image") +
    block(
      'variable "image"',
      "type = string",
      `default = "${value}"`,
      condition("validation", "length(var.image) > 3"),
    );

  test.each([
    ["Did you mean `name`?", "push-refused", image("data.coder_workspace_owner.me.username")],
    ["Did you mean `start_count`?", "push-refused", image("data.coder_workspace.me.startcount")],
    ["Did you mean `prevent_destroy`?", "render-error", onClaim("prevent_destory = true")],
    ["is imported, yet it is not declared", "render-error", WORKSPACE + block("import", "to = a_b.c", 'id = "c"')],
    ["also leads from `a_b.c`", "render-error", WORKSPACE + moved("a_b.c", "a_b.d") + moved("a_b.c", "a_b.e")],
    ["also leads to `a_b.e`", "render-error", WORKSPACE + moved("a_b.c", "a_b.e") + moved("a_b.d", "a_b.e")],
    ["Did you mean `metadata`?", "schema-invalid", onClaim("ignore_changes = [metdata]")],
    ["`metadata[0].name`", "schema-invalid", onClaim("ignore_changes = [metadata.name]")],
    ["`validation` is not met (`Too short.`)", "schema-invalid", validated("u")],
    ["`precondition` is not met", "schema-invalid", onClaim(condition("precondition", "1 > 2"))],
  ])("is reported with %s", async (says, rule, head) => {
    const result = await checkOne(WORKSPACE, head);
    expect(news(result)).toEqual([`error ${rule}`]);
    expect(firstNew(result).message).toContain(says);
  });

  test("does not include an attribute that a newer Coder provider may have", async () => {
    expect(news(await checkOne(WORKSPACE, image("data.coder_workspace.me.organization_id")))).toEqual([]);
  });

  test("does not include a number that Coder hands over as a string", async () => {
    const cpu = block('variable "cpu"', "default = 1", condition("validation", 'contains(["1", "2"], var.cpu)'));
    expect(news(await checkOne(WORKSPACE, WORKSPACE + cpu))).toEqual([]);
  });

  test("is old if base's default failed its validation too", async () => {
    expect(news(await checkOne(validated("u"), validated("v")))).toEqual(["warning silent-no-op"]);
  });

  test("includes a namespace that the objects were already in", async () => {
    const base = CODER + edit(CLAIM, ["metadata {", 'metadata {\nnamespace = "team"']);
    const namespace = (name) => block('resource "kubernetes_namespace_v1" "own"', `metadata { name = "${name}" }`);
    expect(actions(await checkOne(base, base + namespace("team")))).toEqual(["kubernetes_namespace_v1.own rejected"]);
    expect(news(await checkOne(base, base + namespace("other-${data.coder_workspace.me.id}")))).toEqual([]);
  });
});

describe("a parameter", () => {
  const images = (...keys) =>
    edit(WORKSPACE, ['"ubuntu:24.04"', `{ ${keys.map((key) => `${key} = "${key}:1"`).join()} }[${chosen("image")}]`]);
  const offering = (...keys) => parameter("image", `default = "${keys[0]}"`, ...options(...keys));
  const sized = edit(WORKSPACE, ['"10Gi"', `"\${${chosen("size")}}Gi"`]);

  test("fails when its new option is missing from a map", async () => {
    const result = await checkOne(images("a") + offering("a"), images("a") + offering("a", "b"));
    expect(news(result)).toEqual(["error render-error"]);
    expect(firstNew(result).message).toContain("when `image` is `b`");
  });

  test("may lose its default option together with the map's entry", async () => {
    const result = await checkOne(images("a", "b") + offering("a", "b"), images("b") + offering("b"));
    expect(news(result)).toEqual(["error workspace-blocked"]);
  });

  test("is held against an edited request with each option, unless base broke too", async () => {
    const asking = (cpu) =>
      edit(WORKSPACE, [
        "# container",
        block("resources", `requests = { cpu = "${cpu}" }`, `limits = { cpu = ${chosen("cpu")} }`),
      ]) + parameter("cpu", 'default = "8"', ...options("2", "8"));
    expect(news(await checkOne(asking(1), asking(3)))).toEqual(["error schema-invalid"]);
    expect(news(await checkOne(asking(3), asking(4)))).toEqual([]);
  });

  test("loses every larger disk when a free number is fixed", async () => {
    const result = await checkOne(sized + parameter("size", "default = 10"), WORKSPACE);
    expect(news(result)).toEqual(["error data-loss"]);
    expect(firstNew(result).message).toContain("for every `size` above 10.");
  });

  test("without a default is decided option by option", async () => {
    const placed = (map, ...keys) =>
      `${CODER + edit(CLAIM, ["metadata {", `metadata {\nnamespace = ${map}[${chosen("zone")}]`])}variable "far" {}\n` +
      parameter("zone", ...options(...keys));
    const base = placed('{ a = "x", b = "y" }', "a", "b");
    const verdictOf = async (head) => (await checkOne(base, head)).verdict;
    expect(await verdictOf(placed('{ a = "x", b = "y", c = "z" }', "a", "b", "c"))).toBe("passed");
    expect(await verdictOf(placed('{ a = "x", b = "z" }', "a", "b"))).toBe("failed");
    expect(await verdictOf(placed('{ a = "x", b = var.far }', "a", "b"))).toBe("inconclusive");
  });
});

describe("the agent's token", () => {
  const fromSecret = (key) =>
    edit(WORKSPACE, [
      "value = coder_agent.main.token",
      block("value_from", block("secret_key_ref", 'name = "agent-${data.coder_workspace.me.id}"', `key = "${key}"`)),
    ]) +
    block(
      'resource "kubernetes_secret_v1" "agent"',
      'metadata { name = "agent-${data.coder_workspace.me.id}" }',
      'data = { token = coder_agent.main.token, other = "x" }',
    );
  const renamed = edit(WORKSPACE, ["CODER_AGENT_TOKEN", "TOKEN"]);
  const handedOn = edit(renamed, ["# container", 'args = ["export CODER_AGENT_TOKEN=$TOKEN"]']);

  test.each([
    ["the Secret's key that holds it", fromSecret("token"), []],
    ["another key of that Secret", fromSecret("other"), ["error agent-wiring"]],
    ["another variable", renamed, ["error agent-wiring"]],
    ["a variable that a script hands on", handedOn, []],
  ])("is followed to %s", async (_, head, expected) => {
    expect(news(await checkOne(WORKSPACE, head))).toEqual(expected);
  });
});

describe("a doubt", () => {
  test("is all there is to say of a module that becomes remote", async () => {
    const call = (source) => block('module "disk"', `source = "${source}"`);
    const base = { "ws/main.tf": call("./disk"), "ws/disk/main.tf": CODER + CLAIM };
    const result = await checkOne(base, call("git::https://example.com/disk.git"));
    expect(result.verdict).toBe("inconclusive");
    expect(result.changes.map(({ action }) => action)).toEqual(["unknown"]);
  });

  test("about a workspace's Pod does not make the template inconclusive", async () => {
    const head = `${CODER + edit(POD, ['"ubuntu:24.04"', "var.image"])}variable "image" {}\n`;
    const result = await checkOne(CODER + POD, head);
    expect([result.verdict, ...news(result)]).toEqual(["passed", "warning push-refused", "notice undecidable"]);
  });

  test("about a count names the variable", async () => {
    const head = `${CODER + edit(CLAIM, ["# claim", "count = var.keep ? 1 : 0"])}variable "keep" {}\n`;
    expect(firstNew(await checkOne(CODER + CLAIM, head)).message).toContain("depends on `var.keep`");
  });
});

test("a replaced random value is blamed on its edited argument", async () => {
  const named = (length) =>
    CODER +
    edit(CLAIM, ["data.coder_workspace.me.id", "random_id.disk.hex"]) +
    block('resource "random_id" "disk"', `byte_length = ${length}`);
  expect(firstNew(await checkOne(named(4), named(8))).line).toBe(lineOf(named(8), "byte_length"));
});

test("a renamed StatefulSet leaves its claims behind", async () => {
  const claims = `service_name = "ws"\n${CLAIM.replace(/resource .*\{/, "volume_claim_template {").replace(/"home-.*"/, '"home"')}`;
  const base = edit(
    WORKSPACE,
    ["kubernetes_deployment_v1", "kubernetes_stateful_set_v1"],
    ["selector {", `${claims}selector {`],
  );
  expect(news(await checkOne(base, edit(base, ['"ws-$', '"dev-$'])))).toEqual(["error data-detached"]);
});

test("an undeclared variable in a script is named, and the script is not printed", async () => {
  const script = "locals {\n  script = <<EOT\nlogin hunter2 ${var.dotfiles_uri}\nEOT\n}\n";
  const { message, excerpt } = firstNew(await checkOne(WORKSPACE, WORKSPACE + script));
  expect([message, excerpt.text]).toEqual([
    expect.stringContaining("`var.dotfiles_uri`"),
    "************* ${var.dotfiles_uri}",
  ]);
});
