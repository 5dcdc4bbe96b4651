import { type IncomingHttpHeaders, type IncomingMessage, request as plainRequest } from "node:http";
import { request as secureRequest } from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import type { Json } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import { connectionTo } from "./agents.ts";
import { gunzipped } from "./archive.ts";
import { basicOf, isLoopback, loginFor, loginRefused } from "./credentials.ts";
import { FetchError, tooLarge, UnreachableError } from "./fetch-error.ts";
import { FETCH_LIMITS } from "./limits.ts";
import type { Session } from "./session.ts";

const MOST_REDIRECTS = 10;
const RETRY_MILLISECONDS = 300;
const PASSING_FAULTS = [429, 502, 503, 504];

export interface Answer {
  /** After redirects. */
  readonly url: URL;
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

export interface Question {
  readonly accept?: string;
  /** For text. An archive must arrive byte for byte, or its digest would differ. */
  readonly compressed?: boolean;
  /** Sent to the first address's origin alone, in place of its login. */
  readonly bearer?: string;
  /** Sends a token as a password, as the token service of an OCI registry wants it. */
  readonly basicOnly?: boolean;
}

export interface Outgoing {
  readonly method: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: Buffer;
}

/** One request with exactly these headers, under the session's time limits. A redirect is not followed. */
export async function exchange(session: Session, url: URL, outgoing: Outgoing): Promise<Answer> {
  return answerOf(await open(session, url, outgoing), url, session);
}

/** A GET that must succeed. */
export async function download(session: Session, url: URL, question: Question = {}): Promise<Answer> {
  return successful(session, await ask(session, url, question));
}

export function successful(session: Session, answer: Answer): Answer {
  const { status, url } = answer;
  if (status >= 200 && status < 300) return answer;
  if (status === 401 || status === 403) throw loginRefused(session.credentials, url);
  // The query and the body may hold a signature or repeat a secret.
  throw new FetchError(`${code(url.host + url.pathname)} ${status === 404 ? "does not exist" : `answered ${status}`}`);
}

/** A GET that follows redirects. Each host on the way gets its own login, and no other. */
export async function ask(session: Session, start: URL, question: Question = {}): Promise<Answer> {
  let url = start;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const own = url.origin === start.origin ? question : { ...question, bearer: undefined };
    let answer = await askOnce(session, url, own);
    if (PASSING_FAULTS.includes(answer.status)) {
      await sleep(RETRY_MILLISECONDS);
      answer = await askOnce(session, url, own);
    }
    const { location } = answer.headers;
    if (answer.status < 300 || answer.status >= 400 || location === undefined) return answer;
    const next = webAddress(location, url);
    if (url.protocol === "https:" && next.protocol === "http:") {
      throw new FetchError(`${code(url.host)} redirects from HTTPS to plain HTTP`);
    }
    session.refer(url, next);
    url = next;
  }
  throw new FetchError(`${code(start.host)} redirects more than ${MOST_REDIRECTS} times`);
}

/** Tries HTTPS, and then plain HTTP if the host is on loopback or is said to be `insecure`. */
export function orPlain(url: URL, get: (url: URL) => Promise<Answer>, insecure = false): Promise<Answer> {
  return get(url).catch((error: unknown) => {
    if (!(error instanceof UnreachableError && (insecure || isLoopback(url)))) throw error;
    return get(new URL(url.href.replace("https:", "http:")));
  });
}

export function webAddress(address: string, from?: URL): URL {
  const url = URL.canParse(address, from?.href) ? new URL(address, from) : undefined;
  if (url?.protocol === "https:" || url?.protocol === "http:") return url;
  throw new FetchError(`${code(address.replace(/\?.*/s, ""))} is not an HTTP or HTTPS address`);
}

export function jsonIn(content: Buffer, what: string): Json {
  try {
    return JSON.parse(content.toString());
  } catch {
    throw new FetchError(`${what} is not valid JSON`);
  }
}

async function askOnce(session: Session, url: URL, question: Question): Promise<Answer> {
  const outgoing = { method: "GET", headers: headersFor(session, url, question) };
  const answer = await answerOf(await session.contact(url, () => open(session, url, outgoing)), url, session);
  const isPacked = question.compressed && answer.headers["content-encoding"] === "gzip";
  return isPacked ? { ...answer, body: gunzipped(answer.body) } : answer;
}

async function answerOf(response: IncomingMessage, url: URL, { limits }: Session): Promise<Answer> {
  const { statusCode: status = 0, headers } = response;
  return { url, status, headers, body: await bodyOf(response, url, limits.transferSeconds) };
}

function headersFor(session: Session, url: URL, question: Question): Record<string, string> {
  const { accept = "*/*", compressed, basicOnly } = question;
  const login = loginFor(session.credentials, url);
  const bearer = question.bearer ?? (login?.user === undefined && !basicOnly ? login?.secret : undefined);
  const authorization = bearer === undefined ? login && `Basic ${basicOf(login)}` : `Bearer ${bearer}`;
  return {
    accept,
    "user-agent": "template-guard",
    "accept-encoding": compressed ? "gzip" : "identity",
    ...(authorization && { authorization }),
  };
}

/** Resolves when the headers of the answer arrive. */
async function open(session: Session, url: URL, outgoing: Outgoing, retries = 1): Promise<IncomingMessage> {
  const { method, headers, body } = outgoing;
  let timer: NodeJS.Timeout | undefined;
  const giveUp = new AbortController();
  try {
    const options = { ...(await connectionTo(session, url, giveUp.signal)), method, headers };
    return await new Promise((resolve, reject) => {
      const send = url.protocol === "https:" ? secureRequest : plainRequest;
      const request = send(url, options, resolve).on("error", reject).end(body);
      timer = afterSeconds(session.limits.answerSeconds, () => {
        reject(new UnreachableError(`${code(url.host)} did not answer within ${session.limits.answerSeconds} seconds`));
        request.destroy();
        giveUp.abort();
      });
    });
  } catch (error) {
    if (error instanceof FetchError) throw error;
    const cause = (error as NodeJS.ErrnoException).code ?? "no connection";
    // A host may close a kept connection just as it is used again. Only a GET is safe to repeat.
    if (cause === "ECONNRESET" && method === "GET" && retries > 0) return open(session, url, outgoing, retries - 1);
    if (!/CERT|SIGNATURE/.test(cause)) throw new UnreachableError(`${code(url.host)} cannot be reached (${cause})`);
    throw new FetchError(
      `the certificate of ${code(url.host)} is not trusted (${cause})`,
      "If your own authority signed it, name that authority's certificate in `SSL_CERT_FILE`.",
    );
  } finally {
    clearInterval(timer);
  }
}

async function bodyOf(response: IncomingMessage, url: URL, seconds: number): Promise<Buffer> {
  const slow = `the download from ${code(url.host)} took longer than the limit of ${seconds} seconds`;
  const timer = afterSeconds(seconds, () => response.destroy(new FetchError(slow)));
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of response) {
      bytes += chunk.length;
      if (bytes > FETCH_LIMITS.downloadBytes) throw tooLarge("the download", FETCH_LIMITS.downloadBytes);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw error instanceof FetchError ? error : new FetchError(`the download from ${code(url.host)} broke off`);
  } finally {
    clearInterval(timer);
  }
}

/** Counting ticks leaves out the time for which this process was too busy to take an answer. */
export function afterSeconds(seconds: number, act: () => void): NodeJS.Timeout {
  let left = seconds;
  return setInterval(() => --left === 0 && act(), 1000);
}
