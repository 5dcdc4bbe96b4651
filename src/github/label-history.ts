/**
 * Which commit a pull request was at when a label was added. Only times that GitHub itself recorded are used: the
 * author chooses a commit's dates, and controls whatever a fork's run saves.
 */
import type { Client } from "./client.ts";
import { faultOf } from "./faults.ts";
import type { Branch, PullState } from "./pulls.ts";
import { statusesOf } from "./status.ts";

/** Reading statuses takes a request for each commit. */
const MOST_COMMITS = 100;

export interface Labelling {
  readonly commit: string;
  /** In milliseconds. */
  readonly time: number;
}

/** The fields that are read from the many kinds of entry in a timeline. */
interface TimelineEntry {
  readonly event?: string;
  readonly created_at?: string;
  readonly label?: { readonly name: string };
}

/** Or, as a clause, why the label accepts nothing. */
export async function labellingOf(client: Client, pull: PullState, label: string): Promise<Labelling | string> {
  const { api, repository } = client;
  const query = { ...repository, issue_number: pull.number, per_page: 100 };
  const timeline: TimelineEntry[] = await client.persist(() => api.paginate(api.issues.listEventsForTimeline, query));
  const index = timeline.findLastIndex((entry) => entry.event === "labeled" && entry.label?.name === label);
  if (index === -1) return "GitHub does not say when it was added";
  const time = Date.parse(timeline[index]?.created_at ?? "");
  const since = timeline.slice(index).map(({ event }) => event);
  // Against another branch, the same commit has other findings.
  if (since.includes("base_ref_changed")) return "the pull request was given another base branch after it was added";

  const { source } = pull;
  const commit =
    (source && (await pushedBefore(client, source, time))) ??
    (source && source.pushedAt < time ? source.commit : undefined) ??
    (since.includes("head_ref_force_pushed") ? undefined : await checkedBefore(client, pull.number, time));
  return commit === undefined ? "GitHub does not say which commit it was added at" : { commit, time };
}

/** From the repository's log of pushes. Unset for a private fork, whose log the token cannot read. */
async function pushedBefore(client: Client, branch: Branch, time: number): Promise<string | undefined> {
  const { api } = client;
  const [owner = "", repo = ""] = branch.repository.split("/");
  const query = { owner, repo, ref: `refs/heads/${branch.name}`, direction: "desc", per_page: 100 } as const;
  try {
    const pushes = await client.persist(() => api.paginate(api.repos.listActivities, query));
    const last = pushes.find(({ timestamp }) => Date.parse(timestamp) < time);
    return last?.activity_type === "branch_deletion" ? undefined : last?.after;
  } catch (error) {
    if (faultOf(error) === "missing" || faultOf(error) === "denied") return undefined;
    throw error;
  }
}

/** The commit that last got a status as this pull request's head. After a force push it may no longer be listed. */
async function checkedBefore(client: Client, number: number, time: number): Promise<string | undefined> {
  const { api, repository } = client;
  const query = { ...repository, pull_number: number, per_page: 100 };
  const commits = await client.persist(() => api.paginate(api.pulls.listCommits, query));
  if (commits.length > MOST_COMMITS) return undefined;
  let last: Labelling | undefined;
  for (const { sha } of commits) {
    for (const status of await client.persist(() => statusesOf(client, sha))) {
      const isLater = last === undefined || status.time >= last.time;
      if (status.pulls.includes(number) && status.time < time && isLater) last = { commit: sha, time: status.time };
    }
  }
  return last?.commit;
}
