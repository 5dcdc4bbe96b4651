/** Argo CD matches paths with four different libraries. This is what they share, with a switch for each difference. */
import { isSymbolic } from "../../core/symbolic.ts";

interface Dialect {
  /** `*` and `?` also match a slash. */
  readonly crossesSlashes?: boolean;
  /** `{a,b}` is either. */
  readonly hasBraces?: boolean;
  /** `**` between slashes is any number of directories. */
  readonly hasDoubleStar?: boolean;
}

export const DIALECTS = {
  /** A directory source's `include` and `exclude` (gobwas/glob). */
  filter: { crossesSlashes: true, hasBraces: true },
  /** `valueFiles` (doublestar). */
  values: { hasBraces: true, hasDoubleStar: true },
  /** A git generator's `directories` (Go's `path.Match`). */
  directories: {},
  /** A git generator's `files` (`git ls-files`). */
  files: { crossesSlashes: true },
} as const satisfies Record<string, Dialect>;

const TOKEN = /(?<=^|\/)\*\*(?:\/|$)|\[[!^]?[^\]]{1,256}\]|\{[^{}]*\}|\\?./gs;
const SPECIAL = /[*?[{]/;

export function matchesGlob(glob: string, path: string, dialect: Dialect): boolean {
  return endsOf(glob, path, [0], dialect).includes(path.length);
}

export function isGlob(text: string): boolean {
  return !isSymbolic(text) && SPECIAL.test(text);
}

/** The directory that holds every match, or the path itself if it is no glob. */
export function fixedStartOf(glob: string): string {
  const names = glob.split("/");
  const first = names.findIndex(isGlob);
  return first < 0 ? glob : names.slice(0, first).join("/") || ".";
}

/** Where in `path` a match may end. Following all positions at once keeps a crafted pattern from taking long. */
function endsOf(glob: string, path: string, starts: readonly number[], dialect: Dialect): readonly number[] {
  const isWild = (at: number): boolean => at < path.length && (dialect.crossesSlashes === true || path[at] !== "/");
  const run = (from: readonly number[], passes: (at: number) => boolean): number[] => {
    const reached = new Set(from);
    for (const at of reached) if (passes(at)) reached.add(at + 1);
    return [...reached];
  };
  const step = (from: readonly number[], token: string): readonly number[] => {
    if (token.startsWith("**") && dialect.hasDoubleStar) {
      const all = run(from, (at) => at < path.length);
      return token === "**" ? all : all.filter((at) => from.includes(at) || path[at - 1] === "/");
    }
    if (token.startsWith("*")) return token.endsWith("/") ? step(run(from, isWild), "/") : run(from, isWild);
    if (token.length > 1 && token.startsWith("{") && dialect.hasBraces) {
      const options = token.slice(1, -1).split(",");
      return [...new Set(options.flatMap((option) => endsOf(option, path, from, dialect)))];
    }
    if (token === "?" || /^\[./.test(token))
      return from.filter((at) => isWild(at) && (token === "?" || isInClass(token, path[at] ?? ""))).map((at) => at + 1);
    const literal = token.replace(/^\\(?=.)/, "");
    return from.filter((at) => path.startsWith(literal, at)).map((at) => at + literal.length);
  };
  return (glob.match(TOKEN) ?? []).reduce(step, starts);
}

function isInClass(token: string, character: string): boolean {
  const isNegated = /^\[[!^]/.test(token);
  const ranges = [...token.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gs)];
  return isNegated !== ranges.some(([, low = "", high = low]) => low <= character && character <= high);
}
