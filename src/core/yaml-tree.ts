import { type Document, parseDocument } from "yaml";

/** A syntax tree with positions. Undefined if the text is nested so deeply that the library overflows the stack. */
export function syntaxTreeOf(...given: Parameters<typeof parseDocument>): Document | undefined {
  // The library makes an `Error` for each fault, and their stacks would be most of the time that a broken file takes.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return parseDocument(...given);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
