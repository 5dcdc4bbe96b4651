import fc from "fast-check";

type Source = fc.Arbitrary<string>;

const pick = fc.constantFrom<string[]>;
const quoted = (source: Source) => source.map((text) => JSON.stringify(text).replace(/([$%])\{/g, "$1$1{"));
const joined = (source: Source, most: number, separator = "") =>
  fc.array(source, { maxLength: most, size: "max" }).map((parts) => parts.join(separator));

/** A template whose holes are filled at random. */
function fill(literals: TemplateStringsArray, ...holes: Source[]): Source {
  return fc.tuple(...holes).map((parts) => String.raw({ raw: literals }, ...parts));
}

const small = fc.integer({ min: -3, max: 6 }).map(String);
const decimal = fc.oneof(
  small,
  fill`${fc.nat(9999).map(String)}.${fc.nat(999).map(String)}`,
  fill`${fc.integer({ min: -99, max: 99 }).map(String)}e${fc.integer({ min: -25, max: 25 }).map(String)}`,
  fc.bigInt(-(2n ** 70n), 2n ** 70n).map(String),
);
const word = quoted(joined(pick("a", "b", "B", "1", "-", " ", ",", "\n", "é", "ß", "😀", "."), 7));
const key = pick("a", "b", "c");
const format = fill`"%${joined(pick("-", "+", "0", " ", "#"), 2)}${pick("", "3", "12")}${pick("", ".0", ".1", ".4")}${pick(..."dxobeEfgGvsq")}|"`;
const prose = quoted(joined(pick("word ", "longer-word ", " ", "x", "é", '"', "word "), 60));

const { pattern } = fc.letrec<{ pattern: string; atom: string }>((tie) => ({
  atom: fc.oneof(
    { maxDepth: 2 },
    pick("a", "b", ".", "[ab]", "[^a]", "\\w", "\\s", "^", "$", "\\b", "B", "é"),
    pick("a", "b", "1", "-"),
    fill`(${pick("", "", "?:", "?i:", "?m:")}${tie("pattern")}${pick("", "", "|a", "|")})`,
  ),
  pattern: joined(fill`${tie("atom")}${pick("", "", "", "*", "+", "?", "*?", "+?", "{2}", "{1,2}")}`, 3),
}));

const typed = fc.letrec<Record<"number" | "string" | "bool" | "list" | "map" | "any", string>>((tie) => {
  const [number, string, bool, list, map, any] = (["number", "string", "bool", "list", "map", "any"] as const).map(
    (name) => tie(name),
  );
  const oneOf = (...sources: Source[]) => fc.oneof({ maxDepth: 3, depthIdentifier: "expression" }, ...sources);
  return {
    number: oneOf(
      decimal,
      fill`(${number} ${pick("+", "-", "*")} ${number})`,
      fill`(${number} ${pick("/", "%")} ${pick("3", "7", "0.3", "-16", "1e9")})`,
      fill`${pick("abs", "ceil", "floor")}(${number})`,
      fill`${pick("min", "max")}(${number}, ${number})`,
      fill`length(${fc.oneof(string, list, map)})`,
    ),
    string: oneOf(
      word,
      fill`${pick("lower", "upper", "title", "trimspace", "chomp", "strrev", "urlencode", "base64encode", "md5", "basename", "dirname")}(${string})`,
      fill`${pick("trim", "trimprefix", "trimsuffix", "coalesce")}(${string}, ${word})`,
      fill`substr(${string}, ${small}, ${small})`,
      fill`replace(${string}, ${word}, ${word})`,
      fill`join(${word}, ${list})`,
      fill`"a \${${pick("", "~")}${fc.oneof(string, number, bool)}${pick("", "~")}} b"`,
      fill`${pick("jsonencode", "yamlencode")}(${any})`,
    ),
    bool: oneOf(
      pick("true", "false"),
      fill`(${number} ${pick("<", "<=", ">", ">=", "==")} ${number})`,
      fill`(${any} ${pick("==", "!=")} ${any})`,
      fill`(${bool} ${pick("&&", "||")} !${bool})`,
      fill`contains(${list}, ${fc.oneof(small, word)})`,
      fill`can(${list}[${small}])`,
    ),
    list: oneOf(
      fill`[${fc.oneof(joined(word, 4, ", "), joined(small, 4, ", "))}]`,
      fill`[${joined(any, 3, ", ")}]`,
      fill`${pick("tolist", "toset", "distinct", "reverse", "flatten", "sort", "compact")}(${list})`,
      fill`${pick("concat", "setunion", "setsubtract", "setintersection", "setproduct", "coalescelist")}(${list}, ${list})`,
      fill`${pick("keys", "values")}(${map})`,
      fill`split(${word}, ${string})`,
      fill`[for k, v in ${fc.oneof(list, map)} : ${pick("k", "v", "[k, v]")} if ${bool}]`,
      fill`(${bool} ? ${list} : ${list})`,
    ),
    map: oneOf(
      fill`{ ${joined(fill`${key} = ${fc.oneof(word, small)}`, 3, ", ")} }`,
      fill`{ ${joined(fill`${key} = ${any}`, 3, ", ")} }`,
      fill`merge(${map}, ${map})`,
      fill`tomap(${map})`,
      fill`{ for k, v in ${fc.oneof(list, map)} : k => v${pick("", " ...")} }`,
      fill`(${bool} ? ${map} : ${map})`,
    ),
    any: fc.oneof(number, string, bool, list, map),
  };
});

const line = fill`${pick("", " ", "  ", "    ", "\t")}${joined(
  pick(
    "a",
    " ",
    "${1}",
    "${~ 2}",
    "${3 ~}",
    "$${x}",
    "%{ if true ~} b %{~ endif }",
    "%{~ for x in [1, 2] }\n  c\n%{ endfor ~}",
  ),
  3,
)}\n`;

const FAMILIES: Source[] = [
  typed.number,
  typed.string,
  typed.bool,
  typed.list,
  typed.map,
  fill`format(${format}, ${fc.oneof(decimal, decimal, word)})`,
  fill`${pick("regex", "regexall")}(${quoted(pattern)}, ${word})`,
  fill`replace(${word}, ${quoted(fill`/${pattern}/`)}, "<$1>")`,
  fill`yamlencode(${fc.oneof(prose, fill`{ key = [${prose}, { b = ${prose} }] }`, typed.map)})`,
  fill`${pick("yamldecode(yamlencode", "jsondecode(jsonencode")}(${typed.any}))`,
  fill`<<${pick("", "-")}END\n${joined(line, 4)}END\n`,
];

export function randomExpressions(seed: number, perFamily: number): string[] {
  return [...new Set(FAMILIES.flatMap((family) => fc.sample(family, { seed, numRuns: perFamily })))];
}
