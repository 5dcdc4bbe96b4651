/** Compares, for each claim that a workload mounts today, where its containers see that claim afterwards. */
import { field, type JsonObject, type Path, valueAt } from "../core/json.ts";
import { type Comparison, combine, compareText } from "../core/symbolic.ts";
import { differencesAt } from "../kube/compare.ts";
import { builtInKindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import { hidesMounts, isWithin, lastingContainers, type Mount, mountsOf, showsSameFiles } from "../kube/mounts.ts";
import { asText, type Place } from "../kube/values.ts";
import type { Detachment } from "../model/effects.ts";
import type { Change, Plan } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";
import { claimNamed, heirOf, intended } from "./sides.ts";

/** With one of these, an application may be told where its data is. */
const SETUP = ["image", "command", "args", "env", "envFrom", "workingDir"];

/** One side of a workload. */
interface View {
  readonly change: Change;
  readonly object: RenderedObject;
  readonly template: Path;
  readonly mounts: readonly Mount[];
}

type Finding = Pick<Detachment, "type" | "now" | "excuse">;

/**
 * By the change that a reader should be pointed at: the workload's own, or that of the one that takes its place.
 * `ended` are the changes of the plan's predecessor.
 */
export function detachmentsIn(plan: Plan, ended: readonly Change[]): [Change, Detachment][] {
  const changes = [...plan.changes, ...ended];
  // A move to another cluster is reported as such.
  const isSuperseded = (change: Change): boolean =>
    ended.includes(change) || (change.action === "forget" && !change.otherCluster);
  const viewOf = (change: Change, object: RenderedObject | undefined): View[] => {
    const template = change.podTemplate;
    return object && template ? [{ change, object, template, mounts: mountsOf(object.manifest, template) }] : [];
  };
  const today = changes.flatMap((change) => viewOf(change, change.before));
  const affected = today.filter(
    ({ change, mounts }) =>
      mounts.some(({ claim }) => claim) &&
      (change.destroys || change.fields.length > 0 || isSuperseded(change)) &&
      // A refusal or a loss is reported as such.
      change.action !== "rejected" &&
      !change.destroysData,
  );
  if (affected.length === 0) return [];
  const afterwards = changes.flatMap((change) => viewOf(change, intended(change)));
  const claims = new Claims(plan, today, afterwards);
  const heirTo = (old: View): Change | undefined => {
    if (isSuperseded(old.change)) return claims.newUserOf(old) ?? heirOf(old.change, changes);
    return intended(old.change) ? old.change : (heirOf(old.change, changes) ?? claims.newUserOf(old));
  };
  return affected.flatMap((old) => {
    const heir = heirTo(old);
    const next = afterwards.find(({ change }) => change === heir);
    if (next && (next.change.action === "rejected" || hidesMounts(next.object.manifest, next.template))) return [];
    return old.mounts.flatMap((was): [Change, Detachment][] => {
      const claim = was.claim && claimNamed(was.claim.name, old.object.manifest, changes, "before");
      if (!was.claim || claim?.destroysData || claim?.action === "unknown" || claim?.action === "rejected") return [];
      const found = isSuperseded(old.change)
        ? next && claims.superseded(old, was, next)
        : next
          ? claims.compare(old, was, next)
          : claims.orphaned(old, was, claim);
      return found ? [[heir ?? old.change, { ...found, workload: old.object, was, claim: claim?.before }]] : [];
    });
  });
}

/** Who sees which claim, on both sides of one plan. */
class Claims {
  readonly #plan: Plan;
  readonly #today: readonly View[];
  readonly #afterwards: readonly View[];

  constructor(plan: Plan, today: readonly View[], afterwards: readonly View[]) {
    this.#plan = plan;
    this.#today = today;
    this.#afterwards = afterwards;
  }

  /** A new workload that mounts a claim of a deleted one takes its place, whatever it is called. */
  newUserOf(old: View): Change | undefined {
    const isHeir = (next: View): boolean =>
      !next.change.before && !isOneOff(next) && old.mounts.some((was) => this.#mountsIn(next, old, was).length > 0);
    return this.#afterwards.find(isHeir)?.change;
  }

  /** Deleting an application is deliberate. Only a claim that stays in the template suggests that it was not meant. */
  orphaned(old: View, was: Mount, claim: Change | undefined): Finding | undefined {
    const isUsed = this.#afterwards.some((next) => this.#mountsIn(next, old, was).length > 0);
    return claim?.after && !isUsed && !isOneOff(old) ? { type: "orphaned" } : undefined;
  }

  /** Only a lasting workload that has a volume in the claim's place is taken to be after the same data. */
  superseded(old: View, was: Mount, next: View): Finding | undefined {
    const found = isOneOff(old) || isOneOff(next) ? undefined : this.#compareMounts(old, was, next);
    if (!found?.now) return undefined;
    return this.#mountsIn(next, old, was).length > 0 ? found : { ...found, type: "superseded" };
  }

  compare(old: View, was: Mount, next: View): Finding | undefined {
    const found = this.#compareMounts(old, was, next);
    return found && { ...found, excuse: found.excuse ?? (isOneOff(old) ? "one-off" : undefined) };
  }

  #compareMounts(old: View, was: Mount, next: View): Finding | undefined {
    const inPod = this.#mountsIn(next, old, was);
    const container = counterpartOf(was.container, old, next);
    const isOwn = (mount: Mount): boolean => isSamePlace(mount.container, container);
    const own = inPod.filter(isOwn);
    const occupant = next.mounts.find((mount) => isOwn(mount) && compareText(mount.at, was.at) === "same");
    if (inPod.length === 0) return this.#lost(old, was, next, occupant);
    if (own.length === 0) {
      if (!container) return undefined;
      const found = { type: occupant ? "swapped" : "unmounted", now: occupant } as const;
      if (isApplication(was.container, old)) return found;
      // A helper may stop needing the data. One that alone wrote it, or alone has ports, may be no helper.
      const wasLastWriter = !inPod.some((mount) => isWritable(mount, next));
      const isSuspect = isWritable(was, old) && (wasLastWriter || servesAlone(was.container, old));
      return isSuspect ? { ...found, excuse: "other-containers" } : undefined;
    }
    const likeness = own.map((now) => combine([this.#compareClaims(old, was, next, now), showsSameFiles(was, now)]));
    if (likeness.includes("same")) return undefined;
    const siblings = this.#mountsIn(old, old, was).filter((mount) => isSamePlace(mount.container, was.container));
    const added = own.filter((now) => !siblings.some((each) => showsSameFiles(each, now) === "same"));
    const now = own[likeness.indexOf("unknown")] ?? own.find((mount) => mount === occupant) ?? added[0];
    if (!now) return { type: occupant ? "swapped" : "unmounted", now: occupant, excuse: "other-mounts" };
    const isElsewhere = compareText(was.at, now.at) !== "same";
    const type = isElsewhere ? "moved" : compareText(was.subPath, now.subPath) === "same" ? "swapped" : "sub-path";
    if (likeness.includes("unknown")) return { type, now, excuse: "unknown-value" };
    // Mounting only a directory of the claim, right where it was, keeps that much in sight.
    if (isWithin(now.subPath, was.subPath) && showsSameFiles(now, was) === "same") {
      return { type: "unmounted", now, excuse: "other-mounts" };
    }
    const isTold = isElsewhere && (isSetUpAnew(was, now, next.object) || this.#isConfigured(now.at));
    return { type, now, excuse: isTold ? "container-changed" : undefined };
  }

  /** No container of the workload mounts the claim any more. */
  #lost(old: View, was: Mount, next: View, occupant: Mount | undefined): Finding | undefined {
    const namesake = next.mounts.find(({ claim }) => compareText(claim?.name ?? "", was.claim?.name ?? "") === "same");
    if (namesake) return { type: "left-behind", now: namesake };
    const template = [occupant, ...next.mounts].find((mount) => mount?.claim?.isTemplate);
    const isRenamed = template && was.claim?.isTemplate && (template === occupant || next.change !== old.change);
    if (isRenamed) return { type: "set-renamed", now: template };
    if (occupant) return { type: "swapped", now: occupant };
    const uses = (view: View): boolean => !isOneOff(view) && this.#mountsIn(view, old, was).length > 0;
    const users = this.#afterwards.filter(uses);
    const isHandedOn = users.some(({ change }) => !this.#today.some((view) => view.change === change && uses(view)));
    return isHandedOn ? undefined : { type: "unmounted", excuse: users.length > 0 ? "other-pods" : undefined };
  }

  /** The mounts in `view` that may be of the claim that `was` mounts. */
  #mountsIn(view: View, old: View, was: Mount): Mount[] {
    return view.mounts.filter((mount) => this.#compareClaims(old, was, view, mount) !== "different");
  }

  #compareClaims(old: View, was: Mount, next: View, now: Mount): Comparison {
    if (!was.claim || !now.claim) return "different";
    const [a, b] = [old, next].map(({ object }) => namespaceOf(object.manifest));
    const namespaces = compareText(a ?? "default", b ?? "default");
    // Terraform takes a missing namespace for `default`. With other tools, whoever applies it chooses.
    const isOpen = this.#plan.applier !== "terraform" && (a === undefined || b === undefined);
    return combine([
      compareText(was.claim.name, now.claim.name),
      isOpen && namespaces !== "same" ? "unknown" : namespaces,
    ]);
  }

  /** Whether the change also writes this path into a ConfigMap. */
  #isConfigured(path: string): boolean {
    const mentions = (manifest: JsonObject = {}): boolean =>
      builtInKindOf(manifest) === "ConfigMap" && asText(manifest.data).includes(path);
    return this.#plan.changes.some(({ before, after }) => mentions(after?.manifest) && !mentions(before?.manifest));
  }
}

/** The one that kubectl is told to pick. Without that, the first and the workload's namesake. */
function isApplication(container: Place, { object: { manifest }, template }: View): boolean {
  const chosen = valueAt(manifest, [...template, "metadata", "annotations", "kubectl.kubernetes.io/default-container"]);
  const isFirst = isSamePlace(container, lastingContainers(manifest, template)[0]);
  return chosen ? container.value.name === chosen : isFirst || container.value.name === nameOf(manifest);
}

function servesAlone(container: Place, { object, template }: View): boolean {
  const serving = lastingContainers(object.manifest, template).filter(({ value }) => value.ports);
  return serving.length === 1 && isSamePlace(container, serving[0]);
}

function isWritable({ path }: Mount, { object }: View): boolean {
  return valueAt(object.manifest, [...path, "readOnly"]) !== true;
}

/** The container of the same name, or else a new one that has taken its image or its position. */
function counterpartOf(container: Place, old: View, next: View): Place | undefined {
  const [before = [], after = []] = [old, next].map(({ object, template }) =>
    lastingContainers(object.manifest, template),
  );
  const isNamesake = (a: Place, b: Place): boolean =>
    compareText(asText(a.value.name), asText(b.value.name)) === "same";
  const added = after.filter((each) => !before.some((other) => isNamesake(other, each)));
  const inPlace = after[before.findIndex((each) => isSamePlace(each, container))];
  const hasItsImage = ({ value }: Place): boolean => value.image === container.value.image;
  // An image that several containers run tells none of them apart.
  const isTelling = [before, after].every((all) => all.filter(hasItsImage).length === 1);
  return (
    after.find((each) => isNamesake(each, container)) ??
    added.find((each) => isTelling && hasItsImage(each)) ??
    added.find((each) => each === inPlace)
  );
}

function isSamePlace(a: Place, b: Place | undefined): boolean {
  return a.path.join() === b?.path.join();
}

/** What differs with every build, such as an agent's token, is no edit. */
function isSetUpAnew(was: Mount, now: Mount, workload: RenderedObject): boolean {
  return SETUP.flatMap((key) =>
    differencesAt([...now.container.path, key], field(was.container.value, key), field(now.container.value, key)),
  ).some(({ path }) => !workload.trace(path).inputs.has("build"));
}

function isOneOff({ object }: View): boolean {
  return /^(Cron)?Job$/.test(builtInKindOf(object.manifest));
}
