import { describe, expect, it } from "vitest";
import { LimitError } from "../../src/core/errors.ts";
import { LIMITS } from "../../src/core/limits.ts";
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
