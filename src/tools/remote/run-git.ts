/** Runs git in an empty repository, with none of the machine's configuration, hooks or logins. */
import { spawn } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { code } from "../../core/wording.ts";
import { quoteToolError } from "../../model/masking/tool-errors.ts";
import { collectOutput } from "../programs/collect-output.ts";
import { environmentFor } from "../programs/environment.ts";
import { inFolder } from "../programs/scratch-folder.ts";
import { unpackedTooLarge } from "./archive.ts";
import { loginFor, loginRefused, userOf } from "./credentials.ts";
import { FetchError, tooLarge, UnreachableError } from "./fetch-error.ts";
import { afterSeconds } from "./http.ts";
import { FETCH_LIMITS } from "./limits.ts";
import type { Session } from "./session.ts";

export interface ScratchGit {
  run(args: readonly string[], options?: GitOptions): Promise<Buffer>;
  /** The pack files that have arrived, or are arriving. */
  packs(): string[];
}

interface GitOptions {
  readonly input?: Buffer | string;
  /** The host counts as unreachable if the command takes as long as a first answer may. */
  readonly isFirstContact?: boolean;
}

const EMPTY_REPOSITORY = new Map([
  ["HEAD", "ref: refs/heads/main\n"],
  ["objects/pack/.keep", ""],
  ["refs/.keep", ""],
]);

/** Git asks a helper only for the address that it is configured for, which holds across redirects too. */
const LOGIN_HELPER = `!f() { printf 'username=%s\\npassword=%s\\n' "$LOGIN_USER" "$LOGIN_SECRET"; }; f`;
const WATCH_MILLISECONDS = 100;

export function withGit<T>(session: Session, url: URL, work: (git: ScratchGit) => Promise<T>): Promise<T> {
  return inFolder(EMPTY_REPOSITORY, (folder, stop) => {
    const login = loginFor(session.credentials, url);
    const env = {
      ...environmentFor(folder, true),
      ...(login && { LOGIN_USER: userOf(login), LOGIN_SECRET: login.secret }),
      GIT_SSL_CAINFO: process.env.GIT_SSL_CAINFO || process.env.SSL_CERT_FILE,
      GIT_ALLOW_PROTOCOL: url.protocol === "https:" ? "https" : "http:https",
      GIT_DIR: folder,
      LC_ALL: "C",
    };
    const config = ["fetch.unpackLimit=1", "gc.auto=0", "maintenance.auto=false"];
    if (login) config.push(`credential.${url.origin}.helper=${LOGIN_HELPER}`);
    const packFolder = join(folder, "objects", "pack");
    const packs = (): string[] =>
      readdirSync(packFolder).flatMap((name) => (/^tmp_pack|\.pack$/.test(name) ? [join(packFolder, name)] : []));

    const run: ScratchGit["run"] = (args, { input, isFirstContact } = {}) =>
      new Promise((resolve, reject) => {
        const isGroup = process.platform !== "win32";
        const options = { cwd: folder, env, detached: isGroup };
        const child = spawn("git", [...config.flatMap((each) => ["-c", each]), ...args], options);
        let failure: FetchError | undefined;
        const kill = (reason: FetchError): void => {
          failure ??= reason;
          try {
            // The whole group, since another process does the transfer.
            if (child.pid) process.kill(isGroup ? -child.pid : child.pid, "SIGKILL");
          } catch {
            // It has just ended.
          }
        };
        const abort = (): void => kill(new FetchError("the check was stopped"));
        stop.addEventListener("abort", abort);
        const seconds = isFirstContact ? session.limits.answerSeconds : session.limits.transferSeconds;
        const late = `${code(url.host)} did not answer within ${seconds} seconds`;
        const timer = afterSeconds(seconds, () => kill(new (isFirstContact ? UnreachableError : FetchError)(late)));
        const watch = setInterval(() => {
          if (packs().some(isTooLarge)) kill(tooLarge("the download", FETCH_LIMITS.downloadBytes));
        }, WATCH_MILLISECONDS);

        const [output = [], errors = []] = collectOutput([child.stdout, child.stderr], FETCH_LIMITS.unpackedBytes, () =>
          kill(unpackedTooLarge()),
        );
        // Git's exit status says if it left before it had read all of its input.
        child.stdin.on("error", () => undefined).end(input);
        child.on("error", () => kill(new FetchError("`git` could not be started", "Put git on the PATH.")));
        child.on("close", (status) => {
          clearInterval(timer);
          clearInterval(watch);
          stop.removeEventListener("abort", abort);
          if (status === 0 && !failure) resolve(Buffer.concat(output));
          else reject(failure ?? errorIn(Buffer.concat(errors).toString(), session, url));
        });
      });
    return work({ run, packs });
  });
}

function isTooLarge(file: string): boolean {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > FETCH_LIMITS.downloadBytes;
}

function errorIn(complaint: string, session: Session, url: URL): FetchError {
  if (/could not read (Username|Password)|Authentication failed|returned error: 40[13]/.test(complaint)) {
    return loginRefused(session.credentials, url);
  }
  if (/Could not resolve|Failed to connect|Couldn't connect|timed out/i.test(complaint)) {
    return new UnreachableError(`${code(url.host)} cannot be reached`);
  }
  // Lines that start with `remote:` are the server's own words, which might repeat a secret.
  const said = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1] ?? "it failed";
  const secret = loginFor(session.credentials, url)?.secret;
  return new FetchError(`git says ${quoteToolError(secret ? said.replaceAll(secret, "…") : said, {})}`);
}
