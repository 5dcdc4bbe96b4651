import type { RE2JS } from "re2js";

/** Compiles a regular expression as the server does. Undefined if it is not valid RE2. */
export type Patterns = (pattern: string) => RE2JS | undefined;

export async function loadPatterns(): Promise<Patterns> {
  const { RE2JS } = await import("re2js");
  const known = new Map<string, RE2JS | undefined>();
  const compile = (pattern: string): RE2JS | undefined => {
    try {
      return RE2JS.compile(pattern);
    } catch {
      return undefined;
    }
  };
  return (pattern) => {
    if (!known.has(pattern)) known.set(pattern, compile(pattern));
    return known.get(pattern);
  };
}
