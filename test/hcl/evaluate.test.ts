import { describe, expect, it } from "vitest";
import { SourceError } from "../../src/core/errors.ts";
import { textOf } from "../../src/core/source-range.ts";
import { convert } from "../../src/hcl/convert.ts";
import { evaluate } from "../../src/hcl/evaluate.ts";
import { attempt } from "../../src/hcl/failure.ts";
import { loadFunctions } from "../../src/hcl/functions/table.ts";
import { toJson } from "../../src/hcl/json.ts";
import { parseType } from "../../src/hcl/types.ts";
import { NO_MARKS, string, type Value } from "../../src/hcl/value.ts";
import { parse, run, scopeOf } from "./harness.ts";

describe("known values", () => {
  it.each([
    ["tostring(0.1 + 0.2)", "0.3"],
    ["tostring(1 / 3)", `0.${"3".repeat(154)}5`],
    ["tostring(9007199254740993 + 1)", "9007199254740994"],
    ["-7 % 3", -1],
    ['true ? 1 : "a"', "1"],
    ["true ? 1 : [][0]", 1],
    ["false && [][0]", false],
    ['tolist(["a"]) == ["a"]', false],
    ['{ for x in ["b", "a", "b"] : x => 1... }', { a: [1], b: [1, 1] }],
    ["[{ a = [1, 2] }][*].a[1]", [2]],
    ["toset([10, 9, 9])", [9, 10]],
    ['"%{for k, v in { b = 1, a = 2 }}${k}${v} %{endfor}"', "a2 b1 "],
    ["{ __proto__ = 1 }", JSON.parse('{"__proto__":1}')],
    ['lookup({}, "constructor", "none")', "none"],
    ['format("%05.1f|%-3s|%x", 2.25, "a", 255)', "002.2|a  |ff"],
    ['replace("A_b", "/(?i)([a-z])_/", "$1-")', "A-b"],
    ['yamlencode({ a = ["x\\ny", 1] })', '"a":\n- |-\n  x\n  y\n- 1\n'],
    ['yamldecode("a: [yes, 1.10]")', { a: [true, 1.1] }],
    ['jsonencode(jsondecode("[12345678901234567890]"))', "[12345678901234567890]"],
    ['cidrsubnet("fd00::/56", 8, 255)', "fd00:0:0:ff::/64"],
    ['timeadd("2024-02-28T23:00:00Z", "2h")', "2024-02-29T01:00:00Z"],
    ['templatefile("t", { name = "x" })', "<X>"],
  ])("%s", (source, expected) => {
    expect(toJson(run(source, { files: { t: "<${upper(name)}>" } }))).toEqual(expected);
  });

  it("applies nested optional() defaults", () => {
    const type = parseType(parse("list(object({ a = optional(object({ b = optional(string, 1) }), {}) }))"), scopeOf());
    expect(toJson(convert(run("[{}, { a = { b = 2 } }]"), type))).toEqual([{ a: { b: "1" } }, { a: { b: "2" } }]);
  });

  it("reads one entry of a lazy object without computing the others", () => {
    class Lazy extends Map<string, Value> {
      override get = (key: string) => string(key);
      override has = () => true;
      override values = (): never => expect.fail("walked");
      override [Symbol.iterator] = (): never => expect.fail("walked");
    }
    const names = { r: { kind: "object", entries: new Lazy(), marks: NO_MARKS } } as const;
    const source =
      '[[r][0].a, (true ? r : null).b, lookup(r, "c", 0), try(r, 0).d, one([r][*].e), r != null, one([r]).f]';
    expect(toJson(run(source, { names }))).toEqual(["a", "b", "c", "d", "e", true, "f"]);
  });

  it("loads the YAML parser only when it may be needed", async () => {
    const decode = async (called: string) =>
      evaluate(parse('yamldecode("1")'), { ...scopeOf(), functions: await loadFunctions(new Set([called])) });
    await expect(decode("templatefile")).resolves.toMatchObject({ kind: "number" });
    await expect(decode("lower")).rejects.toThrow("not told");
  });
});

describe("errors", () => {
  it.each([
    ['[1, lowr("a")]', 'lowr("a")', "Did you mean `lower`?"],
    ["1 + { size = 1 }.sise", "{ size = 1 }.sise", "Did you mean `size`?"],
    ['"a-${null}"', "null", "Expected a string, but this is null."],
    ["[[1][3]]", "[1][3]", "no index `3` in a tuple of 1 item"],
    ["[upper([])]", "upper([])", "Argument 1 of `upper`"],
    ['"x" ? 1 : 2', '"x"', "Expected a bool"],
    ['templatefile("t", {})', "name", "no variable `name`"],
    ['"\\uFDD0"', '"\\uFDD0"', "noncharacters"],
    ['jsondecode("\\"\\\\uFDD0\\"")', 'jsondecode("\\"\\\\uFDD0\\"")', "noncharacters"],
  ])("%s points at %s", (source, place, message) => {
    const error = attempt(() => run(source, { files: { t: "${name}" } }));
    if (!(error instanceof SourceError) || !error.range) expect.fail("no located error");
    expect(textOf(error.range)).toBe(place);
    expect(error.message).toContain(message);
  });
});
