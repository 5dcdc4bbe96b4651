import { isObject, type Json, type Path } from "../core/json.ts";
import type { SourceFile } from "../core/source-range.ts";
import { entriesOf } from "../kube/values.ts";
import { documentsOf, parseDocument } from "../yaml/parse.ts";

/** Something that a kustomization, or the settings of a built-in transformer, tells Kustomize to load. */
export interface Reference {
  /** A path or an address, as written. */
  readonly target: string;
  /** A `resource` or `plugin` may be a directory with a kustomization of its own. */
  readonly role: "resource" | "plugin" | "file";
  readonly path: Path;
}

const LISTS = new Map<string, Reference["role"]>([
  ...["resources", "bases", "components"].map((key) => [key, "resource"] as const),
  ...["generators", "transformers", "validators"].map((key) => [key, "plugin"] as const),
]);
const FILE_KEYS = new Set([
  ...["configurations", "crds", "env", "envs", "files", "path", "paths"],
  ...["patches", "patchesstrategicmerge", "targetfilepath"],
]);
/** The fields whose entries name files. Elsewhere, `path` is a place in an object. */
const HOLDERS = new Set([
  ...["configmapgenerator", "secretgenerator", "openapi"],
  ...["patches", "patchesjson6902", "replacements"],
]);

export function referencesIn(config: Json): Reference[] {
  return entriesOf(config).flatMap(([key, value]) => {
    const role = LISTS.get(folded(key));
    const held = itemsOf(value, [key]).flatMap(([item, path]) =>
      HOLDERS.has(folded(key)) ? entriesOf(item).flatMap(([name, each]) => filesAt(name, each, path)) : [],
    );
    return role ? textsOf(value, [key]).flatMap((text) => written(text, role)) : [...filesAt(key, value, []), ...held];
  });
}

/** Kustomize matches field names whatever their case. */
export function folded(key: string): string {
  return key.toUpperCase().toLowerCase();
}

export function configsIn(file: SourceFile): Json[] {
  return documentsOf(file)
    .map((document) => parseDocument(document))
    .filter(isObject);
}

/** A patch or a transformer may be written in place of its file's name. */
export function isInline(text: string): boolean {
  return /^\s*[{[]|:\s/.test(text);
}

function filesAt(key: string, value: Json, parent: Path): Reference[] {
  if (!FILE_KEYS.has(folded(key))) return [];
  const mayBeInline = ["patches", "patchesstrategicmerge", "paths"].includes(folded(key));
  return textsOf(value, [...parent, key])
    .filter(([text]) => text !== "" && !(mayBeInline && isInline(text)))
    .map(([text, path]) => ({
      target: folded(key) === "files" ? text.slice(text.indexOf("=") + 1) : text,
      role: "file",
      path,
    }));
}

function written([text, path]: [string, Path], role: Reference["role"]): Reference[] {
  if (role !== "plugin" || !isInline(text)) return [{ target: text, role, path }];
  return configsIn({ path: "", text }).flatMap((config) => referencesIn(config).map((each) => ({ ...each, path })));
}

function itemsOf(value: Json, path: Path): [Json, Path][] {
  return Array.isArray(value) ? value.map((item, index) => [item, [...path, index]]) : [[value, path]];
}

function textsOf(value: Json, path: Path): [string, Path][] {
  return itemsOf(value, path).filter((entry): entry is [string, Path] => typeof entry[0] === "string");
}
