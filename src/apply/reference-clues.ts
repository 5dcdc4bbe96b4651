/** What to search other templates for, to find the references that a plan may break and the targets that it may need. */
import type { JsonObject } from "../core/json.ts";
import { isSymbolic } from "../core/symbolic.ts";
import { kindOf, nameOf } from "../kube/manifest.ts";
import { keysOf, mayName, portsOf } from "../kube/reference-targets.ts";
import { type Reference, referencesOf } from "../kube/references.ts";
import { podLabels } from "../kube/selecting/pods.ts";
import type { Change, Plan } from "../model/plan.ts";
import { intended } from "./sides.ts";

/** A file that matters holds `word`, and another word that matches `beside`. */
export interface Clue {
  /** Empty for a name that the repository does not hold, which only the changed templates can be asked about. */
  readonly word: string;
  readonly beside: RegExp;
}

const WORKLOAD = /target_?ref|deployment|stateful_?set/i;
/** By the target's kind, in YAML's spelling and in Terraform's. */
const MENTIONS = new Map([
  ["Service", /service|backend/i],
  ["Secret", /secret/i],
  ["ConfigMap", /config_?map/i],
  ["PersistentVolumeClaim", /claim/i],
  ["PersistentVolume", /volume_?name/i],
  ["StorageClass", /storage_?class/i],
  ["ServiceAccount", /service_?account/i],
  ["Kustomization", /dependsOn/],
  ["HelmRelease", /dependsOn/],
]);

export function cluesIn({ changes }: Plan): Clue[] {
  const edited = changes.filter(({ action, before }) => before && action !== "none");
  const remaining = changes.flatMap((change) => intended(change) ?? []).map(({ manifest }) => manifest);
  return edited.flatMap((change) => [...takenAway(change), ...redirected(change, remaining)]);
}

/** The object goes, or loses a port or a key. */
function takenAway(change: Change): Clue[] {
  const { before, podTemplate } = change;
  const [old = {}, next] = [before?.manifest, intended(change)?.manifest];
  const beside = MENTIONS.get(kindOf(old));
  if (!beside && !podTemplate) return [];
  if (!next || nameOf(next) !== nameOf(old)) return [clueTo(nameOf(old), beside ?? /target_?ref/i)];
  const partsOf = (manifest: JsonObject): string[] => [
    ...(portsOf(manifest, podTemplate) ?? []),
    ...(keysOf(manifest) ?? []),
  ];
  const kept = new Set(partsOf(next));
  if (partsOf(old).every((part) => kept.has(part))) return [];
  if (beside) return [clueTo(nameOf(old), beside)];
  return Object.values(podLabels(old, podTemplate) ?? {}).map((value) => clueTo(value, /target_?port/i));
}

/** A route or an autoscaler is pointed at something that the deployment does not have. */
function redirected({ before, after, podTemplate }: Change, remaining: readonly JsonObject[]): Clue[] {
  if (!before || !after) return [];
  const [old = [], next = []] = [before, after].map(({ manifest }) =>
    referencesOf(manifest, podTemplate).filter(({ purpose }) => !["pods", "endpoints", "storage"].includes(purpose)),
  );
  const isAmong = (all: readonly Reference[], { name, port }: Reference): boolean =>
    all.some((each) => each.name === name && each.port?.value === port?.value);
  const foreign = next.filter(
    (each) => !isAmong(old, each) && !remaining.some((target) => mayName(after.manifest, each, target)),
  );
  const dropped = foreign.length > 0 ? old.filter((each) => !isAmong(next, each)) : [];
  return [...foreign, ...dropped].map(({ name, kind, purpose }) =>
    clueTo(name, purpose === "sync" ? /^(Kustomization|HelmRelease)$/ : (MENTIONS.get(kind) ?? WORKLOAD)),
  );
}

function clueTo(word: string, beside: RegExp): Clue {
  return { word: isSymbolic(word) ? "" : word, beside };
}
