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
  withConfig,
} from "../source/git.ts";
import { fetchWhole } from "../source/partial-clone.ts";
import { findRepository } from "../source/repository.ts";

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
    if (this.#isShallow() && !this.#fetch([one, other], ["--unshallow"])) this.#cannotFetch(one);
    return tryGit(this, ["merge-base", one, other]).stdout.toString().trim() || undefined;
  }

  /** A sparse or filtered checkout lacks the content of files outside it. */
  fillIn(commits: readonly string[]): void {
    if (!this.#withCredentials((git) => fetchWhole(git, commits))) this.#cannotFetch(commits.join(" "));
  }

  #isShallow(): boolean {
    return runGit(this, ["rev-parse", "--is-shallow-repository"]).trim() === "true";
  }

  #fetch(revisions: readonly string[], options: readonly string[]): boolean {
    // With a colon it would be a refspec, which writes to a ref.
    if (revisions.some((revision) => revision.includes(":"))) return false;
    return this.#withCredentials((git) => {
      const result = tryFetch(git, ["--no-filter", ...options, "--", "origin", ...revisions]);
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
