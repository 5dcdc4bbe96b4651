import { type AppliedObject, type ApplyPolicy, annotationOf } from "../../apply/policy.ts";
import { isInstalledOnce } from "../../tools/helm/helm-output.ts";
import { KUBECTL_POLICY } from "../kubectl/policy.ts";

/** `helm upgrade`, and `helm uninstall` for a release that is removed. */
export const HELM_POLICY: ApplyPolicy = {
  ...KUBECTL_POLICY,
  prunes: isDeleted,
  removes: isDeleted,
  handsOver: false,
};

function isDeleted({ manifest, file = "" }: AppliedObject): boolean {
  return !isInstalledOnce(file) && annotationOf(manifest, "helm.sh/resource-policy").toLowerCase() !== "keep";
}
