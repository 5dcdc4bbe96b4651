import type { Random } from "./random.ts";

export interface Input {
  readonly syntax: "native" | "json" | "template";
  readonly text: string;
}

interface Material {
  /** Top-level blocks of real files. */
  readonly blocks: readonly string[];
  /** Each function's name and usual number of arguments. */
  readonly functions: readonly (readonly [string, number])[];
}

const words = (text: string): string[] => text.split(" ");

const ATOMS = [
  ...words("0 1 2 3 -1 0.5 64 1e9 1e400 1e-400 1e999999999 9007199254740993 true false null [] {} x y"),
  ...words("var.unknown var.text var.secret var.list var.map var.set var.records var.undeclared"),
  ...words('"" "a" "1" "true" "é😀" "__proto__" "a,b" "%s-%05d" "%999999999d" "/(a+)+$/" "[a-" "10.0.0.0/8" "YQ=="'),
  ...words('"2024-02-29T00:00:00Z" "1h" "UTF-16LE" "{\\"a\\":[1]}" "a:\\n-\\tb" "a.tpl" "*" "\\u0000" "\\ufdd0"'),
];
const OPERATORS = words("+ - * / % == != < <= > >= && ||");
const STEPS = words('.a .b .0 [0] [-1] ["a"] [*] [*].a .*.a .constructor');
const TEXTS = [...words("a $ % $${ %%{ } ~ \\n \\\\ é"), " ", "  "];
const FRAGMENTS = [
  ...words("{ } [ ] ( ) \" ' \\ ${ %{ ~} ~ $ % = == => : :: ? , . ... * - ! < <<E <<-E E # // /* */ ; & | @"),
  ...words("for in if else endif endfor null 0 .0 e1 1e _ é \u0301 \u00a0 \u2028 \ufeff 😀 \0 \t \n \r\n \r \nE\n"),
  " ",
];

export function makeInput(random: Random, material: Material): Input {
  const writer = new Writer(random, material);
  const kind = random.below(10);
  const perhapsMutated = (text: string): string => (random.below(2) ? mutate(random, text) : text);
  if (kind < 2) return { syntax: "native", text: mutate(random, random.pick(material.blocks)) };
  if (kind < 4) return { syntax: "native", text: mutate(random, `a = ${writer.expression(3)}\n`) };
  if (kind < 6) return { syntax: "native", text: `a = ${writer.expression(4)}\n` };
  if (kind < 8) return { syntax: "native", text: `a = ${writer.call(random.below(3))}\n` };
  if (kind < 9) return { syntax: "template", text: perhapsMutated(writer.template(3, "\n")) };
  const document = { a: [writer.template(2, "\n"), { [writer.template(1, "")]: -1.5, b: null }] };
  return { syntax: "json", text: perhapsMutated(JSON.stringify(document)) };
}

function mutate(random: Random, original: string): string {
  let text = original;
  for (let edits = 1 + random.below(2); edits > 0; edits--) {
    const at = random.below(text.length + 1);
    const copied = text.slice(at, at + 1 + random.below(12));
    const repeated = copied.repeat(random.below(50) ? 1 : 300);
    const inserted = random.pick(["", repeated, random.pick(FRAGMENTS), random.pick(FRAGMENTS)]);
    text = text.slice(0, at) + inserted + text.slice(at + random.pick([0, 0, 1, 1, 3]));
  }
  return text.toWellFormed();
}

/** Writes valid syntax, with no regard for types. */
class Writer {
  readonly #random: Random;
  readonly #material: Material;

  constructor(random: Random, material: Material) {
    this.#random = random;
    this.#material = material;
  }

  expression(depth: number): string {
    const random = this.#random;
    if (depth <= 0 || random.below(4) === 0) return random.pick(ATOMS);
    const inner = (): string => this.expression(depth - 1);
    const filter = (): string => (random.below(3) ? "" : ` if ${inner()}`);
    return random.pick([
      () => `(${inner()} ${random.pick(OPERATORS)} ${inner()})`,
      () => `${random.pick(["-", "!"])}${inner()}`,
      () => `${random.pick(["true", "false", "var.unknown", inner()])} ? ${inner()} : ${inner()}`,
      () => `[${random.upTo(3, inner).join(random.pick([", ", ",\n", ", # note\n"]))}]`,
      () => `{${random.upTo(3, () => `${random.pick(["a", "b", `(${inner()})`])} = ${inner()}`).join("\n")}}`,
      () => `(${inner()})${random.pick(STEPS)}`,
      () => `(${inner()})[${inner()}]`,
      () => `[for x in ${inner()} : ${inner()}${filter()}]`,
      () => `{for x, y in ${inner()} : ${inner()} => ${inner()}${random.pick(["", " ..."])}${filter()}}`,
      () => `"${this.template(depth - 1, "")}"`,
      () => `(${random.pick(["<<E", "<<-E"])}\n${this.template(depth - 1, "\n")}\nE\n)`,
      () => this.call(depth - 1),
    ])();
  }

  call(depth: number): string {
    const random = this.#random;
    const [name, usual] = random.pick(this.#material.functions);
    const length = random.below(4) ? usual : random.below(5);
    const args = Array.from({ length }, () => this.expression(depth));
    return `${name}(${args.join(", ")}${length > 0 && random.below(12) === 0 ? " ..." : ""})`;
  }

  template(depth: number, lineBreak: string): string {
    const random = this.#random;
    const braced = (sign: string, content: string): string =>
      `${sign}{${random.pick(["", "", "~"])} ${content} ${random.pick(["", "", "~"])}}`;
    const value = (): string => this.expression(depth - 1);
    const body = (): string => this.template(depth - 1, lineBreak);
    const texts = [() => `${random.pick(TEXTS)} `, () => lineBreak + " ".repeat(random.below(4))];
    const sequences = [
      () => braced("$", value()),
      () => braced("%", `if ${value()}`) + body() + braced("%", "else") + body() + braced("%", "endif"),
      () => braced("%", `for x in ${value()}`) + body() + braced("%", "endfor"),
    ];
    return random.upTo(4, () => random.pick(depth > 0 ? [...texts, ...sequences] : texts)()).join("");
  }
}
