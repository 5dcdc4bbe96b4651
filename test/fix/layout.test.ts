import { expect, it } from "vitest";
import { laidOut } from "../../src/tools/terraform/editing/layout.ts";

/** New text stands between `«` and `»`. */
function layOut(marked: string): string {
  const [start, end] = [marked.indexOf("«"), marked.indexOf("»") - 1];
  return laidOut({ path: "main.tf", text: marked.replace(/[«»]/g, "") }, [{ start, end }]);
}

it.each([
  ["widens a run for a longer name", "a = 1\n«long = 2\n»b = 3\n", "a    = 1\nlong = 2\nb    = 3\n"],
  ["narrows a run that lost its longest name", "a    = 1\n«»b    = 3\n", "a = 1\nb = 3\n"],
  [
    "ends a run at a value that is opened out",
    "a      = 1\nmap    = «{\nx = 1\n}»\nlonger = 2\n",
    "a = 1\nmap = {\n  x = 1\n}\nlonger = 2\n",
  ],
  ["aligns comments", "a = 1 # one\n«b = 200 # two\n»", "a = 1   # one\nb = 200 # two\n"],
  [
    "sees no syntax in text",
    '«a = "{ # ="\nbb = <<X\n  c   = (\nX\nccc = 1\n»',
    'a   = "{ # ="\nbb  = <<X\n  c   = (\nX\nccc = 1\n',
  ],
  [
    "indents as the file does",
    "b {\n\ta = 1\n«c {\nd = f({\ne = 1\n})\n}\n»}\n",
    "b {\n\ta = 1\n\tc {\n\t\td = f({\n\t\t\te = 1\n\t\t})\n\t}\n}\n",
  ],
  ["leaves the rest untidy", "a   =  1\n\n\n«b   = 2\n»", "a   =  1\n\n\nb = 2\n"],
])("%s", (_, marked, expected) => {
  expect(layOut(marked)).toBe(expected);
});
