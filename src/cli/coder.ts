/** The options for asking a Coder server. Its client is loaded only when one is named. */
import type { Access } from "../coder-api/connection.ts";
import { SetupError } from "../core/errors.ts";
import type { Census } from "../flows/census.ts";
import { TOKEN_VARIABLE } from "../model/coder-server.ts";
import { plain } from "../report/plain.ts";
import type { Flag, Invocation, Terminal } from "./command.ts";
import { mayRunForFork } from "./remote.ts";

export const CODER_URL_FLAG: Flag = {
  name: "coder-url",
  value: "URL",
  help: `Also count the workspaces on this Coder server that are hit. The token is read from ${TOKEN_VARIABLE}.`,
};

export const LIST_FLAG: Flag = {
  name: "list-workspaces",
  help: "With `--coder-url`, name the workspaces that are hit, their owners and the values at fault.",
};

/** Takes the token out of the environment, which git and kubectl would inherit. */
export function withoutSharedToken(terminal: Terminal): Terminal {
  const { [TOKEN_VARIABLE]: token, ...env } = terminal.env;
  delete process.env[TOKEN_VARIABLE];
  return token === undefined ? terminal : { ...terminal, env, coderToken: token.trim() };
}

export function coderAccess(
  { flags }: Invocation,
  { coderToken: token, err }: Terminal,
): Required<Omit<Access, "answerSeconds">> {
  const url = flags.get(CODER_URL_FLAG.name);
  if (url === undefined) throw new SetupError("Name the Coder server with `--coder-url`.");
  if (!token) throw new SetupError(`\`--coder-url\` needs a token in \`${TOKEN_VARIABLE}\`.`);
  return { url, token, progress: (message) => err(`${plain(message)}\n`) };
}

/** Undefined without `--coder-url`, and in a workflow that may be a fork's. */
export async function chosenCensus(invocation: Invocation, terminal: Terminal): Promise<Census | undefined> {
  const listsWorkspaces = invocation.flags.has(LIST_FLAG.name);
  if (!invocation.flags.has(CODER_URL_FLAG.name) && !listsWorkspaces) return undefined;
  if (mayRunForFork(terminal.env)) {
    terminal.err("Note: Coder is not asked about a change that may come from a fork.\n");
    return undefined;
  }
  const access = coderAccess(invocation, terminal);
  const { Reader } = await import("../coder-api/reader.ts");
  return { server: new Reader(access), listsWorkspaces, progress: access.progress };
}
