const TOKEN = /\/\*\*(?=\/|$)|\*+|\?|\{[^{}]*\}|[^\w]/g;

/**
 * Whether a directory is, or lies below, one that the glob names. `.` names the root alone.
 * Node's `matchesGlob` would print a warning on Node 20, and its `*` skips names that start with a dot.
 */
export function covers(glob: string, directory: string): boolean {
  const names = glob.split("/").filter((name) => name !== "" && name !== ".");
  if (names.length === 0) return directory === ".";
  return new RegExp(`^${translate(`/${names.join("/")}`)}/`).test(directory === "." ? "/" : `/${directory}/`);
}

function translate(glob: string): string {
  return glob.replace(TOKEN, (token) => {
    if (token === "/**") return "(?:/[^/]+)*";
    if (token.startsWith("*")) return "[^/]*";
    if (token.length > 1) return `(?:${token.slice(1, -1).split(",").map(translate).join("|")})`;
    return token === "?" ? "[^/]" : `\\${token}`;
  });
}
