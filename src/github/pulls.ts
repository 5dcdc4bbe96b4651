import type { Client } from "./client.ts";

/** How long an answer about the pull request's head is trusted, in milliseconds. */
const FRESH = 5_000;

/** The pull request has a newer commit, whose own run will speak for it. */
export class OutdatedError extends Error {}

/** A pull request at the commit that was checked. */
export class Pull {
  readonly client: Client;
  readonly number: number;
  readonly head: string;
  #confirmedAt = Number.NEGATIVE_INFINITY;

  constructor(client: Client, number: number, head: string) {
    this.client = client;
    this.number = number;
    this.head = head;
  }

  /** Call before each write. */
  async requireCurrent(): Promise<void> {
    const { api, repository, clock } = this.client;
    if (clock.now() - this.#confirmedAt < FRESH) return;
    const { data } = await api.pulls.get({ ...repository, pull_number: this.number });
    if (data.head.sha !== this.head) throw new OutdatedError();
    this.#confirmedAt = clock.now();
  }
}

export async function labelsOfPull(client: Client, number: number): Promise<string[]> {
  const { data } = await client.persist(() => client.api.pulls.get({ ...client.repository, pull_number: number }));
  return data.labels.map(({ name }) => name);
}

/** The labels of the pull request that a commit merged, if it merged one. */
export async function labelsOfMerge(client: Client, commit: string): Promise<string[]> {
  const { data } = await client.persist(() =>
    client.api.repos.listPullRequestsAssociatedWithCommit({ ...client.repository, commit_sha: commit }),
  );
  const merged = data.filter((pull) => pull.merged_at && pull.merge_commit_sha === commit);
  return merged.flatMap(({ labels }) => labels.map(({ name }) => name));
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
