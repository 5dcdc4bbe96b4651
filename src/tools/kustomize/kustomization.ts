import { isObject, type Json, type Path } from "../../core/json.ts";
import type { SourceFile } from "../../core/source-range.ts";
import { entriesOf } from "../../kube/values.ts";
import { documentsOf, parseDocument } from "../../yaml/parse.ts";

/** Something that a kustomization, or the settings of a built-in transformer, tells Kustomize to load. */
export interface Reference {
  /** A path or an address, as written. */
  readonly target: string;
  /** A `resource` or `plugin` may be a directory. For `inline`, the target is a plugin's settings themselves. */
  readonly role: "resource" | "plugin" | "inline" | "file";
  /** What precedes a generator's file: `name=`. */
  readonly key?: string;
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
    return role ? textsOf(value, [key]).map((text) => written(text, role)) : [...filesAt(key, value, []), ...held];
  });
}

export function isRemote({ target, role }: Reference): boolean {
  if (role === "inline") return false;
  return (
    /^https?:/i.test(target) ||
    (role !== "file" && /^(git::|gh:|[\w+]+:\/\/|[a-z][\w-]*@|github\.com[/:])/i.test(target))
  );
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
function isInline(text: string): boolean {
  return /^\s*[{[]|:\s/.test(text) && !/^\w+:\//.test(text);
}

function filesAt(key: string, value: Json, parent: Path): Reference[] {
  if (!FILE_KEYS.has(folded(key))) return [];
  const mayBeInline = ["patches", "patchesstrategicmerge", "paths"].includes(folded(key));
  return textsOf(value, [...parent, key])
    .filter(([text]) => text !== "" && !(mayBeInline && isInline(text)))
    .map(([text, path]) => {
      const split = folded(key) === "files" ? text.indexOf("=") + 1 : 0;
      return { key: text.slice(0, split), target: text.slice(split), role: "file", path };
    });
}

function written([target, path]: [string, Path], role: Reference["role"]): Reference {
  return { target, path, role: role === "plugin" && isInline(target) ? "inline" : role };
}

function itemsOf(value: Json, path: Path): [Json, Path][] {
  return Array.isArray(value) ? value.map((item, index) => [item, [...path, index]]) : [[value, path]];
}

function textsOf(value: Json, path: Path): [string, Path][] {
  return itemsOf(value, path).filter((entry): entry is [string, Path] => typeof entry[0] === "string");
}
