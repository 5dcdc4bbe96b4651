import { describe, expect, it } from "vitest";
import { LimitError } from "../../src/core/errors.ts";
import { evaluate } from "../../src/hcl/evaluate.ts";
import { toJson } from "../../src/hcl/json.ts";
import { EXCESS, EXCESS_WORLD } from "./excess.ts";
import { parse, run, scopeOf } from "./harness.ts";

describe("limits", () => {
  it.each(Object.entries(EXCESS))("stop %s, even inside try", (name, source) => {
    // Only the budget stops the slow ones, and a smaller budget does so sooner.
    const scope = scopeOf(EXCESS_WORLD);
    if (/^many|loops|results|slow/.test(name)) scope.budget.steps /= 8;
    expect(() => evaluate(parse(`try(${source}, 0)`), scope)).toThrow(LimitError);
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
  ])("leave room for large but ordinary work (%#)", (source, expected) => {
    expect(toJson(run(source))).toBe(expected);
  });
});
