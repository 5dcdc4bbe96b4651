import { readFileSync } from "node:fs";
import { mayBeFork } from "../github/fork.ts";
import type { Environment } from "../source/git.ts";
import { CREDENTIALS_VARIABLE, parseCredentials } from "../tools/remote/credentials.ts";
import { cacheFolderIn, startFetching } from "../tools/remote/session.ts";
import type { Terminal } from "./command.ts";

/** Sets up the fetching of charts and modules. In a workflow that may be a fork's, it is done without credentials. */
export function prepareFetching({ env, err }: Terminal): void {
  const given = parseCredentials(env[CREDENTIALS_VARIABLE] ?? "", CREDENTIALS_VARIABLE);
  // Git and kubectl would inherit them.
  delete process.env[CREDENTIALS_VARIABLE];
  const isWithheld = given.size > 0 && mayRunForFork(env);
  if (isWithheld) err("template-guard: Private sources are not fetched for a change that may come from a fork.\n");
  startFetching({ credentials: isWithheld ? new Map() : given, cacheFolder: cacheFolderIn(env) });
}

export function mayRunForFork(env: Environment): boolean {
  return inWorkflowThatFails(env, (event, repository) => !mayBeFork(event, repository));
}

/** Whether this is a GitHub workflow whose event does not pass the test, or cannot be read. */
export function inWorkflowThatFails(
  { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH = "", GITHUB_REPOSITORY = "" }: Environment,
  test: typeof mayBeFork,
): boolean {
  if (!name) return false;
  try {
    return !test({ name, payload: JSON.parse(readFileSync(GITHUB_EVENT_PATH, "utf8")) }, GITHUB_REPOSITORY);
  } catch {
    return true;
  }
}
