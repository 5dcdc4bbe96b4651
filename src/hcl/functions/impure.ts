import { textOf } from "../../core/source-range.ts";
import { spend } from "../budget.ts";
import { callFormula } from "../describe.ts";
import { withMarks } from "../marks.ts";
import { derived } from "../terms.ts";
import type { Type } from "../types.ts";
import { string } from "../value.ts";
import type { Definition, Definitions } from "./define.ts";
import { PENDING } from "./pending.ts";

/** A new value in each build, and at each place that calls it. */
function impure(parameters: readonly Type[], optional = 0): Definition {
  return {
    parameters,
    optional,
    reads: "raw",
    run(args, { name, range, scope }) {
      spend(scope, range.start >> 8);
      // Counting the same calls before it names the place in a way that survives other edits to the file.
      const earlier = range.file.text.slice(0, range.start).split(textOf(range)).length;
      const site = string(`${scope.build}:${range.file.path.split("/").at(-1)}:${earlier}`);
      const result = derived(name, [site, ...args], callFormula(name, args), { type: "string", notNull: true });
      // The usual update holds it fixed, so that every change is down to the edit.
      const inputs = new Set(scope.build === "" ? ["build"] : ["build", PENDING]);
      return withMarks(result, { inputs, sensitive: false });
    },
  };
}

export const IMPURE_FUNCTIONS: Definitions = {
  uuid: impure([]),
  timestamp: impure([]),
  plantimestamp: impure([]),
  bcrypt: impure(["string", "number"], 1),
};
