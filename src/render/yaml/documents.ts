import { SourceError } from "../../core/errors.ts";
import { field, isObject, type Json, type JsonObject, type Path, stringAt } from "../../core/json.ts";
import type { SourceFile, SourceRange } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { isToolConfig } from "../../discover/manifest-text.ts";
import { apiVersionOf, builtInKindOf, kindOf } from "../../kube/manifest.ts";
import { type Budget, documentsOf, newBudget, parseDocument } from "../../yaml/parse.ts";

/** One Kubernetes object in a text. */
export interface Written {
  readonly manifest: JsonObject;
  readonly document: SourceRange;
  /** Where it is in the document: not at the top for the item of a List. */
  readonly path: Path;
}

/** The Kubernetes objects of a file, without the documents that are something else. Throws a `SourceError`. */
export function manifestsIn(file: SourceFile, budget: Budget = newBudget()): Written[] {
  return documentsOf(file).flatMap((document) => objectsAt(parseDocument(document, budget), document, []));
}

function objectsAt(value: Json, document: SourceRange, path: Path): Written[] {
  if (!isObject(value) || isToolConfig(apiVersionOf(value), kindOf(value))) return [];
  const items = field(value, "items");
  if (kindOf(value).endsWith("List") && Array.isArray(items)) {
    // The items of a `PodList` need not repeat their type.
    const type = kindOf(value) === "List" ? {} : { apiVersion: value.apiVersion, kind: kindOf(value).slice(0, -4) };
    return items.flatMap((item, index) =>
      isObject(item) ? objectsAt({ ...type, ...item }, document, [...path, "items", index]) : [],
    );
  }
  const missing = ["apiVersion", "kind"].filter((key) => !stringAt(value, [key]));
  if (missing.length === 0) return isMeant(value) ? [{ manifest: value, document, path }] : [];
  // Passing over a mistyped object would make it look deleted.
  if (stringAt(value, ["metadata", "name"]) === undefined || (missing.length === 2 && !value.spec)) return [];
  throw new SourceError(`This object has no ${missing.map(code).join(" and no ")}.`, document);
}

/** Programs borrow `apiVersion` and `kind` for their own settings, which have no `metadata`. */
function isMeant(manifest: JsonObject): boolean {
  const isVersion = /^([a-z\d.-]+\/)?v\d/i.test(apiVersionOf(manifest));
  if (manifest.metadata !== undefined) return isVersion || stringAt(manifest, ["metadata", "name"]) !== undefined;
  return isVersion && builtInKindOf(manifest) !== "" && (manifest.spec ?? manifest.data) !== undefined;
}
