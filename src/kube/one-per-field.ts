import type { Violation } from "./violation.ts";

/** Keeps the first reason of each type for which a field is refused. */
export function onePerField(violations: readonly Violation[]): Violation[] {
  const seen = new Set<string>();
  return violations.filter(({ type, path }) => {
    const key = JSON.stringify([type, path]);
    return !seen.has(key) && seen.add(key);
  });
}
