import { describe, expect, it } from "vitest";
import { LimitError } from "../../src/core/errors.ts";
import { showText } from "../../src/core/symbolic.ts";
import { objectsInFile } from "../../src/tools/manifests/read-objects.ts";
import { parseFile } from "../../src/yaml/parse.ts";
import { claim, deployment, placeOf } from "./harness.ts";
import { SPELLINGS } from "./spellings.ts";

const parse = (text) => parseFile({ path: "a.yaml", text });
const read = (text, settings) => objectsInFile({ path: "a.yaml", text }, settings);
const names = (text) => read(text).map(({ manifest }) => `${manifest.kind}/${manifest.metadata?.name}`);
const thrownBy = (work) => {
  try {
    work();
  } catch (error) {
    return error;
  }
};

it.each(SPELLINGS)("reads %j as kubectl does", (text, value) => expect(parse(`a: ${text}\n`).a).toEqual(value));

describe("bad YAML", () => {
  it("is reported with its line, in any document, and without its text", () => {
    const error = thrownBy(() => read(`${claim()}---\na: hunter2\n  b: [\n`));
    expect(placeOf(error.range)).toBe("a.yaml:10");
    expect(error.message).toMatch(/^This is not valid YAML/);
    expect(error.message).not.toContain("hunter2");
  });

  it.each(["a: &x 1\n---\nb: *x", "a: {{ b }}", "a: {<<: 1}", "a:\n\tb: 1"])("includes %j", (text) =>
    expect(() => read(text)).toThrow(/not valid YAML/),
  );

  const levels = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]\n`).join("");
  it.each([
    ["aliases that multiply", `a0: &a0 [x]\n${levels}`],
    ["an alias of itself", "a: &a [*a]"],
    ["deep nesting", `a: ${"[".repeat(100_000)}`],
    ["a long text used often", `a: &a ${"x".repeat(100_000)}\nb: [${"*a,".repeat(1000)}]`],
  ])("stops at %s", (_, text) => expect(thrownBy(() => parse(text))).toBeInstanceOf(LimitError));

  it("takes `__proto__` for an ordinary key", () => {
    const value = parse("__proto__: {a: 1}\nb: {<<: {__proto__: {c: 2}}}");
    expect(JSON.stringify(value)).toBe('{"__proto__":{"a":1},"b":{"__proto__":{"c":2}}}');
  });

  it("cannot forge a symbol", () => expect(parse('a: "\\uFDD0\\uFDD1x\\uFDD2"').a).toBe("\uFFFD\uFFFDx\uFFFD"));
});

describe("which documents are objects", () => {
  const json = (name) => JSON.stringify({ apiVersion: "v1", kind: "Namespace", metadata: { name } }, null, "\t");

  it.each([
    ["empty documents", `---\n# a\n---\n${claim()}--- # b\n...\n`, ["PersistentVolumeClaim/data"]],
    ["a stream of JSON", `${json("a")}\n${json("b")}\n`, ["Namespace/a", "Namespace/b"]],
    ["a typed list", "apiVersion: v1\nkind: PodList\nitems: [{metadata: {name: a}}]", ["Pod/a"]],
    ["one without metadata", "apiVersion: v1\nkind: Pod\nspec: {}", ["Pod/undefined"]],
    ["no workflow", "on: push\njobs: {}", []],
    ["no Skaffold file", "apiVersion: skaffold/v4\nkind: Config\nmetadata: {name: a}", []],
    ["no program's settings", "apiVersion: example.com/v1\nkind: Settings\nport: 1", []],
    ["no values file", "kind: Deployment\nmetadata: {labels: {}}", []],
  ])("%s", (_, text, expected) => expect(names(text)).toEqual(expected));

  it("refuses an object that lost its kind", () => {
    expect(() => read(claim().replace("kind:", "Kind:"))).toThrow("This object has no `kind`.");
  });
});

describe("placeholders", () => {
  const text = deployment({ name: "web-${ENV}", image: '"${A:=b} $${C} ${1}"', pod: "" }).replace(
    "spec:",
    "spec:\n  replicas: ${N}",
  );

  it("are symbols, and name their variable", () => {
    const [{ manifest, trace }] = read(text);
    expect(manifest.metadata.name).not.toBe("web-${ENV}");
    expect(showText(manifest.spec.template.spec.containers[0].image)).toBe("${A:=b} $${C} ${1}");
    expect([...trace(["spec"]).inputs]).toEqual(["var.N", "var.A"]);
  });

  it("take values from the settings", () => {
    const [{ manifest }] = read(text, { variables: new Map(Object.entries({ ENV: "prod", N: 3 })), namespace: "shop" });
    expect([manifest.metadata, manifest.spec.replicas]).toEqual([{ name: "web-prod", namespace: "shop" }, 3]);
  });
});

describe("tracing", () => {
  it("finds a field's line, through merges and in later documents", () => {
    const text = `${claim()}---\nx: &x\n  a: b\n${claim("b", { metadata: "  labels:\n    <<: *x\n" })}`;
    const { trace, location } = read(text)[1];
    const lineOf = (...path) => placeOf(trace(path).origin.range);
    expect([placeOf(location), lineOf("metadata", "labels", "a"), lineOf("spec", "absent")]).toEqual(
      [9, 10, 17].map((line) => `a.yaml:${line}`),
    );
  });

  it("never shows a Secret's data or an environment value", () => {
    const [secret, pod] = read(`apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData: {a: hunter2}\n---
apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec: {containers: [{env: [{name: A, value: hunter2}]}]}`);
    for (const { shown } of [secret.trace([]), secret.trace(["stringData", "a"]), pod.trace(["spec"])]) {
      expect([shown.includes("***"), shown.includes("hunter2")]).toEqual([true, false]);
    }
    expect(pod.trace(["metadata"])).toMatchObject({ sensitive: false, shown: "{name: a}" });
  });
});
