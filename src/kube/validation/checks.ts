import { field, type Json, type Path, showPath, valueAt } from "../../core/json.ts";
import { identityOf } from "../../core/symbolic.ts";
import { code, listOf } from "../../core/wording.ts";
import { isAbsent, isEmpty, isLiteral, isOpen, type Place } from "../values.ts";
import type { Violation } from "../violation.ts";

/** The small checks that every kind's validation is made of. Each is silent on a value that it cannot see. */

export const MAX_INT32 = 2 ** 31 - 1;

export function refuse(place: Place, steps: Path, detail: string, type: Violation["type"] = "schema"): Violation[] {
  return [{ type, path: [...place.path, ...steps], detail }];
}

export function refuseIf(condition: boolean, place: Place, steps: Path, detail: string): Violation[] {
  return condition ? refuse(place, steps, detail) : [];
}

/** True when nothing is at `steps`, and no symbol on the way could be hiding it. */
export function isMissing(place: Place, ...steps: Path): boolean {
  const hidden = steps.some((_, index) => isOpen(valueAt(place.value, steps.slice(0, index))));
  return !hidden && isEmpty(valueAt(place.value, steps));
}

export function required(place: Place, ...steps: Path): Violation[] {
  const { path } = place;
  if (!isMissing(place, ...steps)) return [];
  return refuse(place, steps, `The field ${code(showPath([...path, ...steps]))} is required.`);
}

export function spelled(
  place: Place,
  key: string,
  problemOf: (text: string) => string | undefined,
  type: Violation["type"] = "name",
): Violation[] {
  const text = field(place.value, key);
  const problem = typeof text === "string" && text !== "" ? problemOf(text) : undefined;
  return problem ? refuse(place, [key], problem, type) : [];
}

export function oneOf(place: Place, key: string, choices: readonly string[]): Violation[] {
  const value = field(place.value, key);
  if (!isLiteral(value) || choices.includes(value)) return [];
  return refuse(place, [key], `The field ${code(key)} must be ${showChoices(choices)}.`);
}

export function showChoices(choices: readonly Json[]): string {
  const shown = choices.map((choice) => code(typeof choice === "string" ? choice : JSON.stringify(choice)));
  return shown.length === 1 ? shown.join("") : `one of ${listOf(shown, 12)}`;
}

export function within(place: Place, key: string, least: number, most = Number.POSITIVE_INFINITY): Violation[] {
  const value = field(place.value, key);
  if (typeof value !== "number" || (value >= least && value <= most)) return [];
  const range = Number.isFinite(most) ? `between ${least} and ${most}` : `at least ${least}`;
  return refuse(place, [key], `The field ${code(key)} must be ${range}.`);
}

export function notNegative(place: Place, ...keys: string[]): Violation[] {
  return keys.flatMap((key) => within(place, key, 0));
}

export function unique(places: readonly Place[], key: string, noun: string): Violation[] {
  const seen = new Set<string>();
  return places.flatMap((place) => {
    const value = field(place.value, key);
    if (typeof value !== "string" || value === "") return [];
    const isRepeat = seen.has(identityOf(value));
    seen.add(identityOf(value));
    return refuseIf(isRepeat, place, [key], `Another ${noun} has the same ${code(key)}.`);
  });
}

export function atMostOne(place: Place, keys: readonly string[]): Violation[] {
  const given = keys.filter((key) => {
    const value = field(place.value, key);
    return !isAbsent(value) && value !== "" && !isOpen(value);
  });
  const last = given.at(-1);
  if (given.length < 2 || last === undefined) return [];
  return refuse(place, [last], `Only one of ${listOf(given.map(code))} can be set.`);
}

export function exactlyOne(place: Place, keys: readonly string[]): Violation[] {
  const none = !isOpen(place.value) && keys.every((key) => isAbsent(field(place.value, key)));
  return none ? refuse(place, [], `One of ${listOf(keys.map(code), 8)} must be set.`) : atMostOne(place, keys);
}
