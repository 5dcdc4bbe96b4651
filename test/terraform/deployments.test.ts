import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { audit } from "../../src/flows/audit.ts";
import { printAuditMarkdown } from "../../src/report/audit-printers.ts";
import { type Files, memoryTree } from "../support/repository.ts";
import { CODER, checkAll, checkOne, edit, news } from "./workspace.ts";

const claim = (
  name: string,
  size: string,
  label = "data",
): string => `resource "kubernetes_persistent_volume_claim_v1" "${label}" {
  metadata { name = ${name} }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources { requests = { storage = ${size} } }
  }
}\n`;
const ROOT = `variable "size" { default = "10Gi" }\n${claim('"data"', "var.size")}`;
const [LARGE, SMALL] = ['size = "50Gi"\n', 'size = "20Gi"\n'];

/** `infra prod.tfvars failed`, for each deployment that is reported. */
async function verdicts(base: Files, head: Files, settings = ""): Promise<string[]> {
  const { templates } = await checkAll(base, head, { settings: `required-labels: []\n${settings}` });
  return templates.map(({ path, deployment, verdict }) => [path, deployment, verdict].filter(Boolean).join(" ")).sort();
}

describe("a var file", () => {
  const shrinking = (file: string, more: Files = {}, settings = "") =>
    verdicts(
      { "infra/main.tf": ROOT, [file]: LARGE, ...more },
      { "infra/main.tf": ROOT, [file]: SMALL, ...more },
      settings,
    );

  test.each([
    ["infra/prod.tfvars", "prod.tfvars"],
    ["infra/test.tfvars", "test.tfvars"],
    ["infra/env/prod.tfvars", "env/prod.tfvars"],
    ["infra/envs/prod/terraform.tfvars", "envs/prod/terraform.tfvars"],
    ["environments/prod.tfvars", "../environments/prod.tfvars"],
  ])("at %s is a deployment", async (file, name) => {
    expect(await shrinking(file)).toEqual([`infra ${name} failed`]);
  });

  test.each([
    ["its only variable is renamed", edit(ROOT, ['"size"', '"disk"'], ["var.size", "var.disk"]), LARGE],
    ["its only variable is inlined", claim('"data"', '"10Gi"'), LARGE],
    ["its only key is misspelt", ROOT, 'szie = "50Gi"\n'],
  ])("stays a deployment when %s", async (_, main, values) => {
    const base = { "infra/main.tf": ROOT, "infra/prod.tfvars": LARGE };
    const head = { "infra/main.tf": main, "infra/prod.tfvars": values };
    expect(await verdicts(base, head)).toContain("infra prod.tfvars failed");
  });

  test("was a deployment before its key was mended", async () => {
    const side = (values: string) => ({ "infra/main.tf": ROOT, "infra/prod.tfvars": values });
    expect(await verdicts(side('szie = "5Gi"\n'), side('size = "5Gi"\n'))).toEqual(["infra prod.tfvars failed"]);
  });

  test("may be JSON", async () => {
    const side = (size: string) => ({ "infra/main.tf": ROOT, "infra/prod.tfvars.json": JSON.stringify({ size }) });
    expect(await verdicts(side("50Gi"), side("20Gi"))).toEqual(["infra prod.tfvars.json failed"]);
  });

  test.each(["infra/example.tfvars", "infra/tests/big.tfvars", "infra/backend-prod.tfvars"])(
    "at %s is none",
    async (file) => {
      expect(await shrinking(file)).toEqual([]);
    },
  );

  test("outside every root goes to the one that it is named after", async () => {
    expect(await shrinking("vars/infra/prod.tfvars", { "other/main.tf": ROOT })).toEqual([
      "infra ../vars/infra/prod.tfvars failed",
    ]);
  });

  test("of another provider's root is not taken for a neighbour's", async () => {
    expect(await shrinking("network/prod.tfvars", { "network/main.tf": 'variable "size" {}' })).toEqual([]);
  });

  test("wins over the settings' variables", async () => {
    const settings = "templates: { infra: { variables: { size: 5Gi } } }";
    expect(await shrinking("infra/prod.tfvars", {}, settings)).toEqual(["infra prod.tfvars failed"]);
  });

  test("that all environments share lies under each one's own", async () => {
    const more = { "infra/prod.tfvars": LARGE, "infra/dev.tfvars": "# nothing of its own\n" };
    expect(await shrinking("infra/common.tfvars", more)).toEqual(["infra dev.tfvars failed"]);
  });

  test.each(["infra/prod.tfvars", "infra/terraform.tfvars"])("is followed when it moves from %s", async (from) => {
    const moved = (values: string) =>
      verdicts({ "infra/main.tf": ROOT, [from]: LARGE }, { "infra/main.tf": ROOT, "infra/envs/live.tfvars": values });
    expect(await moved(LARGE)).toEqual(["infra envs/live.tfvars passed"]);
    expect(await moved(SMALL)).toEqual(["infra envs/live.tfvars failed"]);
  });

  test("that is added or removed destroys nothing", async () => {
    const [without, withIt] = [
      { "infra/main.tf": ROOT },
      { "infra/main.tf": ROOT, "infra/dev.tfvars": 'size = "1Gi"' },
    ];
    expect(await verdicts(without, withIt)).toEqual(["infra dev.tfvars passed"]);
    expect(await verdicts(withIt, without)).toEqual(["infra dev.tfvars passed"]);
  });

  test("that no longer parses fails its root", async () => {
    const side = (text: string) => ({ "infra/main.tf": ROOT, "infra/prod.tfvars": text });
    expect(await verdicts(side(LARGE), side('size = "50Gi\n'))).toEqual(["infra prod.tfvars failed"]);
  });

  test("replaces the root by itself only if the root needs it", async () => {
    const edited = (root: string) =>
      verdicts(
        { "infra/main.tf": root, "infra/prod.tfvars": LARGE },
        { "infra/main.tf": edit(root, ['"data" }', '"disk" }']), "infra/prod.tfvars": LARGE },
      );
    expect(await edited(ROOT)).toEqual(["infra failed", "infra prod.tfvars failed"]);
    expect(await edited(edit(ROOT, ['default = "10Gi"', ""]))).toEqual(["infra prod.tfvars failed"]);
  });

  test("that the settings name counts wherever it is, and no other does", async () => {
    const settings = "templates: { infra: { value-sets: { live: [../examples/a.tfvars] } } }";
    expect(await shrinking("examples/a.tfvars", {}, settings)).toEqual(["infra live failed"]);
    expect(await shrinking("infra/prod.tfvars", { "examples/a.tfvars": LARGE }, settings)).toEqual([]);
  });
});

describe("a root that moves", () => {
  const base = { "infra/main.tf": claim('"data"', '"1Gi"') };
  const call = 'module "app" { source = "../modules/app" }\n';
  const type = "kubernetes_persistent_volume_claim_v1";

  test("into a module loses its claim without a moved block", async () => {
    const head = (more: string) => ({ "shop/main.tf": call + more, "modules/app/main.tf": base["infra/main.tf"] });
    expect(await verdicts(base, head(""))).toEqual(["shop failed"]);
    expect(await verdicts(base, head(`moved {\nfrom = ${type}.data\nto = module.app.${type}.data\n}`))).toEqual([
      "shop passed",
    ]);
  });

  test.each([
    [
      "is rewritten",
      `resource "kubectl_manifest" "a" { yaml_body = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}}" }`,
    ],
    ["becomes a remote module", 'provider "kubernetes" {}\nmodule "a" { source = "example/a/kubernetes" }'],
  ])("and %s is not said to destroy nothing", async (_, text) => {
    expect(await verdicts(base, { "shop/main.tf": text })).toContain("infra inconclusive");
  });

  test("leaving its files behind as a module is followed by its backend", async () => {
    const backend = 'terraform {\n  backend "s3" {}\n}\n';
    const head = { ...base, "shop/main.tf": `${backend}module "app" { source = "../infra" }` };
    expect(await verdicts({ ...base, "infra/backend.tf": backend }, head)).toEqual(["shop failed"]);
  });

  test("is told from one that is removed beside an unrelated new one", async () => {
    const other = 'resource "kubernetes_config_map_v1" "a" {\nmetadata { name = "a" }\n}';
    expect(await verdicts(base, { "shop/main.tf": other })).toEqual(["infra passed", "shop passed"]);
  });
});

describe("a root of things that are not rendered", () => {
  const remote = (source: string) => `module "a" {\nsource = "${source}"\nsize = "1"\n}\n`;
  const edited = (text: string) => verdicts({ "ws/main.tf": text }, { "ws/main.tf": edit(text, ['"1"', '"2"']) });

  test.each([
    ["a remote module beside a Helm provider", `provider "helm" {}\n${remote("s3::bucket/a.zip")}`],
    [
      "one beside a required provider",
      `terraform {\nrequired_providers { kubectl = {} }\n}\n${remote("s3::bucket/a.zip")}`,
    ],
    ["one in a Coder template", CODER + remote("s3::bucket/a.zip")],
    ["another Kubernetes provider", 'resource "k8s_manifest" "a" { content = "1" }'],
    ["an Argo CD application", 'resource "argocd_application" "a" { revision = "1" }'],
  ])("is inconclusive for %s", async (_, text) => {
    expect(await edited(text)).toEqual(["ws inconclusive"]);
  });

  test.each([
    ["another provider's module", remote("s3::bucket/a.zip")],
    ["a module of Coder's", CODER + remote("registry.coder.com/coder/code-server/coder")],
    ["a disk outside a Coder template", 'resource "aws_ebs_volume" "a" { size = "1" }'],
  ])("is passed over for %s", async (_, text) => {
    expect(await edited(text)).toEqual([]);
  });
});

describe("a Terragrunt unit", () => {
  const unit = (source: string) =>
    `include { path = find_in_parent_folders() }\nterraform {\n  source = "${source}"\n}\ninputs = { size = "1" }\n`;
  const repository = {
    "modules/disk/main.tf": ROOT,
    "modules/vpc/main.tf": 'resource "aws_vpc" "a" {}',
    "live/terragrunt.hcl": 'locals { env = read_terragrunt_config(find_in_parent_folders("env.hcl")) }',
    "live/prod/env.hcl": 'locals { size = "1" }',
    "live/prod/disk/terragrunt.hcl": unit("${get_repo_root()}/modules//disk"),
    "live/prod/vpc/terragrunt.hcl": unit("../../../modules/vpc"),
    "live/dev/app/terragrunt.hcl": unit("git::https://example.com/modules.git//k8s-app?ref=v1"),
  };

  test.each([
    ["live/prod/disk/terragrunt.hcl", ["live/prod/disk inconclusive"]],
    ["live/prod/env.hcl", ["live/prod/disk inconclusive"]],
    ["live/dev/app/terragrunt.hcl", ["live/dev/app inconclusive"]],
    ["live/prod/vpc/terragrunt.hcl", []],
  ] as const)("is a gap if it deploys objects and reads an edited %s", async (file, expected) => {
    const head = { ...repository, [file]: edit(repository[file], ['"1"', '"2"']) };
    expect(await verdicts(repository, head)).toEqual(expected);
  });

  test("is none if only comments change", async () => {
    const file = "live/prod/disk/terragrunt.hcl";
    expect(await verdicts(repository, { ...repository, [file]: `# note\n${repository[file]}` })).toEqual([]);
  });
});

describe.each(["docker_volume", "aws_ebs_volume", "google_compute_disk", "azurerm_managed_disk"])("a %s", (type) => {
  const disk = (label = "home", more = ""): string =>
    `${CODER}resource "${type}" "${label}" {\nname = "home-\${data.coder_workspace.me.id}"\n${more}\n}\n`;

  test.each([
    ["is deleted", CODER],
    ["gets another address", disk("disk")],
    ["is tied to start_count", disk("home", "count = data.coder_workspace.me.start_count")],
  ])("loses its data if it %s", async (_, head) => {
    expect(news(await checkOne(disk(), head))).toEqual(["error data-loss"]);
  });

  test.each([
    [disk("disk"), "moved {"],
    [disk("home", "count = data.coder_workspace.me.start_count"), "ws/main.tf"],
  ])("is offered a patch that keeps it: %#", async (head, word) => {
    const [finding] = (await checkOne(disk(), head)).findings;
    expect(JSON.stringify(finding?.patch)).toContain(word);
  });

  test("is called a disk when it is lost", async () => {
    expect((await checkOne(disk(), CODER)).checks).toEqual([{ name: "Volumes", result: "1 disk lost" }]);
  });

  test("is a gap if an argument changes", async () => {
    const template = await checkOne(disk("home", "size = 2"), disk("home", "size = 1"));
    expect(template.verdict).toBe("inconclusive");
    expect(template.checks.map(({ name }) => name)).not.toContain("Disks");
  });

  test.each([
    ["is moved", `${disk("disk")}moved {\nfrom = ${type}.home\nto = ${type}.disk\n}`],
    ["ignores the change", disk("home", "size = 1\nlifecycle { ignore_changes = all }")],
  ])("is kept if it %s", async (_, head) => {
    const template = await checkOne(disk(), head);
    expect(template.verdict).toBe("passed");
    expect(template.checks).toContainEqual({ name: "Disks", result: "1 disk kept" });
  });
});

test("an audit names each var file", async () => {
  const tree = memoryTree({ "infra/main.tf": ROOT, "infra/prod.tfvars": LARGE });
  expect(printAuditMarkdown(await audit(tree, { settings: DEFAULT_SETTINGS }))).toContain("`infra (prod.tfvars)`");
});
