/** The rows of the comment's table that say what happens to pods and to disks. Each holds in every scenario that ran. */

import { groupBy } from "../../core/group.ts";
import { type JsonObject, type Path, startsWith, stringAt, valueAt } from "../../core/json.ts";
import { compareText, identityOf } from "../../core/symbolic.ts";
import { code, count, listOf } from "../../core/wording.ts";
import { isRunByOperator } from "../../kube/data-owners.ts";
import { builtInKindOf, nameOf, namespaceOf } from "../../kube/manifest.ts";
import { hidesMounts, mountsOf } from "../../kube/mounts.ts";
import { asNumber } from "../../kube/values.ts";
import { claimsOf, ordinalsOf } from "../../kube/workloads.ts";
import { isUpdate, isWorkload, pathsWith } from "../../model/change-queries.ts";
import { isDisk } from "../../model/disk.ts";
import type { Detachment } from "../../model/effects.ts";
import { labelOf, namerAmong, shownKind, subjectOf, when } from "../../model/naming.ts";
import type { Change, Plan } from "../../model/plan.ts";

const MOST_SCENARIOS = 2;
const PARTITION: Path = ["spec", "updateStrategy", "rollingUpdate", "partition"];

export function podRow(plan: Plan, others: readonly Plan[]): string | undefined {
  const usual = podFatesIn(plan);
  const said = new Set(usual.map(([, fate]) => fate));
  const further = others.filter(isUpdate).flatMap((other) => {
    // Any update restarts a workspace, so there only the loss of pods is news.
    const fresh = podFatesIn(other).filter(
      ([change, fate]) => !said.has(fate) && (!plan.isPerWorkspace || change.scaleDown),
    );
    for (const [, fate] of fresh) said.add(fate);
    return fresh.length > 0 ? `${podPhrase(fresh, other)}${when(other) || " in some cases"}` : [];
  });
  const exceptions = further.length > MOST_SCENARIOS ? [...further.slice(0, MOST_SCENARIOS), "and more"] : further;
  if (usual.length > 0) return [podPhrase(usual, plan), ...exceptions].join("; ");
  if (exceptions.length > 0) return [...exceptions, "otherwise untouched"].join("; ");
  if (runningIn(plan).length === 0) return undefined;
  return plan.isPerWorkspace ? "restart only when their workspace updates" : "keep running";
}

function runningIn({ changes }: Plan): Change[] {
  return changes.filter((change) => change.before && (isWorkload(change) || isRunByOperator(change.before.manifest)));
}

function podFatesIn(plan: Plan): [Change, string][] {
  const isDoomed = goesWithNamespace(plan);
  return runningIn(plan).flatMap((change): [Change, string][] => {
    const fate = isDoomed(change) && !change.destroys ? "stop, with their Namespace" : fateOfPods(change);
    return fate === undefined ? [] : [[change, fate]];
  });
}

function podPhrase(fates: readonly [Change, string][], plan: Plan): string {
  const name = namerAmong(plan.changes);
  const isAlone = runningIn(plan).length === 1;
  const phrases = [...groupBy(fates, ([, fate]) => fate)].map(([fate, group]) => {
    const names = group.map(([change]) => name(subjectOf(change)));
    return isAlone ? fate : `${listOf(names, 3)}: ${fate}`;
  });
  return phrases.join("; ");
}

function fateOfPods(change: Change): string | undefined {
  const { action, after, restartsPods, destroys, successor, scaleDown, otherCluster } = change;
  if (action === "unknown") return "in doubt";
  if (otherCluster) return otherCluster.isCertain ? "are left behind in the old cluster" : "in doubt";
  if (action === "rejected") return destroys ? "stop, and do not come back" : "keep running, without the change";
  if (scaleDown) {
    const { from, to } = scaleDown;
    if (to === 0) return "stop, scaled to zero";
    return `${from - to} of ${from} ${from - to === 1 ? "stops" : "stop"}${restartsPods ? ", and the rest restart" : ""}`;
  }
  if (!destroys && change.hazards?.some(({ type }) => type === "fights-autoscaler" || type === "lower-ceiling")) {
    return restartsPods ? "restart once, and may be scaled down" : "may be scaled down";
  }
  if (!destroys && change.detachments?.some(({ type }) => type === "set-renamed")) {
    return "stop, and start again on other claims";
  }
  if (!isWorkload(change)) return destroys || isLeftToController(change, ["spec"]) ? "up to its operator" : undefined;
  const stepwise = destroys ? undefined : fateOfSet(change);
  if (stepwise) return stepwise;
  if (!restartsPods) return isLeftToController(change, ["spec"]) ? "up to its controller" : undefined;
  if (action === "delete" && !successor) return "stop";
  if (destroys) return `stop, and start again under a new ${shownKind(subjectOf(change))}`;
  const strategy = stringAt(after?.manifest, ["spec", "strategy", "type"]) ?? "RollingUpdate";
  return after && builtInKindOf(after.manifest) === "Pod"
    ? "restart once"
    : `restart once (strategy ${code(strategy)})`;
}

/** A StatefulSet numbers its pods, and updates only those from its `partition` up. */
function fateOfSet({ write, restartsPods }: Change): string | undefined {
  if (!write || builtInKindOf(write.stored) !== "StatefulSet") return undefined;
  const sides = [write.live, write.stored];
  const [from, to] = sides.map((manifest) => ordinalsOf(manifest)?.start);
  if (from !== to) return "stop, and start again under other numbers";
  const [was = 0, now = 0] = sides.map((manifest) => asNumber(valueAt(manifest, PARTITION) ?? 0));
  const isHeldBack = now >= (ordinalsOf(write.stored)?.end ?? Number.POSITIVE_INFINITY);
  if (restartsPods && isHeldBack) return "keep running until its `partition` is lowered";
  if (restartsPods && now > 0) return `restart only from number ${now} up, by its \`partition\``;
  return !restartsPods && now < was ? "restart if its `partition` held an update back" : undefined;
}

/** From the worst to the best. */
const CLAIM_FATES = [
  "lost",
  "lost at each stop",
  "lost in some cases",
  "detached",
  "detached in some cases",
  "mounted at another path",
  "in doubt",
  "released, with the data on its volume",
  "left behind",
  "kept now, but lost",
  "kept, at the same path",
  "kept",
  "new",
  "refused",
] as const;
type ClaimFate = (typeof CLAIM_FATES)[number];

/** A claim counts as kept only if no other workspace, value or older version loses it in the update. */
export function volumeRow(plan: Plan, others: readonly Plan[]): string | undefined {
  const fateOf = claimFates(plan, others);
  // A Namespace is counted by the claims that are in it.
  const holders = plan.changes.filter(
    (change) => amountOf(change) > 0 && builtInKindOf(subjectOf(change).manifest) !== "Namespace",
  );
  const fates = groupBy(holders, fateOf);
  const undeclared = new Set(
    detachmentsIn([plan]).flatMap(({ claim, was }) => (claim || was.claim?.isTemplate ? [] : (was.claim?.name ?? []))),
  );
  const onlyElsewhere = lostOnlyIn(others, plan);
  const unlisted: Partial<Record<ClaimFate, number>> = {
    detached: undeclared.size,
    "lost in some cases": onlyElsewhere.length,
  };
  const tallies = CLAIM_FATES.flatMap((fate) => {
    const amount = (fates.get(fate) ?? []).reduce((sum, change) => sum + amountOf(change), 0);
    const total = amount + (unlisted[fate] ?? 0);
    const noun = [...(fates.get(fate) ?? []), ...(fate === "lost in some cases" ? onlyElsewhere : [])].some((change) =>
      isDisk(subjectOf(change).manifest),
    )
      ? "disk"
      : "claim";
    return total > 0 ? `${count(total, noun)} ${fate}${fate === "kept now, but lost" ? laterLoss(others) : ""}` : [];
  });
  return tallies.join(tallies.some((tally) => tally.includes(",")) ? "; " : ", ");
}

/** The claims that the usual update does not have, and that an update with other values loses. */
function lostOnlyIn(others: readonly Plan[], usual: Plan): Change[] {
  const listed = new Set(
    usual.changes.flatMap(({ before, after }) => [before, after].flatMap((each) => (each ? labelOf(each) : []))),
  );
  const lost = others
    .filter((plan) => isUpdate(plan) && !plan.scenario.unusual)
    .flatMap(({ changes }) => changes.filter((change) => change.destroysData && isClaim(change)))
    .filter(
      ({ before, after, successor }) => ![before, after, successor].some((each) => each && listed.has(labelOf(each))),
    );
  return [...new Map(lost.map((change) => [labelOf(subjectOf(change)), change])).values()];
}

/** ` when the workspace is renamed`, or whichever later event is the first to lose a claim. */
function laterLoss(others: readonly Plan[]): string {
  const phrases = others
    .filter(({ scenario }) => scenario.kind === "event")
    .flatMap((plan) =>
      plan.changes
        .filter(({ destroysData }) => destroysData)
        .map((change) => when(plan, change, pathsWith(change, "replace"))),
    );
  const [first = "", ...rest] = new Set(phrases);
  return rest.length > 0 ? `${first}, among other cases` : first;
}

/** A StatefulSet has a claim for each pod and claim template. */
function amountOf(change: Change): number {
  const { manifest } = subjectOf(change);
  const pods = change.destroysData && change.scaleDown ? change.scaleDown.from - change.scaleDown.to : undefined;
  const each = pods ?? (asNumber(valueAt(manifest, ["spec", "replicas"])) || 1);
  return claimsOf(manifest).length * each || Number(change.destroysData || isDisk(manifest));
}

function claimFates(plan: Plan, others: readonly Plan[]): (change: Change) => ClaimFate {
  const lostIn = (plans: readonly Plan[]): Set<string> =>
    new Set(
      plans
        .flatMap(({ changes }) => changes.filter(({ destroysData }) => destroysData))
        .flatMap((change) => [change.after ?? change.successor ?? subjectOf(change), subjectOf(change)].map(labelOf)),
    );
  const ofKind = (kind: string): Plan[] => others.filter(({ scenario }) => scenario.kind === kind);
  const updates = others.filter(isUpdate);
  const [elsewhere, rarely] = [lostIn(updates.filter(({ scenario }) => !scenario.unusual)), lostIn(updates)];
  const [atStop, later] = [lostIn(ofKind("stop")), lostIn(ofKind("event"))];
  const byHolder = (plans: readonly Plan[]): Map<string, Detachment[]> =>
    groupBy(detachmentsIn(plans), ({ claim, was, workload }) =>
      was.claim?.isTemplate ? labelOf(workload) : claim ? labelOf(claim) : "",
    );
  const [detached, detachedElsewhere] = [byHolder([plan]), byHolder(updates)];
  const [isDoomed, isMounted] = [goesWithNamespace(plan), staysMounted(plan)];
  return (change) => {
    const { before, after, action, destroys, destroysData, otherCluster } = change;
    const label = labelOf(after ?? subjectOf(change));
    if (!before) return action === "rejected" ? "refused" : "new";
    if (destroysData || isDoomed(change)?.destroysData) return "lost";
    if (atStop.has(label)) return "lost at each stop";
    if (elsewhere.has(label)) return "lost in some cases";
    const own = detached.get(labelOf(before)) ?? [];
    const isOpen = own.some(({ excuse }) => excuse === "unknown-value") || otherCluster?.isCertain === false;
    if (isOpen) return "in doubt";
    if (own.length > 0 && own.every(({ type }) => type === "moved")) return "mounted at another path";
    if (own.length > 0 || otherCluster) return "detached";
    if (detachedElsewhere.has(labelOf(before))) return "detached in some cases";
    if (action === "unknown" || rarely.has(label)) return "in doubt";
    if (isClaim(change) && (destroys || isDoomed(change))) return "released, with the data on its volume";
    if (destroys && !after && !change.successor) return "left behind";
    if (later.has(label)) return "kept now, but lost";
    return isMounted(change) ? "kept, at the same path" : "kept";
  };
}

function detachmentsIn(plans: readonly Plan[]): Detachment[] {
  return plans.flatMap(({ changes }) => changes.flatMap(({ detachments = [] }) => detachments));
}

/** Whether a container is seen to mount the claim at one path on both sides. A claim template goes by its workload. */
function staysMounted({ changes }: Plan): (change: Change) => boolean {
  const mountsOn = (side: "before" | "after"): { name: string; at: string }[] =>
    changes.flatMap(({ podTemplate, [side]: object }) => {
      if (!object || !podTemplate || hidesMounts(object.manifest, podTemplate)) return [];
      return mountsOf(object.manifest, podTemplate).flatMap(({ claim, at }) =>
        claim ? { name: identityOf(claim.isTemplate ? nameOf(object.manifest) : claim.name), at: identityOf(at) } : [],
      );
    });
  const before = new Set(mountsOn("before").map(({ name, at }) => `${name} ${at}`));
  const staying = new Set(mountsOn("after").flatMap(({ name, at }) => (before.has(`${name} ${at}`) ? name : [])));
  return (change) => staying.has(identityOf(nameOf(subjectOf(change).manifest)));
}

/** Gives the deletion of the Namespace that an object is in. */
function goesWithNamespace({ changes }: Plan): (change: Change) => Change | undefined {
  const manifestOf = (change: Change): JsonObject => subjectOf(change).manifest;
  const deleted = changes.filter((change) => change.destroys && builtInKindOf(manifestOf(change)) === "Namespace");
  return (change) =>
    deleted.find((each) => compareText(nameOf(manifestOf(each)), namespaceOf(manifestOf(change)) ?? "") === "same");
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
