/** What follows from Helm's keeping a record of its own objects, with hooks and `crds/` outside it. */
import { defines } from "../kube/custom/definitions.ts";
import { builtInKindOf, nameOf } from "../kube/manifest.ts";
import type { Violation } from "../kube/violation.ts";
import { named } from "../model/naming.ts";
import { type Collision, deletionOf, type Operation, untouched } from "../model/plan.ts";
import type { ManifestObject } from "../tools/manifests/manifest-object.ts";
import { byIdentity, type Server } from "./api-server.ts";
import { creation, refusalWhenWhole } from "./apply-object.ts";
import type { Comparison } from "./apply-objects.ts";
import { holdsData } from "./effects.ts";
import { isCrd } from "./find-crds.ts";
import { type ApplyPolicy, type Hook, hasOnlyGeneratedName, type Ownership } from "./policy.ts";

const KEEP_FIRST = "Undo that, or first release a version that annotates it with `helm.sh/resource-policy: keep`.";
const CRD_FIRST = "Get the CRD into the cluster first, and add this object in a later change.";
const NAMELESS: Violation = {
  type: "name",
  path: ["metadata", "generateName"],
  detail: "Helm needs a `name` for every object that is not a hook.",
};

interface Upgrade extends Comparison {
  readonly ownership: Ownership;
  readonly server: Server;
  /** What the cluster holds under this object's name. */
  existing(object: ManifestObject): readonly ManifestObject[];
  /** What head renders under it. */
  rendered(object: ManifestObject): readonly ManifestObject[];
}

/** Corrects the operations that pairing by name alone gives, and adds those of the hooks. */
export function withOwnership(
  operations: readonly Operation[],
  comparison: Comparison,
  ownership: Ownership,
  server: Server,
): Operation[] {
  const { policy, before, after } = comparison;
  const isUninstalled = (object: ManifestObject): boolean =>
    comparison.uninstall !== undefined && !policy.isOneOff(object) && comparison.deletes(object);
  const standing = before.filter((object) => isStanding(object, policy) && !isUninstalled(object));
  const [old, next] = [byIdentity(standing, server), byIdentity(after, server)];
  const upgrade: Upgrade = {
    ...comparison,
    ...{ ownership, server },
    existing: ({ manifest }) => old.get(server.identityOf(manifest)) ?? [],
    rendered: ({ manifest }) => next.get(server.identityOf(manifest)) ?? [],
  };
  const hooks = after.flatMap((hook) => rerun(hook, upgrade) ?? hookOfNewKind(hook, upgrade) ?? []);
  const taken = new Set(hooks.map(({ before }) => before));
  return [...operations.filter(({ before }) => !taken.has(before)).map((each) => corrected(each, upgrade)), ...hooks];
}

/** Nothing is applied, and the first object stands for the release. */
export function refusedInstall(operations: readonly Operation[], remedy: string): Operation[] {
  const headline = "A release of this name is already installed, so the apply fails.";
  const collision = { headline, detail: "Another deployer leaves it running, and this one installs it anew.", remedy };
  const kept = operations.flatMap(({ before, after }) =>
    before ? { ...untouched(before, after ?? before), outcome: before.manifest } : [],
  );
  return kept.map((operation, index) => (index === 0 ? { ...operation, action: "rejected", collision } : operation));
}

/** Whether an object of base is still there. A hook is if it ever ran, and was not deleted afterwards. */
function isStanding(object: ManifestObject, policy: ApplyPolicy): boolean {
  if (nameOf(object.manifest) === "") return false;
  const hook = policy.hookOf?.(object);
  return hook ? (hook.runsOnInstall || hook.runsOnUpdate) && !hook.isDeletedAfter : !policy.isOneOff(object);
}

function isOwn(object: ManifestObject, { policy, ownership, isForeign }: Upgrade): boolean {
  return !policy.isOneOff(object) && !ownership.excludes(object) && !isForeign?.(object);
}

function corrected(operation: Operation, upgrade: Upgrade): Operation {
  const [before, after] = [operation.before, operation.after] as (ManifestObject | undefined)[];
  if (after && upgrade.ownership.excludes(after)) return movedOutside(after, upgrade) ?? operation;
  if (after) return upgrade.policy.isOneOff(after) ? operation : joining(operation, after, upgrade);
  const [hook] = before ? upgrade.rendered(before) : [];
  if (!hook || !operation.destroys || operation.cause) return operation;
  const detail = "It becomes a hook, which is no part of the release, so the upgrade deletes it.";
  return { ...operation, successor: undefined, cause: { detail, remedy: KEEP_FIRST, range: hook.location } };
}

function movedOutside(object: ManifestObject, upgrade: Upgrade): Operation | undefined {
  const old = upgrade.existing(object).find((each) => isOwn(each, upgrade) && upgrade.deletes(each));
  if (!old || upgrade.rendered(object).some((each) => isOwn(each, upgrade))) return undefined;
  const detail =
    "It moves to the chart's `crds` directory, which is no part of the release, so the upgrade deletes it.";
  const cause = { detail, remedy: KEEP_FIRST, range: object.location };
  return { ...deletionOf(old), cause };
}

/** An object that is in the release afterwards. */
function joining(operation: Operation, object: ManifestObject, upgrade: Upgrade): Operation {
  if (hasOnlyGeneratedName(object.manifest))
    return { ...operation, action: "rejected", outcome: undefined, defects: [NAMELESS] };
  const existing = upgrade.existing(object);
  const [old] = existing;
  if (operation.action === "rejected") return operation;
  if (old && existing.some((each) => isOwn(each, upgrade))) return overwritten(operation, old, upgrade);
  if (old && upgrade.ownership.adopts(old)) return operation;
  if (old) {
    const collision = notOwned(old, object, upgrade);
    return { ...untouched(old, object), action: "rejected", outcome: old.manifest, collision };
  }
  if (operation.action !== "create") return operation;
  const crd = lateCrdOf(object, upgrade);
  if (crd) return undefinedKind(operation, crd, upgrade);
  const isRepeat = upgrade.rendered(object).find((each) => isOwn(each, upgrade)) !== object;
  const serverSideRefusals = refusedServerSide(object, upgrade);
  return { ...operation, serverSideRefusals, ...(isRepeat && { collision: repeated(object) }) };
}

/** Helm 4 creates by server-side apply, which refuses a list that names one key twice. */
function refusedServerSide({ manifest }: ManifestObject, { policy, server }: Upgrade): Violation[] {
  if (policy.merge !== "either" || builtInKindOf(manifest) === "") return [];
  return server.api.apply(manifest, manifest, "server").violations;
}

function notOwned(old: ManifestObject, object: ManifestObject, upgrade: Upgrade): Collision {
  const origin = upgrade.isForeign?.(old)
    ? "Another deployment or release made it"
    : upgrade.ownership.excludes(old)
      ? "It was made from the chart's `crds` directory"
      : "It was made as a hook";
  return {
    headline: `Helm refuses to take over ${named(object)}, so nothing is applied.`,
    detail: `${origin}, so it lacks the marks that say which release owns it.`,
    remedy:
      "First give the existing object the label `app.kubernetes.io/managed-by: Helm` and the annotations `meta.helm.sh/release-name` and `meta.helm.sh/release-namespace`, or upgrade once with `--take-ownership`.",
  };
}

function repeated(object: ManifestObject): Collision {
  return {
    headline: `${named(object)} is rendered twice.`,
    detail: "Helm 3 fails on the second one. Helm 4 applies both, and the last wins.",
    remedy: "Remove one, or give it a name of its own.",
    isUncertain: true,
  };
}

/** The CRD that comes with a custom resource, unless the cluster has one by the time that Helm looks up the kind. */
function lateCrdOf({ manifest }: ManifestObject, upgrade: Upgrade): ManifestObject | undefined {
  const { before, after, policy, ownership, server, isFirst } = upgrade;
  if (builtInKindOf(manifest) !== "") return undefined;
  const crds = after.filter((each) => isCrd(each.manifest) && defines(each.manifest, manifest));
  const comesFirst = (crd: ManifestObject): boolean =>
    ownership.excludes(crd) && (isFirst || !policy.skipsCreation?.(crd));
  const [crd] = crds;
  if (!crd || crds.some(comesFirst) || before.some((old) => defines(crd.manifest, old.manifest))) return undefined;
  return server.wasDefined(manifest) ? undefined : crd;
}

function undefinedKind(created: Operation, crd: ManifestObject, { ownership }: Upgrade): Operation {
  const why = ownership.excludes(crd)
    ? "an upgrade does not install the chart's `crds` directory"
    : "Helm looks up every kind before it applies anything";
  const detail = `Its CRD is new too, and ${why}. ${CRD_FIRST}`;
  return { ...created, action: "rejected", outcome: undefined, defects: [{ type: "schema", path: ["kind"], detail }] };
}

function hookOfNewKind(object: ManifestObject, upgrade: Upgrade): Operation | undefined {
  const hook = upgrade.policy.hookOf?.(object);
  const crd = hook && runsNow(hook, upgrade) ? lateCrdOf(object, upgrade) : undefined;
  const created = crd && creation(object, upgrade.server);
  if (!crd || created?.action !== "create") return undefined;
  if (!hook?.runsLast || upgrade.ownership.excludes(crd)) return undefinedKind(created, crd, upgrade);
  const detail = "Its CRD is new too. Helm 4 finds it by the time that this hook runs, and Helm 3 does not.";
  return { ...created, mayBeRefused: { detail, remedy: CRD_FIRST, paths: [["kind"]] } };
}

function runsNow(hook: Hook, { isFirst }: Upgrade): boolean {
  return isFirst ? hook.runsOnInstall : hook.runsOnUpdate;
}

function overwritten(operation: Operation, old: ManifestObject, { policy }: Upgrade): Operation {
  const refusal = policy.overwrites && refusalWhenWhole({ ...operation, before: old }, "A forced upgrade");
  if (!refusal) return operation;
  return policy.overwrites === "always"
    ? { ...operation, action: "rejected", refusals: [refusal], write: undefined, outcome: old.manifest }
    : {
        ...operation,
        mayBeRefused: {
          detail: `${refusal.detail} That fails unless the release is applied server-side.`,
          remedy: "Do not force the upgrade.",
          paths: [refusal.path],
        },
      };
}

/** What a hook of head does to an object that has its name. Undefined if that does no harm. */
function rerun(object: ManifestObject, upgrade: Upgrade): Operation | undefined {
  const hook = upgrade.policy.hookOf?.(object);
  const [old] = upgrade.existing(object);
  if (!hook || !old || !runsNow(hook, upgrade)) return undefined;
  if (isOwn(old, upgrade) && upgrade.deletes(old)) return undefined;
  const created = creation(object, upgrade.server);
  if (created.action === "rejected") return undefined;
  if ((hook.isDeletedBefore || hook.isDeletedAfter) && holdsData(old.manifest, upgrade.before)) {
    const cause = {
      detail: "It is a hook that runs with this change, and Helm deletes a hook whatever its resource policy says.",
      remedy: "Do not let it run on an upgrade: name only `pre-install` in `helm.sh/hook`.",
      paths: [["metadata", "annotations", "helm.sh/hook"]],
    };
    return { ...created, before: old, action: "replace", destroys: true, cause };
  }
  if (hook.isDeletedBefore) return undefined;
  const collision = {
    headline: `The hook ${named(object)} finds its name taken.`,
    detail: "Nothing deletes the old one first, so Helm 3 fails. Helm 4 updates it instead.",
    remedy: isCrd(object.manifest)
      ? "Make it an ordinary object, or a hook that runs only on install."
      : "Add `before-hook-creation` to its `helm.sh/hook-delete-policy`.",
    isUncertain: true,
  };
  return { ...untouched(old, object), collision };
}
