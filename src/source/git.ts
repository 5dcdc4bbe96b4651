import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { SetupError } from "../core/errors.ts";
import { code } from "../core/wording.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Git {
  readonly directory: string;
  readonly env: Environment;
}

interface GitOptions {
  readonly input?: string;
  readonly maxBuffer?: number;
  /** Overrides of the repository's configuration. */
  readonly config?: readonly (readonly [key: string, value: string])[];
}

/** Inherited from a hook or a shell, these would point git at another repository or change what a pattern means. */
const MISLEADING = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|CONFIG|\w+_PATHSPECS)$/;

/** Nothing is written, replaced or fetched: a fetch would run whatever helpers the repository configures. */
const READ_ONLY = {
  GIT_OPTIONAL_LOCKS: "0",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_NO_LAZY_FETCH: "1",
  GIT_ALLOW_PROTOCOL: "",
  LC_ALL: "C",
};

/** Runs git and leaves its exit status, and output cut short by `maxBuffer`, to the caller. */
export function tryGit(git: Git, args: readonly string[], options: GitOptions = {}): SpawnSyncReturns<Buffer> {
  const result = spawnSync("git", ["-C", git.directory, ...args], {
    env: environmentFor(git.env, [["core.fsmonitor", "false"], ...(options.config ?? [])]),
    input: options.input,
    maxBuffer: options.maxBuffer ?? Number.POSITIVE_INFINITY,
  });
  if (result.error && !result.pid) {
    throw new SetupError(`Git could not be started (${result.error.message}). Install it and put it on the PATH.`);
  }
  return result;
}

export function runGit(git: Git, args: readonly string[], options: GitOptions = {}): string {
  const result = tryGit(git, args, options);
  if (result.status === 0) return result.stdout.toString();
  throw new SetupError(`Git failed in ${code(git.directory)}: ${code(complaintOf(result))}.`);
}

export function complaintOf(result: SpawnSyncReturns<Buffer>): string {
  const lines = result.stderr.toString().trim().split("\n");
  const line = lines.find((each) => each.startsWith("fatal: ")) ?? lines[0];
  return line?.replace(/^(fatal|error): /, "") || `it ended with ${result.signal ?? `status ${result.status}`}`;
}

/** The records of output that was asked for with `-z`. */
export function recordsOf(output: string): string[] {
  return output.split("\0").slice(0, -1);
}

/** Overrides travel in the environment, where, unlike after `-c`, a key may hold any character. */
function environmentFor(env: Environment, config: NonNullable<GitOptions["config"]>): Environment {
  const inherited = Number(env.GIT_CONFIG_COUNT) || 0;
  return Object.fromEntries([
    ...Object.entries(env).filter(([name]) => !MISLEADING.test(name)),
    ...Object.entries(READ_ONLY),
    ["GIT_CONFIG_COUNT", String(inherited + config.length)],
    ...config.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${inherited + index}`, key],
      [`GIT_CONFIG_VALUE_${inherited + index}`, value],
    ]),
  ]);
}
