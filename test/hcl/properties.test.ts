import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SourceError } from "../../src/core/errors.ts";
import { compareText, symbol } from "../../src/core/symbolic.ts";
import { fingerprint, showValue } from "../../src/hcl/describe.ts";
import { attempt } from "../../src/hcl/failure.ts";
import { toJson } from "../../src/hcl/json.ts";
import { deepMarks } from "../../src/hcl/marks.ts";
import { isWhollyKnown, string, unknown, type Value } from "../../src/hcl/value.ts";
import { functions, run } from "./harness.ts";
import { randomExpressions } from "./random.ts";

const seed = Number(process.env.HCL_SEED ?? 1);
const runs = Number(process.env.HCL_RUNS ?? 150);

/** Random expressions, each with one of its string literals replaced by the name `hole`. */
const HOLED = randomExpressions(seed, runs).flatMap((whole) => {
  const literals = whole.includes("${") ? [] : [...whole.matchAll(/"(?:[^"\\]|\\.)*"/g)];
  return literals.slice(0, 3).map(({ 0: literal, index }) => ({
    source: `${whole.slice(0, index)}(hole)${whole.slice(index + literal.length)}`,
    literal: String(JSON.parse(literal)),
  }));
});

function withHole(source: string, hole: Value): Value | undefined {
  const value = attempt(() => run(source, { names: { hole } }));
  return value instanceof SourceError ? undefined : value;
}

/** An unknown branch of no known type cannot convert the branch that is taken, so there only the leaves must agree. */
function gist(value: Value, source: string): string {
  const exact = fingerprint(value);
  return source.includes(" ? ") ? [...new Set(exact.split(/[",[\]{}]/))].sort().join() : exact;
}

describe("properties of the evaluator", () => {
  it("never claims about an unknown string what its real value contradicts", () => {
    let decided = 0;
    const wrong = HOLED.filter(({ source, literal }) => {
      const real = withHole(source, string(literal));
      const claimed = withHole(source, unknown({ text: symbol("hole"), type: "string" }));
      if (!real) return false;
      if (!claimed) return true;
      if (isWhollyKnown(claimed) && ++decided) return gist(claimed, source) !== gist(real, source);
      // An encoded document only approximates how its unknown parts are written.
      if (claimed.kind !== "unknown" || real.kind !== "string" || source.includes("encode(")) return false;
      return compareText(claimed.term.text, real.value) === "different";
    });
    expect(wrong).toEqual([]);
    expect(decided).toBeGreaterThan(50);
  });

  it("lists an input whenever the result depends on it, and never prints it", () => {
    const marks = { inputs: new Set(["hole"]), sensitive: true, formula: "hole" };
    const wrong = HOLED.filter(({ source, literal }) => {
      const [first, second] = [literal, "zqzq"].map((text) => withHole(source, string(text, marks)));
      if (!first || !second) return false;
      const isListed = [first, second].some((each) => deepMarks(each).inputs.has("hole"));
      return /zqzq/i.test(showValue(second)) || (fingerprint(first) !== fingerprint(second) && !isListed);
    });
    expect(wrong).toEqual([]);
  });

  it("answers any call with a value or a located error", () => {
    const names = { u: unknown({ text: symbol("u") }), s: unknown({ text: symbol("s"), type: "string" }) };
    const argument = fc.constantFrom(
      ...'null;tostring(null);tolist(null);true;0;-1;2;0.5;1e40;1/0;"";"a";"%s";"/(/";"😀";"10.0.0.0/8";u;s;"a${s}"'.split(
        ";",
      ),
      ..."[];[null];[u];[1, s];[[1], []];toset([s, 1]);{};{ a = null };{ a = [u] };merge(u, { a = 1 });u...;[1]...".split(
        ";",
      ),
    );
    const call = fc.tuple(fc.constantFrom(...functions.keys()), fc.array(argument, { maxLength: 3 }));
    fc.assert(
      fc.property(call, ([name, args]) => {
        try {
          const value = run(`${name}(${args.join(", ")})`, { names });
          expect([showValue(value), fingerprint(value), toJson(value)]).not.toContain(undefined);
        } catch (error) {
          if (!(error instanceof SourceError) || !error.range) throw error;
        }
      }),
      { seed, numRuns: runs * 50 },
    );
  });
});
