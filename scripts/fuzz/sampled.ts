import type { Random } from "./random.ts";

/** A parser whose inputs are made by damaging valid ones. */
export interface Sampled {
  readonly name: string;
  readonly samples: readonly string[];
  /** The errors with which it may refuse an input. */
  readonly refusals?: readonly (new (
    ...given: never[]
  ) => Error)[];
  /** It gets this many times fewer inputs, and more time for each. */
  readonly cost?: number;
  read(text: string): unknown;
}

const FRAGMENTS = [
  ..."{ } {{ }} {{- -}} [ ] ( ) \" ' ` \\ $ ${ % = : , . .. / // * ** ? - ! < << > | || & # /* @ ^ ~ +".split(" "),
  ..."0 1 -1 65536 99999999999999999999 1e999 a __proto__ constructor é 😀 \0 \t \n \r\n \ufeff \ufdd0 \ufdd2".split(
    " ",
  ),
  ...[" ", ": ", "- ", "\n  ", "\n---\n"],
];

/** A line of YAML or HCL with a key and a whole value. */
const ENTRY = /^([ -]*[\w"./-]+(?:: | += ))(.*[^{[(\s])$/;
const VALUES =
  'null true 0 -1 1.5 1e30 "" "a" "/" "__proto__" [] [null] [[1]] ["a",{}] {} {"a":null} {"a":{"b":[]}}'.split(" ");

/** A run of this many bytes overflows the stack of a recursive parser, and shows a regular expression that backtracks. */
const LONG_RUN = 100_000;

/** Names the outcome for an input, and throws on a fault. */
export function readerOf({ refusals = [], read }: Sampled): (text: string) => string | Promise<string> {
  const refused = (error: unknown): string => {
    if (refusals.some((kind) => error instanceof kind)) return "refused";
    throw error;
  };
  return (text) => {
    try {
      const result = read(text);
      return result instanceof Promise ? result.then(() => "read", refused) : "read";
    } catch (error) {
      return refused(error);
    }
  };
}

export function damaged(random: Random, samples: readonly string[]): string {
  let text = random.pick(samples);
  if (text.split("\n").length > 10 && random.below(3) > 0) return withOtherLines(random, text);
  const longEdit = random.below(100);
  for (let edit = random.below(4); edit >= 0; edit--) {
    const at = random.below(text.length + 1);
    const piece = random.pick([
      () => "",
      () => random.pick(FRAGMENTS),
      () => text.slice(at, at + 1 + random.below(3)),
      () => text.slice(at, at + 1 + random.below(20)),
      () => wordsFrom(random, random.pick(samples)),
    ])();
    const times = edit === longEdit ? LONG_RUN / Math.max(1, piece.length) : random.pick([1, 1, 1, 1, 2, 40]);
    text = text.slice(0, at) + piece.repeat(times) + text.slice(at + random.pick([0, 0, 1, 1, 3]));
  }
  return text.toWellFormed();
}

function wordsFrom(random: Random, sample: string): string {
  const words = sample.split(/(?<=\s)|(?<=\}\})/);
  const at = random.below(words.length);
  return words.slice(at, at + 1 + random.below(4)).join("");
}

/** Most damage stops at the syntax. These edits tend to get past it, to what reads the values. */
function withOtherLines(random: Random, text: string): string {
  const lines = text.split("\n");
  for (let edit = random.below(3); edit >= 0; edit--) {
    const at = random.below(lines.length);
    const [, key] = ENTRY.exec(lines[at] ?? "") ?? [];
    const value = random.pick([random.pick(VALUES), ENTRY.exec(random.pick(lines))?.[2] ?? "null"]);
    if (key !== undefined) lines[at] = random.below(5) > 0 ? key + value : "";
  }
  return lines.join("\n");
}
