import type { SourceFile } from "../core/source-range.ts";
import { fileBody } from "./parser/body.ts";
import { scanFile } from "./parser/scanner.ts";
import { wholeTemplate } from "./parser/whole.ts";
import type { Body, Expression } from "./syntax.ts";

/** A file in HCL's native syntax. Like the one below, it throws a `SourceError` at the first fault. */
export function parseHcl(file: SourceFile): Body {
  return fileBody(scanFile(file));
}

/** A whole file as a template, as `templatefile` reads it. */
export function parseTemplate(file: SourceFile): Expression {
  return wholeTemplate(scanFile(file), { file, start: 0, end: file.text.length });
}
