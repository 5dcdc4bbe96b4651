import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { chooseVersion } from "../../src/tools/terraform/remote/constraints.ts";
import { parseModuleSource, showModuleSource } from "../../src/tools/terraform/remote/module-source.ts";
import { cli } from "../support/cli.ts";
import { behindLogin, gitServer, listen, serving, tarball } from "../support/remote.ts";
import { type Files, temporaryFolder, temporaryRepository } from "../support/repository.ts";

const PROVIDER = 'provider "kubernetes" {}\n';
const claim = (name: string, label = "data") => `variable "suffix" { default = "a" }
resource "kubernetes_persistent_volume_claim_v1" "${label}" {
  metadata { name = "${name}-\${var.suffix}" }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources { requests = { storage = "1Gi" } }
  }
}
`;
const call = (source: string, ...lines: string[]) =>
  `module "db" {\n  source = "${source}"\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
const settings = (value: object): Files => ({ ".github/template-guard.yml": JSON.stringify(value) });
const configMap = (value: string) =>
  `resource "kubernetes_config_map_v1" "c" {\n  metadata { name = "c" }\n  data = { a = "${value}" }\n}\n`;

/** Checks a change to `app/main.tf`. */
async function check(before: string, after: string, { both = {}, head = {}, env = {} } = {}) {
  const repository = temporaryRepository({ ...both, "app/main.tf": before });
  repository.write({ ...head, "app/main.tf": after });
  const { out, err } = await cli(repository.directory, "check --base HEAD --format json", {
    env: { PATH: process.env.PATH, ...env },
  });
  if (out === "") throw new Error(err);
  const { verdict, templates } = JSON.parse(out);
  const errors = templates.flatMap(({ findings }) => findings).filter(({ severity }) => severity === "error");
  return { verdict, templates, errors, rules: errors.map(({ rule }) => rule), text: out };
}

/** A git server with a tag for each set of files. Gives the source of its folder `db` at a tag. */
async function gitModules(versions: Record<string, Files>) {
  const { directory, git, commit } = temporaryRepository({});
  for (const [tag, files] of Object.entries(versions)) git("tag", tag, commit(files));
  const server = await listen(gitServer(directory));
  return { ...server, at: (tag: string) => `git::${server.url}/repo.git//db?ref=${tag}` };
}

/** A registry with the module `team/db/kubernetes`, whose versions are archives with one folder at the top. */
async function registry(versions: Record<string, string>, authorization?: string) {
  const listed = { modules: [{ versions: Object.keys(versions).map((version) => ({ version })) }] };
  const files = serving({
    "/.well-known/terraform.json": '{"modules.v1": "/api/"}',
    "/api/team/db/kubernetes/versions": JSON.stringify(listed),
    ...Object.fromEntries(
      Object.entries(versions).map(([version, text]) => [`/${version}`, tarball({ "top/main.tf": text })]),
    ),
  });
  const handle = (request, response) => {
    const version = /([^/]+)\/download$/.exec(request.url)?.[1];
    return version
      ? response.writeHead(204, { "x-terraform-get": `/${version}//*?archive=tar.gz` }).end()
      : files(request, response);
  };
  const server = await listen(authorization ? behindLogin(authorization, handle) : handle);
  return { ...server, at: (version: string) => call(`${server.host}/team/db/kubernetes`, `version = "${version}"`) };
}

const RENAMED = { v1: { "db/main.tf": claim("old") }, v2: { "db/main.tf": claim("new") } };

describe("a module from git", () => {
  it("fails at the line of its ref if the new version loses a disk, even if the root names no provider", async () => {
    const { at } = await gitModules(RENAMED);
    const { errors, text } = await check(call(at("v1")), call(at("v2")));
    expect(errors).toMatchObject([{ rule: "data-loss", file: "app/main.tf", line: 2 }]);
    expect(text).not.toContain(".terraform/");
  });

  it("passes, and names both versions, if it moves its claim properly and reads its own files", async () => {
    const moved =
      "moved {\n  from = kubernetes_persistent_volume_claim_v1.data\n  to = kubernetes_persistent_volume_claim_v1.home\n}\n";
    const { at } = await gitModules({
      ...RENAMED,
      v3: { "db/main.tf": claim('${file("${path.module}/../name")}', "home") + moved, name: "old" },
    });
    const { verdict, text } = await check(PROVIDER + call(at("v1")), PROVIDER + call(at("v3")));
    expect([verdict, text]).toEqual(["passed", expect.stringContaining("`module.db` `v1` → `v3`")]);
  });

  it("is looked into when only a value that feeds it changes, or when its call goes", async () => {
    const { at } = await gitModules(RENAMED);
    const root = (value: string) =>
      `locals { suffix = "${value}" }\n${PROVIDER}${call(at("v1"), "suffix = local.suffix")}`;
    expect((await check(root("a"), root("b"))).errors).toMatchObject([
      { rule: "data-loss", file: "app/main.tf", line: 1 },
    ]);
    expect((await check(root("a"), PROVIDER)).rules).toEqual(["data-loss"]);
  });

  it("is inconclusive, and names both versions, if either cannot be fetched", async () => {
    const { at } = await gitModules(RENAMED);
    for (const [from, to] of [
      ["v1", "v9"],
      ["v9", "v1"],
    ]) {
      const { verdict, text } = await check(PROVIDER + call(at(from)), PROVIDER + call(at(to)));
      expect([verdict, text]).toEqual([
        "inconclusive",
        expect.stringMatching(`from \`${from}\` to \`${to}\`.*no branch or tag \`v9\``),
      ]);
    }
  });

  it("is not fetched from a source that only head names, at any depth", async () => {
    const other = await gitModules(RENAMED);
    const { at } = await gitModules({ v1: { "db/main.tf": "" }, v2: { "db/main.tf": call(other.at("v1")) } });
    for (const source of [other.at("v1"), at("v2")]) {
      const { verdict, text } = await check(PROVIDER + call(at("v1")), PROVIDER + call(source));
      expect([verdict, text, other.asked]).toEqual(["inconclusive", expect.stringContaining("remote-sources"), []]);
    }
  });

  it("has its own remote modules fetched if base's version names their source", async () => {
    const inner = await gitModules(RENAMED);
    const { at } = await gitModules({
      v1: { "db/main.tf": call(inner.at("v1")) },
      v2: { "db/main.tf": call(inner.at("v2")) },
    });
    expect((await check(PROVIDER + call(at("v1")), PROVIDER + call(at("v2")))).errors).toMatchObject([
      { rule: "data-loss", file: "app/main.tf", line: 3, object: expect.stringContaining("module.db.module.db.") },
    ]);
  });

  it("fails if the new version needs a value that the call lacks", async () => {
    const { at } = await gitModules({ ...RENAMED, v3: { "db/main.tf": `${claim("old")}variable "size" {}\n` } });
    expect((await check(PROVIDER + call(at("v1")), PROVIDER + call(at("v3")))).rules).toEqual(["render-error"]);
  });

  it("is inconclusive in a root that names no provider, if the version that can be fetched holds objects", async () => {
    const { at } = await gitModules(RENAMED);
    expect((await check(call(at("v1")), call(at("v9")))).verdict).toBe("inconclusive");
  });

  it("is passed over in silence if it holds no objects and the root names no Kubernetes provider", async () => {
    const { at } = await gitModules({ v1: { "db/main.tf": 'resource "aws_vpc" "a" {}' } });
    expect((await check(call(at("v1")), call(at("v9")))).templates).toEqual([]);
  });
});

describe("an unchanged call leaves an unrelated edit passing", () => {
  const unrelated = async (module: string) => {
    const { verdict, text } = await check(configMap("a") + module, configMap("b") + module);
    expect([verdict, text]).toEqual(["passed", expect.stringContaining("`module.db` is not checked")]);
    return text;
  };

  it("if its host does not answer, which is not waited for long", async () => {
    const { url } = await listen(() => undefined);
    expect(await unrelated(call(`git::${url}/repo.git?ref=v1`))).toContain("did not answer within 2 seconds");
  });

  it("if the module cannot be rendered", async () => {
    const { at } = await gitModules({ v1: { "db/main.tf": "future {}" } });
    expect(await unrelated(call(at("v1")))).toContain("even in base");
  });

  it("if the module calls itself", async () => {
    const { url } = await listen((_, response) =>
      response.end(zipSync({ "main.tf": Buffer.from(call(`${url}/db.zip`)) })),
    );
    const module = call(`${url}/db.zip`);
    const { verdict, text } = await check(configMap("a") + module, configMap("b") + module);
    expect([verdict, text]).toEqual(["passed", expect.stringContaining("it calls itself")]);
  });
});

describe("a module from a registry", () => {
  const VERSIONS = { "1.0.0": claim("old"), "1.1.0": claim("old"), "2.0.0": claim("new") };

  it("is resolved by its constraint, and each file is asked for once", async () => {
    const { at, asked } = await registry(VERSIONS);
    expect((await check(at("1.0.0"), at("~> 1.0"))).verdict).toBe("passed");
    expect(asked).toEqual([...new Set(asked)]);
    expect((await check(at("~> 1.0"), at(">= 1.0"))).errors).toMatchObject([{ rule: "data-loss", line: 3 }]);
  });

  it("is opened by a token, which no report shows", async () => {
    const { at, host } = await registry(VERSIONS, "Bearer hunter2");
    expect((await check(at("1.0.0"), at("2.0.0"))).verdict).toBe("inconclusive");
    const { rules, text } = await check(at("1.0.0"), at("2.0.0"), {
      env: { TEMPLATE_GUARD_REMOTE_CREDENTIALS: `${host}=hunter2` },
    });
    expect([rules, text.includes("hunter2")]).toEqual([["data-loss"], false]);
  });

  it("is not opened in a workflow for a fork", async () => {
    const { at, host, logins } = await registry(VERSIONS, "Bearer hunter2");
    const event = JSON.stringify({ pull_request: { head: { repo: { full_name: "someone/templates" } } } });
    const env = {
      TEMPLATE_GUARD_REMOTE_CREDENTIALS: `${host}=hunter2`,
      GITHUB_EVENT_NAME: "pull_request_target",
      GITHUB_EVENT_PATH: `${temporaryFolder({ event })}/event`,
      GITHUB_REPOSITORY: "acme/templates",
    };
    expect([(await check(at("1.0.0"), at("2.0.0"), { env })).verdict, logins]).toEqual(["inconclusive", []]);
  });

  it("comes from the mirror that the settings name", async () => {
    const [{ host }, own] = [await registry(VERSIONS), await registry({})];
    const both = settings({ modules: [{ source: `${own.host}/team`, mirror: `${host}/team` }] });
    expect([(await check(own.at("1.0.0"), own.at("2.0.0"), { both })).rules, own.asked]).toEqual([["data-loss"], []]);
  });

  it("is not fetched if the settings say that it holds no objects", async () => {
    const { at, host, asked } = await registry(VERSIONS);
    const both = settings({ modules: [{ source: host, objects: false }] });
    expect([
      (await check(configMap("a") + at("1.0.0"), configMap("a") + at("2.0.0"), { both })).verdict,
      asked,
    ]).toEqual(["passed", []]);
  });

  it("is read from a folder, which must not stand for two versions", async () => {
    const { at, host, asked } = await registry({});
    const mapping = (folder: string) => settings({ modules: [{ source: `${host}/team/db/kubernetes`, folder }] });
    const vendored = { "vendor/1.0.0/main.tf": claim("old"), "vendor/2.0.0/main.tf": claim("new") };
    const bump = (folder: string, head = {}) =>
      check(at("1.0.0"), at("2.0.0"), { both: { ...vendored, ...mapping(folder) }, head });
    expect((await bump("vendor/{version}")).rules).toEqual(["data-loss"]);
    expect((await bump("vendor/1.0.0")).verdict).toBe("inconclusive");
    expect((await bump("vendor/1.0.0", { "vendor/1.0.0/main.tf": claim("new") })).errors).toContainEqual(
      expect.objectContaining({ rule: "data-loss", object: expect.stringContaining("module.db.") }),
    );
    expect(asked).toEqual([]);
  });
});

it.each([
  ["team/db/kubernetes//modules/a", "registry", "team/db/kubernetes//modules/a 1.0"],
  ["github.com/team/repo/a/b?ref=v1", "git", "github.com/team/repo//a/b v1"],
  ["github.com/team/repo//a?depth=1&ref=x/y", "git", "github.com/team/repo//a x/y"],
  ["git@example.com:team/repo.git//a", "git", "git@example.com:team/repo.git//a"],
  ["git::ssh://git@example.com/repo.git?ref=v1", "git", "ssh://git@example.com/repo.git v1"],
  ["https://example.com/db?archive=zip&token=secret", "archive", "https://example.com/db"],
  ["oci://example.com/db?tag=v1", "oci", "oci://example.com/db v1"],
  ["s3::https://example.com/db.zip", "unsupported", "s3::https://example.com/db.zip"],
])("reads the source %s", (text, kind, shown) => {
  const source = parseModuleSource(text, "1.0");
  expect([source.kind, showModuleSource(source)]).toEqual([kind, shown]);
});

it.each([
  ["", "2.1.0"],
  ["1.2", "1.2.0"],
  ["~> 1.2", "1.10.0"],
  ["~> 1.2.0", "1.2.5"],
  [">= 1, < 2, != 1.10.0", "1.2.5"],
  ["3.0.0-rc.1", "3.0.0-rc.1"],
])("resolves the constraint %s", (constraint, version) => {
  expect(chooseVersion(["1.2.0", "1.2.5", "1.10.0", "2.1.0", "3.0.0-rc.1"], constraint)).toBe(version);
});
