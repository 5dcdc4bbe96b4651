import { fail } from "../failure.ts";
import {
  type Decimal,
  exactDecimal,
  type HclNumber,
  isInfinite,
  isNegative,
  isWhole,
  magnitude,
  positional,
  roundDecimal,
  shortestDecimal,
  truncate,
} from "../number.ts";

export interface Verb {
  readonly letter: string;
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
}

const BASES: Record<string, number> = { b: 2, o: 8, d: 10, x: 16, X: 16 };
const PREFIXES: Record<string, string> = { b: "0b", o: "0", x: "0x", X: "0X" };

/** Go's numeric verbs. The caller pads with spaces. */
export function formatNumeric(n: HclNumber, verb: Verb): string {
  const { letter, flags, width, precision } = verb;
  const plus = flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
  const base = BASES[letter];
  const sign = (base ? n.mantissa < 0n : isNegative(n)) ? "-" : plus;
  const zeroed = flags.includes("0") && !(base && (precision !== undefined || flags.includes("-")));
  const padded = (prefix: string, digits: string): string =>
    prefix + digits.padStart(zeroed ? width - prefix.length : 0, "0");
  if (base === undefined) return isInfinite(n) ? `${sign || "+"}Inf` : padded(sign, formatFraction(n, verb));
  if (!isWhole(n)) return fail(`\`%${letter}\` needs a whole number.`);
  if (n.mantissa === 0n && precision === 0) return "";
  const digits = magnitude(truncate(n))
    .toString(base)
    .padStart(precision ?? 0, "0");
  return padded(
    sign + (flags.includes("#") ? (PREFIXES[letter] ?? "") : ""),
    letter === "X" ? digits.toUpperCase() : digits,
  );
}

function formatFraction(n: HclNumber, { letter, precision }: Verb): string {
  const exact = exactDecimal(n.mantissa, n.exponent);
  const places = precision ?? 6;
  const marker = letter < "a" ? "E" : "e";
  if (letter === "f") return positional(roundDecimal(exact, exact.point + places), places);
  if (letter === marker) return scientific(roundDecimal(exact, places + 1), places, marker);
  if (n.mantissa === 0n) return "0";
  const kept = precision === undefined ? shortestDecimal(n) : roundDecimal(exact, precision || 1);
  const isCompact = kept.point >= -3 && kept.point <= (precision === undefined ? 6 : precision || 1);
  return isCompact ? positional(kept) : scientific(kept, kept.digits.length - 1, marker);
}

function scientific({ digits, point }: Decimal, places: number, marker: string): string {
  const power = digits === "" ? 0 : point - 1;
  const exponent = `${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
  return `${positional({ digits, point: 1 }, places)}${marker}${exponent}`;
}
