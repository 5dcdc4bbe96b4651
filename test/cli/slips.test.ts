import { describe, expect, test } from "vitest";
import { cli } from "../support/cli.ts";
import { temporaryRepository } from "../support/repository.ts";
import { leaksAfterSlips, MANIFESTS } from "../support/slips.ts";

const SEED = Number(process.env.SEED ?? 1);
const AMOUNT = Number(process.env.AMOUNT ?? 50);

const TERRAFORM = {
  "terraform.tfvars": 'given = "@S@"\n',
  "main.tf": `data "coder_workspace" "me" {}
data "coder_parameter" "extra" {
  name    = "extra"
  default = "@S@"
}
variable "given" {}
variable "unset" {}
variable "plain" {
  default = "@S@"
}
locals {
  upstream = "postgres://app:@S@@\${var.unset}/app"
  sites    = { eu = { title = "eu", word = "@S@" } }
  # was: @S@
  script = <<-END
    export A=@S@
    @S@
  END
}
provider "kubernetes" {
  token = "@S@"
}
resource "coder_agent" "main" {
  os   = "linux"
  arch = "amd64"
  env  = { A = "@S@" }
}
resource "coder_env" "one" {
  agent_id = coder_agent.main.id
  name     = "A"
  value    = "@S@"
}
resource "helm_release" "db" {
  name  = "db"
  chart = "oci://app:@S@@registry.invalid/db"
  set {
    name  = "auth"
    value = "@S@"
  }
}
resource "kubernetes_config_map_v1" "main" {
  count = var.unset == "@S@" ? 1 : 0
  metadata {
    name   = "app-\${data.coder_workspace.me.id}"
    labels = { sum = md5("@S@\${var.unset}"), site = local.sites[var.unset].title }
  }
  immutable = true
  data = {
    image = "@S@"
    one   = base64encode("@S@")
    all   = format("%s@S@%s", local.upstream, local.script)
  }
}
resource "kubernetes_manifest" "pod" {
  manifest = {
    apiVersion = "v1"
    kind       = "Pod"
    metadata   = { name = "app-\${data.coder_workspace.me.id}", namespace = "a" }
    spec = {
      containers = [{
        name  = "app"
        image = "app"
        args  = ["--password=@S@", var.plain, var.given]
        env = [
          { name = "A", value = "@S@" },
          { name = "B", value = data.coder_parameter.extra.value },
        ]
      }]
    }
  }
}
`,
};

const JSON_SECRET = JSON.stringify(
  { apiVersion: "v1", kind: "Secret", metadata: { name: "b" }, stringData: { one: "@S@", port: "@S@" } },
  null,
  2,
);

test.each([
  ["Terraform", TERRAFORM],
  ["manifests", { "app.yaml": MANIFESTS, "secret.json": `${JSON_SECRET}\n` }],
])("no output holds a secret after a slip in %s", { timeout: 300_000 }, async (_, template) => {
  const { failed, leaks } = await leaksAfterSlips(template, SEED, AMOUNT);
  expect(leaks).toEqual([]);
  expect(failed).toBeGreaterThan(AMOUNT / 4);
});

test.each([
  ["a Secret's entry its name", "stringData:\n", "", "two names and no data"],
  ["a ConfigMap's entry its name", "\ndata:\n  name", "\n  data:\n  name", "two names and no data"],
  ["an argument a port", "          args:\n", "", "This value must be a map"],
  ["a value part of a variable's name", 'A\n              value: "', 'A="', "`A=***`"],
])("a slip that makes %s is reported without the value", async (_, from, to, said) => {
  const text = MANIFESTS.replaceAll("@S@", "zqplanted").replace("\ndata:\n", "\ndata:\n  name: zqplanted\n");
  const sound = text.replace(/ {2}annotations:\n.*\n/, "");
  const { directory, write } = temporaryRepository({ "app/app.yaml": sound });
  write({ "app/app.yaml": sound.replace(from, to) });
  const { out } = await cli(directory, "check --format json");
  expect(out).toContain(said);
  expect(out).not.toContain("zqplanted");
});

test.each([
  ["a value that an owner may change to", "md5(@P@)", "md5(@P@)", "when its owner changes `key`."],
  ["a value that a workspace may hold", "md5(@P@)", 'md5("zqplanted")', "when `key` is not its default"],
  ["an example that a new pattern refuses", '"a"', '"a"', "misses its new pattern"],
])("%s does not give away a parameter's default", async (_, before, after, said) => {
  const template = (suffix: string, validation = "") => ({
    "app/main.tf": `data "coder_workspace" "me" {}
data "coder_parameter" "key" {
  name    = "key"
  mutable = true
  default = "zqplanted"
  ${validation}
}
resource "kubernetes_persistent_volume_claim_v1" "home" {
  metadata { name = "\${data.coder_workspace.me.id}-\${${suffix.replace("@P@", "data.coder_parameter.key.value")}}" }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources { requests = { storage = "1Gi" } }
  }
}
`,
  });
  const { directory, write } = temporaryRepository(template(before));
  write(template(after, said.includes("pattern") ? 'validation {\nregex = "^a"\nerror = "No."\n}' : "# edited"));
  const { out } = await cli(directory, "check --format json");
  expect(out).toContain(said);
  expect(out).not.toContain("zqplant");
});

test.each(["", "    annotations:\n"])("an annotation stays masked when %j makes it a label", async (line) => {
  const service = (heading: string) => ({
    "app/app.yaml": `apiVersion: v1
kind: Service
metadata:
  name: app
  labels:
    app: storefront
${heading}    hook: https://hooks.example.com/zqplanted
    token: zqplanted-too
    app: storefront
spec:
  ports: [{ port: 80 }]
`,
  });
  const { directory, write } = temporaryRepository(service("  annotations:\n"));
  write(service(line));
  const { out } = await cli(directory, "check --format json");
  expect(out).toContain("The label `hook` is illegal");
  expect(out).not.toContain("zqplanted");
});

const slippedPod = (entries: string) => `apiVersion: v1
kind: Pod
metadata:
  name: app
  labels:
    app: storefront
${entries}    revision: 1.5
spec:
  containers: [{ name: a, image: a }]
`;

describe.each([
  ["YAML", (text: string) => ({ "app/app.yaml": text })],
  [
    "YAML that Terraform reads",
    (text: string) => ({
      "app/pod.yaml": text,
      "app/main.tf": 'resource "kubectl_manifest" "a" {\n  yaml_body = file("${path.module}/pod.yaml")\n}\n',
    }),
  ],
])("in new %s", (_, files) => {
  test.each([
    ["its heading is indented too far", "    annotations:\n    token: zqplanted\n"],
    ["its heading is lost", "    token: zqplanted\n    hook: https://hooks.example.com/zqplanted\n"],
    ["it is too long for a label", `    token: ${"zqplanted".repeat(8)}\n`],
  ])("no output shows an annotation among labels when %s", async (_, entries) => {
    const { directory, write } = temporaryRepository({ "README.md": "" });
    write(files(slippedPod(entries)));
    for (const line of ["check --format json", "audit --format json", "audit --selector token=a", "fix --dry-run"]) {
      const { out, err } = await cli(directory, line);
      expect(out + err, line).toContain("label-invalid");
      expect(out + err, line).not.toContain("zqplanted");
    }
    expect((await cli(directory, "audit --format json")).out).toContain("storefront");
  });
});

test.each([
  ["team: a/b", "The label `team` is illegal. A label value cannot hold `/`."],
  ["app.kubernetes.io/version: 1.0+b", "The label `app.kubernetes.io/version` is `1.0+b`."],
])("the illegal label %j is still explained", async (entry, said) => {
  const { directory, write } = temporaryRepository({ "README.md": "" });
  write({ "app/app.yaml": slippedPod(`    ${entry}\n`) });
  expect((await cli(directory, "check --format json")).out).toContain(said);
});

test("`fix --dry-run` masks what base had as an annotation, even if it is a legal label", async () => {
  const { directory, write } = temporaryRepository({
    "app/app.yaml": slippedPod("  annotations:\n    token: zqplanted\n"),
  });
  write({ "app/app.yaml": slippedPod("    token: zqplanted\n") });
  const { out, err } = await cli(directory, "fix --dry-run");
  expect(out).toContain("revision:");
  expect(out + err).not.toContain("zqplanted");
});

test.each([
  [
    "a Secret's entry in a list",
    (slipped: boolean) =>
      `apiVersion: v1\nkind: List\nitems:\n- apiVersion: v1\n  kind: Secret\n  metadata: { name: a }\n  stringData:\n    a: b\n${slipped ? "" : "  "}  port: zqplanted\n`,
    "no field `port`",
  ],
  [
    "an entry that lands among limits",
    (slipped: boolean) =>
      `apiVersion: v1\nkind: Pod\nmetadata: { name: a }\nspec:\n  containers:\n  - name: a\n    image: a\n    resources:\n      limits:\n        cpu: 1\n${slipped ? "        password: zqplanted\n" : ""}`,
    "must be a quantity",
  ],
  [
    "a webhook's address",
    (edited: boolean) =>
      `apiVersion: example.com/v1\nkind: Hook\nmetadata: { name: a }\nspec:\n  url: https://example.com/zqplanted${Number(edited)}\n`,
    "spec.url",
  ],
])("%s is not printed", async (_, text, said) => {
  const { directory, write } = temporaryRepository({ "app/app.yaml": text(false) });
  write({ "app/app.yaml": text(true) });
  const { out } = await cli(directory, "check --format json");
  expect(out).toContain(said);
  expect(out).not.toContain("zqplanted");
});
