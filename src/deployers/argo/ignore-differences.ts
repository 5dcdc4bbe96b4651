/** Which edits an Application's `ignoreDifferences` keeps from reaching an object that exists. */
import { isDeepStrictEqual } from "node:util";
import { field, isObject, type Json, type JsonObject, listAt, objectAt, stringAt } from "../../core/json.ts";
import { groupOf, kindOf, nameOf, namespaceOf } from "../../kube/manifest.ts";
import { asText } from "../../kube/values.ts";
import { DIALECTS, matchesGlob } from "./glob.ts";

/** Null stands for every item of a list. */
type Steps = readonly (string | null)[];

const JQ_STEP = /\.([A-Za-z_]\w*)\??|\.?\[(\d*)\]\??|\.?\["([^"\\]*)"\]\??|\."([^"\\]*)"\??/gy;

/** `after`, with the ignored fields as `before` has them. */
export function withoutIgnoredEdits(application: JsonObject, before: JsonObject, after: JsonObject): JsonObject {
  const paths = listAt(application, ["spec", "ignoreDifferences"])
    .filter((entry) => isAbout(entry, after))
    .flatMap((entry) => [
      ...listAt(entry, ["jsonPointers"]).map((pointer) => pointerSteps(asText(pointer))),
      ...listAt(entry, ["jqPathExpressions"]).map((expression) => jqSteps(asText(expression).trim())),
    ])
    .filter((steps) => steps.length > 0);
  const kept = paths.reduce((manifest, steps) => objectAt(restored(before, manifest, steps), []), after);
  return isDeepStrictEqual(kept, after) ? after : kept;
}

function isAbout(entry: Json, manifest: JsonObject): boolean {
  const matches = (key: string, own: string): boolean =>
    matchesGlob(stringAt(entry, [key]) ?? "", own, DIALECTS.filter);
  const equals = (key: string, own: string | undefined): boolean => (stringAt(entry, [key]) || own) === own;
  return (
    matches("group", groupOf(manifest)) &&
    matches("kind", kindOf(manifest)) &&
    equals("name", nameOf(manifest)) &&
    equals("namespace", namespaceOf(manifest))
  );
}

function pointerSteps(pointer: string): Steps {
  const steps = pointer.split("/").slice(1);
  return steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** None for an expression that is more than a path. The edit is then judged as if it were applied. */
function jqSteps(expression: string): Steps {
  const steps = [...expression.matchAll(JQ_STEP)];
  if (steps.map(([text]) => text).join("") !== expression) return [];
  return steps.map(([, name, index, key, quoted]) => name ?? key ?? quoted ?? (index || null));
}

/** A field that `before` lacks is left as it is: without a live value to keep, Argo CD may still send it. */
function restored(before: Json | undefined, after: Json | undefined, [step, ...rest]: Steps): Json | undefined {
  if (before === undefined) return after;
  if (step === undefined) return before;
  if (Array.isArray(after)) {
    const isChosen = (index: number): boolean => step === null || step === String(index);
    return after.map((item, index) => (isChosen(index) ? restored(field(before, index), item, rest) : item));
  }
  if (step === null || !isObject(after)) return after;
  const value = restored(field(before, step), field(after, step), rest);
  return value === undefined ? after : { ...after, [step]: value };
}
