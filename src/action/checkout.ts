import { realpathSync } from "node:fs";
import { SetupError } from "../core/errors.ts";
import { code } from "../core/wording.ts";
import { requireDirectory } from "../source/folder.ts";
import {
  complaintOf,
  type Environment,
  type Git,
  gitError,
  runGit,
  tryFetch,
  tryGit,
  tryRemote,
  withConfig,
} from "../source/git.ts";
import { fetchWhole } from "../source/partial-clone.ts";
import { findRepository } from "../source/repository.ts";

/** How much of its history a commit gets when a little may be enough. */
const RECENT_COMMITS = 200;
/** Each commit of a push takes a request to find its pull request. */
const MOST_PUSHED = 100;

export interface Remote {
  readonly serverUrl: string;
  /** Base64 of `user:password`. */
  readonly credentials: string | undefined;
}

/** The clone that `actions/checkout` left, usually one commit deep. Its work tree and branches are never touched. */
export class Checkout implements Git {
  readonly directory: string;
  readonly env: Environment;
  readonly #remote: Remote;
  /** Commits that were made here, which the server does not have. */
  readonly #made = new Set<string>();
  readonly #deepened = new Set<string>();
  #complaint = "";

  constructor(directory: string, env: Environment, remote: Remote) {
    requireDirectory(directory);
    this.directory = realpathSync(directory);
    // In a container job, the clone belongs to another user.
    this.env = withConfig(env, [["safe.directory", this.directory]]);
    this.#remote = remote;
    if (findRepository(this.directory, this.env) === undefined) {
      throw new SetupError(`There is no git repository in ${code(directory)}. Run \`actions/checkout\` first.`);
    }
  }

  /** The commit that a revision names here, without fetching. */
  local(revision: string): string | undefined {
    const result = tryGit(this, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
    return result.status === 0 ? result.stdout.toString().trim() : undefined;
  }

  /** The commit that a revision names here, or failing that on the server. */
  find(revision: string): string | undefined {
    const known = this.local(revision);
    if (known !== undefined) return known;
    return this.#fetch([revision], this.#isShallow() ? ["--depth=1"] : []) ? this.local("FETCH_HEAD") : undefined;
  }

  /** A branch's tip on the server. In a reused workspace, the clone's own copy may be old. */
  tipOf(branch: string): string | undefined {
    const ref = `refs/heads/${branch}`;
    let lines: string[] = [];
    // Fetching a tip that is already here would cut off the history that a shallow clone has behind it.
    this.#withCredentials((git) => {
      const result = tryRemote(git, ["ls-remote", "--heads", "--", "origin", ref]);
      lines = result.stdout.toString().split("\n");
      return result.status === 0 ? undefined : code(complaintOf(result));
    });
    const tip = lines.find((line) => line.endsWith(`\t${ref}`))?.split("\t")[0];
    return tip && this.find(tip);
  }

  /** `require`, but a branch that the server has too is taken from there. */
  requireCurrent(revision: string): string {
    const isBranch = (name: string): boolean => this.local(`refs/remotes/origin/${name}`) !== undefined;
    const name = revision.replace(/^((refs\/)?remotes\/)?origin\/|^refs\/heads\//, "");
    // `~` and `^` cannot be in a branch's name.
    const tip = !/^HEAD$|[~^]/.test(name) && isBranch(name) ? this.tipOf(name) : undefined;
    return tip ?? this.require(revision);
  }

  require(revision: string): string {
    return this.find(revision) ?? this.#cannotFetch(revision);
  }

  /** A shallow clone hides parents from every command but this one. */
  parentsOf(commit: string): string[] {
    const [header = ""] = runGit(this, ["cat-file", "commit", commit]).split("\n\n");
    return header.split("\n").flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []);
  }

  /** Unset if the two share no history. */
  mergeBase(one: string, other: string): string | undefined {
    this.#fetchHistory([one, other]);
    return tryGit(this, ["merge-base", one, other]).stdout.toString().trim() || undefined;
  }

  /** Fetches a commit's recent history into a shallow clone, and says whether it did. */
  deepen(commit: string): boolean {
    if (this.#deepened.has(commit) || !this.#isShallow()) return false;
    this.#deepened.add(commit);
    return this.#fetch([commit], [`--depth=${RECENT_COMMITS}`]);
  }

  /** Whether `commit` is `tip` or one of its ancestors. */
  contains(tip: string, commit: string): boolean {
    const isKnown = (): boolean => tryGit(this, ["merge-base", "--is-ancestor", commit, tip]).status === 0;
    if (isKnown()) return true;
    if (this.deepen(tip) && isKnown()) return true;
    this.#fetchHistory([tip]);
    return isKnown();
  }

  /** The newest commits that took a branch from `base` to `head`, along first parents. */
  commitsBetween(base: string | undefined, head: string): string[] {
    if (base === undefined || this.parentsOf(head)[0] === base) return [head];
    this.deepen(head);
    const listed = runGit(this, ["rev-list", "--first-parent", `--max-count=${MOST_PUSHED}`, head, `^${base}`]);
    return listed.split("\n").filter(Boolean);
  }

  /** Where a branch was at a time in milliseconds, by its commits' dates. */
  tipAsOf(tip: string, time: number): string | undefined {
    this.#fetchHistory([tip]);
    const before = `--min-age=${Math.floor(time / 1_000)}`;
    return runGit(this, ["rev-list", "--first-parent", "--max-count=1", before, tip]).trim() || undefined;
  }

  /** A test merge as GitHub makes one, on no branch. Unset if the two conflict, or git is older than 2.38. */
  merge(base: string, head: string): string | undefined {
    this.#fetchHistory([base, head]);
    this.fillIn([base, head]);
    const tree = tryGit(this, ["merge-tree", "--write-tree", base, head]);
    if (tree.status !== 0) return undefined;
    const config = [
      ["user.name", "template-guard"],
      ["user.email", "template-guard@invalid"],
    ] as const;
    const args = ["commit-tree", "--no-gpg-sign", "-m", "Test merge", "-p", base, "-p", head];
    const commit = runGit(this, [...args, tree.stdout.toString().trim()], { config }).trim();
    this.#made.add(commit);
    return commit;
  }

  /** A sparse or filtered checkout lacks the content of files outside it. */
  fillIn(commits: readonly string[]): void {
    const wanted = [...new Set(commits)].filter((commit) => !this.#made.has(commit));
    if (!this.#withCredentials((git) => fetchWhole(git, wanted))) this.#cannotFetch(wanted.join(" "));
  }

  #fetchHistory(commits: readonly string[]): void {
    if (this.#isShallow() && !this.#fetch(commits, ["--unshallow"])) this.#cannotFetch(commits.join(" "));
  }

  #isShallow(): boolean {
    return runGit(this, ["rev-parse", "--is-shallow-repository"]).trim() === "true";
  }

  #fetch(revisions: readonly string[], options: readonly string[]): boolean {
    // With a colon it would be a refspec, which writes to a ref.
    if (revisions.some((revision) => revision.includes(":"))) return false;
    return this.#withCredentials((git) => {
      const result = tryFetch(git, ["--no-filter", "--refmap=", ...options, "--", "origin", ...revisions]);
      return result.status === 0 ? undefined : code(complaintOf(result));
    });
  }

  /** Tries the clone's own credentials first. Ours are for `persist-credentials: false`. `fetch` says why it failed. */
  #withCredentials(fetch: (git: Git) => string | undefined): boolean {
    const { serverUrl, credentials } = this.#remote;
    const header = `http.${serverUrl}/.extraheader`;
    const signedIn = withConfig(this.env, [
      [header, ""],
      [header, `AUTHORIZATION: basic ${credentials}`],
    ]);
    return [this.env, ...(credentials === undefined ? [] : [signedIn])].some((env) => {
      const failure = fetch({ directory: this.directory, env });
      if (failure !== undefined) this.#complaint = `: ${failure}`;
      return failure === undefined;
    });
  }

  #cannotFetch(revision: string): never {
    const advice = "Check that it exists, and that the job has `contents: read`.";
    throw gitError(this, `Could not fetch ${code(revision)}${this.#complaint}. ${advice}`);
  }
}
