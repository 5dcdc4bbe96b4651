import { LimitError, SourceError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { type Marks, NO_MARKS, type NumberValue } from "./value.ts";

/** `mantissa × 2^exponent`, rounded to `precision` bits like Terraform's numbers. An infinite exponent is infinity. */
export interface HclNumber {
  readonly mantissa: bigint;
  readonly exponent: number;
  readonly precision: number;
  /** Terraform prints `0 * -1` as `-0`. */
  readonly negativeZero?: boolean;
}

/** Written numbers get 512 bits, counts 64, and the results of floating-point functions 53. */
export const PRECISION = { written: 512, count: 64, float: 53 } as const;

const DECIMAL = /^([-+]?)(\d*)(?:\.(\d*))?(?:([eEpP])([-+]?\d+))?$/;

export function number(n: number, marks: Marks = NO_MARKS): NumberValue {
  const written = Number.isSafeInteger(n) ? undefined : parseNumber(String(n));
  return numberValue(written ?? fromFloat(n, PRECISION.written), marks);
}

export function numberValue(value: HclNumber, marks: Marks = NO_MARKS): NumberValue {
  return { kind: "number", value, marks };
}

export function fromInteger(n: bigint | number, precision: number = PRECISION.count): HclNumber {
  const mantissa = BigInt(n);
  return rounded(mantissa, 0, Math.max(precision, bitLength(mantissa)));
}

export function fromFloat(n: number, precision: number = PRECISION.float): HclNumber {
  if (Number.isNaN(n)) throw new SourceError("The result is not a number.");
  if (!Number.isFinite(n)) return { mantissa: n < 0 ? -1n : 1n, exponent: Infinity, precision };
  let [scaled, exponent] = [n, 0];
  for (; !Number.isInteger(scaled); exponent--) scaled *= 2;
  return rounded(BigInt(scaled), exponent, precision);
}

export function parseNumber(text: string): HclNumber | undefined {
  if (/^\d{1,15}$/.test(text)) return { mantissa: BigInt(text), exponent: 0, precision: PRECISION.written };
  if (/^[-+]?[Ii]nf$/.test(text)) return fromFloat(text.startsWith("-") ? -Infinity : Infinity, PRECISION.written);
  const [, sign = "", whole = "", fraction = "", marker = "e", power = "0"] = DECIMAL.exec(text) ?? [];
  if (whole + fraction === "") return undefined;
  if (text.length > LIMITS.numberDigits || Math.abs(Number(power)) > LIMITS.numberDigits) throw tooManyDigits();
  const digits = BigInt(whole + fraction) * (sign === "-" ? -1n : 1n);
  if (digits === 0n) return { ...fromInteger(0, PRECISION.written), negativeZero: sign === "-" };
  const twos = Number(power) - fraction.length;
  const fives = marker.toLowerCase() === "e" ? twos : -fraction.length;
  const scale = 5n ** BigInt(Math.abs(fives));
  return fives < 0
    ? quotient(digits, scale, twos, PRECISION.written)
    : rounded(digits * scale, twos, PRECISION.written);
}

function tooManyDigits(): LimitError {
  return new LimitError(`A number has more than the limit of ${LIMITS.numberDigits} digits.`);
}

export function magnitude(n: bigint): bigint {
  return n < 0n ? -n : n;
}

export function bitLength(n: bigint): number {
  const hex = magnitude(n).toString(16);
  return hex.length * 4 - (Math.clz32(Number.parseInt(hex.charAt(0), 16)) - 28);
}

/** Rounds to nearest, ties to even. A fraction's mantissa ends up odd, so only fractions have negative exponents. */
export function rounded(mantissa: bigint, exponent: number, precision: number): HclNumber {
  if (mantissa === 0n) return { mantissa, exponent: 0, precision };
  const bits = bitLength(mantissa);
  if (Math.abs(exponent + bits) > LIMITS.numberDigits * Math.log2(10)) throw tooManyDigits();
  let kept = magnitude(mantissa);
  let shift = Math.max(0, bits - precision);
  if (shift > 0) {
    const half = 1n << BigInt(shift - 1);
    const dropped = kept & (half * 2n - 1n);
    kept >>= BigInt(shift);
    if (dropped > half || (dropped === half && kept % 2n === 1n)) kept++;
  }
  if (exponent + shift < 0) {
    const zeros = bitLength(kept & -kept) - 1;
    kept >>= BigInt(zeros);
    shift += zeros;
  }
  return { mantissa: mantissa < 0n ? -kept : kept, exponent: exponent + shift, precision };
}

/** `top / bottom × 2^exponent`. One extra bit records a remainder, so that rounding sees it. */
export function quotient(top: bigint, bottom: bigint, exponent: number, precision: number): HclNumber {
  const shift = Math.max(0, precision + 2 + bitLength(bottom) - bitLength(top));
  const scaled = magnitude(top) << BigInt(shift);
  const digits = (scaled / magnitude(bottom)) * 2n + (scaled % bottom === 0n ? 0n : 1n);
  return rounded(top < 0n === bottom < 0n ? digits : -digits, exponent - shift - 1, precision);
}

export function isNegative(n: HclNumber): boolean {
  return n.mantissa < 0n || n.negativeZero === true;
}

export function isInfinite(n: HclNumber): boolean {
  return n.exponent === Infinity;
}

export function isWhole(n: HclNumber): boolean {
  return n.exponent >= 0 && !isInfinite(n);
}

/** Towards zero. */
export function truncate(n: HclNumber): bigint {
  if (isInfinite(n)) throw new SourceError("A finite number is required.");
  return n.exponent >= 0 ? n.mantissa << BigInt(n.exponent) : n.mantissa / (1n << BigInt(-n.exponent));
}

export function toJsNumber(n: HclNumber): number {
  if (n.exponent >= 0) return Number(n.mantissa) * 2 ** n.exponent;
  const near = rounded(n.mantissa, n.exponent, PRECISION.float);
  return Number(near.mantissa) * 2 ** Math.ceil(near.exponent / 2) * 2 ** Math.floor(near.exponent / 2);
}

export function toInteger(n: HclNumber): number {
  if (!isWhole(n) || BigInt.asIntN(64, truncate(n)) !== truncate(n)) {
    throw new SourceError("A whole number that fits in 64 bits is required.");
  }
  return toJsNumber(n);
}

/** `0.digits × 10^point`, without a sign or trailing zeros. */
export interface Decimal {
  readonly digits: string;
  readonly point: number;
}

export function exactDecimal(mantissa: bigint, exponent: number): Decimal {
  const size = magnitude(mantissa);
  const text = String(exponent >= 0 ? size << BigInt(exponent) : size * 5n ** BigInt(-exponent));
  return { digits: withoutTrailingZeros(text), point: size === 0n ? 0 : text.length + Math.min(exponent, 0) };
}

function withoutTrailingZeros(digits: string): string {
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return digits.slice(0, end);
}

/** Keeps `length` digits; to nearest and then even, unless told whether to go `up`. */
export function roundDecimal({ digits, point }: Decimal, length: number, up?: boolean): Decimal {
  if (length >= digits.length) return { digits, point };
  if (length < 0) return { digits: "", point: 0 };
  const [kept, dropped] = [digits.slice(0, length), digits.slice(length)];
  const goesUp = up ?? (dropped === "5" ? /[13579]$/.test(kept) : dropped > "5");
  const result = goesUp ? String(BigInt(kept) + 1n) : kept;
  return { digits: withoutTrailingZeros(result), point: point + result.length - kept.length };
}

/** The fewest digits that lie within half a unit in the last place. */
export function shortestDecimal(n: HclNumber): Decimal {
  const exact = exactDecimal(n.mantissa, n.exponent);
  const shift = n.precision + 1 - bitLength(n.mantissa);
  const widened = magnitude(n.mantissa) << BigInt(shift);
  const lower = exactDecimal(widened - 1n, n.exponent - shift).digits;
  const upper = exactDecimal(widened + 1n, n.exponent - shift).digits;
  const inclusive = (widened & 2n) === 0n;
  for (let at = 0; at < exact.digits.length; at++) {
    const [low, digit, high] = [Number(lower[at] ?? 0), Number(exact.digits[at]), Number(upper[at] ?? 0)];
    const mayGoDown = low !== digit || (inclusive && at + 1 === lower.length);
    const mayGoUp = digit !== high && (inclusive || digit + 1 < high || at + 1 < upper.length);
    if (mayGoDown || mayGoUp) return roundDecimal(exact, at + 1, mayGoDown && mayGoUp ? undefined : mayGoUp);
  }
  return exact;
}

export function positional({ digits, point }: Decimal, places = Math.max(0, digits.length - point)): string {
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "0";
  const fraction = point < 0 ? "0".repeat(-point) + digits : digits.slice(point);
  return places === 0 ? whole : `${whole}.${fraction.slice(0, places).padEnd(places, "0")}`;
}

export function formatNumber(n: HclNumber): string {
  if (isInfinite(n)) return n.mantissa < 0n ? "-Inf" : "+Inf";
  if (n.negativeZero) return "-0";
  if (isWhole(n) && bitLength(n.mantissa) + n.exponent < n.precision) return String(truncate(n));
  return (n.mantissa < 0n ? "-" : "") + positional(shortestDecimal(n));
}
