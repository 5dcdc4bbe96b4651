/** Changes to a Coder template that a push fails on, and near ones that it takes. */
import { edit, WORKSPACE } from "../terraform/workspace.ts";

export const providers = (version) => `terraform {
  required_providers {
    coder = {
      source = "coder/coder"
      ${version ? `version = "${version}"` : ""}
    }
  }
}\n`;
export const block = (header, ...lines) => `${header} {\n${lines.join("\n")}\n}\n`;

const AGENT_ID = "agent_id = coder_agent.main.id";
const SOUND = providers("~> 2.0") + WORKSPACE;
const add = (text, files = {}) => ({ base: SOUND, head: { "ws/main.tf": SOUND + text, ...files } });
const pinned = (version, text) => ({
  base: providers(version) + WORKSPACE,
  head: providers(version) + WORKSPACE + text,
});
const inAgent = (...lines) => ({
  base: SOUND,
  head: edit(SOUND, ['arch = "amd64"', `arch = "amd64"\n${lines.join("\n")}`]),
});
export const app = (label, ...lines) => block(`resource "coder_app" "${label}"`, AGENT_ID, ...lines);
const script = (...lines) =>
  add(block('resource "coder_script" "s"', AGENT_ID, 'display_name = "s"', 'script = "true"', ...lines));
const parameter = (...lines) => block('data "coder_parameter" "p"', 'name = "p"', ...lines);
const option = (value, name = value) => block("option", `name = "${name}"`, `value = "${value}"`);
const longDropdown = (...lines) => {
  const values = 'for_each = concat([for i in range(1024) : "a${i}"], [for i in range(1024) : "b${i}"])';
  const content = block("content", "name = option.value", "value = option.value");
  return add(parameter(...lines, block('dynamic "option"', values, content)));
};
const validation = (...lines) => block("validation", ...lines);
const preset = (label, ...lines) => block(`data "coder_workspace_preset" "${label}"`, `name = "${label}"`, ...lines);
const schedules = (...crons) => {
  const each = crons.map((cron) => block("schedule", `cron = "${cron}"`, "instances = 1"));
  return add(preset("a", block("prebuilds", "instances = 1", block("scheduling", 'timezone = "UTC"', ...each))));
};
const metadata = (label, target, ...lines) =>
  block(`resource "coder_metadata" "${label}"`, `resource_id = ${target}.id`, ...lines);
const local = (expression) => block("locals", `x = ${expression}`);
const imported = (id, ...lines) =>
  add(block("import", "to = kubernetes_persistent_volume_claim_v1.home", `id = ${id}`, ...lines));
const lock = (version) => ({
  "ws/.terraform.lock.hcl": block('provider "registry.terraform.io/coder/coder"', `version = "${version}"`),
});
const tags = (value) => block('data "coder_workspace_tags" "t"', `tags = { zone = ${value} }`);
const error = (says, change) => ({ ...change, says, severity: "error" });
const warning = (says, change) => ({ ...change, says, severity: "warning" });

const HOME = "kubernetes_persistent_volume_claim_v1.home";
const OWNER = local("data.coder_workspace.me.owner");
const STAT = block("metadata", 'key = "cpu"', 'script = "true"', "interval = 1");
const SLUG_VARIABLE = (value) => `${SOUND}variable "slug" { default = "${value}" }\n`;
const SLUG_APP = app("a", "slug = var.slug");
const PREBUILT = (value, instances) =>
  add(
    parameter('default = "a"', option("a"), option("b")) +
      preset("x", `parameters = { p = "${value}" }`, block("prebuilds", `instances = ${instances}`)),
  );

export const PUSH_CASES = {
  fires: [
    // Names that the provider lacks
    error("Did you mean `startup_script`?", inAgent('startup_scrpt = "true"')),
    error("It is a block", inAgent("display_apps = {}")),
    error("needs the argument `slug`", add(app("a"))),
    error("Did you mean `coder_script`?", add('resource "coder_scrpit" "s" {}')),
    error("Declare it with `data`", add('resource "coder_parameter" "p" {}')),
    error(
      "Did you mean `value`?",
      add(parameter("count = 1", "default = 1") + local("data.coder_parameter.p[0].vaule")),
    ),
    error("Did you mean `token`?", add(local("coder_agent.main[*].tokne"))),
    // Versions
    error("removed `owner`", add(OWNER)),
    error("removed `startup_script_timeout`", inAgent("startup_script_timeout = 180")),
    error("removed `owner`", { base: providers("~> 0.23") + WORKSPACE + OWNER, head: SOUND + OWNER }),
    warning("older than 2.0.0", pinned(undefined, OWNER)),
    error("needs version 2.1.0", pinned("~> 1.0.0", app("a", 'slug = "a"', 'open_in = "tab"'))),
    error("needs version 2.5.0", add(app("a", 'slug = "a"', 'group = "g"'), lock("2.4.2"))),
    error("holds Coder's provider at `1.0.4`", add("", lock("1.0.4"))),
    error("No version", add('module "m" { source = "./m" }', { "ws/m/main.tf": providers("< 2") })),
    error(
      "does not say where",
      add('module "m" { source = "./m" }', { "ws/m/main.tf": 'data "coder_workspace" "me" {}' }),
    ),
    // Values
    error("`arch` must be one of", { base: SOUND, head: edit(SOUND, ['"amd64"', '"x86_64"']) }),
    error("`order` has the wrong type", inAgent('order = "first"')),
    error("whole number", inAgent("order = 1.5")),
    error("same `key` (`cpu`)", inAgent(STAT, STAT)),
    error("only one `display_apps`", inAgent(block('dynamic "display_apps"', "for_each = [1, 2]", "content {}"))),
    error("needs a `memory` or `volume`", inAgent("resources_monitoring {}")),
    error("single inner hyphens", add(app("a", 'slug = "VS_Code"'))),
    error("single inner hyphens", add(app("a", "count = 0", 'slug = "VS_Code"'))),
    error("cannot both be set", add(app("a", 'slug = "a"', "external = false", "subdomain = true"))),
    error("must be a URL", add(app("a", 'slug = "a"', 'icon = "/icon/100%.svg"'))),
    error("cron schedule", script('cron = "0 0 25 * * *"')),
    error("one of `run_on_start`", script()),
    error("`start_blocks_login` needs", script("run_on_stop = true", "start_blocks_login = true")),
    // Parameters
    error("must be mutable", add(parameter("ephemeral = true", "default = 1"))),
    error("must have a default", add(parameter("ephemeral = true", "mutable = true"))),
    error("not among its options", add(parameter('default = "c"', option("a")))),
    error("not among its options", longDropdown('default = "c"')),
    error(
      "not among its options",
      add(parameter('type = "list(string)"', 'form_type = "multi-select"', 'default = jsonencode(["c"])', option("a"))),
    ),
    error("same `value`", add(parameter(option("a", "A"), option("a", "B")))),
    error("is not a `number`", add(parameter('type = "number"', option("2Gi")))),
    error("above its `max`", add(parameter('type = "number"', "default = 11", validation("max = 10")))),
    error("validates an empty value", add(parameter('type = "number"', validation("min = 1")))),
    error("cannot validate", add(parameter("default = 1", validation("min = 1")))),
    error("does not compile", add(parameter('default = "a"', validation('regex = "(?=a)"', 'error = "e"')))),
    error("needs an `error`", add(parameter('default = "a"', validation('regex = "a"')))),
    error("`form_type` of a `string`", add(parameter('form_type = "slider"'))),
    error("without a default empty", add(parameter(option("a")) + local("{ a = 1 }[data.coder_parameter.p.value]"))),
    error("without a default empty", {
      base: {},
      head:
        edit(SOUND, ["home-${data.coder_workspace.me.id}", "home-${data.coder_parameter.p.value}"]) +
        parameter(option("10")),
    }),
    // The server's rules
    error("no underscore", {
      base: SOUND,
      head: edit(SOUND, ['agent" "main', 'agent" "a_b'], ["agent.main", "agent.a_b"]),
    }),
    error("ignoring case", add(block('resource "coder_agent" "Main"', 'os = "linux"', 'arch = "amd64"'))),
    error("Another of its instances", add(app("a", "count = 2", 'slug = "a"'))),
    error(
      "`data.coder_parameter.p` has the same `name`",
      add(`${parameter()}module "m" { source = "./m" }`, { "ws/m/main.tf": providers() + parameter() }),
    ),
    error("also describes", add(metadata("a", HOME) + metadata("b", HOME))),
    error("default preset too", add(preset("a", "default = true") + preset("b", "default = true"))),
    error("It has prebuilds", PREBUILT("c", 1)),
    error("same hour", schedules("* 8-18 * * 1-5", "* 18-20 * * 5")),
    error("`*` for the minute", schedules("0 8 * * *")),
    error("before it picks a provisioner", add(`data "http" "z" { url = "u" }\n${tags("data.http.z.response_body")}`)),
    // Terraform
    error("There is no file", inAgent('startup_script = file("start.sh")')),
    error(
      "There is no file",
      add(block('module "m"', 'source = "registry.coder.com/coder/m/coder"', "count = 0", 'a = file("x")')),
    ),
    error("given no variable `b`", add(local('templatefile("t.tftpl", { a = 1 })'), { "ws/t.tftpl": "${b}" })),
    error("stopped workspace", add(metadata("a", "kubernetes_deployment_v1.main[0]"))),
    error(
      "`precondition` is not met",
      add(
        block(
          'resource "terraform_data" "d"',
          block(
            "lifecycle",
            block("precondition", "condition = data.coder_workspace.me.start_count == 1", 'error_message = "no"'),
          ),
        ),
      ),
    ),
    error("declares `kubernetes.west`", { base: SOUND, head: edit(SOUND, ["# claim", "provider = kubernetes.west"]) }),
    error("empty state", imported('"default/home-${data.coder_workspace.me.id}"')),
    warning("already exists", imported('"default/shared"')),
    // Variables
    warning("as no default", add('variable "v" { default = null }')),
    warning("no stored value", add('variable "v" {}')),
    warning("reads only strings", add('variable "v" { default = false }', { "ws/terraform.tfvars": "v = true" })),
    warning("keep their stored values", { base: SLUG_VARIABLE("a") + SLUG_APP, head: SLUG_VARIABLE("A") + SLUG_APP }),
    warning("sends new values", { base: SLUG_VARIABLE("A"), head: SLUG_VARIABLE("a") + SLUG_APP }),
    error("single inner hyphens", { base: SLUG_VARIABLE("A"), head: SLUG_VARIABLE("B") + SLUG_APP }),
    // The upload
    warning("start with a dot", add(local('file(".config/a")'), { "ws/.config/a": "" })),
    warning("outside the template's directory", add(local('file("../a")'), { a: "" })),
    warning("outside the template's directory", add('module "m" { source = "../m" }', { "m/main.tf": "" })),
    warning("stop at 1 MiB", add("", { "ws/docs/demo.gif": "x".repeat(2 ** 20) })),
    error("more than 4 MiB", add("", { "ws/docs/demo.gif": "x".repeat(2 ** 22) })),
  ],
  silent: [
    inAgent('from_a_newer_provider = "x"', "and_a_block {}"),
    add(`resource "coder_from_the_future" "x" {}\n${local("data.coder_workspace.me.organization")}`),
    add(local('try(data.coder_workspace.me.owner, "")')),
    pinned("~> 1.0", OWNER),
    { base: providers() + WORKSPACE, head: { "ws/main.tf": providers() + WORKSPACE + OWNER, ...lock("1.0.4") } },
    add(
      app(
        "a",
        'slug = "a"',
        "command = null",
        'url = "http://localhost"',
        'icon = "${data.coder_workspace.me.access_url}/a.svg"',
      ),
    ),
    add(app("a", 'slug = "a"') + app("b", "count = 0", 'slug = "a"')),
    add(app("a", 'for_each = toset(["a", "b"])', "slug = each.key") + local("coder_app.a.b.id")),
    add(
      `data "http" "z" { url = "u" }\n${app("a", 'slug = "a"')}${app("b", 'count = data.http.z.body == "" ? 1 : 0', 'slug = "a"')}`,
    ),
    script('cron = "0 */5 9-17 * * MON-FRI"'),
    script('cron = "@every 1h30m"'),
    add(parameter('type = "number"', option("1"), option("2"))),
    longDropdown('default = "b1000"'),
    add(parameter('type = "number"', "default = 10", validation("min = 10", "max = 10"))),
    add(parameter(validation('regex = "^[a-z]*$"', 'error = "e"'))),
    add(parameter('type = "list(string)"', 'form_type = "multi-select"', "default = jsonencode([])", option("a"))),
    pinned("~> 1.0", parameter('default = ""', option("a"))),
    PREBUILT("b", 1),
    PREBUILT("c", 0),
    schedules("* 8-18 * * 1-5", "* 8-18 * * 6"),
    add(parameter('default = "a"') + tags("data.coder_parameter.p.value")),
    add(
      metadata("a", HOME) +
        metadata("b", "kubernetes_deployment_v1.main[0]", "count = data.coder_workspace.me.start_count"),
    ),
    add(local('fileexists("~/.ssh/id.pub") ? file("/etc/key") : ""')),
    add(local("{ default = 1 }[data.coder_workspace_owner.me.name]")),
    add(local("{ prod = 1 }[data.coder_workspace.me.template_name]")),
    add(`data "archive_file" "a" { output_path = "a.zip" }\n${local("filesha1(data.archive_file.a.output_path)")}`),
    imported("each.key", "for_each = toset([])"),
    { base: SLUG_VARIABLE("a"), head: `${SOUND}variable "slug" {}` },
    { base: {}, head: `${SOUND}variable "namespace" {}` },
    { base: SOUND + app("a", 'slug = "A"'), head: `# moved down\n${SOUND}${app("a", 'slug = "A"')}` },
    add("# edited", { "ws/.git-assets/demo.gif": "x".repeat(2 ** 20) }),
  ],
};
