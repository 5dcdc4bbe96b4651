/** Follows rendered objects through Kustomize, whose patches may rename or delete them, by an annotation. */
import { type JsonObject, objectAt, stringAt } from "../../core/json.ts";
import { editAt, without } from "../../kube/defaults/edit.ts";
import { isEmpty } from "../../kube/values.ts";

const MARK = "template-guard/index";

export function marked(manifest: JsonObject, index: number): JsonObject {
  return annotated(manifest, (old) => ({ ...old, [MARK]: String(index) }));
}

/** The index is -1 if the object has no mark. */
export function unmarked(built: JsonObject): { readonly manifest: JsonObject; readonly index: number } {
  const mark = stringAt(built, ["metadata", "annotations", MARK]);
  if (mark === undefined) return { manifest: built, index: -1 };
  return { manifest: annotated(built, (all) => without(all, MARK)), index: Number(mark) };
}

function annotated(manifest: JsonObject, edit: (annotations: JsonObject) => JsonObject): JsonObject {
  return editAt(manifest, "metadata", (metadata) => {
    const annotations = edit(objectAt(metadata, ["annotations"]));
    return isEmpty(annotations) ? without(metadata, "annotations") : { ...metadata, annotations };
  });
}
