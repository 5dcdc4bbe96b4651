/** One template's trial: import head, build a workspace on the active version, and update it. */
import type { TemplateSettings } from "../../config/settings.ts";
import { code, listOf } from "../../core/wording.ts";
import { type PlanLog, readPlanLog } from "../../deployers/coder/server/plan-log.ts";
import { asCoderValues, type TrialSource } from "../../deployers/coder/server/trial-source.ts";
import {
  type BuildRequest,
  type DeployedTemplate,
  hasEnded,
  type Job,
  orRefusal,
  Refusal,
  type TemplateVersion,
  type TrialServer,
  type VersionRequest,
  type WorkspaceAgent,
  type WorkspaceBuild,
} from "../../model/coder-server.ts";
import { quoteToolError } from "../../model/masking/tool-errors.ts";
import { CLEAN_UP_MILLISECONDS, endJob } from "./clean-up.ts";
import { VERSION_MESSAGE } from "./names.ts";
import { type Limit, poll, requireUninterrupted } from "./waiting.ts";

const MORE_TIME = "Run it again, or give it more minutes.";

/** How far a trial came. `link` leads to the log that shows it. */
export type Outcome = { readonly link?: string } & (
  | { readonly type: "undecided"; readonly reason: string; readonly remedy: string }
  | { readonly type: "import refused"; readonly reason: string }
  | { readonly type: "imported only"; readonly because: string }
  | { readonly type: "update refused"; readonly reason: string }
  | Update
);

export interface Update {
  readonly type: "updated";
  /** The name of the version that the workspace was built on. */
  readonly from: string;
  readonly hasFailed: boolean;
  readonly wasStopped: boolean;
  readonly log: PlanLog;
  readonly agents: { readonly before: readonly WorkspaceAgent[]; readonly after: readonly WorkspaceAgent[] };
}

export interface Attempt {
  readonly server: TrialServer;
  readonly source: TrialSource;
  readonly settings: TemplateSettings;
  /** Of its version and its workspace. */
  readonly name: string;
  readonly limit: Limit;
  progress(message: string): void;
}

/** Ends a trial early. */
class Ended extends Error {
  readonly outcome: Outcome;

  constructor(outcome: Outcome) {
    super(outcome.type);
    this.outcome = outcome;
  }
}

function undecided(reason: string, remedy: string, link?: string): Ended {
  return new Ended({ type: "undecided", reason, remedy, link });
}

/** Without a deployed template, head is only imported, into `organization`. The caller cleans up. */
export async function tryTemplate(
  attempt: Attempt,
  template: DeployedTemplate | undefined,
  organization = "default",
): Promise<Outcome> {
  try {
    return await (template ? tryUpdate(attempt, template) : tryImport(attempt, organization));
  } catch (error) {
    if (error instanceof Ended) return error.outcome;
    // A missing right is no matter of this one template.
    if (!(error instanceof Refusal) || error.status === 403 || error.status === 404) throw error;
    return { type: "undecided", reason: error.message, remedy: "Run it again, and look into Coder's own log." };
  }
}

async function tryImport(attempt: Attempt, organization: string): Promise<Outcome> {
  const { server } = attempt;
  const place = { organizationId: await server.organizationId(organization), templateId: undefined, tags: {} };
  const { id } = await importHead(attempt, place, new Set());
  return { type: "imported only", because: "the template is not deployed yet", link: server.logUrl("import", id) };
}

async function tryUpdate(attempt: Attempt, template: DeployedTemplate): Promise<Outcome> {
  const { server, settings, name, progress } = attempt;
  const active = await server.version(template.activeVersionId);
  const place = { organizationId: template.organization.id, templateId: template.id, tags: active.tags };
  const head = await importHead(attempt, place, new Set((await server.variablesOf(active.id)).keys()));
  if (template.isDeprecated)
    return { type: "imported only", because: "the template is deprecated", link: server.logUrl("import", head.id) };

  const answers = await answersFor(attempt, active.id, new Map());
  const first = await withoutPrebuilds(attempt, place, active, answers);
  progress("building a workspace on the active version");
  requireUninterrupted(attempt.limit.signal);
  const workspace = await server.createWorkspace(name, first.id, answers);
  const before = await untilAgentsAreUp(attempt, await onActiveVersion(attempt, workspace.latestBuild));
  if (!before.agents.every(isUp)) {
    const reason = "The workspace's agent does not come up on the active version, so the update was not tried.";
    throw undecided(reason, MORE_TIME, server.logUrl("build", before.id));
  }
  const held = await server.parametersOf(before.id);
  const parameters = await answersFor(attempt, head.id, held);
  const start = (request: BuildRequest): Promise<WorkspaceBuild> => {
    requireUninterrupted(attempt.limit.signal);
    return server.startBuild(workspace.id, request);
  };
  if (settings.stopsFirst) await onActiveVersion(attempt, await start({ transition: "stop" }));

  progress("updating the workspace");
  const started = await orRefusal(start({ transition: "start", versionId: head.id, parameters }));
  if (started instanceof Refusal) {
    if (started.status === 400) return { type: "update refused", reason: started.message };
    throw started;
  }
  const built = await untilBuilt(attempt, started);
  const log = readPlanLog(await server.logOf(built.id));
  const hasFailed = built.job.status === "failed";
  const after = hasFailed ? built : await untilAgentsAreUp(attempt, built);
  return {
    ...{ type: "updated", from: active.name, hasFailed, wasStopped: settings.stopsFirst === true },
    log: { ...log, isWhole: log.isWhole && !built.job.isLogCut },
    agents: { before: before.agents, after: after.agents },
    link: server.logUrl("build", built.id),
  };
}

type Place = Pick<VersionRequest, "organizationId" | "templateId" | "tags">;

/** `stored` are the variables that the active version has a value for. */
async function importHead(attempt: Attempt, place: Place, stored: ReadonlySet<string>): Promise<TemplateVersion> {
  const { server, source, name, progress } = attempt;
  progress("importing head");
  const variables = new Map([...[...source.fallbacks].filter(([label]) => !stored.has(label)), ...source.sent]);
  const version = await imported(attempt, { ...place, name, variables, fileId: await server.upload(source.files) });
  const { status, error, errorCode } = version.job;
  if (status === "succeeded") return version;
  const link = server.logUrl("import", version.id);
  if (errorCode === "REQUIRED_TEMPLATE_VARIABLES") {
    const remedy = "Give it a default, or a value under `variables` in the settings on the base branch.";
    throw undecided("Head has a variable for which neither the repository nor Coder has a value.", remedy, link);
  }
  // Terraform's errors quote values, the provisioner's own among them.
  const reason = quoteToolError(error.split("\n", 1)[0] ?? "", { values: [name, ...variables.values()] });
  throw new Ended({ type: "import refused", reason, link });
}

/** The version, once its import has succeeded or failed. */
async function imported(attempt: Attempt, request: Omit<VersionRequest, "message">): Promise<TemplateVersion> {
  const { server, limit } = attempt;
  requireUninterrupted(limit.signal);
  let version = await server.createVersion({ ...request, message: VERSION_MESSAGE });
  const { id } = version;
  try {
    if (version.lacksProvisioner)
      throw undecided("No provisioner can take the import.", "Start one that has the template's provisioner tags.");
    version = await poll(
      () => server.version(id),
      ({ job }) => hasEnded(job),
      limit,
    );
    requireResult(version.job, "import", server.logUrl("import", id));
    return version;
  } finally {
    // A version without a template is in no list, so the clean-up would not find it.
    if (request.templateId === undefined && !hasEnded(version.job))
      await endJob(server, "import", id, { deadline: Date.now() + CLEAN_UP_MILLISECONDS });
  }
}

/**
 * A new workspace whose values include a preset's takes over one of that preset's prebuilt workspaces.
 * Only the active version has any, so in that case a copy of it is built instead.
 */
async function withoutPrebuilds(
  attempt: Attempt,
  place: Place,
  active: TemplateVersion,
  answers: ReadonlyMap<string, string>,
): Promise<TemplateVersion> {
  const presets = await attempt.server.prebuiltPresetsOf(active.id);
  if (!presets.some((preset) => [...preset].every(([name, value]) => answers.get(name) === value))) return active;
  const request = { ...place, name: `${attempt.name}-active`, fileId: active.fileId, variables: new Map() };
  const copy = await imported(attempt, request);
  if (copy.job.status === "succeeded") return copy;
  const link = attempt.server.logUrl("import", copy.id);
  throw undecided("The active version's own source no longer imports.", "Mend the active version first.", link);
}

/** For the parameters that the workspace does not hold yet: the settings' value, or else a required one's first option. */
async function answersFor(
  { server, settings }: Attempt,
  versionId: string,
  held: ReadonlyMap<string, string>,
): Promise<Map<string, string>> {
  const logins = await server.missingLoginsOf(versionId);
  if (logins.length > 0)
    throw undecided(`The template needs a login to ${listOf(logins.map(code))}.`, "Link it for the token's user.");
  const given = asCoderValues(settings.parameters);
  const answers = new Map<string, string>();
  for (const { name, isRequired, options } of await server.questionsOf(versionId)) {
    if (held.has(name) || !(isRequired || given.has(name))) continue;
    const value = given.get(name) ?? options[0];
    const remedy = "Give it under `parameters` in the settings on the base branch.";
    if (value === undefined) throw undecided(`The parameter ${code(name)} needs a value.`, remedy);
    answers.set(name, value);
  }
  return answers;
}

/** A failure here is not the change's. */
async function onActiveVersion(attempt: Attempt, started: WorkspaceBuild): Promise<WorkspaceBuild> {
  const build = await untilBuilt(attempt, started);
  if (build.job.status === "succeeded") return build;
  const reason = `The workspace fails to ${build.transition} on the active version, so the update was not tried.`;
  throw undecided(reason, "Read the build's log.", attempt.server.logUrl("build", build.id));
}

async function untilBuilt({ server, limit }: Attempt, { id }: WorkspaceBuild): Promise<WorkspaceBuild> {
  const build = await poll(
    () => server.build(id),
    ({ job }) => hasEnded(job),
    limit,
  );
  requireResult(build.job, "build", server.logUrl("build", id));
  return build;
}

/** Throws unless the job's end says something about the template. */
function requireResult(job: Job, what: string, link: string): void {
  if (!hasEnded(job)) throw undecided(`The time limit passed during the ${what}.`, MORE_TIME, link);
  if (job.status === "canceled") throw undecided(`The ${what} was cancelled.`, "Run it again.", link);
  if (/insufficient quota/i.test(job.error)) throw undecided("The token's user is out of quota.", "Raise it.", link);
  if (/detected as (hung|pending)/.test(job.error))
    throw undecided(`The provisioner did not finish the ${what}.`, "Run it again.", link);
}

/** An agent that has timed out may still come, so only the deadline ends the wait. */
function untilAgentsAreUp({ server, limit, progress }: Attempt, { id }: WorkspaceBuild): Promise<WorkspaceBuild> {
  progress("waiting for the agent");
  return poll(
    () => server.build(id),
    ({ agents }) => agents.every(isUp),
    limit,
  );
}

/** It is connected, and its startup scripts have ended. */
export function isUp({ status, lifecycle }: WorkspaceAgent): boolean {
  return status === "connected" && (lifecycle === "ready" || lifecycle === "start_error");
}
