import { field, isObject, type Json, type JsonObject, type Path } from "../core/json.ts";
import { compareText, identityOf, isSymbolic } from "../core/symbolic.ts";
import { compareQuantities } from "./quantity.ts";
import { asText, isAbsent, isOpaque } from "./values.ts";

export interface Difference {
  readonly path: Path;
  readonly certain: boolean;
}

/** A key in one of these counts whatever its value is. */
const TEXT_MAPS = new Set<unknown>([
  "annotations",
  "binaryData",
  "data",
  "labels",
  "matchLabels",
  "nodeSelector",
  "parameters",
  "stringData",
]);
/** Empty means absent for these too. Elsewhere it does not: `securityContext: {}` is stored, and restarts pods. */
const SAME_WHEN_EMPTY = new Set<unknown>(["limits", "metadata", "requests", "resources"]);
const QUANTITY_MAPS = new Set<unknown>(["capacity", "hard", "limits", "overhead", "requests"]);

/** The leaves at which two values differ. Null, an empty list and an absent field are alike, as are equal quantities. */
export function differences(before: Json | undefined, after: Json | undefined): Difference[] {
  return differencesAt([], before, after);
}

/** The same, for values that sit at `path`. */
export function differencesAt(path: Path, before: Json | undefined, after: Json | undefined): Difference[] {
  if (before === after) return [];
  if (isAbsent(before) || isAbsent(after)) return presence(path, before ?? after);
  if (isObject(before) && isObject(after)) return mapDifferences(path, before, after);
  if (Array.isArray(before) && Array.isArray(after)) return listDifferences(path, before, after);
  if (typeof before === "object" || typeof after === "object") {
    return [{ path, certain: !isSymbolic(before) && !isSymbolic(after) }];
  }
  if (isEqualQuantity(path, before, after)) return [];
  if (!isSymbolic(before) && !isSymbolic(after)) return [{ path, certain: true }];
  const comparison = compareText(asText(before), asText(after));
  return comparison === "same" ? [] : [{ path, certain: comparison === "different" }];
}

export function isSame(before: Json | undefined, after: Json | undefined): boolean {
  return differences(before, after).length === 0;
}

function isEqualQuantity(path: Path, before: Json, after: Json): boolean {
  const isQuantityField = QUANTITY_MAPS.has(path.at(-2)) || path.at(-1) === "sizeLimit";
  return isQuantityField && compareQuantities(asText(before), asText(after)) === 0;
}

/** The leaves of a value that only one side has. */
function presence(path: Path, value: Json | undefined): Difference[] {
  if (isAbsent(value)) return [];
  if (Array.isArray(value)) return listDifferences(path, [], value);
  if (!isObject(value)) return [{ path, certain: !isOpaque(value) || TEXT_MAPS.has(path.at(-2)) }];
  const leaves = mapDifferences(path, {}, value);
  const vanishes = TEXT_MAPS.has(path.at(-1)) || SAME_WHEN_EMPTY.has(path.at(-1));
  return leaves.length > 0 || vanishes ? leaves : [{ path, certain: true }];
}

function listDifferences(path: Path, before: readonly Json[], after: readonly Json[]): Difference[] {
  const longest = before.length > after.length ? before : after;
  return longest.flatMap((_, index) => differencesAt([...path, index], before[index], after[index]));
}

function mapDifferences(path: Path, before: JsonObject, after: JsonObject): Difference[] {
  const keys = [...new Set(givenKeys(before).concat(givenKeys(after)))];
  if (keys.some(isSymbolic)) return openMapDifferences(path, before, after);
  return keys.flatMap((key) => differencesAt([...path, key], field(before, key), field(after, key)));
}

function givenKeys(map: JsonObject): string[] {
  return Object.keys(map).filter((key) => map[key] !== undefined);
}

/** A key with a symbol in it may turn out to be any of the other side's. */
function openMapDifferences(path: Path, before: JsonObject, after: JsonObject): Difference[] {
  const [old, next] = [keysByIdentity(before), keysByIdentity(after)];
  const [oldUnknown, nextUnknown] = [[...old.values()].filter(isSymbolic), [...next.values()].filter(isSymbolic)];
  return [...new Map([...old, ...next])].flatMap(([identity, key]) => {
    const [oldKey, nextKey] = [old.get(identity), next.get(identity)];
    const value = field(nextKey === undefined ? before : after, key);
    if (oldKey !== undefined && nextKey !== undefined) {
      const found = differencesAt([...path, key], field(before, oldKey), value);
      return isOpaque(key) ? doubted(found) : found;
    }
    const [others, unknown] = oldKey === undefined ? [old, oldUnknown] : [next, nextUnknown];
    const rivals = isSymbolic(key) ? [...others.values()] : unknown;
    if (isOpaque(key)) return [{ path: [...path, key], certain: false }];
    const found = presence([...path, key], value);
    const mayBeThere = rivals.some((other) => compareText(key, other) !== "different");
    return mayBeThere ? doubted(found) : found;
  });
}

function keysByIdentity(map: JsonObject): Map<string, string> {
  return new Map(givenKeys(map).map((key) => [identityOf(key), key]));
}

function doubted(found: Difference[]): Difference[] {
  return found.map(({ path }) => ({ path, certain: false }));
}
