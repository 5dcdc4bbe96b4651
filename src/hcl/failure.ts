import { LimitError, SourceError } from "../core/errors.ts";
import type { SourceRange } from "../core/source-range.ts";
import type { Value } from "./value.ts";

/** Gives a range to an error that has none yet. */
export function locate(error: unknown, range: SourceRange): unknown {
  if (error instanceof RangeError && error.message.includes("call stack")) {
    return new LimitError("Expressions and the references between them are nested too deeply.", range);
  }
  if (!(error instanceof SourceError) || error.range !== undefined) return error;
  return Object.assign(error, { range });
}

export function located<T>(range: SourceRange, compute: () => T): T {
  try {
    return compute();
  } catch (error) {
    throw locate(error, range);
  }
}

/** The result, or the error that the language allows to be ignored. Limits are never ignored. */
export function attempt<T>(compute: () => T): T | SourceError {
  try {
    return compute();
  } catch (error) {
    if (error instanceof SourceError && !(error instanceof LimitError)) return error;
    throw error;
  }
}

export function fail(message: string): never {
  throw new SourceError(message);
}

/** For a message that is costly to word, since `try` throws most of them away. */
export function failLazily(word: () => string): never {
  throw Object.defineProperty(new SourceError(""), "message", { get: word });
}

/** `a string`, `an object` or `null`: names what was given without printing it. */
export function kindOf(value: Value): string {
  if (value.kind === "null") return "null";
  const type = value.kind === "unknown" ? (value.term.type ?? "value") : value.kind;
  return withArticle(typeof type === "string" ? type : type.kind);
}

export function withArticle(noun: string): string {
  return `${noun === "object" ? "an" : "a"} ${noun}`;
}
