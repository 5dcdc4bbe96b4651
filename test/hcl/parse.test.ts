import { describe, expect, it } from "vitest";
import { LimitError, SourceError } from "../../src/core/errors.ts";
import { positionOf, textOf } from "../../src/core/source-range.ts";
import { literally, parseJsonBody, unquote, withBlocks } from "../../src/hcl/json-syntax.ts";
import { parseHcl, parseTemplate } from "../../src/hcl/parse.ts";
import { childrenOf } from "../../src/hcl/parser/children.ts";
import { callsIn, referencesIn, staticPath } from "../../src/hcl/references.ts";
import { parse as parsed } from "./harness.ts";

const file = (text) => ({ path: "main.tf", text });
const firstValue = (text) => parseHcl(file(text)).attributes[0].expression;

/** The tree in prefix notation. */
function show(node) {
  if (node.kind === "string" || node.kind === "bool") return JSON.stringify(node.value);
  const flags = ["unwrap", "expandLast", "grouped"].filter((flag) => node[flag]);
  const head = node.operator ?? node.digits ?? (node.kind === "attribute" ? `.${node.name}` : (node.name ?? node.kind));
  const parts = [head, node.keyName, node.valueName, ...flags, ...childrenOf(node).map(show)].filter(Boolean);
  return parts.length === 1 ? head : `(${parts.join(" ")})`;
}

function faultOf(parse, text) {
  try {
    parse(file(text));
  } catch (error) {
    expect(error).toBeInstanceOf(SourceError);
    return `${positionOf(error.range).line}: ${error.message}`;
  }
  return "accepted";
}

describe("expressions", () => {
  it.each([
    ["a || b && c == d < e + f * g", "(|| a (&& b (== c (< d (+ e (* f g))))))"],
    ["a - b - c", "(- (- a b) c)"],
    ["a-b", "a-b"],
    ["-a.b * !c", "(* (- (.b a)) (! c))"],
    ["a ? 1 : b ? 2 : 3", "(conditional a 1 (conditional b 2 3))"],
    ["(\n1.5e3\n)", "(parentheses 1.5e3)"],
    ["a.0.b", "(.b (index a 0))"],
    ["a[*].b[0]", "(splat a (index (.b splatItem) 0))"],
    ["a.*.b[0]", "(index (splat a (.b splatItem)) 0)"],
    ["a.*.b.0", "(splat a (index (.b splatItem) 0))"],
    ["provider::x::f(1, b...)", "(provider::x::f expandLast 1 b)"],
    ["f(1...)", "(f expandLast 1)"],
    ["[1, /* two */ 2, # three\n]", "(tuple 1 2)"],
    ['{ a = 1, "b" : 2\n (c) = 3, null = 4 }', '(object "a" 1 "b" 2 (parentheses c) 3 "null" 4)'],
    ["{ a = b\n [c] = d }", '(object "a" b (tuple c) d)'],
    ["[for v in a : v if b]", "(for v a v b)"],
    ["{\n for k, v in a :\n k => v... }", "(for k v grouped a k v)"],
    ["[format, forêt]", "(tuple format forêt)"],
    ['"${a}"', "(template unwrap a)"],
    ['" ${~ a}"', '(template "" a)'],
    ['"x${"y${a}"}"', '(template "x" (template "y" a))'],
    ['"\\n\\"\\u00e9\\U0001F600 $${a} %%{b} $$ $$${c}"', JSON.stringify('\n"é😀 ${a} %{b} $$ $${c}')],
    ['"%{ if a }${b}%{ else }c%{ endif }"', '(template (conditional a (template b) "c"))'],
    ['"%{ for v in a ~} x %{~ endfor }"', '(template (join (for v a "x")))'],
  ])("reads %j", (text, tree) => expect(show(parsed(text))).toBe(tree));

  it("gives each node its own text, without the space around it", () => {
    const [attribute] = parseHcl(file("a =  f( x.y ) + [1]  # note\n")).attributes;
    const { left, right } = attribute.expression;
    expect([attribute, left, left.args[0], right].map(({ range }) => textOf(range))).toEqual([
      "a =  f( x.y ) + [1]",
      "f( x.y )",
      "x.y",
      "[1]",
    ]);
  });
});

describe.each(["\n", "\r\n"])("multi-line text with %j line ends", (lineEnd) => {
  it.each([
    ["<<E\nE", '""'],
    ["<<E\n  a\\n\n E2\n  E ", JSON.stringify("  a\\n\n E2\n")],
    ["<<-E\n    a\n\n  b\n \n  E", JSON.stringify("  a\n\nb\n \n")],
    ["<<-E\n  a\n${b}\n  E", '(template "  a\\n" b "\\n")'],
    ["<<E\n${a}E\nE", '(template a "E\\n")'],
    ["<<E\n${a ~}\n  b\nE", '(template a "  b\\n")'],
    ["<<E\na\n  ${~b}\nE", '(template "a\\n" b "\\n")'],
    ["<<E\n${<<F\nE\nF\n}\nE", '(template "E\\n" "\\n")'],
  ])("reads %j", (text, tree) => {
    expect(show(firstValue(`a = ${text}\n`.replaceAll("\n", lineEnd)))).toBe(tree);
  });

  it("reads a template file", () => {
    expect(show(parseTemplate(file('"a\\n"\n${b}\n'.replaceAll("\n", lineEnd))))).toBe(
      `(template ${JSON.stringify('"a\\n"\n')} b "\\n")`,
    );
  });
});

describe("files", () => {
  it("reads blocks, labels and one-line blocks after a byte order mark", () => {
    const [block] = parseHcl(file('\uFEFFresource "a" b {\n  c {}\n  d { e = 1 }\n}')).blocks;
    expect([block.type, ...block.labels, textOf(block.range)]).toEqual(["resource", "a", "b", 'resource "a" b']);
    expect(block.body.blocks.map(({ type, body }) => [type, body.attributes.length])).toEqual([
      ["c", 0],
      ["d", 1],
    ]);
  });

  it.each([
    ["a = 1\nb = 2\na = 3", "3: The argument `a` is already set on line 1"],
    ["\na {\n b = 1\n", "2: This `{` has no closing `}`"],
    ["a = 1\n}", "2: This `}` closes nothing"],
    ["a = [\n1\n2]", "3: Expected `,` or `]` for the `[` on line 1, but found `2`"],
    ["a = 1 +\n2", "1: Expected a value, but the line ends here"],
    ["a = 1, b = 2", "1: Expected a new line after `a`"],
    ["a {\n b = 1 }", "2: Expected a new line after `b`"],
    ["a { b {} }", "1: A block on one line"],
    ['a "${b}" {}', "1: A block label cannot hold"],
    ['a = "b\nc"', '1: This string has no closing `"`'],
    ['a = "\\d"', "1: `\\d` does not start a valid escape"],
    ['a = "\\ud800"', "is not a Unicode character"],
    ["a = 'b'", "quotation mark"],
    ["a =\u00a01", "U+00A0"],
    ["a = 1\rb = 2", "carriage return"],
    ["<<<<<<< HEAD\n", "1: Expected an argument or a block, but found a merge conflict marker"],
    ["a = <<E\nb\nE", "1: This heredoc never ends"],
    ["a = <<E \nE\n", "1: Nothing may follow `E`"],
    ["a = <<E\n${B:-c}\nE\n", "2: Expected `}` (write `$${`"],
    ['a = "%{ if b }"', "has no `%{ endif }`"],
    ['a = "%{ for b in c }%{ endif }"', "Expected `%{ endfor }`"],
    ['a = "%{ else }"', "has no directive to belong to"],
    ["a = b.0.1", "Indexes in a row need brackets"],
    ["a = 1.2.3", "is not a number"],
    ["a = <<E\n\rE\n", "1: This heredoc never ends"],
    ["a = <<E\nb\rc\nE\n", "2: A heredoc cannot hold a carriage return"],
    ["a = 1e9999999999", "is not a number"],
    ["a = {for b in c : b}", "Expected `=>`"],
    ["\n/* a", "2: This comment has no closing"],
  ])("refuses %j", (text, fault) => expect(faultOf(parseHcl, text)).toContain(fault));

  const many = (text) => text.repeat(20_000);
  it.each([
    ["blocks", many("a {\n")],
    ["brackets", `a = ${many("[")}`],
    ["signs", `a = ${many("!")}b`],
    ["operators", `a = b${many(" + b")}`],
    ["attributes", `a = b${many(".c")}`],
    ["splats", `a = b${many("[*]")}`],
    ["conditionals", `a = ${many("b ? c : ")}d`],
    ["strings", `a = ${many('"${')}`],
    ["directives", `a = "${many("%{if b}")}"`],
    ["chains within chains", `a = ${"(".repeat(50)}b${`${".c".repeat(50)})`.repeat(50)}`],
  ])("stops %s at the nesting limit", (_, text) => expect(() => parseHcl(file(text))).toThrow(LimitError));

  it.each([
    ["items", parseHcl, `a = [${"1,".repeat(500_000)}]`],
    ["labels", parseHcl, `a ${"b ".repeat(500_000)}{}`],
    ["escapes", parseHcl, `a = "${"\\n".repeat(500_000)}"`],
    ["lines of a template", parseTemplate, "\n".repeat(500_001)],
    ["interpolations across JSON strings", parseJsonBody, JSON.stringify({ a: Array(300).fill("${1}".repeat(1_000)) })],
  ])("stops too many %s", (_, parse, text) => expect(() => parse(file(text))).toThrow(/limit of 500000/));

  it.each([
    [parseHcl, (items) => `a = [${items}]`],
    [parseJsonBody, (items) => `{ "a": [${items}] }`],
  ])("tells how many parts a file has (%#)", (parse, write) => {
    expect(parse(file(write("1, 2, 3"))).parts - parse(file(write("1"))).parts).toBe(2);
  });

  it.each(["a".repeat(501), `${"a::".repeat(200)}b()`])("stops a name that is too long (%#)", (text) => {
    expect(() => parsed(text)).toThrow(/name is longer than the limit/);
  });
});

describe("JSON syntax", () => {
  const json = (value) => parseJsonBody(file(JSON.stringify(value, null, 1)));
  const only = (value) => {
    const body = json({ a: value });
    return [body.attributes[0].expression, body];
  };

  it("turns labels, lists and comments into blocks", () => {
    const body = json({ "//": "note", resource: [{ t: { a: {}, b: [{ x: 1 }, {}], c: null } }], other: 1 });
    const { attributes, blocks } = withBlocks(body, (name) => (name === "resource" ? 2 : undefined));
    expect(attributes.map(({ name }) => name)).toEqual(["other"]);
    expect(blocks.map(({ labels }) => labels.join("."))).toEqual(["t.a", "t.b", "t.b"]);
    expect(blocks[1].body).toMatchObject({ json: true, attributes: [{ name: "x" }] });
  });

  it("reads strings and keys as templates, with true ranges after escapes", () => {
    const [expression] = only({ "${k}": [-1.5, true, null, '"\n${var.a}'] });
    expect(show(expression)).toBe(
      '(object (template unwrap k) (tuple (- 1.5) true null (template "\\"\\n" (.a var))))',
    );
    expect(referencesIn(expression).map(({ range }) => textOf(range))).toEqual(["k", "var.a"]);
  });

  it("refuses a broken template only when it is read as one", () => {
    const [expression, body] = only({ "${": ["$${ ${"] });
    expect(show(literally(expression, body))).toBe('(object "${" (tuple "$${ ${"))');
    expect(() => referencesIn(expression)).toThrow(SourceError);
  });

  it("unquotes references in both syntaxes", () => {
    expect(unquote(...only(['a[0].b["c"]', "${d.e}"])).items.map(staticPath)).toEqual([
      ["a", 0, "b", "c"],
      ["d", "e"],
    ]);
    const native = parseHcl(file('a = ["b.0.c", d]'));
    expect(unquote(native.attributes[0].expression, native).items.map(staticPath)).toEqual([["b", 0, "c"], ["d"]]);
  });

  it.each(["", "1", "[1]", '{"a": 1,}', '{"a": 01}', "{a: 1}", '{"a": "\\x"}', '{"a', "{} {}", "[".repeat(20_000)])(
    "refuses bad document %#",
    (text) => expect(faultOf(parseJsonBody, text)).toMatch(/^1: /),
  );
});

describe("references", () => {
  it.each([
    ["a.b.c[d.e].f", ["a.b.c", "d.e"]],
    ["[for k, v in v.a : [k, v.b, w] if v]", ["v.a", "w"]],
    ['"%{ for v in a }${v}%{ endfor }${v}"', ["a", "v"]],
    ["{ a = b, (c) = d[*].e }", ["b", "c", "d"]],
  ])("finds the free names of %s", (text, names) => {
    expect(referencesIn(parsed(text)).map((reference) => reference.names.join("."))).toEqual(names);
  });

  it("finds nested calls", () => {
    expect(callsIn(parsed('f(g(1), "${h()}")')).map(({ name }) => name)).toEqual(["f", "g", "h"]);
  });

  it.each(["a[b]", "f().a", "a[*].b", '"a"'])("finds no static path in %s", (text) => {
    expect(staticPath(parsed(text))).toBeUndefined();
  });
});
