import { describe, expect, test } from "vitest";
import { run } from "../support/deployments.ts";
import { CODER } from "./workspace.ts";

const CLAIM = `resource "kubernetes_persistent_volume_claim_v1" "data" {
  metadata { name = "data" }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources { requests = { storage = "1Gi" } }
  }
}\n`;
const block = (header, ...lines) => `${header} {\n${lines.join("\n")}\n}`;
const backend = (type, ...lines) => block(`backend "${type}"`, ...lines);
const s3 = (...lines) => backend("s3", 'bucket = "states"', ...lines);
const KEY = 'key = "prod"';
const workspace = (header, name) => block(header, 'organization = "acme"', block("workspaces", `name = "${name}"`));
const root = (text, rest = CLAIM) => ({ "infra/main.tf": rest, "infra/backend.tf": `${block("terraform", text)}\n` });

test.each([
  ["`key`", s3(KEY), s3('key = "live"')],
  ["`key`", s3(KEY), s3()],
  ["`workspace_key_prefix`", s3(KEY), s3(KEY, 'workspace_key_prefix = "envs"')],
  ["`endpoint`", s3(KEY, 'endpoints = { s3 = "https://a.test" }'), s3(KEY, 'endpoints = { s3 = "https://b.test" }')],
  ["`prefix`", backend("gcs", 'prefix = "a"'), backend("gcs", 'prefix = "b"')],
  ["`container_name`", backend("azurerm", 'container_name = "a"'), backend("azurerm", 'container_name = "b"')],
  ["`secret_suffix`", backend("kubernetes", 'secret_suffix = "a"'), backend("kubernetes", 'secret_suffix = "b"')],
  ["`path`", "", backend("local", 'path = "other.tfstate"')],
  ["`workspaces.name`", workspace("cloud", "a"), workspace("cloud", "b")],
  ["from `s3` to `gcs`", s3(KEY), backend("gcs", 'bucket = "states"')],
  ["from `local` to `s3`", "", s3(KEY)],
  ["from `s3` to `local`", s3(KEY), ""],
])("another state is a gap: %s (%#)", async (words, before, after) => {
  const { verdict, findings } = await run(root(before), root(after));
  expect(verdict).toBe("inconclusive");
  expect(findings).toMatchObject([
    { message: expect.stringContaining(words), remedy: expect.stringContaining("-migrate-state") },
  ]);
});

test.each([
  ["locking", s3(KEY, 'dynamodb_table = "locks"'), s3(KEY, "use_lockfile = true", "encrypt = true")],
  ["credentials", s3(KEY, 'profile = "a"'), s3('assume_role = { role_arn = "b" }', KEY)],
  ["an endpoint's spelling", s3(KEY, 'endpoint = "https://a.test"'), s3(KEY, 'endpoints = { s3 = "https://a.test/" }')],
  ["a default that is written out", "", backend("local", 'path = "./terraform.tfstate"')],
  ["`remote` to `cloud`", workspace('backend "remote"', "a"), workspace("cloud", "a")],
  ...["postgres://u:PASS@db/states?sslmode=PASS", "host=db password=PASS"].map((text) => [
    "a password",
    ...["a", "b"].map((each) => backend("pg", `conn_str = "${text.replaceAll("PASS", each)}"`)),
  ]),
])("the same state passes: %s", async (_, before, after) => {
  expect((await run(root(before), root(after))).verdict).toBe("passed");
});

test("no address is printed", async () => {
  const at = (host) => root(backend("pg", `conn_str = "postgres://u:hunter2@${host}/states"`));
  const report = await run(at("a"), at("b"));
  expect(report.verdict).toBe("inconclusive");
  expect(JSON.stringify(report)).not.toContain("hunter2");
});

test("JSON syntax, overrides and OpenTofu's variables count", async () => {
  const json = (key) => JSON.stringify({ terraform: { backend: { s3: { bucket: "states", key } } } });
  const verdictOf = async (edits) => (await run(root(s3(KEY)), edits)).verdict;
  expect(await verdictOf({ "infra/backend.tf": null, "infra/backend.tf.json": json("prod") })).toBe("passed");
  expect(await verdictOf({ "infra/a_override.tf.json": json("live") })).toBe("inconclusive");
  const local = (key) => root(s3("key = local.key"), `${CLAIM}locals { key = "${key}" }\n`);
  expect([await verdictOf(local("prod")), await verdictOf(local("live"))]).toEqual(["passed", "inconclusive"]);
});

describe.each(["infra/prod.s3.tfbackend", "infra/backends/prod.hcl", "infra/env/backend-prod.tfvars"])("%s", (file) => {
  const base = { ...root(s3()), [file]: `${KEY}\n` };

  test("is a gap if it leads to another state", async () => {
    expect((await run(base, { [file]: 'key = "live"\n' })).findings).toMatchObject([{ rule: "undecidable", file }]);
  });

  test("may gain credentials, a sibling, or what the block held", async () => {
    expect((await run(base, { [file]: `${KEY}\nprofile = "a"\n` })).templates).toEqual([]);
    expect((await run(base, { [file.replace("prod", "dev")]: 'key = "dev"\n' })).templates).toEqual([]);
    expect((await run(root(s3(KEY)), base)).verdict).toBe("passed");
  });
});

test.each([
  ["a Coder template, whose state Coder keeps", CODER + CLAIM, CODER + CLAIM],
  ["a root of other providers", 'resource "aws_s3_bucket" "a" {}\n', 'resource "aws_s3_bucket" "a" {}\n'],
  ["a root that had no object yet", "locals {}\n", CLAIM],
])("the backend does not matter in %s", async (_, before, after) => {
  const { findings } = await run(root(s3(KEY), before), root(s3('key = "live"'), after));
  expect(findings.filter(({ rule }) => rule === "undecidable")).toEqual([]);
});
