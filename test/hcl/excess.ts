import { symbol } from "../../src/core/symbolic.ts";
import { unknown } from "../../src/hcl/value.ts";
import type { World } from "./harness.ts";

/** Applies `step` to `x` again and again; a `for` binds each result once, as a local would. */
function repeat(times: number, start: string, step: string): string {
  return Array.from({ length: times }).reduce<string>((inner) => `[for x in [${inner}] : ${step}][0]`, start);
}

const million = (body: string) => `[for a in range(1000) : length([for b in range(1000) : ${body}])]`;
const sharing = (value: string, body: string) => `[for x in [${value}] : ${million(body)}]`;
const LONG = 'format("%8000000s", "")';
const WIDE = "flatten([for a in range(90) : range(1000)])";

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
  "long text that is not ASCII": sharing(`replace(format("%1000000s", ""), " ", "я")`, "lower(x)"),
  "many characters to count": sharing(`replace(format("%90000s", ""), " ", "я")`, "length(x)"),
  "many titles": sharing(`replace(format("%500000s", ""), " ", "a ")`, "title(x)"),
  "many reversals": sharing('format("%4000000s", "")', "strrev(x)"),
  "many fallbacks": sharing(`[tomap({ a = tolist([1]) }), ${WIDE}]`, 'length(lookup(x[0], "b", x[1]))'),
  "many trims": sharing(LONG, "trimspace(x)"),
  "many searches": sharing(WIDE, "contains(x, -1)"),
  "many sorts": sharing(WIDE, "length(toset(x))"),
  "many comparisons": sharing(WIDE, "x == x"),
  "many splats": sharing(WIDE, "length(x[*])"),
  "many set sizes": sharing(`toset(${WIDE})`, "length(x)"),
  "many fractions": million("tostring(a / 7)"),
  "many tiny fractions": million("tostring(1e-4000 / 7)"),
  "many errors": million("try([][0], 1)"),
  "many misspelt keys": sharing('{ for a in range(1000) : "key-${a}" => 1 }', "try(x.key-xyz, 1)"),
  "many failing branches": million("true ? 1 : [][0]"),
  "many symbols": million("u + b"),
  "many dates": million('timeadd("2024-01-01T00:00:00Z", "1h")'),
  "many patterns": million('regexall("(?i)\\\\pL\\\\pN", "")'),
  "deep JSON": `jsondecode(replace(${LONG}, " ", "["))`,
  "wide JSON": `jsondecode("[\${replace(format("%1000000s", ""), " ", "1,")}1]")`,
  "deep YAML": `yamldecode(replace(format("%100000s", ""), " ", "["))`,
  "wide YAML": `yamldecode("[\${replace(format("%170000s", ""), " ", "1,")}1]")`,
  "YAML aliases": `yamldecode("a0: &a0 [1]\\n%{for n in range(40)}a\${n + 1}: &a\${n + 1} [*a\${n}, *a\${n}]\\n%{endfor}")`,
  "a template that includes itself": 'templatefile("loop", {})',
  "an endless chain of references": "endless",
};
