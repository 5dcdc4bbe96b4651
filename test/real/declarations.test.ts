import { spawnSync } from "node:child_process";
import { devNull } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ensureHelm3, ensureTools } from "../../scripts/real-tools/tools.ts";
import { LAYOUTS } from "../../src/tools/terraform/providers/layouts.ts";
import { temporaryFolder } from "../support/repository.ts";
import { filesOf, ROOTS } from "../terraform/declarations.ts";

/** Runs `init`, and then the command if that worked. */
async function terraform(root, ...args) {
  const folder = temporaryFolder(filesOf(root));
  const env = { PATH: process.env.PATH, HOME: folder, CHECKPOINT_DISABLE: "1", TF_CLI_CONFIG_FILE: devNull };
  const run = (...words) =>
    spawnSync("terraform", words, { cwd: join(folder, "infra"), env, encoding: "utf8", maxBuffer: 2 ** 26 });
  const plugins = [await ensureTools(["terraform"]), ensureHelm3()].map(({ pluginDir }) => `-plugin-dir=${pluginDir}`);
  const init = run("init", ...plugins);
  return init.status === 0 ? run(...args) : init;
}

test.each(Object.entries(ROOTS))("Terraform agrees on %s", async (_, root) => {
  const { status, stderr } = await terraform(root, "validate");
  expect(status, stderr).toBe(root.says ? 1 : 0);
});

test("the layouts hold the names that the providers have", async () => {
  const { stdout } = await terraform(
    { main: 'provider "helm" {}\nprovider "kubernetes" {}\n' },
    "providers",
    "schema",
    "-json",
  );
  const [helm, kubernetes] = ["helm", "kubernetes"].map(
    (name) => JSON.parse(stdout).provider_schemas[`registry.terraform.io/hashicorp/${name}`],
  );
  const real = {
    kubernetes: kubernetes.provider,
    helm: helm.provider,
    helm_release: helm.resource_schemas.helm_release,
  };
  const names = (...lists) => (lists.join(" ").match(/\w+/g) ?? []).sort();
  for (const [type, layout] of Object.entries(LAYOUTS)) {
    const { attributes, block_types = {} } = real[type].block;
    expect(names(layout.arguments, layout.argumentsIn3)).toEqual(Object.keys(attributes));
    expect(names(layout.blocks)).toEqual(Object.keys(block_types));
  }
});
