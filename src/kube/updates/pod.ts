import { isObject, type Json, listAt, type Path, valueAt } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { type Difference, isSame } from "../compare.ts";
import { asNumber, asText, holdsSymbol, isOpen } from "../values.ts";
import type { Violation } from "../violation.ts";
import { bothAt, changesAt, clearest, outside, refuseChanges, type Update } from "./update.ts";

const DEADLINE = ["spec", "activeDeadlineSeconds"];
const TOLERATIONS = ["spec", "tolerations"];
const GATES = ["spec", "schedulingGates"];
const ADVICE = "The Pod must be deleted and created again, whereas an image or a label can change in place.";

export function updatePod(update: Update): Violation[] {
  const changes = outside(changesAt(update, ["spec"]), [DEADLINE, TOLERATIONS, GATES]).filter(
    ({ path }) => !isImage(update, path) && !isPlacementOfGatedPod(update, path),
  );
  const byField = new Map<string, Difference[]>();
  for (const change of changes) {
    const name = fieldName(change.path);
    byField.set(name, [...(byField.get(name) ?? []), change]);
  }
  const oneWay = [
    ...updateDeadline(update),
    ...keepsItems(update, TOLERATIONS, "live", `A Pod's tolerations can only be added to. ${ADVICE}`),
    ...keepsItems(update, GATES, "next", `A Pod's scheduling gates can only be removed. ${ADVICE}`),
  ];
  const isHidden = bothAt(update, ["spec"]).some(isOpen);
  return [
    ...[...byField].flatMap(([name, group]) =>
      refuseChanges(clearest(group), `The ${code(name)} of an existing Pod cannot be updated. ${ADVICE}`),
    ),
    ...oneWay.map((violation) => (isHidden ? { ...violation, uncertain: true } : violation)),
  ];
}

function isContainerField(path: Path): boolean {
  return (path[1] === "containers" || path[1] === "initContainers") && path.length > 3;
}

function isImage(update: Update, path: Path): boolean {
  return isContainerField(path) && path[3] === "image" && bothAt(update, path.slice(0, 3)).every(isObject);
}

function fieldName(path: Path): string {
  const name = isContainerField(path) && path[3] !== "name" && path[3] !== "image" ? path[3] : (path[1] ?? "spec");
  return name === "serviceAccount" ? "serviceAccountName" : asText(name);
}

/** Until its gates are lifted, a Pod's choice of nodes can be narrowed. */
function isPlacementOfGatedPod(update: Update, path: Path): boolean {
  if (listAt(update.live, GATES).length === 0) return false;
  const isAdded = valueAt(update.live, path) === undefined;
  if (path[1] === "nodeSelector") return isAdded;
  return path[2] === "nodeAffinity" && (isAdded || asText(path[3]).startsWith("preferred"));
}

function updateDeadline(update: Update): Violation[] {
  const [old, next] = bothAt(update, DEADLINE);
  if (old === undefined || isSame(old, next) || asNumber(next) <= asNumber(old)) return [];
  const certain = !isSymbolic(old) && !isSymbolic(next);
  return refuseChanges([{ path: DEADLINE, certain }], `A Pod's deadline can only be shortened. ${ADVICE}`);
}

/** Refuses the update unless every item that `side` has in the list is on the other side too. */
function keepsItems(update: Update, path: Path, side: "live" | "next", detail: string): Violation[] {
  const sides = bothAt(update, path);
  if (isSame(...sides)) return [];
  const [few, many] = side === "live" ? sides : sides.toReversed();
  const kept = listAt(many, []).map(withoutSeconds);
  const lost = listAt(few, []).filter((item) => !kept.some((other) => isSame(withoutSeconds(item), other)));
  if (lost.length === 0 && !isSymbolic(few)) return [];
  const certain =
    lost.length > 0 && (kept.length < listAt(few, []).length ? !isSymbolic(many) : !holdsSymbol([lost, kept]));
  return refuseChanges([{ path, certain }], detail);
}

function withoutSeconds(item: Json): Json {
  return isObject(item) ? { ...item, tolerationSeconds: undefined } : item;
}
