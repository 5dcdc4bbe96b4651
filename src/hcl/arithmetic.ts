import { SourceError } from "../core/errors.ts";
import {
  bitLength,
  fromFloat,
  type HclNumber,
  isInfinite,
  isNegative,
  magnitude,
  PRECISION,
  quotient,
  rounded,
  truncate,
} from "./number.ts";

/** Beside an infinity, or over zero, only the sign of a finite number matters. */
function roughly(n: HclNumber): number {
  return Math.sign(Number(n.mantissa)) * (isInfinite(n) ? Infinity : 1);
}

function aligned(a: HclNumber, b: HclNumber): [bigint, bigint, number] {
  const exponent = Math.min(a.exponent, b.exponent);
  return [a.mantissa << BigInt(a.exponent - exponent), b.mantissa << BigInt(b.exponent - exponent), exponent];
}

export function compareNumbers(a: HclNumber, b: HclNumber): number {
  const [left, right] = isInfinite(a) || isInfinite(b) ? [roughly(a), roughly(b)] : aligned(a, b);
  return left < right ? -1 : Number(left > right);
}

export function negate(n: HclNumber): HclNumber {
  return signed({ ...n, mantissa: -n.mantissa }, !isNegative(n));
}

export function absolute(n: HclNumber): HclNumber {
  return isNegative(n) ? negate(n) : n;
}

/** Only zero needs telling what its sign is. */
function signed(n: HclNumber, negativeZero: boolean): HclNumber {
  return n.mantissa === 0n ? { ...n, negativeZero } : n;
}

export function add(a: HclNumber, b: HclNumber): HclNumber {
  if (isInfinite(a) || isInfinite(b)) return fromFloat(roughly(a) + roughly(b));
  const [left, right, exponent] = aligned(a, b);
  return signed(rounded(left + right, exponent, Math.max(a.precision, b.precision)), isNegative(a) && isNegative(b));
}

export function subtract(a: HclNumber, b: HclNumber): HclNumber {
  return add(a, negate(b));
}

/** A product widens to as many bits as it needs, up to those of a written number. */
export function multiply(a: HclNumber, b: HclNumber): HclNumber {
  if (isInfinite(a) || isInfinite(b)) return fromFloat(roughly(a) * roughly(b));
  const product = rounded(a.mantissa * b.mantissa, a.exponent + b.exponent, PRECISION.written);
  const size = magnitude(product.mantissa);
  const needed = bitLength(size) - bitLength(size & -size) + 1;
  const precision = Math.max(a.precision, b.precision, needed);
  return signed({ ...product, precision }, isNegative(a) !== isNegative(b));
}

export function divide(a: HclNumber, b: HclNumber): HclNumber {
  if (isInfinite(a) || isInfinite(b) || b.mantissa === 0n) return fromFloat(roughly(a) / roughly(b));
  const result = quotient(a.mantissa, b.mantissa, a.exponent - b.exponent, Math.max(a.precision, b.precision));
  return signed(result, isNegative(a) !== isNegative(b));
}

export function modulo(a: HclNumber, b: HclNumber): HclNumber {
  if (isInfinite(a) || isInfinite(b)) throw new SourceError("The remainder of an infinity is not a number.");
  if (b.mantissa === 0n) return a;
  const times = rounded(truncate(divide(a, b)), 0, a.precision);
  const product = rounded(times.mantissa * b.mantissa, times.exponent + b.exponent, a.precision);
  return subtract(a, signed(product, isNegative(b)));
}
