/** What a sync does, and what deleting an Application does. */
import { isDeepStrictEqual } from "node:util";
import { type AppliedObject, type ApplyPolicy, annotationOf, hasOnlyGeneratedName } from "../../apply/policy.ts";
import { type JsonObject, listAt, objectAt } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { builtInKindOf } from "../../kube/manifest.ts";
import { asText } from "../../kube/values.ts";
import { withoutIgnoredEdits } from "./ignore-differences.ts";

export const FINALIZER = "resources-finalizer.argocd.argoproj.io";

const FORCED = {
  detail: "With `Force=true` and `Replace=true`, a sync deletes it and creates it again.",
  remedy: "Remove `Force=true` from its `argocd.argoproj.io/sync-options` in an earlier change.",
};
const HOOK_RERUN = {
  detail: "It is a hook, which Argo CD deletes and creates again on every sync.",
  remedy: "Make it an ordinary object. To have it applied early, give it an `argocd.argoproj.io/sync-wave`.",
};
const IGNORED = {
  detail: "The Application's `ignoreDifferences` keeps the edit from being applied.",
  remedy: "Undo the edit, make it on the live object, or take the field out of `ignoreDifferences`.",
};

export function policyOf(application: JsonObject): ApplyPolicy {
  const { automated, syncOptions } = objectAt(application, ["spec", "syncPolicy"]);
  const { prune, enabled } = objectAt(automated, []);
  const shared = listAt(syncOptions, []).map(asText);
  const option = (name: string, { manifest }: AppliedObject): string | undefined =>
    valueAmong([...ownOptions(manifest), ...shared], name);
  const isServerSide = (object: AppliedObject): boolean => option("ServerSideApply", object) === "true";
  const isMarked = (mark: string, ...objects: AppliedObject[]): boolean =>
    objects.some(({ manifest }) => ownOptions(manifest).includes(mark));
  // The mark on the live object counts too.
  const isReplaced = (before: AppliedObject, after: AppliedObject): boolean =>
    shared.includes("Replace=true") || isMarked("Replace=true", before, after);
  const isDeleted = (object: AppliedObject): boolean =>
    option("Delete", object) !== "false" &&
    builtInKindOf(object.manifest) !== "CustomResourceDefinition" &&
    annotationOf(object.manifest, "helm.sh/resource-policy") !== "keep";
  return {
    merge: shared.includes("ServerSideApply=true") ? "server" : "client",
    mergeOf: (object) => (isServerSide(object) ? "server" : "client"),
    isOneOff: ({ manifest }) => hasOnlyGeneratedName(manifest) || (isHook(manifest) && !isClaimHook(manifest)),
    prunes: (object) =>
      (prune === true || isSymbolic(prune)) &&
      enabled !== false &&
      !isHook(object.manifest) &&
      !["false", "confirm"].includes(option("Prune", object) ?? ""),
    // Argo CD reads `Force` from the object alone, and server-side apply ignores it.
    forces: (object) => isMarked("Force=true", object) && !isServerSide(object),
    recreates(before, after) {
      if (isClaimHook(after.manifest)) return HOOK_RERUN;
      const isSpared = /^(Namespace|CustomResourceDefinition)$/.test(builtInKindOf(after.manifest));
      return isReplaced(before, after) && isMarked("Force=true", before, after) && !isSpared ? FORCED : undefined;
    },
    sendsWhole: (before, after) => (isReplaced(before, after) ? "`Replace=true`" : undefined),
    withholds(before, after) {
      const manifest = withoutIgnoredEdits(application, before.manifest, after.manifest);
      // Otherwise the edit starts no sync, and the next one applies it.
      const staysInSync = shared.includes("ApplyOutOfSyncOnly=true") && isDeepStrictEqual(manifest, before.manifest);
      const isWithheld = staysInSync || shared.includes("RespectIgnoreDifferences=true");
      return isWithheld && manifest !== after.manifest ? { manifest, cause: IGNORED } : undefined;
    },
    removes: hasFinalizer(application) ? isDeleted : undefined,
    skipsUpdate: ({ manifest }) => annotationOf(manifest, "argocd.argoproj.io/hook") === "Skip",
    // This is how Argo CD's manual patches an object that something else has made.
    mayExist: (object) => isServerSide(object) && option("Validate", object) === "false",
    handsOver: true,
  };
}

/** `…/background` and `…/foreground` cascade as well. */
export function hasFinalizer(manifest: JsonObject): boolean {
  return listAt(manifest, ["metadata", "finalizers"]).some((each) => asText(each).split("/")[0] === FINALIZER);
}

function isHook(manifest: JsonObject): boolean {
  const [own, helm] = ["argocd.argoproj.io/hook", "helm.sh/hook"].map((key) => annotationOf(manifest, key));
  return own ? own !== "Skip" : helm !== "" && helm !== "crd-install";
}

/** Such a hook is compared like any other object, since making it anew loses its data. */
function isClaimHook(manifest: JsonObject): boolean {
  const annotation = (name: string): string =>
    annotationOf(manifest, `argocd.argoproj.io/${name}`) || annotationOf(manifest, `helm.sh/${name}`);
  return (
    builtInKindOf(manifest) === "PersistentVolumeClaim" &&
    /Sync\b|(pre|post)-(install|upgrade)/.test(annotation("hook")) &&
    !/^(HookFailed|hook-failed)$/.test(annotation("hook-delete-policy"))
  );
}

function ownOptions(manifest: JsonObject): string[] {
  return annotationOf(manifest, "argocd.argoproj.io/sync-options").split(/\s*,\s*/);
}

function valueAmong(options: readonly string[], name: string): string | undefined {
  return options.find((each) => each.startsWith(`${name}=`))?.slice(name.length + 1);
}
