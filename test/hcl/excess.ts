import { symbol } from "../../src/core/symbolic.ts";
import { unknown } from "../../src/hcl/value.ts";
import type { World } from "./harness.ts";

/** Applies `step` to `x` again and again; a `for` binds each result once, as a local would. */
function repeat(times: number, start: string, step: string): string {
  return Array.from({ length: times }).reduce<string>((inner) => `[for x in [${inner}] : ${step}][0]`, start);
}

const million = (body: string) => `[for a in range(1000) : length([for b in range(1000) : ${body}])]`;
const LONG = 'format("%8000000s", "")';
const WIDE = "flatten([for a in range(90) : range(1000)])";
const WIDE_MAP = `{ for at, item in ${WIDE} : at => item }`;
const copies = (text: string, times: number) => `replace(format("%${times}s", ""), " ", "${text}")`;
const nullOf = (type: string) =>
  `convert(null, object({ ${Array.from({ length: 5_000 }, (_, n) => `a${n} = ${type}`)} }))`;

export const EXCESS_WORLD: World = {
  files: { loop: '${templatefile("loop", {})}' },
  names: { endless: "endless", u: unknown({ text: symbol("u") }) },
};

/** Small expressions that ask for too much time or memory. */
export const EXCESS: Record<string, string> = {
  "nested loops": million("[for c in range(1000) : c]"),
  "retained results": "[for a in range(1000) : [for b in range(400) : { a = a + b + a + b + a }.a]]",
  "a doubling string": repeat(40, '"ab"', '"${x}${x}"'),
  "a doubling symbolic string": repeat(40, "u", '"${x}${x}"'),
  "a doubling tuple": repeat(40, "1", "[x, x]"),
  "a doubling concat": repeat(40, "[1]", "concat(x, x)"),
  "a squaring number": repeat(40, "10", "x * x"),
  "repeated escaping": repeat(40, '"a"', "jsonencode(x)"),
  "a huge exponent": "1e999999999",
  "a huge width": 'format("%9999999999s", "")',
  "a huge precision": 'format("%.9999999999f", 1)',
  "many widths": 'formatlist("%8000000s", range(1000))',
  "a huge indent": 'indent(9999999999, "a\\nb")',
  "a wide indent of many lines": `indent(1000000, replace(format("%1000s", ""), " ", "\\n"))`,
  "a huge product": "setproduct(range(1000), range(1000), range(1000))",
  "a huge split": `split("", ${LONG})`,
  "a huge join": `join(${LONG}, range(1000))`,
  "a huge replacement": `replace(${LONG}, " ", ${LONG})`,
  "a huge pattern replacement": `replace(${LONG}, "/ /", "$0$0")`,
  "an expanding pattern": 'regex("((a{1000}){1000}){1000}", "a")',
  "a slow pattern": `regex("( ?){1000}x", ${LONG})`,
  "many matches": `regexall(" ", ${LONG})`,
  "many long strings": `[for a in range(1000) : upper(${LONG})]`,
  "many fractions": million("tostring(a / 7)"),
  "many tiny fractions": million("tostring(1e-4000 / 7)"),
  "many errors": million("try([][0], 1)"),
  "many misspelt keys": `[for x in [{ for a in range(1000) : "key-\${a}" => 1 }] : ${million("try(x.key-xyz, 1)")}]`,
  "many failing branches": million("true ? 1 : [][0]"),
  "many symbols": million("u + b"),
  "many dates": million('timeadd("2024-01-01T00:00:00Z", "1h")'),
  "many patterns": million('regexall("(?i)\\\\pL\\\\pN", "")'),
  "many large types": million(nullOf("any")),
  "a doubling type": repeat(40, "1", "true ? null : [x, x]"),
  "a long date format": `formatdate(${copies("D-", 1_000_000)}, "2024-01-01T00:00:00Z")`,
  "a long path": `dirname(${copies("../", 600_000)})`,
  "a near match at every place": `[for x in [${copies("a", 100_000)}] : strcontains(${copies("a", 1_000_000)}, "\${x}b\${x}")]`,
  "deep JSON": `jsondecode(replace(${LONG}, " ", "["))`,
  "wide JSON": `jsondecode("[\${replace(format("%1000000s", ""), " ", "1,")}1]")`,
  "deep YAML": `yamldecode(replace(format("%100000s", ""), " ", "["))`,
  "wide YAML": `yamldecode("[\${replace(format("%170000s", ""), " ", "1,")}1]")`,
  "YAML aliases": `yamldecode("a0: &a0 [1]\\n%{for n in range(40)}a\${n + 1}: &a\${n + 1} [*a\${n}, *a\${n}]\\n%{endfor}")`,
  "a template that includes itself": 'templatefile("loop", {})',
  "an endless chain of references": "endless",
};

/** A large `x`, and a slow use of it that a loop could repeat. */
export const COSTLY: Record<string, [x: string, use: string]> = {
  "long text that is not ASCII": [`replace(format("%1000000s", ""), " ", "я")`, "lower(x)"],
  "characters to count": [`replace(format("%90000s", ""), " ", "я")`, "length(x)"],
  titles: [`replace(format("%500000s", ""), " ", "a ")`, "title(x)"],
  reversals: ['format("%4000000s", "")', "strrev(x)"],
  fallbacks: [`[tomap({ a = tolist([1]) }), ${WIDE}]`, 'length(lookup(x[0], "b", x[1]))'],
  trims: [LONG, "trimspace(x)"],
  searches: [WIDE, "contains(x, -1)"],
  sorts: [WIDE, "length(toset(x))"],
  comparisons: [WIDE, "x == x"],
  splats: [WIDE, "length(x[*])"],
  "set sizes": [`toset(${WIDE})`, "length(x)"],
  "long keys": ['format("%4000000s", "")', "length({ for c in [1] : x => 1 })"],
  "long symbolic keys": ['"${u}${format("%4000000s", "")}"', "u[x]"],
  "attributes of a long symbolic string": ['"${u}${format("%4000000s", "")}"', "x.a"],
  "splats of a partly known map": [`merge(u, ${WIDE_MAP})`, "x[*]"],
  "loops that fail at once": [WIDE, "try([for item in x : [][0]], 1)"],
  "loops over a symbol": [WIDE, "[for item in u : x]"],
  "expanded arguments": [WIDE, "max(x...)"],
  "unified types": [`[${nullOf("string")}, ${nullOf("number")}]`, "true ? x[0] : x[1]"],
  accents: [copies("\\u0301\\u0316", 100_000), '"a${x}"'],
  "long numbers": [copies("1", 4_000), "parseint(x, 10)"],
  interpolations: [copies("$${1}", 10_000), "templatestring(x, {})"],
};
