/** Requests to one Coder server. Replies hold secrets, so an error quotes only a reply's `message`. */
import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { SetupError } from "../core/errors.ts";
import { type Json, showPath, stringAt } from "../core/json.ts";
import { MASK } from "../core/mask.ts";
import { code } from "../core/wording.ts";
import { Refusal } from "../model/coder-server.ts";
import { isLoopback } from "../tools/remote/credentials.ts";
import { FetchError } from "../tools/remote/fetch-error.ts";
import { type Answer, exchange } from "../tools/remote/http.ts";
import { Session } from "../tools/remote/session.ts";

const ANSWER_SECONDS = 30;
const MOST_REDIRECTS = 5;
/** Coder counts requests by the minute. */
const RATE_WINDOW_SECONDS = 60;
const MOST_RATE_WAITS = 8;
const GATEWAY_FAULTS = [502, 503, 504];
const MOST_RETRIES = 2;
const RETRY_MILLISECONDS = 300;

export interface Access {
  readonly url: string;
  readonly token: string;
  /** Told when the client waits out a rate limit. */
  readonly progress?: (message: string) => void;
  readonly answerSeconds?: number;
}

export interface Request {
  readonly method?: "GET" | "POST" | "PATCH";
  /** After `/api/v2`. */
  readonly path: string;
  /** Completes "Coder refuses to": `list the workspaces`. It names no workspace and no owner. */
  readonly purpose: string;
  /** A buffer is sent as a tar file. */
  readonly body?: object;
}

export class Connection {
  readonly api: string;
  readonly #access: Access;
  readonly #session: Session;

  constructor(access: Access) {
    const { url, token, answerSeconds = ANSWER_SECONDS } = access;
    this.api = `${addressOf(url)}/api/v2`;
    if (!/^[!-~]+$/.test(token))
      throw new SetupError("The Coder token holds a space or a character that no token has.");
    this.#access = access;
    const limits = { answerSeconds, transferSeconds: 4 * answerSeconds };
    this.#session = new Session({ credentials: new Map(), cacheFolder: undefined }, limits);
  }

  async json<Reply>(request: Request, schema: v.GenericSchema<unknown, Reply>): Promise<Reply> {
    const reply = parsed(await this.bytes(request));
    const result = v.safeParse(schema, reply, { abortEarly: true });
    if (result.success) return result.output;
    const path = (result.issues[0].path ?? []).map(({ key }) => key as string | number);
    const fault =
      reply === undefined ? "is not JSON" : `is malformed${path.length ? ` at ${code(showPath(path))}` : ""}`;
    throw new SetupError(`Coder was asked to ${request.purpose}, and its reply ${fault}. Is this Coder's own address?`);
  }

  async bytes(request: Request): Promise<Buffer> {
    let url = new URL(this.api + request.path);
    for (let [redirects, waits, retries] = [0, 0, 0]; ; ) {
      const answer = await this.#send(url, request);
      const { status, headers } = answer;
      if (status >= 200 && status < 300) return answer.body;
      if (status === 429 && waits < MOST_RATE_WAITS) await this.#waitOut(headers["retry-after"], waits++);
      else if (GATEWAY_FAULTS.includes(status) && (request.method ?? "GET") === "GET" && retries < MOST_RETRIES)
        await sleep(RETRY_MILLISECONDS * ++retries);
      else if (status >= 300 && status < 400) url = redirected(answer, redirects++);
      else throw this.#errorOf(answer, request);
    }
  }

  async #send(url: URL, { method = "GET", body, purpose }: Request): Promise<Answer> {
    const isTar = Buffer.isBuffer(body);
    const headers = {
      accept: "application/json",
      "user-agent": "template-guard",
      "coder-session-token": this.#access.token,
      ...(body && { "content-type": isTar ? "application/x-tar" : "application/json" }),
    };
    try {
      const content = isTar ? body : body && Buffer.from(JSON.stringify(body));
      return await exchange(this.#session, url, { method, headers, body: content });
    } catch (error) {
      if (!(error instanceof FetchError)) throw error;
      throw new SetupError(`Coder could not be asked to ${purpose}: ${error.message}.`);
    }
  }

  async #waitOut(retryAfter: string | undefined, earlierWaits: number): Promise<void> {
    const asked = /^\d+$/.test(retryAfter ?? "") ? Number(retryAfter) : 2 ** earlierWaits;
    const seconds = Math.min(asked, RATE_WINDOW_SECONDS);
    this.#access.progress?.(`Waiting ${seconds} s for Coder's rate limit.`);
    await sleep(seconds * 1000);
  }

  #errorOf({ status, body }: Answer, { purpose }: Request): SetupError {
    if (status === 401) return new SetupError("Coder does not accept the token (401). It is wrong or has expired.");
    const message = stringAt(parsed(body), ["message"])?.replaceAll(this.#access.token, MASK);
    const reason = message === undefined ? `${status}` : `${status}, ${code(message)}`;
    if (status === 429 || GATEWAY_FAULTS.includes(status))
      return new SetupError(`Coder is too busy or not available to ${purpose} (${reason}).`);
    const hint = { 403: " The token lacks a right.", 404: " It is not there, or the token may not see it." }[status];
    return new Refusal(`Coder refuses to ${purpose} (${reason}).${hint ?? ""}`, status);
  }
}

/** The messages do not repeat the address, which may be a secret that was given in the wrong place. */
function addressOf(given: string): string {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search)
    throw new SetupError("Coder's address must look like `https://coder.example.com`, with no login and no query.");
  if (url.protocol === "http:" && !isLoopback(url))
    throw new SetupError("Coder's address must use HTTPS, since the token would otherwise travel unencrypted.");
  return url.origin + url.pathname.replace(/(\/api\/v2)?\/*$/, "");
}

function redirected({ url, headers: { location = "" } }: Answer, earlier: number): URL {
  const next = URL.canParse(location, url.href) ? new URL(location, url) : undefined;
  if (next?.origin !== url.origin) {
    const target = next ? code(next.origin) : "an address that is not valid";
    throw new SetupError(`Coder redirects to ${target}, and the token goes only to the address that was given.`);
  }
  if (earlier === MOST_REDIRECTS) throw new SetupError(`Coder redirects more than ${MOST_REDIRECTS} times.`);
  return next;
}

function parsed(body: Buffer): Json | undefined {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}
