/** Removes what trials made. It finds that on the server by name, so it needs nothing from the run that made it. */
import { SetupError } from "../../core/errors.ts";
import { mapAtMost } from "../../core/parallel.ts";
import { code } from "../../core/wording.ts";
import {
  hasEnded,
  type Job,
  type JobKind,
  type ListedWorkspace,
  orRefusal,
  type TrialServer,
} from "../../model/coder-server.ts";
import { PREFIX, parseName, type TrialName, VERSION_MESSAGE } from "./names.ts";
import { type Limit, poll } from "./waiting.ts";

export const CLEAN_UP_MILLISECONDS = 10 * 60_000;
const ATTEMPTS = 3;
const AT_ONCE = 4;

/**
 * Deletes the token user's wanted workspaces, and archives the wanted versions of their templates and of these.
 * Returns a sentence for each thing that is left. A signal does not stop it.
 */
export async function cleanUp(
  server: TrialServer,
  templateIds: readonly string[],
  isWanted: (name: TrialName, templateId: string) => boolean,
): Promise<string[]> {
  const limit = { deadline: Date.now() + CLEAN_UP_MILLISECONDS };
  const left: string[] = [];
  const templates = new Set(templateIds);
  const isOurs = (name: string, templateId: string): boolean => {
    const parsed = parseName(name);
    return parsed !== undefined && isWanted(parsed, templateId);
  };
  const persist = async (failure: string, work: (attempt: number) => Promise<unknown>): Promise<void> => {
    for (let attempt = 1; ; attempt++) {
      try {
        return void (await work(attempt));
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
        if (attempt === ATTEMPTS || Date.now() >= limit.deadline) return void left.push(`${failure} ${error.message}`);
      }
    }
  };

  await persist("A trial's workspace may be left.", async () => {
    const workspaces = (await server.ownWorkspaces(PREFIX)).filter(({ name, templateId }) => isOurs(name, templateId));
    await mapAtMost(AT_ONCE, workspaces, (workspace) => {
      templates.add(workspace.templateId);
      return persist(`The workspace ${code(workspace.name)} is left, and must be deleted by hand.`, (attempt) =>
        deleteWorkspace(server, workspace, attempt > 1, limit),
      );
    });
  });
  for (const id of templates) {
    await persist("A trial's version is not archived.", async () => {
      const ours = (await server.versionsOf(id)).filter(
        ({ name, message }) => message === VERSION_MESSAGE && isOurs(name, id),
      );
      // Someone may have activated one.
      const active = ours.length > 0 ? (await server.template(id)).activeVersionId : undefined;
      for (const version of ours.filter((each) => each.id !== active)) {
        await endJob(server, "import", version.id, limit);
        await server.archive(version.id);
      }
    });
  }
  return left;
}

/** A delete plans the last build's version. If that is broken, the active version may still do. */
async function deleteWorkspace(
  server: TrialServer,
  { id, templateId }: ListedWorkspace,
  onActiveVersion: boolean,
  limit: Limit,
): Promise<void> {
  const latest = (await server.ownWorkspaces(PREFIX)).find((each) => each.id === id)?.latestBuild;
  if (!latest) return;
  const isDeleting = latest.transition === "delete";
  const { status } = await (isDeleting ? awaitJob : endJob)(server, "build", latest.id, limit);
  if (isDeleting && status === "succeeded") return;
  const versionId = onActiveVersion ? (await server.template(templateId)).activeVersionId : undefined;
  const build = await server.startBuild(id, { transition: "delete", versionId });
  if ((await awaitJob(server, "build", build.id, limit)).status !== "succeeded")
    throw new SetupError("The build that deletes it fails.");
}

/** The template may forbid cancelling, and the job may just have ended. Either way it is waited for. */
export async function endJob(server: TrialServer, kind: JobKind, id: string, limit: Limit): Promise<Job> {
  const job = await jobOf(server, kind, id);
  if (hasEnded(job)) return job;
  await orRefusal(server.cancel(kind, id, job.status));
  return awaitJob(server, kind, id, limit);
}

async function awaitJob(server: TrialServer, kind: JobKind, id: string, limit: Limit): Promise<Job> {
  const job = await poll(() => jobOf(server, kind, id), hasEnded, limit);
  if (!hasEnded(job)) throw new SetupError(`Its ${kind} does not end.`);
  return job;
}

async function jobOf(server: TrialServer, kind: JobKind, id: string): Promise<Job> {
  return (await (kind === "build" ? server.build(id) : server.version(id))).job;
}
