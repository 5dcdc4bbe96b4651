/** Reads what the workspaces of a template really run. */
import { SetupError } from "../../core/errors.ts";
import { remembered } from "../../core/memo.ts";
import { mapAtMost } from "../../core/parallel.ts";
import { code } from "../../core/wording.ts";
import type { StoredValues, Version } from "../../model/baseline.ts";
import {
  type CoderServer,
  type DeployedTemplate,
  hasEnded,
  type ListedWorkspace,
  orRefusal,
  Refusal,
  type WorkspaceBuild,
} from "../../model/coder-server.ts";
import { parseName } from "../trial/names.ts";

const REQUESTS_AT_ONCE = 8;
const PROGRESS_EVERY = 500;

/** A state that a workspace may be in. After a failed build it has two. */
export interface Holding {
  readonly workspace: ListedWorkspace;
  readonly version: Version;
  readonly activeVariables: StoredValues;
  readonly parameters: ReadonlyMap<string, string>;
}

export interface Fleet {
  readonly workspaces: readonly ListedWorkspace[];
  readonly holdings: readonly Holding[];
  /** By id. */
  readonly versionNames: ReadonlyMap<string, string>;
  readonly unread: readonly { readonly workspace: ListedWorkspace; readonly reason: string }[];
  /** Whether the token sees every workspace: it does, it probably does, or nothing shows it. */
  readonly view: "all" | "probably all" | "unknown";
}

export async function readFleet(
  server: CoderServer,
  template: DeployedTemplate,
  progress: (message: string) => void,
): Promise<Fleet> {
  const listed = await server.workspacesOf(template);
  const view = await viewOf(server, template, listed);
  const workspaces = listed.filter(isInUse);
  const activeVariables = await server.variablesOf(template.activeVersionId);
  const versionNames = new Map<string, string>();
  const versions = new Map<string, Promise<Version>>();
  const readVersion = async (id: string): Promise<Version> => {
    const version = await server.version(id);
    versionNames.set(id, version.name);
    return { tree: await server.sourceOf(version), directory: ".", variables: await server.variablesOf(id) };
  };
  const holdingsOf = async (workspace: ListedWorkspace): Promise<Holding[]> => {
    const holdings: Holding[] = [];
    for (const { id, versionId } of await buildsInState(server, workspace)) {
      const version = await remembered(versions, versionId, () => readVersion(versionId));
      holdings.push({ workspace, version, activeVariables, parameters: await server.parametersOf(id) });
    }
    return holdings;
  };

  const read = await mapAtMost(REQUESTS_AT_ONCE, workspaces, async (workspace, index) => {
    if (index % PROGRESS_EVERY === 0)
      progress(`Reading the workspaces of ${template.name}: ${index} of ${workspaces.length}.`);
    return { workspace, result: await orRefusal(holdingsOf(workspace)) };
  });
  const unread = read.flatMap(({ workspace, result }) =>
    result instanceof Refusal ? { workspace, reason: result.message } : [],
  );
  if (unread[0] && unread.length === workspaces.length)
    throw new SetupError(`No workspace of ${code(template.name)} can be read. ${unread[0].reason}`);
  const holdings = read.flatMap(({ result }) => (result instanceof Refusal ? [] : result));
  return { workspaces, holdings, versionNames, unread, view };
}

/** What a token may not see is missing from a list, without any error. */
async function viewOf(
  server: CoderServer,
  { organization }: DeployedTemplate,
  listed: readonly ListedWorkspace[],
): Promise<Fleet["view"]> {
  const seesAll = await server.seesAllWorkspaces(organization.id);
  const hasSeveralOwners = new Set(listed.map(({ owner }) => owner.id)).size > 1;
  if (seesAll === "yes") return "all";
  if (seesAll === "sees none") return "probably all";
  if (seesAll === "roles unknown") return hasSeveralOwners ? "all" : "unknown";
  // A custom role may give the right, but a member also sees the workspaces that owners have shared.
  if (hasSeveralOwners) return "probably all";
  throw new SetupError("The Coder token cannot see other people's workspaces. Its user needs the role Template Admin.");
}

/** Coder replaces a prebuilt workspace when a version is activated, and never updates it. */
function isInUse({ isPrebuild, name, latestBuild: { transition, job } }: ListedWorkspace): boolean {
  const isGoing = transition === "delete" && (!hasEnded(job) || job.status === "succeeded");
  return !isPrebuild && !isGoing && parseName(name) === undefined;
}

/** A build that did not succeed may have changed all, some or none of what the last good one made. */
async function buildsInState(server: CoderServer, { id, latestBuild }: ListedWorkspace): Promise<WorkspaceBuild[]> {
  if (latestBuild.job.status === "succeeded") return [latestBuild];
  const lastGood = (await server.buildsOf(id)).find(({ job }) => job.status === "succeeded");
  return lastGood ? [latestBuild, lastGood] : [latestBuild];
}
