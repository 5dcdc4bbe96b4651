import { compareText } from "../core/symbolic.ts";
import { code } from "../core/wording.ts";
import type { Deployment, Side } from "../model/deployment.ts";
import { excuseOldErrors, type Gap, gapsAcross, unreadGaps } from "../model/gap.ts";
import type { Cause, CheckRow } from "../model/plan.ts";
import { type Operation, type Plan, type PlannedDeployment, type Scenario, UPDATE } from "../model/plan.ts";
import { hasErrors, type RenderedObject } from "../model/resource.ts";
import type { ManifestObject } from "../tools/manifests/manifest-object.ts";
import type { Release } from "../tools/release.ts";
import type { Server } from "./api-server.ts";
import { changesBetween } from "./apply-objects.ts";
import { withRuleGaps } from "./coverage.ts";
import { anew, eventsOf, nextUpgrade, planOf } from "./further-plans.ts";
import { type Cluster, withDoubt } from "./handovers.ts";
import { impliedClaims } from "./implied-claims.ts";
import { notesOn } from "./notes.ts";
import { refusedInstall } from "./ownership.ts";
import type { AppliedObject, ApplyPolicy } from "./policy.ts";
import type { Transfer } from "./transfers.ts";

/** One deployment, rendered on both sides. A side that does not exist has no releases. */
export interface ReleasePair {
  readonly deployment: Deployment;
  /** The first is the usual one, and the others are the same deployment with other values. */
  readonly base: readonly Release[];
  readonly head: readonly Release[];
  readonly policy: Readonly<Record<Side, ApplyPolicy>>;
  /** What becomes of base as a whole, unless it is simply updated. */
  readonly ending?:
    | { readonly type: "deleted" | "orphaned" }
    | { readonly type: "reinstalled"; readonly because: string };
  /** The object that tells a deployer to deploy it, if one does. */
  readonly declaration?: RenderedObject;
  readonly relocate?: PlannedDeployment["relocate"];
  /** Unset where that is not known. */
  readonly cluster?: Cluster;
  /** Set if it may be taken down before it is applied again: why. */
  readonly doubt?: Cause;
  readonly notes?: readonly string[];
  readonly checks?: readonly CheckRow[];
}

const NOTHING: Release = { objects: [], problems: [], gaps: [], notes: [], later: [] };

/** Whether an object of base is deleted, given that it leaves the deployment or that the deployment ends. */
export function isDeleted({ policy, ending }: ReleasePair, object: AppliedObject): boolean {
  if (ending === undefined) return policy.head.prunes(object);
  return ending.type !== "orphaned" && (policy.base.removes?.(object) ?? false);
}

export function planReleases(releases: ReleasePair, transfer: Transfer, server: Server): PlannedDeployment<Operation> {
  const planned = planOnce(releases, transfer, server);
  const isRefused = planned.update.changes.some(({ action, before }) => before && action === "rejected");
  if (!isRefused || releases.ending || !releases.policy.head.uninstallsOnFailure) return planned;
  const ending = {
    type: "reinstalled",
    because: "its upgrade is refused, and its remediation is `uninstall`",
  } as const;
  return planOnce({ ...releases, ending }, transfer, server);
}

function planOnce(releases: ReleasePair, transfer: Transfer, server: Server): PlannedDeployment<Operation> {
  const { deployment, policy } = releases;
  const deletes = (object: AppliedObject): boolean => isDeleted(releases, object);
  const baseOf = (head: Release): Release | undefined => releases.base.find(({ name }) => name === head.name);
  const heads = releases.head.length > 0 ? releases.head : [NOTHING];
  const updates = heads.map((head, index) => {
    const old = baseOf(head) ?? (index === 0 ? releases.base[0] : undefined);
    const base = head.trial?.isFresh ? undefined : old;
    const stayed = (base?.objects ?? []).filter(({ manifest }) => !transfer.left.has(server.identityOf(manifest)));
    const running = index === 0 ? [...stayed, ...transfer.arrived] : stayed;
    const after = head.reapplied ?? head.objects;
    const implied = releases.ending ? [] : impliedClaims(running, after);
    const comparison = {
      ...{ policy: policy.head, deletes, uninstall: uninstallOf(releases) },
      before: [...running, ...implied],
      after,
      isFirst:
        (base === undefined && !transfer.continuesRelease) || releases.ending !== undefined || !policy.base.ownership,
      isForeign: (object: ManifestObject) =>
        transfer.foreign.has(object) || implied.includes(object) || (isOtherOwner(policy) && stayed.includes(object)),
      baseHasGaps: lacksMore(base, head),
      headMayHide: (object: RenderedObject) => lacksMore(head, base, object),
    };
    const doubtFor = (object: RenderedObject | undefined): Cause | undefined =>
      object && (transfer.raced.get(object) ?? (policy.base.removes?.(object) ? releases.doubt : undefined));
    const applied = (hasErrors(head) ? [] : changesBetween(comparison, server)).map((change) =>
      withDoubt(change, doubtFor(change.before), comparison.before),
    );
    const { onlyInstalls } = policy.head;
    const changes = onlyInstalls && transfer.continuesRelease ? refusedInstall(applied, onlyInstalls.remedy) : applied;
    const unshipped = base && !releases.ending ? head.unshipped : undefined;
    const unshippedEdits = unshipped && changes.some(({ action }) => action !== "none") ? [unshipped] : [];
    const plan = withRuleGaps(
      { ...planOf(scenarioOf(head), changes), ...uncheckedIn(base, head), unshippedEdits },
      server.api,
    );
    const notes = hasErrors(head) ? [] : [...head.notes, ...notesOn(changes, base, head, server, policy.head)];
    return { plan, base: old, notes: head.trial ? [] : notes };
  });
  const [first, ...variants] = updates.map(({ plan }) => plan);
  return {
    deployment,
    update: { ...(first ?? planOf(UPDATE, [])), predecessor: predecessorOf(releases, transfer, server) },
    others: [
      ...variants,
      ...anew(first, server),
      ...nextUpgrade(first, policy.head),
      ...heads.flatMap((head) => eventsOf(head, scenarioOf(head), server, policy.head)),
    ],
    notes: [...(releases.notes ?? []), ...transfer.notes, ...new Set(updates.flatMap(({ notes }) => notes))],
    checks: releases.checks,
    relocate: releases.relocate,
    baseline: (ids) =>
      updates
        .flatMap(({ plan: { scenario }, base = releases.base[0] ?? NOTHING }, index) => {
          const arrived = index === 0 ? transfer.arrived : [];
          const [before = [], after = []] = [base.objects, base.reapplied ?? base.objects].map((own) => [
            ...own,
            ...arrived,
          ]);
          const changes = changesBetween(
            { policy: policy.base, deletes: policy.base.prunes, before, after },
            server.earlier,
          );
          return [planOf(scenario, changes), ...eventsOf(base, scenario, server.earlier, policy.base)];
        })
        .filter(({ scenario }) => scenario === UPDATE || ids.has(scenario.id)),
  };
}

function predecessorOf({ declaration }: ReleasePair, { predecessor }: Transfer, server: Server): Plan["predecessor"] {
  if (!predecessor) return undefined;
  const { releases, objects } = predecessor;
  const deletes = (object: AppliedObject): boolean => isDeleted(releases, object);
  return {
    name: releases.deployment.name ?? releases.deployment.path,
    changes: changesBetween({ policy: releases.policy.base, deletes, before: objects, after: [] }, server),
    range: declaration?.location,
  };
}

/** Whether what base made is no part of head's release: another tool made it, or a release of another name. */
function isOtherOwner({ base, head }: ReleasePair["policy"]): boolean {
  return !base.ownership || compareText(base.ownership.name ?? "", head.ownership?.name ?? "") === "different";
}

function uninstallOf({ ending, deployment: { name = "" } }: ReleasePair): Operation["cause"] {
  if (ending?.type === "deleted") {
    const remedy = "Keep it, or first merge a change that makes it leave its objects behind.";
    return { detail: `${code(name)} is removed, which deletes what it deployed.`, remedy };
  }
  if (ending?.type !== "reinstalled") return undefined;
  return {
    detail: `${code(name)} is uninstalled and installed again, because ${ending.because}.`,
    remedy: "Undo that, or first merge a change that makes it leave its claims behind.",
  };
}

/** A template that is its own base is looked at as it stands, so its errors stay errors. */
function uncheckedIn(base: Release | undefined, head: Release): Pick<Plan, "problems" | "gaps"> {
  if (!base || base === head) return { problems: head.problems, gaps: head.gaps };
  const { problems, gaps } = excuseOldErrors(base.problems, head.problems);
  if (hasErrors(head)) return { problems, gaps };
  return { problems, gaps: gapsAcross([...base.gaps, ...unreadGaps(base)], head.gaps) };
}

/** Gaps that both sides have hide the same objects, and leave the rest comparable. */
function lacksMore(side: Release | undefined, other: Release | undefined, object?: RenderedObject): boolean {
  if (!side) return false;
  const isShared = ({ reason }: Gap): boolean => other?.gaps.some((gap) => gap.reason === reason) ?? false;
  const mayHide = (gap: Gap): boolean => gap.mayHideObjects && (!object || (gap.mayHold?.(object) ?? true));
  return side.isBlank === true || hasErrors(side) || side.gaps.some((gap) => mayHide(gap) && !isShared(gap));
}

function scenarioOf({ name = "", trial }: Release): Scenario {
  return trial ? { id: name, kind: trial.isFresh ? "fresh" : "variant", phrase: trial.phrase } : UPDATE;
}
