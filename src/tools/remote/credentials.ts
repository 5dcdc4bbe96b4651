import { SetupError } from "../../core/errors.ts";
import { code } from "../../core/wording.ts";
import { FetchError } from "./fetch-error.ts";

export const CREDENTIALS_VARIABLE = "TEMPLATE_GUARD_REMOTE_CREDENTIALS";

/** Without a user, the secret is a token. */
export interface Login {
  readonly user: string | undefined;
  readonly secret: string;
}

/** By host, with the port unless it is the usual one. */
export type Credentials = ReadonlyMap<string, Login>;

/** Reads lines of `HOST=TOKEN` or `HOST=USER:PASSWORD`. `origin` names the input in an error, which quotes nothing. */
export function parseCredentials(text: string, origin: string): Credentials {
  const credentials = new Map<string, Login>();
  for (const [index, line] of text.split("\n").entries()) {
    if (line.trim() === "") continue;
    const [, host, user, secret] =
      /^(?:(?:https?|oci):\/\/)?([\w.-]+(?::\d+)?)\/?\s*=\s*(?:([^:]*):)?(.*)$/.exec(line.trim()) ?? [];
    if (host === undefined) {
      throw new SetupError(`Line ${index + 1} of ${code(origin)} is not \`HOST=TOKEN\` or \`HOST=USER:PASSWORD\`.`);
    }
    // A secret that the workflow cannot read, as in a run for Dependabot, arrives empty.
    if (secret) credentials.set(host.toLowerCase().replace(/:443$/, ""), { user, secret });
  }
  return credentials;
}

/** A login is never sent over a network in the clear. */
export function loginFor(credentials: Credentials, url: URL): Login | undefined {
  return url.protocol === "https:" || isLoopback(url) ? credentials.get(url.host) : undefined;
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3})$/.test(hostname);
}

/** Hosts that take a token as a password accept any user name beside it. GitHub documents this one. */
export function userOf({ user }: Login): string {
  return user ?? "x-access-token";
}

export function basicOf(login: Login): string {
  return Buffer.from(`${userOf(login)}:${login.secret}`).toString("base64");
}

/** Every form in which a secret is sent. */
export function secretsOf(credentials: Credentials): string[] {
  return [...credentials.values()].flatMap((login) => [basicOf(login), login.secret]);
}

export function loginRefused(credentials: Credentials, url: URL): FetchError {
  const host = code(url.host);
  if (loginFor(credentials, url)) {
    return new FetchError(`${host} refused the login`, `Check the address, and the credentials for ${host}.`);
  }
  return new FetchError(
    `${host} asks for a login, or has no such address`,
    `If it is private, give credentials for ${host} in the input \`remote-credentials\` or in ${code(CREDENTIALS_VARIABLE)}. They are sent over HTTPS only, and not used for a fork.`,
  );
}
