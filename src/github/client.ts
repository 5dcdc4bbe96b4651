import { Octokit } from "@octokit/rest";
import { faultOf, rateLimitWait } from "./faults.ts";

const API_VERSION = "2022-11-28";
const WRITE_SPACING = 1_000;
const REPLY_TIMEOUT = 20_000;
const ATTEMPTS = 3;
/** The most that one run waits for rate limits, all told. */
const PATIENCE = 180_000;

/** In milliseconds. */
export interface Clock {
  now(): number;
  sleep(duration: number): Promise<void>;
}

export interface Network {
  readonly clock: Clock;
  readonly fetch: typeof fetch;
  readonly replyTimeout?: number;
}

export interface Repository {
  readonly owner: string;
  readonly repo: string;
}

/** GitHub's API for one repository. Requests go one at a time, writes a second apart, and none waits for ever. */
export class Client {
  readonly api: Octokit;
  readonly repository: Repository;
  readonly clock: Clock;
  #nextWrite = 0;
  #patience = PATIENCE;

  constructor(apiUrl: string, repository: Repository, token: string, network: Network) {
    const { clock, fetch, replyTimeout = REPLY_TIMEOUT } = network;
    const silent = (): void => {};
    const log = { debug: silent, info: silent, warn: silent, error: silent };
    this.api = new Octokit({ baseUrl: apiUrl, auth: token, userAgent: "template-guard", request: { fetch }, log });
    this.repository = repository;
    this.clock = clock;
    this.api.hook.wrap("request", async (send, options) => {
      const writes = options.method !== "GET" && !options.url.endsWith("/graphql");
      if (writes && this.#nextWrite > clock.now()) await clock.sleep(this.#nextWrite - clock.now());
      options.headers["x-github-api-version"] = API_VERSION;
      options.request = { ...options.request, signal: AbortSignal.timeout(replyTimeout) };
      try {
        const response = await send(options);
        // Octokit passes a reply that broke off as text, and would page through that as an empty list.
        if (response.status !== 204 && typeof response.data !== "object")
          throw Object.assign(new Error("The reply broke off"), { status: 502 });
        return response;
      } finally {
        if (writes) this.#nextWrite = clock.now() + WRITE_SPACING;
      }
    });
  }

  /**
   * Runs `step` again after a rate limit or an outage. A write may have been stored although its reply was lost,
   * so a step that creates something must look for it first when `again` is set.
   */
  async persist<Result>(step: (again: boolean) => Promise<Result>): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await step(attempt > 1);
      } catch (error) {
        const wait = attempt < ATTEMPTS ? this.#waitAfter(error, attempt) : undefined;
        if (wait === undefined) throw error;
        await this.clock.sleep(wait);
      }
    }
  }

  #waitAfter(error: unknown, attempt: number): number | undefined {
    const fault = faultOf(error);
    if (fault === "outage") return 2_000 * attempt;
    if (fault !== "rate limit") return undefined;
    const wait = rateLimitWait(error, this.clock.now(), attempt);
    if (wait > this.#patience) return undefined;
    this.#patience -= wait;
    return wait;
  }
}
