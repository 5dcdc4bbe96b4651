import { checkCount } from "../budget.ts";
import { convert } from "../convert.ts";
import { fingerprint } from "../describe.ts";
import { fail } from "../failure.ts";
import { setItems } from "../sets.ts";
import { itemsOf } from "../traverse.ts";
import type { Type } from "../types.ts";
import { commonType } from "../unify.ts";
import { isWhollyKnown, list, NO_MARKS, tuple, type Value } from "../value.ts";
import { ANY_LIST, ANY_SET, type Definition, type Definitions } from "./define.ts";
import { asSequence } from "./lists.ts";

function set(items: readonly Value[], elementType: Type | undefined): Value {
  return { kind: "set", items: setItems(items), elementType, marks: NO_MARKS };
}

function setOperation(combine: (left: readonly Value[], right: readonly Value[]) => readonly Value[]): Definition {
  return {
    parameters: [ANY_SET],
    rest: ANY_SET,
    reads: "shape",
    run(sets) {
      if (!sets.every(isWhollyKnown)) return undefined;
      const typed = sets.map(asSequence).filter(({ items, elementType }) => items.length > 0 || elementType !== "any");
      const type = typed.length === 0 ? ANY_SET : commonType(typed);
      if (typeof type !== "object" || type.kind !== "set") return fail("The sets must hold the same type.");
      return set(sets.map((each) => itemsOf(convert(each, type))).reduce(combine), type.element);
    },
  };
}

function filtering(keepShared: boolean): Definition {
  return setOperation((left, right) => {
    const others = new Set(right.map(fingerprint));
    return left.filter((item) => others.has(fingerprint(item)) === keepShared);
  });
}

export const SET_FUNCTIONS: Definitions = {
  setunion: setOperation((left, right) => [...left, ...right]),
  setintersection: filtering(true),
  setsubtract: { ...filtering(false), parameters: [ANY_SET, ANY_SET], rest: undefined },
  setproduct: {
    parameters: ["any", "any"],
    rest: "any",
    reads: "shape",
    run(args) {
      const factors = args.map((each) => asSequence(convert(asSequence(each), ANY_LIST)));
      const total = factors.reduce((product, { items }) => product * items.length, 1) || 0;
      checkCount(total * factors.length);
      let rows: Value[][] = total === 0 ? [] : [[]];
      for (const items of factors.map(itemsOf)) rows = rows.flatMap((row) => items.map((item) => [...row, item]));
      const type: Type = { kind: "tuple", elements: factors.map(({ elementType }) => elementType ?? "any") };
      return (args.some(({ kind }) => kind === "set") ? set : list)(
        rows.map((row) => tuple(row)),
        type,
      );
    },
  },
};
