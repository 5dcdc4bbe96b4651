import { kindOf } from "../../kube/manifest.ts";
import { ACTION } from "../../tools/helm/template-actions.ts";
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

  /** Each Application has one source, which names a chart and no path. */
  isRemoteOnly(template) {
    const text = template.replace(ACTION, (action) => action.replace(/\s+/g, " ")).replaceAll("\r", "");
    const fieldsOfEach = [...text.matchAll(/^ {2}source:.*\n((?: {3}.*\n|\{\{.*\n|\n)*)/gm)].map(([, block = ""]) =>
      block.replace(/^ {5}.*/gm, (line) => (/^ *\{\{/.test(line) ? line : "")),
    );
    const namesChart = (fields: string): boolean => /^ +chart:|"chart" "/m.test(fields) && !/path/i.test(fields);
    const applications = text.match(/^kind: *["']?Application\b/gm) ?? [];
    return (
      !/ApplicationSet|\bsources:/.test(text) &&
      applications.length > 0 &&
      fieldsOfEach.length === applications.length &&
      fieldsOfEach.every(namesChart)
    );
  },
};
