import { Document, visit } from "yaml";
import type { JsonObject } from "../core/json.ts";

/** kubectl reads more spellings as numbers than YAML 1.1 does, such as `0o17` and `1e3`, and `<<` as a merge. */
const MISREAD = /^(?:[-+.\d][-+.\da-fox_]*|<<|=)$/i;
/** Line breaks or forbidden characters to kubectl, which the library would leave unescaped. */
const UNPRINTABLE = /[\x7F-\x9F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g;
/** Block style cannot be trusted with text that starts with white space. */
const LEADING_SPACE = /^\s/;

/** One document for each manifest, which kubectl reads back as the same values. */
export function printYaml(manifests: readonly JsonObject[]): string {
  return manifests.map(printDocument).join("---\n");
}

function printDocument(manifest: JsonObject): string {
  const document = new Document(manifest, { compat: "yaml-1.1", aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, scalar) {
      const { value } = scalar;
      if (typeof value !== "string") return;
      if (MISREAD.test(value) || LEADING_SPACE.test(value) || value.search(UNPRINTABLE) !== -1) {
        scalar.type = "QUOTE_DOUBLE";
      }
    },
  });
  return document
    .toString({ lineWidth: 0, doubleQuotedAsJSON: true })
    .replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
