import { code } from "../../core/wording.ts";
import { convert } from "../convert.ts";
import { callFormula, showValue } from "../describe.ts";
import { fail, kindOf } from "../failure.ts";
import { influence, joinMarks, withMarks } from "../marks.ts";
import { buildObject, mergeMaps } from "../objects.ts";
import { derived, isNotNull, knownEntries } from "../terms.ts";
import { getIndex, itemsOf, iterate } from "../traverse.ts";
import { sameType, typeOf } from "../unify.ts";
import { isMapping, isSequence, list, type MappingValue, NO_MARKS, NULL, tuple, type Value } from "../value.ts";
import { asString, asStrings, type Definitions, STRINGS, texts } from "./define.ts";

function asMapping(value: Value): MappingValue {
  return isMapping(value) ? value : fail(`Expected a map or an object, but this is ${kindOf(value)}.`);
}

export const MAP_FUNCTIONS: Definitions = {
  keys: {
    parameters: ["any"],
    reads: "shape",
    run([map]) {
      const keys = iterate(asMapping(map)).map(([key]) => key);
      return map.kind === "map" ? list(keys, "string") : tuple(keys);
    },
  },
  values: {
    parameters: ["any"],
    reads: "shape",
    run: ([map]) => (map.kind === "map" ? list(itemsOf(map), map.elementType) : tuple(itemsOf(asMapping(map)))),
  },
  lookup: {
    parameters: ["any", "string", "any"],
    optional: 1,
    nullableFrom: 2,
    reads: "raw",
    run(args) {
      const [map, key, given] = args;
      const fallback = given && map.kind === "map" ? convert(given, map.elementType ?? "any") : given;
      if (key.kind === "string" && knownEntries(map)?.has(key.value)) return getIndex(map, key);
      if (map.kind === "unknown" && map.term.attribute && key.kind === "string") {
        const item = getIndex(map, key);
        if (isNotNull(item)) return item;
      }
      if (map.kind === "unknown" || key.kind === "unknown") {
        return args.length < 3 ? getIndex(map, key) : derived("lookup", args, callFormula("lookup", args));
      }
      asMapping(map);
      if (args.length < 3) return fail(`There is no key ${code(showValue(key))}, and no default.`);
      return withMarks(fallback, joinMarks(influence(map.marks), influence(key.marks)));
    },
  },
  merge: {
    parameters: [],
    rest: "any",
    nullableFrom: 0,
    reads: "raw",
    run(maps) {
      for (const map of maps) if (map.kind !== "null" && map.kind !== "unknown") asMapping(map);
      const merged = mergeMaps(maps);
      const [first = NULL] = maps;
      if (first.kind !== "map" || merged.kind !== "object") return merged;
      const type = typeOf(first);
      return maps.every((map) => sameType(typeOf(map), type)) ? { ...first, ...merged, kind: "map" } : merged;
    },
  },
  zipmap: {
    parameters: [STRINGS, "any"],
    reads: "shape",
    run([names, values]) {
      if (!isSequence(values) || values.kind === "set") return fail("The values must be a list or a tuple.");
      const [keys, items] = [itemsOf(names), itemsOf(values)];
      if (keys.length !== items.length) return fail(`There are ${keys.length} keys but ${items.length} values.`);
      const zipped = buildObject(keys.map((key, at) => [key, items[at] ?? NULL]));
      if (values.kind === "tuple" || zipped.kind !== "object") return zipped;
      return { ...zipped, kind: "map", elementType: values.elementType };
    },
  },
  transpose: {
    parameters: [{ kind: "map", element: STRINGS }],
    returns: { kind: "map", element: STRINGS },
    run([map]) {
      const groups = new Map<string, string[]>();
      for (const [key, items] of iterate(map)) {
        if (items.kind === "null") fail("The map cannot hold null.");
        for (const item of asStrings(items)) {
          const group = groups.get(item) ?? [];
          group.push(asString(key));
          groups.set(item, group);
        }
      }
      const entries = new Map([...groups].map(([item, keys]) => [item, texts(keys)]));
      return { kind: "map", entries, elementType: STRINGS, marks: NO_MARKS };
    },
  },
};
