import { LimitError, SourceError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { positionOf, type SourceFile, type SourceRange } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";

const ASCII_NAME = /[A-Za-z_][\w-]*/y;
const UNICODE_NAME = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const TOKEN = /[\w-]+|[=!<>]=|=>|&&|\|\||\.\.\.|./suy;

/** A position in HCL text. There is no token list, because what a character means depends on where it stands. */
export class Scanner {
  readonly text: string;
  at = 0;
  /** True in bodies and object literals; false inside `()`, `[]`, `${}` and `for`. */
  newlinesMatter = false;
  depth = 0;
  /** Shared with the scanners of a JSON file's strings. */
  parts = { count: 0 };
  readonly #file: SourceFile;
  readonly #offsetInFile: ((offset: number) => number) | undefined;

  /** `text` differs from the file's when it is the content of one of its strings. */
  constructor(file: SourceFile, text = file.text, offsetInFile?: (offset: number) => number) {
    this.#file = file;
    this.text = text;
    this.#offsetInFile = offsetInFile;
  }

  /** Every part of the tree takes a range, so this is where they are counted. */
  range(start: number, end = this.at): SourceRange {
    this.countPart();
    return this.#rangeInFile(start, end);
  }

  countPart(): void {
    if (++this.parts.count <= LIMITS.fileParts) return;
    const message = `This file has more than the limit of ${LIMITS.fileParts} blocks, arguments, values and lines of text.`;
    throw new LimitError(message, this.#rangeInFile(this.at, this.at));
  }

  #rangeInFile(start: number, end: number): SourceRange {
    const map = this.#offsetInFile;
    return map ? { file: this.#file, start: map(start), end: map(end) } : { file: this.#file, start, end };
  }

  /** Where the next token starts. Does not move, so that a finished node's range never takes in trailing space. */
  next(): number {
    const { text } = this;
    let at = this.at;
    for (;;) {
      const char = text[at];
      if (char === " " || char === "\t") at++;
      else if (char === "\n" || (char === "\r" && text[at + 1] === "\n")) {
        if (this.newlinesMatter) return at;
        at++;
      } else if (char === "#" || (char === "/" && text[at + 1] === "/")) {
        const end = text.indexOf("\n", at);
        at = end === -1 ? text.length : end;
      } else if (char === "/" && text[at + 1] === "*") {
        const end = text.indexOf("*/", at + 2);
        if (end === -1) throw this.error("This comment has no closing `*/`.", at, at + 2);
        at = end + 2;
      } else return at;
    }
  }

  /** Moves to the next token. */
  skip(): number {
    this.at = this.next();
    return this.at;
  }

  skipLines(): number {
    const outer = this.newlinesMatter;
    this.newlinesMatter = false;
    this.skip();
    this.newlinesMatter = outer;
    return this.at;
  }

  sees(token: string): boolean {
    return this.text.startsWith(token, this.next());
  }

  seesLineEnd(): boolean {
    const at = this.next();
    return at === this.text.length || this.text[at] === "\n" || this.text.startsWith("\r\n", at);
  }

  take(token: string): boolean {
    const at = this.next();
    if (!this.text.startsWith(token, at)) return false;
    this.at = at + token.length;
    return true;
  }

  /** A lone `=`, not the start of `==` or `=>`. */
  takeEquals(): boolean {
    const after = this.text[this.next() + 1];
    return after !== "=" && after !== ">" && this.take("=");
  }

  takeKeyword(keyword: string): boolean {
    return this.nameAt(this.next()) === keyword && this.take(keyword);
  }

  takeName(): string | undefined {
    const at = this.next();
    const name = this.nameAt(at);
    if (name === undefined) return undefined;
    this.at = at + name.length;
    return this.shortName(name, at);
  }

  /** Names are copied and compared at every use, and no use is charged for their length. */
  shortName(name: string, start: number): string {
    if (name.length <= LIMITS.nameLength) return name;
    throw new LimitError(`This name is longer than the limit of ${LIMITS.nameLength} characters.`, this.range(start));
  }

  expectName(what: string): string {
    const name = this.takeName();
    if (name === undefined) throw this.expected(what);
    return name;
  }

  /** The Unicode pattern is slow to compile, so it waits until a name needs it. */
  nameAt(at: number): string | undefined {
    const name = this.match(ASCII_NAME, at);
    return this.text.charCodeAt(at + (name?.length ?? 0)) > 127 ? this.match(UNICODE_NAME, at) : name;
  }

  match(sticky: RegExp, at: number): string | undefined {
    sticky.lastIndex = at;
    return sticky.test(this.text) ? this.text.slice(at, sticky.lastIndex) : undefined;
  }

  descend(): void {
    if (++this.depth > LIMITS.nestingDepth) throw tooDeep(this.range(this.at));
  }

  /** Takes the bracket that matches the one at `open`. */
  close(bracket: string, open: number, what = code(bracket)): void {
    if (this.take(bracket)) return;
    const opener = code(this.text[open] ?? "");
    if (this.next() === this.text.length) {
      throw this.error(`This ${opener} has no closing ${code(bracket)}.`, open, open + 1);
    }
    throw this.expected(`${what} for the ${opener} on line ${positionOf(this.range(open)).line}`);
  }

  error(message: string, start: number, end = this.at): SourceError {
    return new SourceError(message, this.range(start, end));
  }

  expected(what: string): SourceError {
    const at = this.next();
    if (this.seesLineEnd()) {
      const place = at < this.text.length ? "line" : this.#offsetInFile ? "string" : "file";
      return this.error(`Expected ${what}, but the ${place} ends here.`, this.at);
    }
    const token = this.match(TOKEN, at) ?? "";
    return this.error(`Expected ${what}, but found ${this.#describe(token, at)}.`, at, at + token.length);
  }

  #describe(token: string, at: number): string {
    if (/^(<{7}|={7}|>{7})/.test(this.text.slice(at, at + 7))) return "a merge conflict marker";
    if (/['`‘’“”]/.test(token)) return 'a quotation mark that HCL does not use; write strings in `"`';
    if (/[\0\uFFFD]/.test(token)) return "bytes that are not UTF-8 text; save the file as UTF-8";
    if (token === "\r") return "a carriage return without a line feed; save the file with LF or CRLF line ends";
    if (!/[\p{C}\p{Z}]/u.test(token)) return code(token);
    return `the invisible character U+${token.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  }
}

export function scanFile(file: SourceFile): Scanner {
  const scanner = new Scanner(file);
  if (file.text.startsWith("\uFEFF")) scanner.at = 1;
  return scanner;
}

export function tooDeep(range: SourceRange): LimitError {
  return new LimitError(`This is nested or chained more deeply than the limit of ${LIMITS.nestingDepth}.`, range);
}
