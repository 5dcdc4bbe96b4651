import { isObject, type Json } from "../../core/json.ts";
import { canonicalQuantity, isQuantity } from "../quantity.ts";
import type { Scalar } from "./table.ts";

export interface ScalarRule {
  readonly expected: string;
  accepts(value: Json): boolean;
  canonical?(value: Json): Json;
}

const isString = (value: Json): value is string => typeof value === "string";
const fitsBits = (value: Json, bits: number): boolean =>
  Number.isInteger(value) && Number(value) >= -(2 ** (bits - 1)) && Number(value) <= 2 ** (bits - 1) - 1;

export const SCALARS: Record<Scalar, ScalarRule> = {
  string: { expected: "a string", accepts: isString },
  boolean: { expected: "`true` or `false`", accepts: (value) => typeof value === "boolean" },
  number: { expected: "a number", accepts: (value) => typeof value === "number" },
  int32: { expected: "a whole number of at most 32 bits", accepts: (value) => fitsBits(value, 32) },
  int64: { expected: "a whole number", accepts: (value) => fitsBits(value, 64) },
  intOrString: { expected: "a whole number or a string", accepts: (value) => isString(value) || fitsBits(value, 32) },
  quantity: {
    expected: "a quantity such as `500m` or `2Gi`",
    accepts: (value) => typeof value !== "object" && isQuantity(String(value)),
    canonical: (value) => canonicalQuantity(String(value)) ?? value,
  },
  bytes: {
    expected: "text in base64",
    accepts: (value) => isString(value) && isBase64(value.replace(/[\r\n]/g, "")),
    canonical: (value) => Buffer.from(String(value), "base64").toString("base64"),
  },
};

function isBase64(text: string): boolean {
  return text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text);
}

export function wrongType(expected: string, value: Json): string {
  const sentence = `This value must be ${expected}`;
  if (typeof value === "object") {
    return `${sentence}, not ${isObject(value) ? "a map" : value === null ? "null" : "a list"}.`;
  }
  if (expected === SCALARS.string.expected)
    return `${sentence}, and it is read as a ${typeof value}. Put it in quotes.`;
  const isQuoted = isString(value) && /^(-?\d+|true|false)$/.test(value) && /number|true/.test(expected);
  return isQuoted ? `${sentence}, without quotes.` : `${sentence}.`;
}
