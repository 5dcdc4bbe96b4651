/** Finds the literals of HCL. It does not use the parser, because the text may not parse. */
import { KEEPS_ITS_TEXT } from "../../hcl/describe.ts";
import type { Literal } from "./literal.ts";

const TOKEN =
  /(?:#|\/\/).*|\/\*[\s\S]*?(?:\*\/|$)|<<-?[\w-]+|[=!<>]=|[\p{L}\p{N}_][\p{L}\p{N}_-]*(?:\.[\w*-]+)*|\S|\n/uy;
const BLOCK = /([\w-]+)((?:[ \t]+"[\w./-]*")*)[ \t]*\{/y;
const KEY = /(?:([\w-]+)|"([\w./-]+)")[ \t]*(?:=(?![=>]|\s*\n)|:(?=\s))/y;
const TEXT = /(?:\\.|\$\$\{|%%\{|(?![$%]\{)[^"\\\n])*/y;
const KEYWORD = /^(?:true|false|null|for|in|if|else|endif|endfor|string|number|bool|any|all)$/;
/** A built-in root, perhaps misspelt with an `s`, or a resource type. */
const REFERENCE = /^(?:(?:var|local|data|module|each|count|path|self|terraform)s?|[a-z][a-z\d]*(?:_[a-z\d]+)+)\./;
/** A plain reference in a heredoc. It is code, and an error about it has to name it. */
const INTERPOLATED = /(?<!\$)\$\{(?:var|local|data|module)\.[\w.-]+\}/g;
const BOUND_NAMES = /\bfor\s+([\w-]+)(?:\s*,\s*([\w-]+))?\s+in\b|\bdynamic\s+"([\w-]+)"|\biterator\s*=\s*([\w-]+)/g;
/** Their arguments are addresses and attribute names. */
const NAMES_ONLY = /^(?:ignore_changes|depends_on|replace_triggered_by|provider|providers|from|to)$/;
const TAKES_A_PATH = /\b(?:templatefile|file\w*)\(\s*$/;
/** No listed field is spelt so. */
const HIDDEN = "()";

interface Frame {
  readonly opener: "{" | "[" | "(" | '"' | "${";
  /** What it adds to the path. */
  readonly step?: string;
  /** The argument or key whose value is being read. */
  key?: string;
  /** Its keys so far. */
  given?: Set<string | undefined>;
  /** For a string: it names a key or a file. */
  readonly isName?: boolean;
}

export function hclLiterals(text: string): Literal[] {
  return new Scan(text).run();
}

class Scan {
  readonly #text: string;
  readonly #literals: Literal[] = [];
  readonly #bound: ReadonlySet<string | undefined>;
  #frames: Frame[] = [{ opener: "{" }];
  #at = 0;
  #previous = "\n";

  constructor(text: string) {
    this.#text = text;
    this.#bound = new Set([...text.matchAll(BOUND_NAMES)].flatMap((match) => match.slice(1)));
  }

  run(): Literal[] {
    while (this.#at < this.#text.length) {
      if (this.#top.opener === '"') this.#string();
      else if (!this.#blockOrKey()) this.#token();
    }
    return this.#literals;
  }

  get #top(): Frame {
    return this.#frames.at(-1) as Frame;
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  #path(): string[] | undefined {
    const path = this.#frames.slice(-40).flatMap(({ step, key }) => [step ?? [], key ?? []].flat());
    return path.includes(HIDDEN) ? undefined : path;
  }

  #blockOrKey(): boolean {
    this.#take(/[^\S\n]+/y);
    if (this.#top.opener !== "{" || !/^[\n{,]$/.test(this.#previous)) return false;
    const block = this.#take(BLOCK);
    if (block) {
      const [, type = "", labels = ""] = block;
      const step = /^(resource|data|dynamic)$/.test(type) ? labels.split('"')[1] : type;
      this.#frames.push({ opener: "{", step: step === "content" ? undefined : step });
      this.#previous = "{";
      return true;
    }
    const key = this.#take(KEY);
    if (!key) return false;
    const [top, name] = [this.#top, key[1] ?? key[2]];
    // A key that is given twice has probably come from the map below, whose first line was lost.
    top.key = top.given?.has(name) ? HIDDEN : name;
    top.given = (top.given ?? new Set()).add(name);
    this.#previous = "=";
    return true;
  }

  /** A string ends with its line at the latest, so a lost quote spoils no other. */
  #string(): void {
    const start = this.#at;
    this.#take(TEXT);
    const isClosed = this.#text[this.#at] === '"' || this.#text[this.#at + 1] === "{";
    if (!(this.#top.isName && isClosed)) {
      this.#literals.push({ start, end: this.#at, path: isClosed ? this.#path() : undefined });
    }
    if (this.#take(/[$%]\{/y)) this.#frames.push({ opener: "${" });
    else {
      this.#take(/["\\]/y);
      this.#frames.pop();
    }
    this.#previous = '"';
  }

  #token(): void {
    const start = this.#at;
    const token = this.#take(TOKEN)?.[0] ?? "";
    const before = this.#text.slice(Math.max(0, start - 40), start);
    if (/^(#|\/[/*])/.test(token)) {
      const map = this.#path()?.slice(0, this.#top.key === undefined ? undefined : -1);
      const path = map && [...map, "#"];
      this.#literals.push({ start: start + (token[0] === "#" ? 1 : 2), end: this.#at, path, isComment: true });
      return;
    }
    if (token.startsWith("<<")) this.#heredoc(token.replace(/^<<-?/, ""));
    else if (token === '"') {
      const isName = /[\w\])]\[$/.test(before) || TAKES_A_PATH.test(before);
      this.#frames.push({ opener: '"', isName });
    } else if (token === "(") {
      const name = /\w*$/.exec(before)?.[0] ?? "";
      this.#frames.push({ opener: "(", step: name === "" || KEEPS_ITS_TEXT.has(name) ? undefined : HIDDEN });
    } else if (token === "{" || token === "[") this.#frames.push({ opener: token });
    else if (/^[}\])]$/.test(token)) this.#close(token);
    else if (token === "\n" || token === ",") this.#endItem(token);
    // In the middle of a value, it starts another argument, which must not pass for part of this one.
    else if (token === "=" && this.#text[this.#at] !== ">") this.#top.key = HIDDEN;
    else if (/^[\p{L}\p{N}_]/u.test(token) && !this.#isCode(token, before)) {
      this.#literals.push({ start, end: this.#at, path: this.#previous === '"' ? undefined : this.#path() });
    }
    this.#previous = token;
  }

  /** Any other bare word may be a value that has lost its quotes. */
  #isCode(word: string, before: string): boolean {
    if (KEYWORD.test(word) || REFERENCE.test(word) || this.#bound.has(word.split(".")[0])) return true;
    if (/[\])]\.$/.test(before) || (/^\d{1,2}$/.test(word) && /[[?:(,] ?$/.test(before))) return true;
    if (/^[a-z][a-z\d_]*$/.test(word) && /^(\(|::)/.test(this.#text.slice(this.#at, this.#at + 2))) return true;
    return this.#frames.slice(-2).some(({ key }) => NAMES_ONLY.test(key ?? ""));
  }

  #close(bracket: string): void {
    const fits = { "}": /\{/, "]": /\[/, ")": /\(/ }[bracket]?.test(this.#top.opener);
    if (fits && this.#frames.length > 1) this.#frames.pop();
    // Brackets do not match, so the fields around what follows are not known.
    else this.#frames = [{ opener: "{" }];
  }

  #endItem(token: string): void {
    if (this.#top.opener === "{") this.#top.key = undefined;
    // Inside an unclosed bracket, the next argument must not pass for part of this one.
    else if (token === "\n" && /^\s*[\w"./-]+\s*(=(?![=>])|\{)/.test(this.#text.slice(this.#at, this.#at + 200))) {
      this.#frames = [{ opener: "{" }];
    }
  }

  #heredoc(marker: string): void {
    const end = new RegExp(`\\n[ \\t]*${marker}[ \\t]*(?=\\r?\\n|$)`, "g");
    const first = this.#at;
    const found = this.#take(end);
    const [last, path] = [found?.index ?? this.#text.length, found ? this.#path() : undefined];
    let start = first;
    for (const { 0: reference, index } of this.#text.slice(first, last).matchAll(INTERPOLATED)) {
      this.#literals.push({ start, end: first + index, path });
      start = first + index + reference.length;
    }
    this.#literals.push({ start, end: last, path });
    if (!found) this.#at = this.#text.length;
  }
}
