import { describe, expect, it } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { SetupError } from "../../src/core/errors.ts";
import { allTemplates, findTemplates } from "../../src/tools/find-templates.ts";
import { memoryTree, pairOf } from "../support/repository.ts";

const POD = 'resource "kubernetes_pod" "a" {}\n';
const EDITED = `${POD}# edited\n`;
const DOCKER = 'resource "docker_container" "a" {}\n# not kubernetes_pod\n';
const calls = (source) => `module "m" {\n  source = "${source}"\n}\n`;
const reads = (call) => `${POD}locals {\n  a = ${call}\n}\n`;
const body = (word) => POD + Array.from({ length: 9 }, (_, index) => `# ${word} ${index}\n`).join("");

function describeCandidate({ path, basePath, removed }) {
  if (removed) return `-${path}`;
  if (basePath === undefined) return `+${path}`;
  return basePath === path ? path : `${basePath}>${path}`;
}

/** `edits` are laid over `base`; null removes a file. */
async function candidates(base, edits, { named = [], ...settings } = {}) {
  const head = Object.fromEntries(Object.entries({ ...base, ...edits }).filter(([, content]) => content !== null));
  return (await findTemplates(pairOf(base, head), { ...DEFAULT_SETTINGS, ...settings }, named)).map(describeCandidate);
}

describe("which directories are templates", () => {
  it.each([
    ["the root and any depth", { "a.tf": POD, "a/b/c/d/x.tofu": POD }, [".", "a/b/c/d"]],
    ["JSON syntax", { "t/a.tf.json": '{"module":{"m":{"source":"../m"}}}', "m/a.tf": POD }, ["t"]],
    ["no lookalikes", { "d/a.tf": DOCKER, "e/a.tftest.hcl": POD, "f/.a.tf": POD, ".terraform/m/a.tf": POD }, []],
    ["no called module", { "t/a.tf": calls("./m"), "t/m/a.tf": calls("../../far"), "far/a.tf": POD }, ["t"]],
    ["a call in a comment is none", { "t/a.tf": `/* ${calls("../m")} */`, "m/a.tf": POD }, ["m"]],
    ["an example caller aside", { "a.tf": POD, "examples/x/a.tf": calls("../..") }, [".", "examples/x"]],
    ["callers within examples", { "examples/t/a.tf": calls("../m"), "examples/m/a.tf": POD }, ["examples/t"]],
    ["an environment named test", { "envs/test/a.tf": calls("../../m"), "m/a.tf": POD }, ["envs/test"]],
    ["a circle of modules", { "a/a.tf": POD + calls("../b"), "b/a.tf": calls("../a") }, ["a", "b"]],
    ["a caller that does not parse", { "t/a.tf": `${calls("../m")}{{`, "m/a.tf": POD }, ["t"]],
    ["a module behind a link", { "t/a.tf": calls("./m"), "t/m": { link: "../m" }, "m/a.tf": POD }, ["t"]],
  ])("%s", async (_, files, expected) => {
    expect((await allTemplates(memoryTree(files), DEFAULT_SETTINGS)).map(({ path }) => path)).toEqual(expected);
  });
});

describe("which templates a change may touch", () => {
  const two = { "a/a.tf": POD, "b/a.tf": POD };
  const shared = { "a/a.tf": calls("../m"), "b/a.tf": calls("../m/"), "c/a.tf": POD, "m/a.tf": POD };

  it.each([
    ["an edit", two, { "a/a.tf": EDITED }, ["a"]],
    ["a README", two, { "a/README.md": "a" }, []],
    ["values", two, { "b/x.auto.tfvars": "a = 1" }, ["b"]],
    ["a syntax error", two, { "a/a.tf": "{{", "b/a.tf": EDITED }, ["a", "b"]],
    ["a new template that does not parse", {}, { "a/a.tf": `${POD}{{` }, ["+a"]],
    ["a new template in UTF-16", {}, { "a/a.tf": [...POD].join("\0") }, ["+a"]],
    ["a broken Docker template", { "a/a.tf": DOCKER }, { "a/a.tf": "{{" }, []],
    ["the first Kubernetes resource", { "a/a.tf": DOCKER }, { "a/a.tf": POD }, ["a"]],
    ["the last Kubernetes resource", two, { "a/a.tf": DOCKER }, ["a"]],
    ["a shared module", shared, { "m/a.tf": EDITED }, ["a", "b"]],
    ["a removed module", shared, { "m/a.tf": null }, ["a", "b"]],
    ["an extracted module", two, { "a/a.tf": calls("./m"), "a/m/a.tf": POD }, ["a"]],
    ["a new caller of a template", two, { "a/a.tf": EDITED, "z/a.tf": calls("../a") }, ["a", "+z"]],
    ["a linked file", { "a/a.tf": { link: "../x.txt" }, "x.txt": POD }, { "x.txt": EDITED }, ["a"]],
    [
      "a link that leads to another module",
      { "a/a.tf": calls("../l"), l: { link: "m" }, "m/a.tf": POD, "n/a.tf": POD },
      { l: { link: "n" } },
      ["a"],
    ],
  ])("%s", async (_, base, edits, expected) => expect(await candidates(base, edits)).toEqual(expected));

  it.each([
    ['file("${path.module}/../x.txt")', true],
    ['fileexists("../x.txt")', true],
    ['file("${path.module}/x.txt")', false],
    ['templatefile("${path.module}/plain.tpl", {})', false],
    ['templatefile("${path.module}/nested.tpl", {})', true],
    ['file("${path.module}/${var.name}")', true],
    ['fileset(path.module, "../*")', true],
  ])("%s may read the changed file: %s", async (call, expected) => {
    const base = { "a/a.tf": reads(call), "a/plain.tpl": "a", "a/nested.tpl": '${file("../x.txt")}' };
    expect(await candidates(base, { "x.txt": "new" })).toEqual(expected ? ["a"] : []);
  });

  it("knows that a module's relative path starts at its caller", async () => {
    const base = { "a/a.tf": calls("../m"), "m/a.tf": reads('file("x.txt")') };
    expect(await candidates(base, { "a/x.txt": "new" })).toEqual(["a"]);
  });

  it("obeys include and exclude", async () => {
    expect(await candidates(two, { "a/a.tf": EDITED, "b/a.tf": EDITED }, { exclude: ["a"] })).toEqual(["b"]);
  });

  it("takes just the named directories, even an excluded module", async () => {
    expect(await candidates(shared, { "c/a.tf": EDITED }, { named: ["m", "m"], exclude: ["m"] })).toEqual(["m"]);
  });

  it("refuses a named directory without template files", async () => {
    await expect(candidates(two, {}, { named: ["c"] })).rejects.toThrow(SetupError);
  });
});

describe("moves", () => {
  const base = { "t/a/a.tf": body("one") };

  it.each([
    ["unchanged", { "u/b/a.tf": body("one") }, ["t/a>u/b"]],
    [
      "edited, split and saved with CRLF",
      { "b/x.tf": body("one").replaceAll("\n", "\r\n"), "b/y.tf": "# y" },
      ["t/a>b"],
    ],
    ["unrelated", { "u/b/a.tf": body("two") }, ["-t/a", "+u/b"]],
    ["the kept name wins", { "u/a/a.tf": `${body("one")}# more`, "u/b/a.tf": body("one") }, ["t/a>u/a", "+u/b"]],
    ["the closer text wins", { "b/a.tf": `${body("one")}# more`, "c/a.tf": body("one") }, ["+b", "t/a>c"]],
  ])("%s", async (_, edits, expected) => {
    expect(await candidates(base, { "t/a/a.tf": null, ...edits })).toEqual(expected);
  });

  it("does not take a copy for a move", async () => {
    expect(await candidates(base, { "b/a.tf": body("one") })).toEqual(["+b"]);
  });

  it.each([{ named: ["t/a"] }, { named: ["b"] }, { exclude: ["b"] }])("follows a move with %j", async (options) => {
    expect(await candidates(base, { "t/a/a.tf": null, "b/a.tf": body("one") }, options)).toEqual(["t/a>b"]);
  });
});
