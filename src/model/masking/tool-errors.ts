/** Another program's message as a report may print it. Such messages repeat their input freely, with or without quotes. */

import { isObject, type Json, type JsonObject, type Path } from "../../core/json.ts";
import { MASK, withoutLogins } from "../../core/mask.ts";
import { memoized } from "../../core/memo.ts";
import type { SourceFile } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { kindOf } from "../../kube/manifest.ts";
import { printableKey, printableValue } from "../../kube/printable.ts";
import { entriesOf } from "../../kube/values.ts";
import { hiddenLiterals, maskedFile } from "./source.ts";

/** Everything with values in it that the program was given. */
export interface ToolInput {
  readonly files?: readonly SourceFile[];
  readonly manifests?: readonly JsonObject[];
  /** Values that come from neither, such as those of `--set`. All of them are masked. */
  readonly values?: readonly string[];
  /** Names that may be printed, such as the release's. */
  readonly names?: readonly string[];
}

interface Texts {
  readonly hidden: string[];
  readonly shown: string[];
}

const WORD = /(?:\\[nrt])|[\p{L}\p{N}_+-]+/gu;
/** Looks like prose, a field, an API version or an amount, as opposed to an encoded or generated value. */
const ORDINARY =
  /^(?:[-_+]|[A-Za-z][a-z]+(?![a-z])|[A-Z]{2,5}(?![A-Z])|k8s){1,12}$|^[a-zA-Z]$|^v\d+((alpha|beta)\d+)?$|^\d{1,5}[a-zA-Z]{0,2}$/;
/** The programs' own words, which stay even where some value is the same word. */
const WORDING = new Set(
  `a an and are as at be but by can cannot chart context data default did directory does error exist expected failed
  field file find for found from function go got has have id in int int32 int64 float64 base64 x509 utf-8 interface into
  invalid is it json key kind line list map match missing must name nil no not null number object of on or parse
  path pattern pointer property range required resource resources source string t template the this to true false type
  unknown value values want was with yaml array boolean bool integer`.split(/\s+/),
);
/** A word of a longer text is taken to be quoted from it only together with its neighbours. */
const PHRASE = 3;
const LONGEST_MESSAGE = 20_000;

/**
 * A message of Helm, Kustomize, git or a server, as one code span. Its own wording, keys, paths, line numbers and the
 * values of printable fields stay. With no input, as for git, only the logins in URLs are masked.
 */
export function quoteToolError(message: string, input: ToolInput): string {
  const half = LONGEST_MESSAGE / 2;
  const bounded =
    message.length > LONGEST_MESSAGE
      ? `${message.slice(0, half).replace(/\S{1,400}$/, "")} ${message.slice(-half).replace(/^\S+/, "")}`
      : message;
  const line = withoutValues(withoutLogins(bounded), textsOf(input)).replace(/\s+/g, " ").trim();
  // Its start says where and its end says why, so a long one loses its middle.
  return code(line.length > 290 ? `${line.slice(0, 100)} … ${line.slice(-185)}`.toWellFormed() : line);
}

/** One of our own messages about a file, without the file's masked literals in its code spans. */
export function withoutLiteralsOf(file: SourceFile, message: string): string {
  const found = hiddenWordsOf(file);
  const mask = (word: string): string => (found.has(word.toLowerCase()) && !WORDING.has(word) ? MASK : word);
  // A suggestion is a name that exists.
  return message.replace(/(Did you mean )?`[^`]*`/g, (span, isHint) =>
    isHint ? span : joined(span.replace(WORD, mask)),
  );
}

const hiddenWordsOf = memoized((file: SourceFile): ReadonlySet<string> => {
  const { hidden, shown } = textsOf({ files: [file] });
  const known = new Set(shown.flatMap(wordsOf));
  return new Set(hidden.flatMap(wordsOf).filter((word) => !known.has(word)));
});

function withoutValues(message: string, { hidden, shown }: Texts): string {
  if (hidden.length === 0) return message;
  const words = wordsOf(message);
  const [said, echoed] = [new Set(words), echoedAmong(words, hidden)];
  const known = new Set(shown.flatMap((text) => wordsOf(text).filter((word) => said.has(word))));
  let index = -1;
  const masked = message.replace(WORD, (word, at: number) => {
    if (word.startsWith("\\")) return word;
    index++;
    const isPosition =
      /^\d{1,6}$/.test(word) && /(\bline |\.[a-z]+:(\d+:)?)$/.test(message.slice(Math.max(0, at - 20), at));
    if (isPosition || known.has(word.toLowerCase()) || WORDING.has(word.toLowerCase())) return word;
    // Go's YAML library quotes only the start of a long value.
    const isCut = message.startsWith("...", at + word.length);
    return echoed.has(index) || isCut || !ORDINARY.test(word) ? MASK : word;
  });
  return joined(masked);
}

/** The places among `words` that repeat a hidden text. */
function echoedAmong(words: readonly string[], hidden: readonly string[]): Set<number> {
  const phrasesOf = (all: readonly string[]): string[] => all.map((_, at) => all.slice(at, at + PHRASE).join(" "));
  const [said, phrases] = [new Set(words), phrasesOf(words)];
  const found = new Set<string>();
  for (const line of hidden.flatMap((text) => text.split("\n"))) {
    const own = wordsOf(line);
    if (!own.some((word) => said.has(word))) continue;
    const isProse = line.trim().split(/\s+/).length > PHRASE;
    for (const each of isProse ? phrasesOf(own).slice(0, 1 - PHRASE) : own) found.add(each);
  }
  const isInPhrase = (at: number): boolean =>
    phrases.slice(Math.max(0, at - PHRASE + 1), at + 1).some((phrase) => found.has(phrase));
  return new Set([...words.keys()].filter((at) => found.has(words[at] ?? "") || isInPhrase(at)));
}

function textsOf({ files = [], manifests = [], values = [], names = [] }: ToolInput): Texts {
  const texts: Texts = { hidden: [...values], shown: [...names] };
  for (const file of files) {
    texts.shown.push(file.path, maskedFile(file));
    for (const { start, end, isComment } of hiddenLiterals(file)) {
      if (!isComment) texts.hidden.push(file.text.slice(start, end));
    }
  }
  for (const manifest of manifests) collect(kindOf(manifest), [], manifest, texts);
  return texts;
}

function collect(kind: string, path: Path, value: Json, texts: Texts, holder?: Json): void {
  if (isObject(value)) {
    for (const [key, item] of entriesOf(value)) {
      texts.shown.push(printableKey(key, path.at(-1)));
      collect(kind, [...path, key], item, texts, value);
    }
  } else if (Array.isArray(value)) for (const item of value) collect(kind, path, item, texts);
  else {
    const [text, shown] = [String(value), printableValue(kind, path, value, holder)];
    texts.shown.push(shown);
    if (shown !== text) texts.hidden.push(text, Buffer.from(text, "base64").toString());
  }
}

function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(WORD) ?? []).filter((word) => !word.startsWith("\\"));
}

/** One mask for a value of several words, since the punctuation between them is part of it. */
function joined(text: string): string {
  return text.replace(/\*\*\*(?:(?:[^\s*"'`]{0,40}| )\*\*\*)*=*/g, MASK);
}
