import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { showPath } from "../../src/core/json.ts";
import { symbol } from "../../src/core/symbolic.ts";
import { differences } from "../../src/kube/compare.ts";
import { annotationKeyProblem, labelKeyProblem, labelValueProblem } from "../../src/kube/labels.ts";
import { nameProblem } from "../../src/kube/names.ts";
import { canonicalQuantity, compareQuantities } from "../../src/kube/quantity.ts";
import { matchesSelector } from "../../src/kube/selectors.ts";

const [A, B] = [symbol("var.a"), symbol("var.b")];

describe("quantities", () => {
  test.each([
    [0.5, "500m"],
    ["1000m", "1"],
    ["1.5Gi", "1536Mi"],
    ["1024Mi", "1Gi"],
    ["1000M", "1G"],
    ["1e3", "1e3"],
    ["0Gi", "0"],
    ["1GB", undefined],
    ["1K", undefined],
    ["", undefined],
  ])("%s is stored as %s", (given, stored) => {
    expect(canonicalQuantity(given)).toBe(stored);
  });

  test("the stored spelling has the same value", () => {
    const spellings = fc.tuple(fc.nat(), fc.nat(999), fc.constantFrom("", "m", "k", "G", "Ki", "Gi", "e2"));
    const keepsValue = fc.property(spellings, ([whole, fraction, suffix]) => {
      const text = `${whole}.${fraction}${suffix}`;
      return compareQuantities(text, canonicalQuantity(text)) === 0;
    });
    fc.assert(keepsValue, { seed: 1 });
  });
});

describe("labels and names", () => {
  test.each([
    [labelValueProblem, ["", "A_b.c-1", "a".repeat(63), A, `x-${A}`], ["a@b", "-a", "a".repeat(64), `${A}@b`, "é"]],
    [labelKeyProblem, ["a", "example.com/A", `${A}/a`], ["", "a/b/c", "Example.com/a", "/a", "a/"]],
    [annotationKeyProblem, ["Example.com/a"], ["a b"]],
  ])("%o", (problemOf, legal, illegal) => {
    expect(legal.filter(problemOf)).toEqual([]);
    expect(illegal.filter(problemOf)).toEqual(illegal);
  });

  test.each([
    ["Deployment", "a.b", "a..b"],
    ["Service", "a1", "1a"],
    ["Namespace", "a-b", "a.b"],
    ["CronJob", "a".repeat(52), "a".repeat(53)],
    ["Role", "A:b", "a/b"],
    ["Pod", `${A}-a`, `${A}_a`],
  ])("a %s can be called %s and not %s", (kind, legal, illegal) => {
    expect(nameProblem(kind, legal)).toBeUndefined();
    expect(nameProblem(kind, illegal)).toBeDefined();
  });
});

describe("selectors", () => {
  const where = (operator, values) => ({ matchExpressions: [{ key: "a", operator, values }] });
  test.each([
    [{}, {}, true],
    [null, {}, false],
    [{ matchLabels: { a: "1" } }, { a: "1", b: "2" }, true],
    [{ matchLabels: { a: "1" } }, { a: "2" }, false],
    [{ matchLabels: { a: A } }, { a: A }, true],
    [{ matchLabels: { a: A } }, { a: B }, undefined],
    [{ matchLabels: { a: "1" } }, { [A]: A }, undefined],
    [{ matchLabels: { constructor: "" } }, {}, false],
    [where("In", ["1", "2"]), { a: "2" }, true],
    [where("NotIn", ["1"]), {}, true],
    [where("Exists"), { a: A }, true],
    [where("DoesNotExist"), { a: "" }, false],
  ])("%j on %j gives %s", (selector, labels, expected) => {
    expect(matchesSelector(selector, labels)).toBe(expected);
  });
});

test.each([
  [{ a: null, b: [] }, {}, []],
  [{ limits: { memory: "1Gi" } }, { limits: { memory: 2 ** 30 } }, []],
  [{ value: "1Gi" }, { value: "1024Mi" }, ["value"]],
  [{}, { securityContext: {} }, ["securityContext"]],
  [{ a: [1] }, { a: [1, 2] }, ["a[1]"]],
  [{ a: A }, { a: B }, ["a?"]],
  [{ a: `x-${A}` }, { a: `y-${A}` }, ["a"]],
  [{}, { a: A }, ["a?"]],
  [{ labels: {} }, { labels: { a: A } }, ["labels.a"]],
])("%j and %j differ at %j", (before, after, expected) => {
  expect(differences(before, after).map(({ path, certain }) => showPath(path) + (certain ? "" : "?"))).toEqual(
    expected,
  );
});
