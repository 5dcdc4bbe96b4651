import { SourceError } from "../../core/errors.ts";
import type { JsonObject } from "../../core/json.ts";
import { textOf } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { documentsOf, newBudget } from "../../yaml/parse.ts";
import { appliedObjectsIn } from "../manifests/manifest-documents.ts";

/** An object that Helm printed, and the file in the chart that it came from. */
export interface Printed {
  readonly manifest: JsonObject;
  readonly file: string;
}

/** A fault in what one of the chart's files renders to. */
export class OutputError extends SourceError {
  readonly file: string;

  constructor(message: string, file: string) {
    super(`In what ${code(file)} renders: ${message}`);
    this.file = file;
  }
}

export function printedIn(output: string): Printed[] {
  const budget = newBudget();
  let file = "";
  return documentsOf({ path: "", text: output }).flatMap((document) => {
    file = /^---\r?\n# Source: [^/\n]*\/([^\r\n]*)/.exec(textOf(document))?.[1] ?? file;
    try {
      return appliedObjectsIn(document, budget).map((manifest) => ({ manifest, file }));
    } catch (error) {
      throw error instanceof SourceError ? new OutputError(error.message, file) : error;
    }
  });
}

/** Helm neither upgrades nor deletes what is in a chart's `crds` directory. */
export function isInstalledOnce(file: string): boolean {
  return /^(charts\/[^/]+\/)*crds\//.test(file);
}
