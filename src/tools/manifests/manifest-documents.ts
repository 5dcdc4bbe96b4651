import { SourceError } from "../../core/errors.ts";
import { field, isObject, type Json, type JsonObject, type Path, stringAt } from "../../core/json.ts";
import { type SourceFile, type SourceRange, textOf } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { apiVersionOf, builtInKindOf, kindOf } from "../../kube/manifest.ts";
import { yamlLiterals } from "../../model/masking/yaml-literals.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { locate } from "../../yaml/locate.ts";
import { type Budget, documentsOf, newBudget, parseDocument } from "../../yaml/parse.ts";
import { isToolConfig } from "./manifest-files.ts";

/** One Kubernetes object in a text. */
export interface Written {
  readonly manifest: JsonObject;
  readonly document: SourceRange;
  /** Where it is in the document: not at the top for the item of a List. */
  readonly path: Path;
}

/** The Kubernetes objects of a file, without the documents that are something else. Throws a `SourceError`. */
export function manifestsIn(file: SourceFile, budget: Budget = newBudget()): Written[] {
  return documentsOf(file).flatMap((document) =>
    itemsOf(parseDocument(document, budget), document, []).filter(isMeant).map(complete),
  );
}

/** For searches: none if the file cannot be read. */
export function readableManifests(tree: Tree, path: string): JsonObject[] {
  const written = unlessUnreadable(() => manifestsIn(tree.source(path) ?? { path, text: "" }));
  return written?.map(({ manifest }) => manifest) ?? [];
}

/** The objects in a document of a tool's output, all of which is sent to the cluster. */
export function appliedObjectsIn(document: SourceRange, budget: Budget): JsonObject[] {
  return itemsOf(parseDocument(document, budget), document, []).map((written) => complete(written).manifest);
}

function itemsOf(value: Json, document: SourceRange, path: Path): Written[] {
  if (!isObject(value) || Object.keys(value).length === 0) return [];
  const items = field(value, "items");
  if (!kindOf(value).endsWith("List") || !(Array.isArray(items) || items === null))
    return [{ manifest: value, document, path }];
  // The items of a `PodList` need not repeat their type.
  const type = kindOf(value) === "List" ? {} : { apiVersion: value.apiVersion, kind: kindOf(value).slice(0, -4) };
  return (items ?? []).flatMap((item: Json, index) =>
    isObject(item) ? itemsOf({ ...type, ...item }, document, [...path, "items", index]) : [],
  );
}

function complete(written: Written): Written {
  const missing = ["apiVersion", "kind"].filter((key) => !stringAt(written.manifest, [key]));
  if (missing.length === 0) return withOneName(written);
  throw new SourceError(
    `This object has no ${missing.map(code).join(" and no ")}.`,
    locate(written.document, written.path).range,
  );
}

/**
 * Without the line `stringData:`, a Secret's entries join its metadata, and one called `name` replaces its name.
 * That must stop here, since every report prints names.
 */
function withOneName(written: Written): Written {
  const { manifest, document } = written;
  const kind = kindOf(manifest);
  if (!/^(Secret|ConfigMap)$/.test(kind) || (manifest.data ?? manifest.stringData) !== undefined) return written;
  const text = textOf(document);
  const names = yamlLiterals(text).filter(({ path }) => /^(items\.)?metadata\.name$/.test(path?.join(".") ?? ""));
  const second = names.find(({ start, end, isRepeated }, index) => {
    const first = names[index - 1];
    return isRepeated && text.slice(start, end) !== text.slice(first?.start, first?.end);
  });
  if (second === undefined) return written;
  const key = kind === "Secret" ? "`stringData:` or `data:`" : "`data:`";
  throw new SourceError(`This ${kind} has two names and no data. Is ${key} missing above, or indented too far?`, {
    file: document.file,
    start: document.start + second.start,
    end: document.start + second.end,
  });
}

/** Programs borrow `apiVersion` and `kind` for their own settings. But a mistyped object must not pass for deleted. */
function isMeant({ manifest }: Written): boolean {
  const [apiVersion, kind] = [apiVersionOf(manifest), kindOf(manifest)];
  if (isToolConfig(apiVersion, kind)) return false;
  if (stringAt(manifest, ["metadata", "name"]) !== undefined)
    return apiVersion + kind !== "" || manifest.spec !== undefined;
  if (kind === "" || !/^([a-z\d.-]+\/)?v\d/.test(apiVersion)) return false;
  return (
    manifest.metadata !== undefined ||
    (builtInKindOf(manifest) !== "" && (manifest.spec ?? manifest.data) !== undefined)
  );
}
