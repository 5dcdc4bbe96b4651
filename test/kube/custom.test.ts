import { expect, test } from "vitest";
import { symbol } from "../../src/core/symbolic.ts";
import { loadApi } from "../../src/kube/api.ts";
import { ruleCompiler } from "../../src/kube/custom/cel.ts";
import { loadPatterns } from "../../src/kube/custom/pattern.ts";
import { CHECKS, probe, probeCrd } from "./custom-checks.ts";
import { object, summarize } from "./objects.ts";
import { RATCHETS, WIDGET_CRD, WIDGET_CREATES, WIDGET_UPDATES, widget } from "./widget.ts";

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
  [`engine: a-${A}`, `engine: b-${A}`, ["immutable spec.engine"]],
  [`count: ${A}`, `count: ${A}, size: 1`, []],
  [`count: ${A}`, "count: 1", ["immutable spec.count?"]],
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

test.each([
  [undefined, "even: 2", 0],
  [undefined, "span: { note: a }", 1],
  ["span: { note: a }", "span: { note: b }", 1],
  ["span: { note: a }", "span: { note: a }, size: 1", 0],
  ["span: { note: a }", "span: { note: a, high: 1 }", 0],
])("from { %s } to { %s }, %i rules that need a missing function are listed", (before, after, count) => {
  const { unevaluatedRules } = api.coverage(widget(after), before && widget(before));
  expect(unevaluatedRules).toEqual(Array(count).fill(expect.stringMatching(/^spec\.span: .*dns1123Label/)));
});

test("a symbol silences only the rules that read it", () => {
  const faultsOf = (spec) => summarize(api.create(widget(spec)).violations);
  expect(faultsOf(`span: { low: 2, high: ${A} }`)).toEqual([]);
  expect(faultsOf(`span: { low: 2, high: 1, note: ${A} }`)).toEqual(["schema spec.span"]);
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

test.each(CHECKS)("the schema { %s } takes %s: %s", async (schema, value, isAccepted) => {
  const probing = await loadApi([probeCrd([schema])]);
  expect(probing.coverage(probe(0, value)).unevaluatedRules).toEqual([]);
  expect(probing.create(probe(0, value)).violations.length === 0).toBe(isAccepted);
});

test.each(RATCHETS)("under a stricter CRD, an update from { %s } to { %s } gives %j", (before, after, expected) => {
  expect(summarize(api.apply(widget(before), widget(after), "client").violations)).toEqual(expected);
});

test("a rule that loops for too long is not evaluated, and neither is the next that loops", async () => {
  const compile = ruleCompiler(await loadPatterns(), 20);
  const holds = (rule) => compile(rule).holds({}, Array(100).fill(1), undefined, false);
  expect(holds("self.all(a, self.all(b, self.all(c, self.all(d, self.all(e, e == 1)))))")).toBeUndefined();
  expect(holds("self.all(a, self.all(b, self.all(c, self.all(d, d == 1))))")).toBeUndefined();
  expect(holds("self.size() == 100")).toBe(true);
});
