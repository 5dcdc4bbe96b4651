import { type Json, type JsonObject, type Path, showPath, startsWith, valueAt } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { type Difference, differencesAt } from "../compare.ts";
import { kindOf } from "../manifest.ts";
import type { Violation } from "../violation.ts";

export interface UpdateContext {
  storageClass(name: string): JsonObject | undefined;
}

export interface Update {
  readonly live: JsonObject;
  readonly next: JsonObject;
  readonly context: UpdateContext | undefined;
}

/** The differences at or below `path`. A symbol above it hides them, and is itself compared. */
export function changesAt(update: Update, path: Path): Difference[] {
  const { live, next } = update;
  const hiding = path.findIndex((_, index) =>
    [live, next].some((side) => isSymbolic(valueAt(side, path.slice(0, index)))),
  );
  const visible = hiding < 0 ? path : path.slice(0, hiding);
  return differencesAt(visible, valueAt(live, visible), valueAt(next, visible));
}

export function bothAt(update: Update, path: Path): [Json | undefined, Json | undefined] {
  return [valueAt(update.live, path) ?? undefined, valueAt(update.next, path) ?? undefined];
}

export function outside(changes: readonly Difference[], paths: readonly Path[]): Difference[] {
  return changes.filter((change) => !paths.some((path) => startsWith(change.path, path)));
}

export function refuseChanges(
  changes: readonly Difference[],
  detail: string,
  type: Violation["type"] = "immutable",
): Violation[] {
  return changes.map(({ path, certain }) => ({ type, path, detail, ...(!certain && { uncertain: true }) }));
}

/** One difference to stand for them all, a certain one if there is any. */
export function clearest(changes: readonly Difference[]): Difference[] {
  const first = changes.find((change) => change.certain) ?? changes[0];
  return first ? [first] : [];
}

/** Refuses any change to the fields `keys` of the map at `parent`, once for each field. */
export function frozen(update: Update, parent: Path, keys: readonly string[]): Violation[] {
  return keys.flatMap((key) => {
    const path = [...parent, key];
    return refuseChanges(clearest(changesAt(update, path)), cannotChange(update, path));
  });
}

export function cannotChange(update: Update, path: Path): string {
  return `The ${code(showPath(path))} of an existing ${kindOf(update.next)} cannot be changed.`;
}

/** The fields of `spec` on either side, apart from `mutable`. */
export function specFieldsExcept(update: Update, mutable: readonly string[]): string[] {
  const keys = bothAt(update, ["spec"]).flatMap((spec) =>
    typeof spec === "string" ? [spec] : Object.keys(spec ?? {}),
  );
  return [...new Set(keys)].filter((key) => !mutable.includes(key));
}
