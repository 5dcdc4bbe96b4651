const TOKEN = /\/\*\*(?=\/|$)|\*+|\{[^{}]*\}|[^/*?{]+|./gs;

/**
 * Whether a directory is, or lies below, one that the glob names. `.` names the root alone.
 * Node's `matchesGlob` would print a warning on Node 20, and its `*` skips names that start with a dot.
 */
export function covers(glob: string, directory: string): boolean {
  const names = glob.split("/").filter((name) => name !== "" && name !== ".");
  if (names.length === 0) return directory === ".";
  return endsOf(`/${names.join("/")}/`, directory === "." ? "/" : `/${directory}/`, [0]).length > 0;
}

/** Where in `path` a match may end. A regular expression could take years over a pull request's `*a*a*a*a…`. */
function endsOf(glob: string, path: string, starts: readonly number[]): readonly number[] {
  const isInName = (at: number): boolean => at < path.length && path[at] !== "/";
  const step = (from: readonly number[], token: string): readonly number[] => {
    if (from.length === 0) return from;
    if (token === "?") return from.filter(isInName).map((at) => at + 1);
    if (token === "/**" || token.startsWith("*")) {
      const reached = new Set(from);
      for (const at of reached) {
        if (token === "/**" && path[at] === "/" && isInName(at + 1)) reached.add(path.indexOf("/", at + 1));
        if (token !== "/**" && isInName(at)) reached.add(at + 1);
      }
      return [...reached];
    }
    if (token.length > 1 && token.startsWith("{")) {
      const options = token.slice(1, -1).split(",");
      return [...new Set(options.flatMap((option) => endsOf(option, path, from)))];
    }
    return from.filter((at) => path.startsWith(token, at)).map((at) => at + token.length);
  };
  return (glob.match(TOKEN) ?? []).reduce(step, starts);
}
