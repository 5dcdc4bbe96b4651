import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../core/errors.ts";
import { code } from "../core/wording.ts";

export type Environment = Readonly<Record<string, string | undefined>>;
type Config = readonly (readonly [key: string, value: string])[];

export interface Git {
  readonly directory: string;
  readonly env: Environment;
}

interface GitOptions {
  readonly input?: string;
  readonly maxBuffer?: number;
  /** Overrides of the repository's configuration. */
  readonly config?: Config;
}

/** The oldest that is tested. An older one is only refused when it fails. */
const OLDEST_GIT = "2.30";
const FETCH_MILLISECONDS = 600_000;

/** Inherited from a hook or a shell, these would point git at another repository or change what a pattern means. */
const MISLEADING = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|CONFIG|\w+_PATHSPECS)$/;

/** Nothing is written, replaced or fetched. Left to itself, git would fetch a partial clone's files one by one. */
const READ_ONLY = {
  GIT_OPTIONAL_LOCKS: "0",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_NO_LAZY_FETCH: "1",
  GIT_ALLOW_PROTOCOL: "",
};

/** Runs git and leaves its exit status, and output cut short by `maxBuffer`, to the caller. */
export function tryGit(git: Git, args: readonly string[], options: GitOptions = {}): SpawnSyncReturns<Buffer> {
  return start({ directory: git.directory, env: { ...git.env, ...READ_ONLY } }, args, options);
}

export function runGit(git: Git, args: readonly string[], options: GitOptions = {}): string {
  const result = tryGit(git, args, options);
  if (result.status === 0) return result.stdout.toString();
  throw gitError(git, `Git failed in ${code(git.directory)}: ${code(complaintOf(result))}.`);
}

/** `git fetch`, without tags, submodules or housekeeping. */
export function tryFetch(git: Git, args: readonly string[], options: GitOptions = {}): SpawnSyncReturns<Buffer> {
  return tryRemote(git, ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc", ...args], options);
}

/** A command that talks to a remote, without a prompt for a password. */
export function tryRemote(git: Git, args: readonly string[], options: GitOptions = {}): SpawnSyncReturns<Buffer> {
  const env = { ...git.env, GIT_TERMINAL_PROMPT: "0", GCM_INTERACTIVE: "never" };
  return start({ directory: git.directory, env }, args, options, FETCH_MILLISECONDS);
}

export function complaintOf(result: SpawnSyncReturns<Buffer>): string {
  const lines = result.stderr.toString().trim().split("\n");
  const line = lines.find((each) => each.startsWith("fatal: ")) ?? lines[0];
  return line?.replace(/^(fatal|error): /, "") || `it ended with ${result.signal ?? `status ${result.status}`}`;
}

/** An error for something that git failed at. It adds that git is too old, if it is. */
export function gitError(git: Git, message: string): SetupError {
  const version = /\d+\.\d+/.exec(tryGit(git, ["version"]).stdout.toString())?.[0] ?? OLDEST_GIT;
  if (version.localeCompare(OLDEST_GIT, "en", { numeric: true }) >= 0) return new SetupError(message);
  return new SetupError(`This is git ${version}, and ${OLDEST_GIT} or newer is needed. ${message}`);
}

/** The records of output that was asked for with `-z`. */
export function recordsOf(output: string): string[] {
  return output.split("\0").slice(0, -1);
}

/**
 * Adds overrides as `git -c` passes them on, so that a token is in no file and no list of processes.
 * `GIT_CONFIG_COUNT` would be ignored in silence by git before 2.31.
 */
export function withConfig(env: Environment, config: Config): Environment {
  const parameters = [env.GIT_CONFIG_PARAMETERS, ...config.map(([key, value]) => parameter(key, value))];
  return { ...env, GIT_CONFIG_PARAMETERS: parameters.filter(Boolean).join(" ") };
}

function parameter(key: string, value: string): string {
  const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  return key.includes("=") ? `${quoted(key)}=${quoted(value)}` : quoted(`${key}=${value}`);
}

function start(git: Git, args: readonly string[], options: GitOptions, timeout?: number): SpawnSyncReturns<Buffer> {
  const inherited = Object.fromEntries(Object.entries(git.env).filter(([name]) => !MISLEADING.test(name)));
  const result = spawnSync("git", ["-C", git.directory, ...namedIfSafe(git), ...args], {
    env: withConfig({ ...inherited, LC_ALL: "C" }, [["core.fsmonitor", ""], ...(options.config ?? [])]),
    input: options.input,
    maxBuffer: options.maxBuffer ?? Number.POSITIVE_INFINITY,
    timeout,
  });
  if (result.error && !result.pid) {
    throw new SetupError(`Git could not be started (${result.error.message}). Install it and put it on the PATH.`);
  }
  return result;
}

/**
 * Git before 2.38 ignores `safe.directory` as an override, and so refuses another user's clone, as in a container job.
 * No version asks who owns a repository that is named outright.
 */
function namedIfSafe({ directory, env }: Git): string[] {
  const isSafe = env.GIT_CONFIG_PARAMETERS?.includes(parameter("safe.directory", directory));
  return isSafe && existsSync(join(directory, ".git")) ? ["--git-dir=.git"] : [];
}
