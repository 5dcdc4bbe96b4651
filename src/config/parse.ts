import { safeParse } from "valibot";
import { type Document, isMap, isNode, isScalar, visit } from "yaml";
import type { Json, Path } from "../core/json.ts";
import { positionOf, type SourceFile } from "../core/source-range.ts";
import { syntaxTreeOf } from "../core/yaml-tree.ts";
import { SettingsError } from "./error.ts";
import { faultOf } from "./fields.ts";
import { SETTINGS_SCHEMA, type Settings } from "./settings.ts";

/** An empty file gives the defaults. */
export function settingsIn(file: SourceFile): Settings {
  const fail = (start: number, message: string): SettingsError =>
    new SettingsError(message, file.path, positionOf({ file, start, end: start }).line);
  const document = syntaxTreeOf(file.text, { merge: true, prettyErrors: false, stringKeys: true });
  if (!document) throw fail(0, "The settings are nested too deeply.");
  const [error] = document.errors;
  if (error?.code === "MULTIPLE_DOCS") throw fail(error.pos[0], "The settings must be one YAML document.");
  if (error) throw fail(error.pos[0], `This is not valid YAML: ${error.message}.`);
  visit(document, {
    Alias(_, alias, ancestors) {
      const target = alias.resolve(document);
      if (target && !ancestors.includes(target)) return;
      throw fail(
        alias.range?.[0] ?? 0,
        "This alias names no finished anchor. A glob that starts with `*` needs quotes.",
      );
    },
    // `1.10` and `007` are a version and an id. Terraform still converts them where a number is wanted.
    Scalar(_, scalar) {
      if (typeof scalar.value === "number" && String(scalar.value) !== scalar.source) scalar.value = scalar.source;
    },
  });
  let content: Json;
  try {
    content = document.toJSON() ?? {};
  } catch (cause) {
    throw fail(0, `This is not valid YAML: ${(cause as Error).message}.`);
  }
  const result = safeParse(SETTINGS_SCHEMA, content);
  if (result.success) return result.output;
  const { path, message } = faultOf(result.issues[0]);
  throw fail(offsetOf(document, path), message);
}

/** Where a key or item is written, or else the nearest thing that holds it. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}
