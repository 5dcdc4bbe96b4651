import { SetupError } from "../core/errors.ts";
import type { Tree } from "../source/tree.ts";

export const TOKEN_VARIABLE = "CODER_SESSION_TOKEN";
export const TRIAL_MINUTES = 20;
const MOST_TRIAL_MINUTES = 360;

/** A trial's time limit for each template. `source` begins the sentence that refuses a bad one. */
export function trialMinutes(given: string | undefined, source: string): number {
  const minutes = given === undefined ? TRIAL_MINUTES : Number(given);
  if (minutes > 0 && minutes <= MOST_TRIAL_MINUTES) return minutes;
  throw new SetupError(`${source} takes a number above 0, and at most ${MOST_TRIAL_MINUTES}.`);
}

/**
 * A Coder deployment, only ever read. A method throws a `Refusal` if the server answers with an error that concerns
 * this one request, and a plain `SetupError` for a bad token, a server that cannot be reached or a malformed reply.
 */
export interface CoderServer {
  /** In every organization, deprecated ones included. */
  templatesNamed(name: string): Promise<DeployedTemplate[]>;
  workspacesOf(template: DeployedTemplate): Promise<ListedWorkspace[]>;
  /** Whether the token's roles show it everyone's workspaces. `sees none`: they do, but its scopes may not. */
  seesAllWorkspaces(organizationId: string): Promise<"yes" | "no" | "sees none" | "roles unknown">;
  version(id: string): Promise<TemplateVersion>;
  sourceOf(version: TemplateVersion): Promise<Tree>;
  /** By name. A sensitive variable's value is undefined. */
  variablesOf(versionId: string): Promise<Map<string, string | undefined>>;
  parametersOf(buildId: string): Promise<Map<string, string>>;
  /** The latest ones, newest first. */
  buildsOf(workspaceId: string): Promise<WorkspaceBuild[]>;
}

/** What a trial needs besides. Nothing here can activate a version or orphan a workspace. */
export interface TrialServer extends CoderServer {
  template(id: string): Promise<DeployedTemplate>;
  /** `default` names the default organization. */
  organizationId(name: string): Promise<string>;
  /** Those that are not archived. */
  versionsOf(templateId: string): Promise<TemplateVersion[]>;
  questionsOf(versionId: string): Promise<Question[]>;
  /** The parameter values of each preset that may have prebuilt workspaces. */
  prebuiltPresetsOf(versionId: string): Promise<Map<string, string>[]>;
  /** The required external logins that the token's user has not linked. */
  missingLoginsOf(versionId: string): Promise<string[]>;
  /** The workspaces of the token's user whose names hold this text. */
  ownWorkspaces(text: string): Promise<ListedWorkspace[]>;
  build(id: string): Promise<WorkspaceBuild>;
  /** The lines may hold secrets. */
  logOf(buildId: string): Promise<string[]>;
  /** Where someone who is signed in reads a job's log, also after the workspace is deleted. */
  logUrl(kind: JobKind, id: string): string;

  /** By path. Returns the archive's id. */
  upload(files: ReadonlyMap<string, Uint8Array>): Promise<string>;
  createVersion(request: VersionRequest): Promise<TemplateVersion>;
  createWorkspace(name: string, versionId: string, parameters: ReadonlyMap<string, string>): Promise<ListedWorkspace>;
  startBuild(workspaceId: string, request: BuildRequest): Promise<WorkspaceBuild>;
  cancel(kind: JobKind, id: string, status: Job["status"]): Promise<void>;
  archive(versionId: string): Promise<void>;
}

export class Refusal extends SetupError {
  /** The HTTP status. 200 for an archive that arrived and cannot be read. */
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

/** The answer, or else the refusal. Any other error is thrown. */
export function orRefusal<Answer>(asked: Promise<Answer>): Promise<Answer | Refusal> {
  return asked.catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
}

export interface DeployedTemplate {
  readonly id: string;
  readonly name: string;
  readonly organization: { readonly id: string; readonly name: string };
  readonly activeVersionId: string;
  readonly isDeprecated: boolean;
}

export interface TemplateVersion {
  readonly id: string;
  readonly name: string;
  readonly message: string;
  /** Its import. */
  readonly job: Job;
  readonly fileId: string;
  /** They decide which provisioners take its jobs. */
  readonly tags: Readonly<Record<string, string>>;
  /** No provisioner has its tags. */
  readonly lacksProvisioner: boolean;
}

export type JobKind = "import" | "build";

export interface Job {
  readonly status: "pending" | "running" | "canceling" | "unknown" | "succeeded" | "failed" | "canceled";
  /** It may quote any value of the template. */
  readonly error: string;
  readonly errorCode: string;
  readonly isLogCut: boolean;
}

export function hasEnded({ status }: Job): boolean {
  return status === "succeeded" || status === "failed" || status === "canceled";
}

export interface ListedWorkspace {
  readonly id: string;
  readonly name: string;
  readonly owner: { readonly id: string; readonly name: string };
  readonly templateId: string;
  /** Its next start takes the active version, by its own setting or by its template's. */
  readonly updatesByItself: boolean;
  readonly isPrebuild: boolean;
  readonly latestBuild: WorkspaceBuild;
}

export interface WorkspaceBuild {
  readonly id: string;
  readonly versionId: string;
  readonly transition: Transition;
  readonly job: Job;
  /** Without those of dev containers. */
  readonly agents: readonly WorkspaceAgent[];
}

export type Transition = "start" | "stop" | "delete";

export interface WorkspaceAgent {
  readonly name: string;
  /** `connecting`, `connected`, `disconnected` or `timeout`. */
  readonly status: string;
  /** How far its startup scripts are: `starting`, `start_timeout`, `start_error`, `ready` and so on. */
  readonly lifecycle: string;
}

/** A parameter, as the server asks for it. */
export interface Question {
  readonly name: string;
  readonly isRequired: boolean;
  readonly options: readonly string[];
}

export interface VersionRequest {
  readonly organizationId: string;
  /** Unset for a template that is not deployed. */
  readonly templateId: string | undefined;
  readonly name: string;
  readonly message: string;
  readonly fileId: string;
  readonly tags: Readonly<Record<string, string>>;
  readonly variables: ReadonlyMap<string, string>;
}

export interface BuildRequest {
  readonly transition: Transition;
  /** Unset, the last build's. */
  readonly versionId?: string;
  readonly parameters?: ReadonlyMap<string, string>;
}
