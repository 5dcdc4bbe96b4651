/** The rows of the comment's table that say what happens to pods and to disks. */

import { type Path, startsWith, stringAt } from "../../core/json.ts";
import { code, count, listOf } from "../../core/wording.ts";
import { builtInKindOf } from "../../kube/manifest.ts";
import { isUpdate } from "../../model/change-queries.ts";
import { isDisk } from "../../model/disk.ts";
import { labelOf, namerAmong, shownKind, subjectOf } from "../../model/naming.ts";
import type { Change, Plan } from "../../model/plan.ts";

export function podRow(workloads: readonly Change[], { isPerWorkspace }: Plan): string | undefined {
  const running = workloads.filter(({ before }) => before);
  if (running.length === 0) return undefined;
  const fates = running.map((change) => [change, fateOfPods(change)] as const).filter(([, fate]) => fate !== undefined);
  if (fates.length === 0) return isPerWorkspace ? "restart only when their workspace updates" : "keep running";
  if (running.length === 1) return fates[0]?.[1];
  const groups = [...new Set(fates.map(([, fate]) => fate))];
  return groups
    .map(
      (fate) =>
        `${listOf(
          fates.filter(([, each]) => each === fate).map(([change]) => namerAmong(workloads)(subjectOf(change))),
          3,
        )}: ${fate}`,
    )
    .join("; ");
}

function fateOfPods(change: Change): string | undefined {
  const { action, after, restartsPods, destroys, successor } = change;
  if (action === "unknown") return "in doubt";
  if (action === "rejected") return destroys ? "stop, and do not come back" : "keep running, without the change";
  if (!restartsPods) return isLeftToController(change, ["spec"]) ? "up to its controller" : undefined;
  if (action === "delete" && !successor) return "stop";
  if (destroys) return `stop, and start again under a new ${shownKind(subjectOf(change))}`;
  const strategy = stringAt(after?.manifest, ["spec", "strategy", "type"]) ?? "RollingUpdate";
  return after && builtInKindOf(after.manifest) === "Pod"
    ? "restart once"
    : `restart once (strategy ${code(strategy)})`;
}

/** A claim counts as kept only if no other workspace, value or older version loses it in the update. */
export function volumeRow(changes: readonly Change[], others: readonly Plan[]): string | undefined {
  const claims = changes.filter((change) => isClaim(change) || change.destroysData);
  const lostIn = (plans: readonly Plan[]): Set<string> =>
    new Set(
      plans
        .flatMap((plan) => plan.changes.filter(({ destroysData }) => destroysData))
        .map((change) => labelOf(change.after ?? change.successor ?? subjectOf(change))),
    );
  const updates = others.filter(isUpdate);
  const [elsewhere, rarely] = [lostIn(updates.filter(({ scenario }) => !scenario.unusual)), lostIn(updates)];
  const atStop = lostIn(others.filter(({ scenario }) => scenario.kind === "stop"));
  const fateOf = (change: Change): string => {
    const { before, after, action, destroysData } = change;
    const label = labelOf(after ?? subjectOf(change));
    if (destroysData) return "lost";
    if (!before) return action === "rejected" ? "refused" : "new";
    if (atStop.has(label)) return "lost at each stop";
    if (elsewhere.has(label)) return "lost in some cases";
    return action === "unknown" || rarely.has(label) ? "in doubt" : "kept";
  };
  const tallies = ["lost", "lost at each stop", "lost in some cases", "in doubt", "kept", "new", "refused"].flatMap(
    (fate) => {
      const found = claims.filter((claim) => fateOf(claim) === fate);
      const noun = found.some((claim) => isDisk(subjectOf(claim).manifest)) ? "disk" : "claim";
      return found.length > 0 ? `${count(found.length, noun)} ${fate}` : [];
    },
  );
  return tallies.join(", ");
}

/** Another provider's disk counts as one. */
export function isClaim(change: Change): boolean {
  const { manifest } = subjectOf(change);
  return builtInKindOf(manifest) === "PersistentVolumeClaim" || isDisk(manifest);
}

/** What an edit here does to a custom resource's pods is not the API server's to say. */
export function isLeftToController(change: Change, part: Path): boolean {
  return builtInKindOf(subjectOf(change).manifest) === "" && change.fields.some(({ path }) => startsWith(path, part));
}
