import { isObject, type Json, type Path } from "../../core/json.ts";
import { entriesOf } from "../../kube/values.ts";

/** The value with other values at some paths. Undefined removes a field or an item. */
export function rewritten(config: Json, edits: readonly (readonly [Path, Json | undefined])[]): Json {
  const byPath = new Map(edits.map(([path, value]) => [JSON.stringify(path), value]));
  const visit = (value: Json, path: Path): Json | undefined => {
    const key = JSON.stringify(path);
    if (byPath.has(key)) return byPath.get(key);
    if (Array.isArray(value))
      return value.map((item, index) => visit(item, [...path, index])).filter((item) => item !== undefined);
    return isObject(value)
      ? Object.fromEntries(entriesOf(value).map(([name, item]) => [name, visit(item, [...path, name])]))
      : value;
  };
  return visit(config, []) ?? null;
}

/** JSON, which every YAML parser reads alike once the characters that some take for line breaks are escaped. */
export function asYaml(documents: readonly Json[]): string {
  return documents
    .map((document) => `---\n${JSON.stringify(document)}\n`)
    .join("")
    .replace(/[\u007f-\u009f\u2028\u2029\ufeff]/g, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
