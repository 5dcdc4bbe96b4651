/** Finds the references that resolved before a change and do not after it. */

import { groupBy } from "../core/group.ts";
import { type JsonObject, objectAt, type Path, showPath, valueAt } from "../core/json.ts";
import { remembered } from "../core/memo.ts";
import { didYouMean } from "../core/suggest.ts";
import { compareText, isSymbolic } from "../core/symbolic.ts";
import { isSame } from "../kube/compare.ts";
import { builtInKindOf, kindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import { keysOf, mayName, maySelect, portsOf } from "../kube/reference-targets.ts";
import { type Reference, referencesOf } from "../kube/references.ts";
import { podLabels } from "../kube/selecting/pods.ts";
import { asText, entriesOf, isOpen } from "../kube/values.ts";
import type { BrokenReference, Party } from "../model/effects.ts";
import type { Change, Plan } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";
import { intended } from "./sides.ts";

/** What another deployment has, on both sides of the change. */
export interface Neighbour {
  readonly label: string;
  readonly path: string;
  readonly before: readonly Held[];
  readonly after: readonly Held[];
  /** The change may make objects in it that cannot be seen. */
  readonly hidesObjects: boolean;
}

export interface Held {
  readonly object: RenderedObject;
  readonly podTemplate: Path | undefined;
}

interface Entry extends Held {
  /** Unset for the deployment at hand, whose entries have their change instead. */
  readonly home?: Neighbour;
  readonly change?: Change;
}

/** These make no Services or workloads. */
const INERT =
  /(Route|Monitor|Rule|Policy|Certificate|Issuer|Middleware|ScaledObject|Autoscaler|(Git|Helm|OCI)Repository)$/;

/** By the change that breaks each: the target's if the source is in another deployment, and otherwise the source's. */
export function brokenReferencesIn(
  plan: Plan,
  path: string,
  neighbours: readonly Neighbour[] = [],
): [Change, BrokenReference][] {
  const own = (pick: (change: Change) => RenderedObject | undefined): Entry[] =>
    plan.changes.flatMap((change) => {
      const object = pick(change);
      return object ? [{ object, podTemplate: change.podTemplate, change }] : [];
    });
  const others = (side: "before" | "after"): Entry[] =>
    neighbours.flatMap((home) => home[side].map((held) => ({ ...held, home })));
  const sources = [...own(intended), ...others("after")];
  const sides = {
    before: new Targets([...own(({ before }) => before), ...others("before")], path),
    after: new Targets(sources, path),
    hidesTargets: hidesObjects(plan) || neighbours.some((each) => each.hidesObjects),
  };
  return sources.flatMap((source) =>
    referencesOf(source.object.manifest, source.podTemplate).flatMap((reference): [Change, BrokenReference][] => {
      const found = reference.optional ? undefined : breakOf(source, reference, sides);
      const change = source.change ?? found?.target.change;
      if (!found || !change) return [];
      // Without a namespace on both, objects of two deployments may never have met.
      const isApart = source.home !== found.target.home && !sharesNamespace(source, reference, found.target);
      const parties = { source: partyOf(source), target: partyOf(found.target) };
      return [[change, { ...found, ...parties, reference, isDoubtful: found.isDoubtful || isApart }]];
    }),
  );
}

/** Whether the change touches something that may make objects of its own, such as an operator's resource. */
export function hidesObjects({ gaps, changes }: Pick<Plan, "gaps" | "changes">): boolean {
  return (
    gaps.some(({ mayHideObjects, isLeftAlone }) => mayHideObjects && !isLeftAlone) ||
    changes.some(({ after, action }) => after && action !== "none" && mayMakeObjects(after.manifest))
  );
}

export function mayMakeObjects(manifest: JsonObject): boolean {
  return builtInKindOf(manifest) === "" && !INERT.test(kindOf(manifest));
}

interface Sides {
  readonly before: Targets;
  readonly after: Targets;
  readonly hidesTargets: boolean;
}

type Break = Pick<BrokenReference, "missing" | "isDoubtful"> & { readonly target: Entry };

function breakOf(source: Entry, reference: Reference, sides: Sides): Break | undefined {
  const old = sides.before.nearest(source, reference);
  // A namesake that was further away all along belongs to another environment.
  const rivals = new Set(sides.before.all(source, reference).map(({ home }) => home));
  const isReachable = ({ home }: Entry): boolean =>
    !rivals.has(home) || old.some((entry) => entry.home === home) || home === source.home;
  const now = sides.after.all(source, reference).filter(isReachable);
  const [first] = now;
  if (first && reference.purpose === "pods") return missingKeys(source, reference, now, old);
  // A Service that selects no pods any more is for `selector-reach` to report.
  if (now.some((target) => hasPort(target, reference)) || (!first && reference.purpose === "endpoints"))
    return undefined;

  const resolved = old.find((target) => hasPort(target, reference));
  // Between other deployments, and where the target changes in another one, it is for those to say.
  if (resolved?.home) return undefined;
  const former = resolved ?? formerTarget(source, reference, sides.before);
  if (!former || (first && onlyUndeclared(reference, first, former))) return undefined;
  if (!first && reference.kind === "Secret" && sides.after.hasMakerOf(reference.name)) return undefined;
  if (first)
    return {
      target: first,
      missing: [reference.port?.value ?? ""],
      isDoubtful: isMinor(source, reference, first, former),
    };
  const isSlip = resolved !== undefined || resembles(reference.name, nameOf(former.object.manifest));
  return { target: former, isDoubtful: sides.hidesTargets || !isSlip || isMinor(source, reference, undefined, former) };
}

/** What the same field led to before it was edited. Pods often come to name a Secret that is made elsewhere. */
function formerTarget(source: Entry, reference: Reference, before: Targets): Entry | undefined {
  const object = source.change?.before;
  if (!object || reference.purpose === "pods" || reference.purpose === "storage") return undefined;
  const earlier = referencesOf(object.manifest, source.podTemplate);
  const isAlike = (a: Reference, b: Reference): boolean =>
    a.kind === b.kind && a.name === b.name && a.namespace === b.namespace && a.port?.value === b.port?.value;
  const was = earlier.find(({ path }) => showPath(path.slice(0, -1)) === showPath(reference.path.slice(0, -1)));
  // An entry that only shifts in its list is no edit.
  const isShifted = was && referencesOf(source.object.manifest, source.podTemplate).some((each) => isAlike(each, was));
  const isAdded = isShifted && earlier.length < referencesOf(source.object.manifest, source.podTemplate).length;
  if (!was || isAdded || earlier.some((each) => isAlike(each, reference))) return undefined;
  return before.nearest({ ...source, object }, was).find((target) => hasPort(target, was));
}

function missingKeys(
  source: Entry,
  reference: Reference,
  now: readonly Entry[],
  old: readonly Entry[],
): Break | undefined {
  const [target] = now.filter(({ home }) => !home);
  const [keys, oldKeys] = [target, old[0]].map((entry) => entry && keysOf(entry.object.manifest));
  // An object that the template leaves empty is there for something else to fill.
  if (!target || !keys || (keys.length === 0 && !oldKeys?.length)) return undefined;
  const missing = reference.keys.filter(
    (key) => !keys.includes(key) && !isOpen(key) && (!source.home || oldKeys?.includes(key)),
  );
  return missing.length > 0 ? { target, missing, isDoubtful: false } : undefined;
}

function hasPort({ object, podTemplate }: Entry, { port }: Reference): boolean {
  const ports = port && portsOf(object.manifest, podTemplate);
  return !port || !ports || ports.some((each) => compareText(each, port.value) !== "different");
}

/** A container listens whether or not it declares the port, so a number matters only if another takes its place. */
function onlyUndeclared({ purpose, port }: Reference, now: Entry, former: Entry): boolean {
  if (purpose !== "endpoints" || !isNumber(port?.value)) return false;
  const [old = [], next = []] = [former, now].map(({ object, podTemplate }) => portsOf(object.manifest, podTemplate));
  return next.filter(isNumber).every((each) => old.includes(each));
}

function isNumber(port = ""): boolean {
  return /^\d+$/.test(port);
}

/** Whether little is lost, or the reference may work all the same. */
function isMinor(source: Entry, { purpose, port }: Reference, now: Entry | undefined, former: Entry): boolean {
  // Only a headless Service gives pods their names.
  if (purpose === "names") return valueAt(former.object.manifest, ["spec", "clusterIP"]) !== "None";
  if (purpose === "scaling") return former.change?.destroys === true && former.change.successor === undefined;
  if (purpose !== "endpoints" || !now) return false;
  if (isNumber(port?.value)) return true;
  const amountIn = ({ object, podTemplate }: Entry): number => portsOf(object.manifest, podTemplate)?.length ?? 0;
  const hasOthers = referencesOf(source.object.manifest).some((other) => hasPort(now, other));
  return hasOthers && amountIn(now) < amountIn(former);
}

/** A name that is close to the old one is a slip. Any other may be that of something installed by other means. */
function resembles(name: string, old: string): boolean {
  return name.startsWith(old) || old.startsWith(name) || didYouMean(name, [old]) !== "";
}

function sharesNamespace(source: Entry, reference: Reference, target: Entry): boolean {
  const namespace = reference.namespace ?? namespaceOf(source.object.manifest);
  return namespace !== undefined && isSame(namespace, namespaceOf(target.object.manifest));
}

function partyOf({ object, home }: Entry): Party {
  return { object, elsewhere: home?.label };
}

function labelTexts(labels: JsonObject | undefined): string[] {
  return entriesOf(labels).map(([key, value]) => `${key}=${asText(value)}`);
}

/** All the objects of one side, indexed so that thousands of references stay cheap. */
class Targets {
  readonly #byKind: ReadonlyMap<string, readonly Entry[]>;
  readonly #byName: ReadonlyMap<string, readonly Entry[]>;
  readonly #unnamed: readonly Entry[];
  /** Workloads, by each of their pods' labels as `key=value`. Those with an unknown label are under the empty text. */
  readonly #byLabel = new Map<string, Entry[]>();
  readonly #workloads: readonly Entry[];
  readonly #ownPath: string;

  constructor(entries: readonly Entry[], ownPath: string) {
    this.#byKind = groupBy(entries, ({ object }) => kindOf(object.manifest));
    this.#byName = groupBy(entries, ({ object }) => nameOf(object.manifest));
    this.#unnamed = entries.filter(({ object }) => isSymbolic(nameOf(object.manifest)));
    this.#workloads = entries.filter(({ podTemplate }) => podTemplate);
    this.#ownPath = ownPath;
    for (const entry of this.#workloads) {
      const labels = labelTexts(podLabels(entry.object.manifest, entry.podTemplate));
      for (const label of labels.some(isSymbolic) ? [""] : labels)
        remembered(this.#byLabel, label, () => []).push(entry);
    }
  }

  all({ object: { manifest } }: Entry, reference: Reference): Entry[] {
    const { purpose, kind, name } = reference;
    if (purpose === "endpoints") {
      const [fewest] = labelTexts(objectAt(manifest, ["spec", "selector"]))
        .filter((label) => !isSymbolic(label))
        .map((label) => this.#byLabel.get(label) ?? [])
        .sort((a, b) => a.length - b.length);
      const workloads = fewest ? [...fewest, ...(this.#byLabel.get("") ?? [])] : this.#workloads;
      return workloads.filter(({ object, podTemplate = [] }) => maySelect(manifest, object.manifest, podTemplate));
    }
    const candidates = isSymbolic(name)
      ? this.#byKind.get(kind)
      : [...(this.#byName.get(name) ?? []), ...this.#unnamed];
    return (candidates ?? []).filter(({ object }) => mayName(manifest, reference, object.manifest));
  }

  /** Whether an ExternalSecret, a SealedSecret or a Certificate makes a Secret of this name. */
  hasMakerOf(name: string): boolean {
    const makers = [...this.#byKind].flatMap(([kind, entries]) => (/.Secret$|^Certificate$/.test(kind) ? entries : []));
    return makers.some(({ object: { manifest } }) =>
      [
        nameOf(manifest),
        valueAt(manifest, ["spec", "target", "name"]),
        valueAt(manifest, ["spec", "secretName"]),
      ].includes(name),
    );
  }

  /** Those in the source's own deployment, or else in the ones whose directories have most in common with it. */
  nearest(source: Entry, reference: Reference): Entry[] {
    const stepsOf = ({ home }: Entry): string[] => (home?.path ?? this.#ownPath).split("/");
    const closeness = (entry: Entry): number =>
      entry.home === source.home
        ? Number.POSITIVE_INFINITY
        : stepsOf(entry).filter((step) => stepsOf(source).includes(step)).length;
    const found = this.all(source, reference);
    const most = Math.max(...found.map(closeness));
    return found.filter((entry) => closeness(entry) === most);
  }
}
