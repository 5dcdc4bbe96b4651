/** What a sync does, and what deleting an Application does. */
import { type AppliedObject, type ApplyPolicy, annotationOf, hasOnlyGeneratedName } from "../../apply/policy.ts";
import { type JsonObject, listAt, objectAt } from "../../core/json.ts";
import { builtInKindOf } from "../../kube/manifest.ts";
import { asText } from "../../kube/values.ts";

export const FINALIZER = "resources-finalizer.argocd.argoproj.io";

export function policyOf(application: JsonObject): ApplyPolicy {
  const { automated, syncOptions } = objectAt(application, ["spec", "syncPolicy"]);
  const { prune, enabled } = objectAt(automated, []);
  const shared = listAt(syncOptions, []).map(asText);
  const option = (name: string, { manifest }: AppliedObject): string | undefined =>
    valueAmong([...ownOptions(manifest), ...shared], name);
  const isServerSide = (object: AppliedObject): boolean => option("ServerSideApply", object) === "true";
  const isReplaced = (object: AppliedObject): boolean => option("Replace", object) === "true";
  // Argo CD reads `Force` from the object alone.
  const isForced = ({ manifest }: AppliedObject): boolean => ownOptions(manifest).includes("Force=true");
  const isDeleted = (object: AppliedObject): boolean =>
    option("Delete", object) !== "false" &&
    builtInKindOf(object.manifest) !== "CustomResourceDefinition" &&
    annotationOf(object.manifest, "helm.sh/resource-policy") !== "keep";
  return {
    merge: shared.includes("ServerSideApply=true") ? "server" : "client",
    isOneOff: ({ manifest }) => hasOnlyGeneratedName(manifest) || isHook(manifest),
    prunes: (object) =>
      prune === true && enabled !== false && !["false", "confirm"].includes(option("Prune", object) ?? ""),
    forces: (object) => isForced(object) && (isReplaced(object) || !isServerSide(object)),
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

function ownOptions(manifest: JsonObject): string[] {
  return annotationOf(manifest, "argocd.argoproj.io/sync-options").split(/\s*,\s*/);
}

function valueAmong(options: readonly string[], name: string): string | undefined {
  return options.find((each) => each.startsWith(`${name}=`))?.slice(name.length + 1);
}
