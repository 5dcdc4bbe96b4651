import { kindOf } from "../../kube/manifest.ts";
import type { ChildDeployer } from "../deployer.ts";
import { applicationChild } from "./application.ts";
import { applicationSetChild } from "./sets/application-set.ts";

export const argo: ChildDeployer = {
  childrenOf(object, context) {
    switch (kindOf(object.manifest)) {
      case "Application":
        return [applicationChild(object, context)];
      case "ApplicationSet":
        return [applicationSetChild(object, context)];
      default:
        return [];
    }
  },
};
