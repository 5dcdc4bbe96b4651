import { onlyTellsDeployer } from "../../deployers/mentions.ts";
import { type Deployment, deploymentLabel } from "../../model/deployment.ts";
import { subjectOf } from "../../model/naming.ts";
import type { PlannedDeployment } from "../../model/plan.ts";
import type { TemplateReport } from "../report.ts";

export interface Placed extends Deployment {
  /** All that changes in it only tells a deployer what to deploy. The child's report shows what that does. */
  readonly onlyDeclares: boolean;
}

export function placeOf({ deployment, update }: PlannedDeployment): Placed {
  const onlyDeclares = update.changes.every(
    (change) => ["none", "forget"].includes(change.action) || onlyTellsDeployer(subjectOf(change).manifest),
  );
  return { ...deployment, onlyDeclares };
}

/**
 * One edit may reach many deployments, and passes through their parents. This leaves out the reports that would only
 * say so, as long as another one speaks for the change.
 */
export function withoutIdle(reports: readonly TemplateReport[], deployments: readonly Placed[]): TemplateReport[] {
  const labelOf = ({ path, deployment: name }: TemplateReport): string => deploymentLabel({ path, name });
  const isCalm = ({ verdict, findings }: TemplateReport): boolean =>
    verdict === "passed" && findings.every(({ status }) => status === "existing");
  const placed = new Map(deployments.map((deployment) => [deploymentLabel(deployment), deployment]));
  const isIdle = (report: TemplateReport): boolean => {
    const { name, removed, basePath } = placed.get(labelOf(report)) ?? {};
    const isOneOfSeveral =
      name !== undefined || reports.some((other) => other !== report && other.path === report.path);
    return isOneOfSeveral && !removed && basePath !== undefined && isCalm(report) && report.changes.length === 0;
  };
  const active = reports.filter((report) => !isIdle(report));
  const parents = new Set(active.map((report) => placed.get(labelOf(report))?.parent));
  const isRelay = (report: TemplateReport): boolean =>
    parents.has(labelOf(report)) && isCalm(report) && placed.get(labelOf(report))?.onlyDeclares === true;
  const telling = active.filter((report) => !isRelay(report));
  return telling.length > 0 ? telling : reports.slice(0, 1);
}
