import { field, type Json, type JsonObject, type Path } from "../core/json.ts";
import { validateUpdate } from "../kube/update-rules.ts";
import { entriesOf } from "../kube/values.ts";
import { restartsPods } from "../kube/workloads.ts";
import type { Difference } from "./compare.ts";

export type Repair =
  | { readonly how: "patch"; readonly patch: JsonObject; readonly restartsPods: boolean }
  | { readonly how: "recreate" | "reapply" };

/** A selector is restored whole or not at all: half of one could select other pods. */
export function repairOf(live: JsonObject, differences: readonly Difference[]): Repair {
  const attempt = differences.map(({ path, repair, wanted }) => [path, repair ?? wanted ?? null] as const);
  if (validateUpdate(live, edited(live, attempt, false)).length > 0) return { how: "recreate" };
  const isSelectorKnown = differences.every(({ place, repair }) => place !== "selector" || repair !== undefined);
  const edits = differences.flatMap(({ place, path, repair }) =>
    repair !== undefined && (place !== "selector" || isSelectorKnown) ? [[path, repair] as const] : [],
  );
  if (edits.length === 0) return { how: "reapply" };
  return { how: "patch", patch: edited({}, edits, true), restartsPods: restartsPods(live, edited(live, edits, false)) };
}

function edited(start: JsonObject, edits: readonly (readonly [Path, Json])[], keepsNulls: boolean): JsonObject {
  const set = (holder: Json | undefined, [key, ...rest]: Path, value: Json): JsonObject => {
    const inner = rest.length === 0 ? value : set(field(holder, key ?? ""), rest, value);
    const others = entriesOf(holder).filter(([other]) => other !== key);
    return Object.fromEntries(inner === null && !keepsNulls ? others : [...others, [key, inner]]);
  };
  return edits.reduce((result, [path, value]) => set(result, path, value), start);
}
