import { mayBeFork } from "../github/fork.ts";
import { CREDENTIALS_VARIABLE, parseCredentials, secretsOf } from "../tools/remote/credentials.ts";
import { cacheFolderIn, startFetching } from "../tools/remote/session.ts";
import type { Job } from "./job.ts";

const INPUT = "remote-credentials";

/** Sets up the fetching of charts and modules. A change that may come from a fork is checked without credentials. */
export function prepareFetching({ workflow: { event, repository, env }, runner }: Job): void {
  const input = runner.input(INPUT);
  const given = parseCredentials(input || (env[CREDENTIALS_VARIABLE] ?? ""), input ? INPUT : CREDENTIALS_VARIABLE);
  // Git and kubectl would inherit them.
  for (const name of [CREDENTIALS_VARIABLE, `INPUT_${INPUT.toUpperCase()}`]) delete process.env[name];
  for (const secret of secretsOf(given)) runner.mask(secret);
  const isWithheld = given.size > 0 && mayBeFork(event, `${repository.owner}/${repository.repo}`);
  if (isWithheld) {
    runner.annotate({
      level: "notice",
      message: "Private sources are not fetched for a change that may come from a fork.",
    });
  }
  startFetching({ credentials: isWithheld ? new Map() : given, cacheFolder: cacheFolderIn(env) });
}
