/** The lines of some HCL without comments and spacing, so that only an edit that may mean something shows. */
export function bareLines(text: string): string[] {
  return text
    .replace(/("(?:\\.|[^"\\\n])*")|#.*|\/\/.*|\/\*[\s\S]*?\*\/|[ \t\r]+/g, "$1")
    .split("\n")
    .filter((line) => line !== "");
}
