import type { Value } from "./value.ts";

/** By code point, as Go compares UTF-8; JavaScript's own order puts emoji before U+E000. */
export function compareStrings(a: string, b: string): number {
  if (a === b) return 0;
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

export function sortedEntries(entries: ReadonlyMap<string, Value>): [string, Value][] {
  return [...entries].sort((a, b) => compareStrings(a[0], b[0]));
}
