import { isSymbolic, symbol, symbolNames } from "../../core/symbolic.ts";
import { checkLength, costOfSearch, joinText } from "../budget.ts";
import { callFormula } from "../describe.ts";
import { fail } from "../failure.ts";
import { computedMarks, influence, joinAll, withMarks } from "../marks.ts";
import { compareStrings } from "../order.ts";
import { splitSymbols } from "../terms.ts";
import { concatenate } from "../text.ts";
import { itemsOf } from "../traverse.ts";
import { isWhollyKnown, list, unknown } from "../value.ts";
import {
  asInteger,
  asString,
  type Definition,
  type Definitions,
  onStrings,
  STRINGS,
  stringTest,
  text,
  texts,
} from "./define.ts";
import { changeCase, characters, isSpace, splitText, trimWhile } from "./unicode.ts";

/** Case changes letter by letter, so it can be applied to literal text and to each symbol apart. */
function caseChange(change: (text: string) => string): Definition {
  return {
    ...onStrings((subject) => changeCase(subject, change)),
    byCharacter: true,
    simplify([subject], { name }) {
      if (subject.kind !== "unknown") return undefined;
      const parts = splitSymbols(subject.term.text).map((part) =>
        isSymbolic(part) ? symbol(`${name}(${symbolNames(part)[0]})`, `${name}(${part})`) : changeCase(part, change),
      );
      const marks = computedMarks([subject], () => callFormula(name, [subject]));
      return unknown({ text: parts.join(""), type: "string", notNull: true, fallible: subject.term.fallible }, marks);
    },
  };
}

function title(subject: string): string {
  return subject.replace(/(?<=^|[^\w\P{ASCII}]|\p{White_Space})\p{Ll}/gu, (letter) => {
    const capital = letter.toUpperCase();
    return capital.length === letter.length ? capital : letter;
  });
}

function substring(subject: string, offset: number, length: number): string {
  const all = characters(subject);
  const start = offset < 0 ? Math.max(0, all.length + offset) : offset;
  const part = all.slice(start, length < 0 || (length === 0 && offset < 0) ? undefined : start + length);
  return typeof part === "string" ? part : part.join("");
}

export const STRING_FUNCTIONS: Definitions = {
  lower: caseChange((letters) => letters.toLowerCase()),
  upper: caseChange((letters) => letters.toUpperCase()),
  title: { ...onStrings(title), byCharacter: true },
  chomp: onStrings((subject) =>
    trimWhile(
      subject,
      () => false,
      (letter) => letter === "\n" || letter === "\r",
    ),
  ),
  trimspace: onStrings((subject) => trimWhile(subject, isSpace)),
  trim: onStrings((subject, cut) => {
    const letters = new Set(cut);
    return trimWhile(subject, (letter) => letters.has(letter));
  }),
  trimprefix: onStrings((subject, prefix) => (subject.startsWith(prefix) ? subject.slice(prefix.length) : subject)),
  trimsuffix: onStrings((subject, suffix) =>
    subject.endsWith(suffix) ? subject.slice(0, subject.length - suffix.length) : subject,
  ),
  strrev: { ...onStrings((subject) => [...characters(subject)].reverse().join("")), byCharacter: true },
  startswith: stringTest((subject, prefix) => subject.startsWith(prefix)),
  endswith: stringTest((subject, suffix) => subject.endsWith(suffix)),
  strcontains: { ...stringTest((subject, part) => subject.includes(part)), surcharge: costOfSearch },
  substr: {
    byCharacter: true,
    parameters: ["string", "number", "number"],
    returns: "string",
    run: ([subject, offset, length]) => text(substring(asString(subject), asInteger(offset), asInteger(length))),
  },
  indent: {
    parameters: ["number", "string"],
    returns: "string",
    run([spaces, subject]) {
      const width = asInteger(spaces);
      if (width < 0) fail("The number of spaces cannot be negative.");
      checkLength(width);
      return text(joinText(asString(subject).split("\n"), `\n${" ".repeat(width)}`));
    },
  },
  split: {
    parameters: ["string", "string"],
    returns: STRINGS,
    surcharge: (separator, subject) => costOfSearch(subject, separator),
    run: ([separator, subject]) => texts(splitText(asString(subject), asString(separator))),
  },
  join: {
    parameters: ["string", STRINGS],
    rest: STRINGS,
    returns: "string",
    reads: "raw",
    run([separator, ...lists]) {
      if (lists.some(({ kind }) => kind === "unknown")) return undefined;
      const parts = lists.flatMap(itemsOf).flatMap((item, at) => (at === 0 ? [item] : [separator, item]));
      return withMarks(concatenate(parts), joinAll(lists.map(({ marks }) => influence(marks))));
    },
  },
  sort: {
    parameters: [STRINGS],
    returns: STRINGS,
    reads: "shape",
    run([strings]) {
      if (!isWhollyKnown(strings)) return undefined;
      const keyed = itemsOf(strings).map((item) => ({ item, key: asString(item) }));
      return list(
        keyed.sort((a, b) => compareStrings(a.key, b.key)).map(({ item }) => item),
        "string",
      );
    },
  },
};
