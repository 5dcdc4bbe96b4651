import { createHash } from "node:crypto";
import type { Origin } from "../../../../core/origin.ts";
import { NO_MARKS, string, type Value } from "../../../../hcl/value.ts";
import type { ResourceInstance } from "../../resource-instance.ts";

/** A made-up value of the real one's shape. Reports print the attribute's name in its place. */
export function sample(
  { name, declaration }: ResourceInstance,
  key: string,
  text: string,
  inputs: ReadonlySet<string>,
  madeFrom?: Origin,
): Value {
  const origin = { range: declaration.range, name, from: madeFrom ? [madeFrom] : [] };
  return string(text, { ...NO_MARKS, inputs, origin, formula: `${name}.${key}` });
}

/** The same seed always gives the same bytes. */
export function bytesFrom(seed: string, length: number): Buffer {
  return createHash("shake256", { outputLength: length }).update(seed).digest();
}

export function uuidFrom(seed: string): string {
  return bytesFrom(seed, 16)
    .toString("hex")
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-a$4-");
}
