import { checkCount } from "../budget.ts";
import { convert } from "../convert.ts";
import { fingerprint } from "../describe.ts";
import { fail, kindOf } from "../failure.ts";
import { influence, joinAll, withMarks } from "../marks.ts";
import { distinct } from "../sets.ts";
import { hasLiteralText } from "../terms.ts";
import { getIndex, itemsOf } from "../traverse.ts";
import { commonType, typeOf } from "../unify.ts";
import { isSequence, isWhollyKnown, list, type Marks, NULL, type SequenceValue, tuple, type Value } from "../value.ts";
import { ANY_LIST, asInteger, type Definitions, integer, STRINGS } from "./define.ts";

export function asSequence(value: Value): SequenceValue {
  return isSequence(value) ? value : fail(`Expected a list, a set or a tuple, but this is ${kindOf(value)}.`);
}

export function asOrdered(value: Value): SequenceValue {
  return value.kind === "list" || value.kind === "tuple"
    ? value
    : fail(`Expected a list or a tuple, but this is ${kindOf(value)}.`);
}

/** Other items in the same kind of sequence; a set becomes a list. */
function like(model: Value, items: readonly Value[]): Value {
  return model.kind === "tuple" ? tuple(items) : list(items, asSequence(model).elementType);
}

function flatten(sequence: Value): Value | undefined {
  const flat: Value[] = [];
  const marks: Marks[] = [];
  const visit = (value: Value): boolean => {
    if (isSequence(value)) {
      marks.push(influence(value.marks));
      return itemsOf(value).every(visit);
    }
    checkCount(flat.push(value));
    if (value.kind !== "unknown" || value.term.partial) return true;
    const type = typeOf(value);
    return typeof type === "string" ? type !== "any" : type.kind === "map" || type.kind === "object";
  };
  return visit(asSequence(sequence)) ? tuple(flat, joinAll(marks)) : undefined;
}

export const LIST_FUNCTIONS: Definitions = {
  element: {
    parameters: ["any", "number"],
    reads: "shape",
    run([sequence, index]) {
      const { length } = asOrdered(sequence).items;
      if (length === 0) return fail("The list is empty.");
      return getIndex(sequence, integer(((asInteger(index) % length) + length) % length));
    },
  },
  slice: {
    parameters: ["any", "number", "number"],
    reads: "shape",
    run([sequence, from, to]) {
      const [start, end] = [asInteger(from), asInteger(to)];
      if (start < 0 || start > end || end > asOrdered(sequence).items.length) fail("The indexes are out of range.");
      return like(sequence, itemsOf(sequence).slice(start, end));
    },
  },
  concat: {
    parameters: ["any"],
    rest: "any",
    reads: "shape",
    run(sequences) {
      const joined = tuple(sequences.map(asOrdered).flatMap(itemsOf));
      const type = sequences.every(({ kind }) => kind === "list") ? commonType(sequences) : undefined;
      return type ? convert(joined, type) : joined;
    },
  },
  flatten: { parameters: ["any"], reads: "shape", run: ([sequence]) => flatten(sequence) },
  reverse: {
    parameters: ["any"],
    reads: "shape",
    run: ([sequence]) => like(sequence, itemsOf(asSequence(sequence)).toReversed()),
  },
  distinct: {
    parameters: [ANY_LIST],
    reads: "shape",
    run: ([items]) => (isWhollyKnown(items) ? like(items, distinct(itemsOf(items))) : undefined),
  },
  compact: {
    parameters: [STRINGS],
    returns: STRINGS,
    reads: "shape",
    run([strings]) {
      const items = itemsOf(strings);
      if (items.some((item) => item.kind === "unknown" && !hasLiteralText(item))) return undefined;
      const isEmpty = (item: Value): boolean => item.kind === "null" || (item.kind === "string" && item.value === "");
      const kept = list(
        items.filter((item) => !isEmpty(item)),
        "string",
      );
      return withMarks(kept, joinAll(items.filter(isEmpty).map(({ marks }) => influence(marks))));
    },
  },
  chunklist: {
    parameters: [ANY_LIST, "number"],
    reads: "shape",
    run([sequence, given]) {
      const items = itemsOf(sequence);
      if (asInteger(given) < 0) fail("The size cannot be negative.");
      const size = asInteger(given) || items.length || 1;
      const chunk = (_: unknown, at: number): Value => like(sequence, items.slice(at * size, (at + 1) * size));
      return list(Array.from({ length: Math.ceil(items.length / size) }, chunk), typeOf(sequence));
    },
  },
  coalescelist: {
    parameters: ["any"],
    rest: "any",
    reads: "shape",
    run: (sequences) => sequences.map(asOrdered).find(({ items }) => items.length > 0) ?? fail("Every list is empty."),
  },
  one: {
    parameters: ["any"],
    reads: "shape",
    run([sequence]) {
      const { items, kind, elementType = "any" } = asSequence(sequence);
      if (items.length < 2) return itemsOf(sequence)[0] ?? convert(NULL, elementType);
      return kind === "set" && !isWhollyKnown(sequence) ? undefined : fail("There is more than one item.");
    },
  },
  matchkeys: {
    parameters: [ANY_LIST, ANY_LIST, ANY_LIST],
    run([values, keys, wanted]) {
      const type = commonType([keys, wanted]) ?? fail("The keys and the search set must have the same type.");
      const names = itemsOf(convert(keys, type)).map(fingerprint);
      if (names.length !== asSequence(values).items.length) fail("There must be as many keys as values.");
      const search = new Set(itemsOf(convert(wanted, type)).map(fingerprint));
      return like(
        values,
        itemsOf(values).filter((_, at) => search.has(names[at] ?? "")),
      );
    },
  },
};
