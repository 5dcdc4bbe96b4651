import { describe, expect, it } from "vitest";
import { LimitError } from "../../src/core/errors.ts";
import { LIMITS } from "../../src/core/limits.ts";
import { workOf } from "../../src/hcl/budget.ts";
import { evaluate } from "../../src/hcl/evaluate.ts";
import { attempt } from "../../src/hcl/failure.ts";
import { toJson } from "../../src/hcl/json.ts";
import { COSTLY, EXCESS, EXCESS_WORLD } from "./excess.ts";
import { parse, run, scopeOf } from "./harness.ts";

describe("limits", () => {
  it.each(Object.entries(EXCESS))("stop %s, even inside try", (name, source) => {
    // Only the budget stops the slow ones, and a smaller budget does so sooner.
    const scope = scopeOf(EXCESS_WORLD);
    if (/^many|loops|results|slow/.test(name)) scope.budget.steps /= 20;
    expect(() => evaluate(parse(`try(${source}, 0)`), scope)).toThrow(LimitError);
  });

  const large = new Map();

  it.each(Object.entries(COSTLY))("charge %s by size", (_, [x, use]) => {
    large.set(x, large.get(x) ?? run(x, EXCESS_WORLD));
    const scope = scopeOf({ names: { ...EXCESS_WORLD.names, x: large.get(x) } });
    attempt(() => evaluate(parse(use), scope));
    expect(LIMITS.evaluationSteps - scope.budget.steps).toBeGreaterThan(1_000);
  });

  it.each(["can(1e999999999)", "true ? 1 : 1e999999999", "false && 1e999999999 > 0"])(
    "are not hidden by %s",
    (source) => {
      expect(() => run(source)).toThrow(LimitError);
    },
  );

  it.each([
    [`can(regex("^(a+)+$", "${"a".repeat(5_000)}!"))`, false],
    ['length(replace(format("%200000s", "x"), "/x+/", "yy"))', 200_001],
    ["[for m in [{ for n in range(1000) : n => n }] : sum([for k in keys(m) : lookup(m, k, 0)])][0]", 499_500],
    ["[for l in [range(500)] : length([for n in l : n if contains(l, n)])][0]", 500],
    ['length([for x in [format("→%300000s", "")] : [for n in range(20) : "${n}: ${x}"]][0])', 20],
  ])("leave room for large but ordinary work (%#)", (source, expected) => {
    expect(toJson(run(source))).toBe(expected);
  });
});

describe("the steps that files bring", () => {
  const crd = (name) =>
    `name: ${name}\nproperties:\n${Array.from({ length: 800 }, (_, n) => `  field${n}:\n    description: Says what field ${n} does, and when it is used.\n    type: string\n`).join("")}`;
  const dashboard = (name) =>
    JSON.stringify({ name, panels: Array.from({ length: 500 }, (_, id) => ({ id, type: "graph", at: { x: 0 } })) });

  it.each([
    ["yamldecode", crd],
    ["jsondecode", dashboard],
  ])("are enough to %s them", (decode, make) => {
    const scope = scopeOf({ files: { a: make("a"), b: make("b") } });
    scope.budget.steps = 1_000;
    expect(toJson(evaluate(parse(`[for f in ["a", "b"] : ${decode}(file(f)).name]`), scope))).toEqual(["a", "b"]);
  });

  it("come once for each file, and have a ceiling", () => {
    const scope = scopeOf({ files: { a: "a".repeat(1_000), large: "a".repeat(6_000_000) } });
    evaluate(parse('[file("a"), file("a"), filemd5("a")]'), scope);
    expect(scope.budget.granted).toBe(1_000 * LIMITS.stepsPerByte);
    evaluate(parse('filemd5("large")'), scope);
    expect(scope.budget.granted).toBe(LIMITS.stepsForFiles);
  });

  it.each([
    ["more expressions", "[for n in range(10) : n]", "expressions"],
    ["one huge document", 'yamldecode(replace(format("%400000s", ""), " ", "1,"))', "One document"],
  ])("do not pay for %s", (_, source, message) => {
    const budget = { steps: LIMITS.stepsForFiles, expressions: LIMITS.evaluationSteps - 10 };
    expect(() => evaluate(parse(source), { ...scopeOf(), budget })).toThrow(message);
  });

  it("are charged alike when a document was decoded before, though it counts as less work", () => {
    const [first, second] = [1, 2].map(() => {
      const scope = scopeOf({ files: { a: crd("again") } });
      evaluate(parse('yamldecode(file("a"))'), scope);
      return scope.budget;
    });
    expect(second.steps).toBe(first.steps);
    expect(workOf(second)).toBeLessThan(workOf(first) / 2);
  });
});
