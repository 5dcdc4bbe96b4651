import type { CoderServer } from "../model/coder-server.ts";
import type { Acceptance } from "../report/build/waivers.ts";
import type { TemplateReport } from "../report/report.ts";
import type { Search } from "./workspaces/find-hazards.ts";

export interface Census {
  readonly server: CoderServer;
  /** Findings name the workspaces that they hit, with their owners and the values at fault. */
  readonly listsWorkspaces?: boolean;
  progress(message: string): void;
}

/** With a server, a Coder template's report counts the real workspaces. Any other report stays as it is. */
export async function withCensus(
  report: TemplateReport,
  search: Omit<Search, "progress">,
  census: Census | undefined,
  acceptance: Acceptance,
): Promise<TemplateReport> {
  const { against, update } = search.planned;
  // The error or the gap of a template that does not render already says that nothing is known.
  if (!census || !against || update.changes.length + (update.agents?.after.length ?? 0) === 0) return report;
  return (await import("./workspaces/count-workspaces.ts")).withWorkspaces(report, search, census, acceptance);
}
