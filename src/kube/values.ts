import { isObject, type Json, type JsonObject, listAt, type Path, valueAt } from "../core/json.ts";
import { isSymbolic, replaceSymbols } from "../core/symbolic.ts";

/** A map within a manifest, and where it is. */
export interface Place {
  readonly path: Path;
  readonly value: JsonObject;
}

export function rootOf(manifest: JsonObject): Place {
  return { path: [], value: manifest };
}

/** The maps at `steps` below a place, where `*` stands for every item of a list. */
export function placesAt(place: Place, ...steps: Path): Place[] {
  const star = steps.indexOf("*");
  if (star < 0) {
    const value = valueAt(place.value, steps);
    return isObject(value) ? [{ path: [...place.path, ...steps], value }] : [];
  }
  const list = steps.slice(0, star);
  return listAt(place.value, list).flatMap((_, index) => placesAt(place, ...list, index, ...steps.slice(star + 1)));
}

export function isAbsent(value: Json | undefined): value is null | undefined {
  return value === undefined || value === null;
}

/** Absent, or the empty text, list or map. A symbol is not. */
export function isEmpty(value: Json | undefined): boolean {
  return isAbsent(value) || value === "" || (typeof value === "object" && Object.keys(value).length === 0);
}

/** Present, and not a symbol that may turn out to be null. */
export function isGiven(value: Json | undefined): boolean {
  return !isAbsent(value) && value !== "" && !isOpaque(value);
}

/** Nothing but symbols, so that it may be any value of any type. */
export function isOpaque(value: Json | undefined): boolean {
  return typeof value === "string" && isSymbolic(value) && replaceSymbols(value, () => "") === "";
}

/** Non-empty text without symbols. */
export function isLiteral(value: Json | undefined): value is string {
  return typeof value === "string" && value !== "" && !isSymbolic(value);
}

/** True for a symbol, and for a map that may have more entries than it shows. */
export function isOpen(value: Json | undefined): boolean {
  return isSymbolic(value) || (isObject(value) && Object.keys(value).some(isSymbolic));
}

export function holdsSymbol(value: Json | undefined): boolean {
  return isOpen(value) || (typeof value === "object" && value !== null && Object.values(value).some(holdsSymbol));
}

export function entriesOf(value: Json | undefined): [string, Json][] {
  return isObject(value)
    ? Object.entries(value).filter((entry): entry is [string, Json] => entry[1] !== undefined)
    : [];
}

/** The entries of a map, where a symbol in its place stands for a map with unknown entries. */
export function openEntriesOf(value: Json | undefined): [string, Json][] {
  return typeof value === "string" && isSymbolic(value) ? [[value, value]] : entriesOf(value);
}

/** Unlike `String`, this cannot throw on a map that has a key called `toString`. */
export function asText(value: Json | undefined): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

/** Not a number for anything else, which fails every comparison. */
export function asNumber(value: Json | undefined): number {
  return typeof value === "number" ? value : Number.NaN;
}
