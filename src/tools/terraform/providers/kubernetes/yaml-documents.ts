/** Splitting YAML into documents, as the kubectl provider's data sources and the kubernetes provider's functions do. */
import type { SourceFile, SourceRange } from "../../../../core/source-range.ts";
import type { Definition } from "../../../../hcl/functions/define.ts";
import { fromJson } from "../../../../hcl/json.ts";
import { influence } from "../../../../hcl/marks.ts";
import { hasLiteralText } from "../../../../hcl/terms.ts";
import { tuple, type Value } from "../../../../hcl/value.ts";
import { type CallSite, callFunction } from "../../call-function.ts";

const SEPARATOR = /^---.*$/m;
const CONTENT = /^[ \t]*[^\s#]/m;

/** Undefined if nothing is known of the text. Documents that hold only comments are left out. */
export function splitDocuments(content: Value): Value[] | undefined {
  const isPartlyKnown = content.kind === "unknown" && hasLiteralText(content);
  const text = content.kind === "string" ? content.value : isPartlyKnown ? content.term.text : undefined;
  return text
    ?.replace(/^\uFEFF/, "")
    .split(SEPARATOR)
    .filter((document) => CONTENT.test(document))
    .map((document) => fromJson(document.trim(), content.marks));
}

/** Where each of those documents stands in its file. */
export function documentRanges(file: SourceFile): SourceRange[] {
  let end = 0;
  return file.text.split(new RegExp(`(${SEPARATOR.source})`, "m")).flatMap((part, index) => {
    const start = end + part.search(CONTENT);
    end += part.length;
    return index % 2 === 0 && CONTENT.test(part) ? { file, start, end } : [];
  });
}

function decodeAll(content: Value, site: CallSite): Value | undefined {
  const manifests = splitDocuments(content)?.map((document) => callFunction(site, "yamldecode", document));
  return manifests && tuple(manifests, influence(content.marks));
}

function definition(run: (argument: Value, site: CallSite) => Value | undefined): Definition {
  return { parameters: ["any"], reads: "raw", run: ([argument], call) => run(argument, call) };
}

export const MANIFEST_FUNCTIONS: ReadonlyMap<string, Definition> = new Map([
  ["provider::kubernetes::manifest_decode", definition((text, site) => callFunction(site, "yamldecode", text))],
  ["provider::kubernetes::manifest_decode_multi", definition(decodeAll)],
]);
