import { type AppliedObject, type ApplyPolicy, annotationOf, hasOnlyGeneratedName } from "../../apply/policy.ts";
import type { JsonObject } from "../../core/json.ts";
import { fluxOption } from "../flux/metadata.ts";

/**
 * For manifests that nothing in the repository deploys: `kubectl apply` with pruning. Flux or Argo CD may apply them
 * from elsewhere, so the marks that an object carries for those count too.
 */
export const KUBECTL_POLICY: ApplyPolicy = {
  merge: "either",
  isOneOff: ({ manifest }) =>
    hasOnlyGeneratedName(manifest) ||
    ["helm.sh/hook", "argocd.argoproj.io/hook"].some((key) => annotationOf(manifest, key) !== ""),
  prunes: isPruned,
  forces: ({ manifest }) =>
    fluxOption({ manifest }, "force") === "enabled" ||
    ["Force=true", "Replace=true"].every((option) => argoOptions(manifest).includes(option)),
  removes: isPruned,
  handsOver: true,
};

function isPruned({ manifest }: AppliedObject): boolean {
  return fluxOption({ manifest }, "prune") !== "disabled" && !argoOptions(manifest).includes("Prune=false");
}

function argoOptions(manifest: JsonObject): string[] {
  return annotationOf(manifest, "argocd.argoproj.io/sync-options").split(/\s*,\s*/);
}
