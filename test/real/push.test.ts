/** Holds the push checks that concern Terraform itself against `terraform init` and a first `terraform plan`. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ensureTools } from "../../scripts/real-tools/tools.ts";
import { DEFAULT_SETTINGS, settingsFor } from "../../src/config/settings.ts";
import { checkPush } from "../../src/deployers/coder/push/check-push.ts";
import { openFolders } from "../../src/source/open.ts";
import { loadTemplate } from "../../src/tools/terraform/load-template.ts";
import { block } from "../rules/push-cases.ts";

const data = (...lines) => block('resource "terraform_data" "a"', ...lines);
const random = (...lines) => block('resource "random_id" "a"', "byte_length = 1", ...lines);
const call = (...lines) => block('module "m"', 'source = "./m"', ...lines);
const ALIASED = 'provider "random" { alias = "b" }\n';
const SECRET = block('variable "v"', 'default = "x"', "sensitive = true");
const EXPECTS_ALIAS = block(
  "terraform",
  block("required_providers", "random = { configuration_aliases = [random.b] }"),
);

/** Whether Terraform takes it, the root module, and the module in `m`. */
const CASES = [
  [false, 'locals { unused = file("x") }'],
  [false, data("count = 0", 'input = file("x")')],
  [false, data('provisioner "local-exec" { command = file("x") }')],
  [false, call("count = 0"), 'locals { a = file("x") }'],
  [true, 'variable "v" { default = false }\nlocals { a = var.v ? file("x") : "" }'],
  [true, `variable "v" { default = "x" }\n${data("count = 0", "input = file(var.v)")}`],
  [true, 'provider "kubernetes" { host = file("x") }'],
  [false, 'output "o" { value = lenght("a") }'],
  [false, random("count = 0", "provider = random.b")],
  [true, ALIASED + random("provider = random.b")],
  [false, call("providers = { random = random.b }"), random()],
  [false, ALIASED + call(), random("provider = random.b")],
  [true, ALIASED + call("providers = { random.b = random.b }"), EXPECTS_ALIAS + random("provider = random.b")],
  [false, 'provider "random" {}\nprovider "random" {}'],
  [false, call('version = "1.0"')],
  [false, call("count = 1"), 'provider "kubernetes" { host = "x" }'],
  [false, 'variable "count" { default = 1 }'],
  [false, block('variable "v"', "default = 1", 'descripton = "x"')],
  [false, block('variable "v"', 'default = "x"', "type = number")],
  [false, 'resource "terraform_data" "1a" {}'],
  [false, 'output "o" {}'],
  [false, `${SECRET}output "o" { value = var.v }`],
  [true, `${SECRET}output "o" { value = nonsensitive(var.v) }`],
  [true, call(), `${SECRET}output "o" { value = var.v }`],
];

test.each(CASES)("Terraform takes it (%s): %j", async (isTaken, root, module = "") => {
  const { pluginDir } = await ensureTools(["terraform"]);
  const cwd = mkdtempSync(join(tmpdir(), "push-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "m"));
  writeFileSync(join(cwd, "main.tf"), root);
  writeFileSync(join(cwd, "m/main.tf"), module);

  const tree = openFolders(cwd, cwd).head;
  const refusals = checkPush(await loadTemplate(tree, ".", settingsFor(DEFAULT_SETTINGS, ".")), tree);
  const env = { ...process.env, CHECKPOINT_DISABLE: "1" };
  const succeeds = (...args) => spawnSync("terraform", [...args, "-input=false"], { cwd, env }).status === 0;
  const terraform = succeeds("init", `-plugin-dir=${pluginDir}`) && succeeds("plan");
  expect({ terraform, ours: refusals.length === 0 }).toEqual({ terraform: isTaken, ours: isTaken });
});
