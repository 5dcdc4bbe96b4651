import { createHash } from "node:crypto";
import { afterEach, describe, expect, it } from "vitest";
import { LIMITS } from "../../src/core/limits.ts";
import { cli } from "../support/cli.ts";
import { temporaryRepository } from "../support/repository.ts";

const claim = (size = "2Gi") => `apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: ${size} } } }
`;
const map = (value) => `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\ndata: { a: ${value} }\n`;
const root = (value) =>
  `resource "kubernetes_config_map_v1" "a" {\n  metadata { name = "a" }\n  data = { a = ${value} }\n}\n`;
const idOf = (content) => createHash("sha256").update(content).digest("hex");
const pointer = (content) => `version https://git-lfs.github.com/spec/v1\noid sha256:${idOf(content)}\nsize 9\n`;

async function outcome(directory, line = "--base HEAD~1") {
  const { out } = await cli(directory, `check ${line} --format json`);
  const { templates } = JSON.parse(out);
  return { verdicts: templates.map(({ verdict }) => verdict).join(), text: out };
}

function changed(base, edits) {
  const repository = temporaryRepository(base);
  repository.commit({ ...base, ...edits });
  return repository;
}

describe.each([
  ["an LFS pointer", pointer, "Git LFS pointer"],
  ["an oversized file", (content) => content.padEnd(5_000), "larger than the limit"],
])("%s", (_, unreadable, words) => {
  const usual = LIMITS.fileBytes;
  afterEach(() => Object.assign(LIMITS, { fileBytes: usual }));
  const check = (base, edits) => {
    Object.assign(LIMITS, { fileBytes: 4_096 });
    return outcome(changed(base, edits).directory);
  };
  const [one, two] = [unreadable("1"), unreadable("2")];

  it.each([
    ["a manifest", { "a/x.yaml": one }, { "a/x.yaml": two }],
    ["a new manifest", { readme: "" }, { "a/x.yaml": two }],
    ["JSON beside manifests", { "a/x.json": one, "a/y.yaml": claim() }, { "a/x.json": two }],
    ["JSON in a folder for manifests", { "k8s/x.json": one }, { "k8s/x.json": two }],
    ["base's manifest", { "a/x.yaml": one }, { "a/x.yaml": claim() }],
    ["head's manifest", { "a/x.yaml": claim() }, { "a/x.yaml": one }],
    ["Terraform", { "a/x.tf": one }, { "a/x.tf": two }],
    ["base's Terraform", { "a/x.tf": one }, { "a/x.tf": root(1) }],
    ["base's Terraform, where head has no objects", { "a/x.tf": one }, { "a/x.tf": "" }],
    [
      "a file that Terraform reads inside `try`",
      { "a/main.tf": root('try(file("x.yaml"), "")'), "a/x.yaml": one },
      { "a/x.yaml": two },
    ],
  ])("in place of %s is named, and inconclusive", async (_, base, edits) => {
    const { verdicts, text } = await check(base, edits);
    expect(verdicts).toBe("inconclusive");
    expect(text).toContain(words);
    expect(text).toMatch(/\/x\.\w+` is/);
    expect(text).not.toContain("Base does not render");
  });

  it("is quiet for an image or other data", async () => {
    const files = (content) => ({ "a/icon.png": content, "fixtures/x.json": content });
    expect((await check({ "a/y.yaml": claim(), ...files(one) }, files(two))).verdicts).toBe("");
  });

  it("leaves an edit beside it to be judged as usual", async () => {
    const base = { "a/x.yaml": one, "a/y.yaml": claim(), "a/z.yaml": map("a") };
    expect((await check(base, { "a/z.yaml": map("b") })).verdicts).toBe("passed");
    expect((await check(base, { "a/y.yaml": claim("1Gi") })).verdicts).toBe("failed");
  });
});

it("reads an LFS file that the clone has downloaded", async () => {
  const { directory, write } = changed({ "a/x.yaml": pointer(claim()) }, { "a/x.yaml": pointer(claim("1Gi")) });
  for (const content of [claim(), claim("1Gi")])
    write({ [`.git/lfs/objects/${idOf(content).replace(/^(..)(..)/, "$1/$2/$1$2")}`]: content });
  expect((await outcome(directory)).verdicts).toBe("failed");
});

describe("a changed submodule", () => {
  function moved(path, files) {
    const { directory, git } = temporaryRepository({ "app/x.yaml": claim(), ...files });
    for (const digit of ["1", "2"]) {
      git("update-index", "--add", "--cacheinfo", `160000,${digit.repeat(40)},${path}`);
      git("commit", "--quiet", "--message", "Move the submodule");
    }
    return directory;
  }
  const flux = "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata:\n  name: a\nspec:\n";

  it.each([
    ["a Terraform module", "vendor/lib", { "t/main.tf": 'module "a" { source = "../vendor/lib/disk" }' }],
    ["a Kustomize base", "o/lib", { "o/kustomization.yaml": "resources: [lib]\n" }],
    ["a chart's dependency", "lib", { "c/Chart.yaml": "apiVersion: v2\ndependencies:\n- repository: file://../lib\n" }],
    ["part of a chart", "c/files/lib", { "c/Chart.yaml": "apiVersion: v2\n" }],
    ["a Flux path", "vendor/lib", { "f/a.yaml": `${flux}  path: ./vendor/lib/prod\n` }],
    ["a link's target", "vendor/lib", { "app/y.yaml": { link: "../vendor/lib/y.yaml" } }],
    ["among templates", "templates/devbox", {}],
    ["a repository of charts", "up", { ".gitmodules": '[submodule "up"]\n\tpath = up\n\turl = ../helm-charts.git\n' }],
  ])("that is %s is named, and inconclusive", async (_, path, files) => {
    const { verdicts, text } = await outcome(moved(path, files), "--base HEAD~1 --head HEAD");
    expect(verdicts).toBe("inconclusive");
    expect(text).toContain(`The submodule \`${path}\` changes from \`1111111\` to \`2222222\``);
  });

  it("is seen from the work tree too", async () => {
    expect((await outcome(moved("charts/a", {}))).verdicts).toBe("inconclusive");
    expect((await outcome(moved("charts/a", {}), "--base HEAD")).verdicts).toBe("");
  });

  it("of unrelated code is quiet", async () => {
    const files = { "ci.yml": "steps: [{ run: make -C lib }]", "y.yaml": map("lib"), "main.tf": root('"lib"') };
    expect((await outcome(moved("lib", files))).verdicts).toBe("");
  });
});
