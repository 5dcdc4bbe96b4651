/** Says which values of a parameter a loss hits, given some that were tried. */
import { code, listOf } from "../../core/wording.ts";
import { isAmount } from "./made-up-values.ts";

/** By value, whether the update loses data. */
export type Outcomes = ReadonlyMap<string, boolean>;

const SIZE = /^(\d{1,15})(\D*)$/;

/**
 * `for every `size` above 20`. `loses` tries a further value, to find where a range of numbers ends; it is unset for
 * a parameter with options. Undefined if there is nothing to say of more than one value.
 */
export function hitValues(name: string, tried: Outcomes, loses?: (value: string) => boolean): string | undefined {
  const withOutcome = (outcome: boolean): string[] => [...tried.keys()].filter((value) => tried.get(value) === outcome);
  const [hit, safe] = [withOutcome(true), withOutcome(false)];
  if (safe.length === 0) return undefined;
  if (!loses) return `when ${code(name)} is ${listOf(hit.map(code), 6).replace(/ and (?=[^,]*$)/, " or ")}`;
  const units = new Set([...tried.keys()].map((value) => SIZE.exec(value)?.[2]));
  const [unit] = units;
  if (safe.length === 1 && safe[0] === "") return `when ${code(name)} is not ${code("")}`;
  // Any other text may be the default, which is not printed.
  if (unit === undefined || units.size > 1 || !safe.every(isAmount)) return undefined;

  const [bad = [], good = []] = [hit, safe].map((values) => values.map((value) => Number.parseInt(value, 10)));
  const [low, high] = [Math.min(...good), Math.max(...good)];
  if (bad.some((number) => low < number && number < high)) return undefined;
  const lastSafe = (from: number, towards: number): string => {
    let [fine, harmful] = [from, towards];
    // Most often the range begins right beside the safe value.
    for (let next = from + Math.sign(towards - from); Math.abs(harmful - fine) > 1; ) {
      if (loses(`${next}${unit}`)) harmful = next;
      else fine = next;
      next = Math.round((fine + harmful) / 2);
    }
    return unit === "" ? String(fine) : code(`${fine}${unit}`);
  };
  const [below, above] = [bad.filter((number) => number < low), bad.filter((number) => number > high)];
  const ends = [
    ...(below.length > 0 ? [`below ${lastSafe(low, Math.max(...below))}`] : []),
    ...(above.length > 0 ? [`above ${lastSafe(high, Math.min(...above))}`] : []),
  ];
  return `for every ${code(name)} ${ends.join(" or ")}`;
}
