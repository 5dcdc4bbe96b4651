import { type Deployment, deploymentLabel } from "../../model/deployment.ts";
import type { TemplateReport } from "../report.ts";

/** The kinds that only tell a deployer what to deploy. The child's report shows what an edit to one does. */
const DECLARING = /^(HelmRelease|HelmChart|Kustomization|(Git|Helm|OCI)Repository|Application(Set)?)$/;

/**
 * One edit may reach many deployments, and passes through their parents. This leaves out the reports that would only
 * say so, as long as another one speaks for the change.
 */
export function withoutIdle(reports: readonly TemplateReport[], deployments: readonly Deployment[]): TemplateReport[] {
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
    parents.has(labelOf(report)) && isCalm(report) && report.changes.every(({ kind }) => DECLARING.test(kind));
  const telling = active.filter((report) => !isRelay(report));
  return telling.length > 0 ? telling : reports.slice(0, 1);
}
