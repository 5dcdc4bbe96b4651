import { expect, test } from "vitest";
import { symbol } from "../../src/core/symbolic.ts";
import { loadApi } from "../../src/kube/api.ts";
import { createMatcher } from "../../src/kube/custom/pattern.ts";
import { object, summarize } from "./objects.ts";
import { WIDGET_CRD, WIDGET_CREATES, WIDGET_UPDATES, widget } from "./widget.ts";

const api = await loadApi([WIDGET_CRD]);
const [A, B] = [symbol("var.a"), symbol("var.b")];

test.each(WIDGET_CREATES)("a new resource with { %s } gives %j", (spec, expected) => {
  expect(summarize(api.create(widget(spec)).violations)).toEqual(expected);
});

test.each([
  ...WIDGET_UPDATES,
  [`engine: ${A}`, `engine: ${A}`, []],
  [`engine: ${A}`, `engine: ${B}`, ["immutable spec.engine?"]],
  [`disks: ${A}`, `disks: ${B}`, ["immutable spec.disks?"]],
  [`owner: ${A}`, `owner: ${B}`, []],
])("an update from { %s } to { %s } gives %j", (before, after, expected) => {
  expect(summarize(api.apply(widget(before), widget(after), "client").violations)).toEqual(expected);
});

test("defaults are filled in at every depth, and the status is dropped", () => {
  const { stored } = api.create({ ...widget(""), status: { ready: true } });
  expect(stored).toEqual({ ...widget(""), spec: { tier: "free", backup: { days: 7 } } });
});

test("an unknown field gets a suggestion", () => {
  expect(api.create(widget("sise: 1")).violations[0].detail).toContain("Did you mean `size`?");
});

test("symbols satisfy every type, bound and required field", () => {
  const spec = `tier: ${A}, size: ${A}, code: x-${A}, owner: { ${A}: ${A} }, source: { git: ${A}, url: ${B} }, zones: ${A}`;
  expect(api.create(widget(spec)).violations).toEqual([]);
});

test("only the rules that apply and are not understood are listed", () => {
  expect(api.coverage(widget("engine: a"))).toEqual({ schema: "crd", unevaluatedRules: [] });
  expect(api.coverage(widget("even: 3")).unevaluatedRules).toEqual(["spec.even: self % 2 == 0"]);
});

test("a version that the CRD does not serve is refused", () => {
  const { violations } = api.create({ ...widget(""), apiVersion: "example.com/v2" });
  expect(summarize(violations)).toEqual(["schema apiVersion"]);
});

test("without a CRD only the metadata is checked", async () => {
  const bare = await loadApi([]);
  const manifest = object("Widget", "metadata: { name: web, labels: { a: b@c }, label: {} }, spec: { size: huge }");
  expect(bare.coverage(manifest).schema).toBe("none");
  expect(summarize(bare.create(manifest).violations)).toEqual(["schema metadata.label", "label metadata.labels.a"]);
});

test("the CRD gives the scope", async () => {
  const global = await loadApi([{ ...WIDGET_CRD, spec: { ...WIDGET_CRD.spec, scope: "Cluster" } }]);
  expect([api, global].map((each) => each.isClusterScoped(widget("")))).toEqual([false, true]);
});

test.each([
  ["^\\p{L}+$", "é", true],
  ["\\Aa\\z", "ab", false],
  ["^(?P<word>a)\\_$", "a_", true],
  ["^(?i)abc$", "ABC", true],
  ["^[[:alpha:]]+$", "a", undefined],
  ["(", "a", undefined],
])("the pattern %s answers %s with %s", (pattern, text, expected) => {
  expect(createMatcher()(pattern, text)).toBe(expected);
});

test("a pattern that backtracks without end is given up on, and uses up the time for the rest", () => {
  const matches = createMatcher();
  expect(matches("^(a+)+$", `${"a".repeat(60)}!`)).toBeUndefined();
  expect(matches("a", "a")).toBeUndefined();
});
