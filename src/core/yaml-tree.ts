import { type Document, parseDocument } from "yaml";

/** A syntax tree with positions. Undefined if the text is nested so deeply that the library overflows the stack. */
export function syntaxTreeOf(...given: Parameters<typeof parseDocument>): Document | undefined {
  try {
    return parseDocument(...given);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
