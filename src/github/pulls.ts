import type { Client } from "./client.ts";
import { OutdatedError, requireLatestRun, type StatusPlace } from "./status.ts";

/** How long an answer about the pull request's head is trusted, in milliseconds. */
const FRESH = 5_000;

/** A pull request at the commit that was checked. */
export class Pull {
  readonly client: Client;
  readonly number: number;
  readonly place: StatusPlace;
  #confirmedAt = Number.NEGATIVE_INFINITY;

  constructor(client: Client, number: number, place: StatusPlace) {
    this.client = client;
    this.number = number;
    this.place = place;
  }

  /** Call before each write. */
  async requireCurrent(): Promise<void> {
    const { api, repository, clock } = this.client;
    if (clock.now() - this.#confirmedAt < FRESH) return;
    const { data } = await api.pulls.get({ ...repository, pull_number: this.number });
    if (data.head.sha !== this.place.commit) {
      throw new OutdatedError("The pull request has a newer commit, so its comments are left alone.");
    }
    await requireLatestRun(this.client, this.place);
    this.#confirmedAt = clock.now();
  }
}

/** A pull request as it is now. A re-run gets the first run's payload, which may be long out of date. */
export interface PullState {
  readonly number: number;
  readonly labels: readonly string[];
  readonly target: { readonly name: string; readonly commit: string };
  /** Unset if its repository was deleted. `pushedAt` is the time of the last push to any branch there. */
  readonly source: (Branch & { readonly pushedAt: number }) | undefined;
}

export async function readPull(client: Client, number: number): Promise<PullState> {
  const { data } = await client.persist(() => client.api.pulls.get({ ...client.repository, pull_number: number }));
  const { labels, base, head } = data;
  return {
    number,
    labels: labels.map(({ name }) => name),
    target: { name: base.ref, commit: base.sha },
    source: head.repo
      ? {
          repository: head.repo.full_name,
          name: head.ref,
          commit: head.sha,
          pushedAt: Date.parse(head.repo.pushed_at ?? ""),
        }
      : undefined,
  };
}

/** The pull requests that these commits merged. */
export async function pullsMergedBy(client: Client, commits: readonly string[]): Promise<number[]> {
  const numbers = new Set<number>();
  for (const commit of commits) {
    const { data } = await client.persist(() =>
      client.api.repos.listPullRequestsAssociatedWithCommit({ ...client.repository, commit_sha: commit }),
    );
    for (const pull of data)
      if (pull.merged_at && commits.includes(pull.merge_commit_sha ?? "")) numbers.add(pull.number);
  }
  return [...numbers];
}

export interface Branch {
  /** `owner/name` of the repository that holds it. */
  readonly repository: string;
  readonly name: string;
  readonly commit: string;
}

/** The open pull requests whose head is this branch at this commit. */
export async function pullsFrom(client: Client, branch: Branch): Promise<number[]> {
  const { api, repository } = client;
  const head = `${branch.repository.split("/")[0]}:${branch.name}`;
  const pulls = await client.persist(() => api.paginate(api.pulls.list, { ...repository, state: "open", head }));
  return pulls
    .filter((pull) => pull.head.sha === branch.commit && pull.head.repo?.full_name === branch.repository)
    .map(({ number }) => number);
}
