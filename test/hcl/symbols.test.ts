import { describe, expect, it } from "vitest";
import type { Origin } from "../../src/core/origin.ts";
import { textOf } from "../../src/core/source-range.ts";
import { compareText, symbol } from "../../src/core/symbolic.ts";
import { fingerprint, showValue } from "../../src/hcl/describe.ts";
import { fromJson, toJson } from "../../src/hcl/json.ts";
import { deepMarks } from "../../src/hcl/marks.ts";
import { string, unknown } from "../../src/hcl/value.ts";
import { run } from "./harness.ts";

const seeded = (name: string, sensitive = false) => ({ inputs: new Set([name]), sensitive, formula: name });
const names = {
  "workspace.name": string("sample", seeded("workspace.name")),
  "owner.name": string("Sample", seeded("owner.name")),
  "var.token": string("secret", seeded("var.token", true)),
  "var.x": unknown({ text: symbol("var.x"), type: "string" }),
  "var.flag": unknown({ text: symbol("var.flag"), type: "bool" }),
  "var.map": unknown({ text: symbol("var.map") }),
  "random.id": unknown({ text: symbol("random.id"), type: "string", notNull: true }),
  "local.x": "var.x",
  "local.labels": '{ app = "web", name = workspace.name, token = var.token }',
};
const value = (source: string, build?: string) => run(source, { names, build });

describe("showValue", () => {
  it.each([
    ['"coder-${lower(owner.name)}-${workspace.name}"', "coder-${lower(owner.name)}-${workspace.name}"],
    ['format("%s-%s", "a", workspace.name)', "a-${workspace.name}"],
    ['join("-", ["a", var.x, workspace.name])', "a-${var.x}-${workspace.name}"],
    ['lower("A-${var.x}")', "a-${lower(var.x)}"],
    ['split("a", workspace.name)[0]', '${split("***", workspace.name)[0]}'],
    ['workspace.name == "" ? "a" : "b"', "b"],
    ["local.labels.app", "web"],
    ["var.token", "${var.token}"],
    ["nonsensitive(var.token)", "${var.token}"],
    ['sensitive("a")', "${sensitive}"],
  ])("%s prints as %s", (source, shown) => {
    expect(showValue(value(source))).toBe(shown);
  });

  it.each([
    "local.labels",
    "jsonencode(local.labels)",
    "md5(join(var.x, values(local.labels)))",
    "merge(local.labels, var.map)",
    "var.flag ? var.token : workspace.name",
    '[for part in split(",", var.token) : part]',
    "sort([var.token, workspace.name])",
    "keys({ (var.token) = 1, (workspace.name) = 2 })",
    "[for k, v in { (workspace.name) = 2 } : k]",
    "{ (workspace.name) = 2 }",
    '[for k, v in jsondecode("{\\"${workspace.name}\\":1}") : k]',
    "transpose({ a = [var.token] })",
    'sensitive(["secret"])[0]',
    "var.map[var.token]",
  ])("%s prints neither a sample nor a secret", (source) => {
    expect(showValue(value(source))).not.toMatch(/sample|secret/i);
  });
});

describe("symbols", () => {
  it.each([
    ["md5(local.x)", "md5(var.x)"],
    ['"${var.x}"', "tostring(var.x)"],
    ['format("%s-x", var.x)', '"${var.x}-x"'],
    ['lower("A-${var.x}")', '"a-${lower(var.x)}"'],
    ['var.flag ? "a" : "a"', '"a"'],
    ["(var.flag ? { a = 1, b = 2 } : { a = 1, b = 3 }).b", "var.flag ? 2 : 3"],
    ["(var.flag ? { a = 1, b = 2 } : { a = 1 }).a", "1"],
    ["merge(var.map, { a = 1 }).a", "1"],
    ["merge(merge(var.map, { a = 1 }), { b = 2 })", "merge(var.map, { b = 2, a = 1 })"],
    ['try(random.id, "d")', "random.id"],
    ['coalesce("", "a-${var.x}", "d")', '"a-${var.x}"'],
    ['lookup({ a = var.x }, "a", "d")', "var.x"],
    ["false && var.flag", "false"],
    ["var.flag || true", "true"],
    ["random.id == null", "false"],
    ['"a-${var.x}" == "b"', "false"],
    ["var.x == local.x", "true"],
    ['contains(["a", var.x], "a")', "true"],
    ["length([var.x, var.map])", "2"],
    ["[for a in var.map : upper(a)]", "[for b in var.map : upper(b)]"],
    ['yamldecode("a: x-${var.x}\\nb: 1")', '{ a = "x-${var.x}", b = 1 }'],
    ["yamldecode(yamlencode({ a = var.x, b = 1 }))", "{ a = var.x, b = 1 }"],
    ["jsondecode(jsonencode({ a = var.x }))", "{ a = var.x }"],
    ["provider::a::b(local.x)", "provider::a::b(var.x)"],
    ["  uuid()", "uuid()"],
  ])("%s is the same as %s", (left, right) => {
    expect(fingerprint(value(left))).toBe(fingerprint(value(right)));
  });

  it.each([
    ["md5(var.x)", "sha1(var.x)"],
    ["var.flag ? 1 : 2", "var.flag ? 2 : 1"],
    ['try(var.map.a, "b")', 'try(var.map.a, "c")'],
    ['try("x-${var.map.a}", "b")', 'try("x-${var.map.a}", "c")'],
    ['coalesce(random.id, "b")', 'coalesce(random.id, "c")'],
    ["can(var.map.a)", "true"],
    ["merge(var.map, { a = 1 })", "merge({ a = 1 }, var.map)"],
    ["merge({ a = 1 }, var.map)", "merge({ a = 2 }, var.map)"],
    ["[for a in var.map : upper(a)]", "[for a in var.map : lower(a)]"],
    ["[for a in var.map : [for b in var.map : a]]", "[for a in var.map : [for b in var.map : b]]"],
    ["[for a in [1] : a if var.flag]", "[for a in [2] : a if var.flag]"],
    ["var.map[*].a", "var.map[*].b"],
    ['length(toset([var.x, "a"]))', "2"],
    ["{ (var.x) = 1 }", "{ (var.x) = 2 }"],
    ["[uuid(), uuid()][0]", "[uuid(), uuid()][1]"],
  ])("%s is not the same as %s", (left, right) => {
    expect(fingerprint(value(left))).not.toBe(fingerprint(value(right)));
  });

  it("shows a change to the known part of an encoded document", () => {
    const encoded = (size: number) => String(toJson(value(`jsonencode({ a = var.x, size = ${size} })`)));
    expect(compareText(encoded(1), encoded(2))).toBe("different");
  });

  it("gives an impure function a new value in each build", () => {
    expect(fingerprint(value("timestamp()", "first"))).not.toBe(fingerprint(value("timestamp()", "second")));
    expect([...value("timestamp()").marks.inputs]).toEqual(["build", "known after apply"]);
  });

  it("carries a partly known map through JSON", () => {
    const map = value('merge(var.map, { a = "x-${var.x}" })');
    expect(toJson(map)).toEqual({ a: `x-${symbol("var.x")}`, [symbol("var.map")]: symbol("var.map") });
    expect(fingerprint(fromJson(toJson(map)))).toBe(fingerprint(map));
  });
});

describe("marks", () => {
  it.each([
    ["merge(local.labels, { b = 1 }).app", []],
    ["{ for k, v in local.labels : k => v }.app", []],
    ['lookup(local.labels, "app", var.token)', []],
    ['concat(["a"], [var.token])[0]', []],
    ["tomap(local.labels).name", ["workspace.name"]],
    ['true ? "a" : var.token', []],
    ['workspace.name == "" ? "a" : "b"', ["workspace.name"]],
    ["jsonencode(local.labels)", ["workspace.name", "var.token"]],
    ['try(regex("^z", workspace.name), "d")', ["workspace.name"]],
    ['[for x in ["a"] : x if x == workspace.name]', ["workspace.name"]],
    ['lookup({}, workspace.name, "d")', ["workspace.name"]],
  ])("%s depends on %j", (source, inputs) => {
    const marks = deepMarks(value(source));
    expect([...marks.inputs]).toEqual(inputs);
    expect(marks.sensitive).toBe(inputs.includes("var.token"));
  });

  it("leads from an entry back to its own line, and not to its siblings'", () => {
    const places = (origin?: Origin): string[] =>
      origin ? [...(origin.range ? [textOf(origin.range)] : []), ...origin.from.flatMap(places)] : [];
    const found = places(value("merge(local.labels, { b = 1 }).app").marks.origin);
    expect(found).toContain('app = "web"');
    expect(found).not.toContain("name = workspace.name");
  });
});
