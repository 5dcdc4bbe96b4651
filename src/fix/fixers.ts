import type { Fixer } from "./fixer.ts";

/** In the order in which they are tried. */
export const FIXERS: readonly Fixer[] = [];
