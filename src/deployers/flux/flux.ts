import { groupOf, kindOf } from "../../kube/manifest.ts";
import type { ChildDeployer } from "../deployer.ts";
import { helmReleaseChild } from "./helm-release.ts";
import { kustomizationChild } from "./kustomization.ts";

export const flux: ChildDeployer = {
  childrenOf(object, context) {
    switch (`${groupOf(object.manifest)}/${kindOf(object.manifest)}`) {
      case "kustomize.toolkit.fluxcd.io/Kustomization":
        return [kustomizationChild(object, context)];
      case "helm.toolkit.fluxcd.io/HelmRelease":
        return [helmReleaseChild(object, context)];
      default:
        return [];
    }
  },
};
