/** What the fetches of one run share. */
import { join, resolve } from "node:path";
import { remembered } from "../../core/memo.ts";
import type { Environment } from "../../source/git.ts";
import type { Credentials } from "./credentials.ts";
import { UnreachableError } from "./fetch-error.ts";
import { BRIEF_LIMITS, FETCH_LIMITS, type TimeLimits } from "./limits.ts";

export interface Access {
  readonly credentials: Credentials;
  /** Unset, nothing is kept between runs. */
  readonly cacheFolder: string | undefined;
}

export class Session implements Access {
  readonly credentials: Credentials;
  readonly cacheFolder: string | undefined;
  readonly limits: TimeLimits;
  #brief: Session | undefined;
  readonly #answers = new Map<string, Promise<unknown>>();
  readonly #unreachable = new Map<string, UnreachableError>();
  /** By host, the other hosts that it sent a request on to. */
  readonly #referrals = new Map<string, Set<string>>();

  constructor({ credentials, cacheFolder }: Access, limits: TimeLimits = FETCH_LIMITS) {
    this.limits = limits;
    this.credentials = credentials;
    this.cacheFolder = cacheFolder;
  }

  /** A session that gives up sooner. It remembers apart, so that what it gave up on can still be waited for. */
  brief(): Session {
    this.#brief ??= new Session(this, BRIEF_LIMITS);
    return this.#brief;
  }

  /** Does `work` once for each key, so that base and head get the same answer, or the same failure. */
  once<T>(key: readonly unknown[], work: () => Promise<T>): Promise<T> {
    const text = JSON.stringify(key);
    if (!this.#answers.has(text)) this.#answers.set(text, work());
    return this.#answers.get(text) as Promise<T>;
  }

  /** Notes that `from` redirects to another address, or keeps its archives or its token service there. */
  refer(from: URL, to: URL): void {
    remembered(this.#referrals, from.host, () => new Set<string>()).add(to.host);
  }

  /** Whether a login may have been used to get what comes from this address. */
  mayBePrivate({ host }: URL): boolean {
    const hosts = new Set([host]);
    for (const each of hosts) for (const next of this.#referrals.get(each) ?? []) hosts.add(next);
    return [...hosts].some((each) => this.credentials.has(each));
  }

  /** Talks to a host, unless it was unreachable before. Whoever comes second waits to see if the first gets through. */
  async contact<T>({ origin }: URL, talk: () => Promise<T>): Promise<T> {
    const attempt = async (): Promise<T> => {
      const failure = this.#unreachable.get(origin);
      if (failure) throw failure;
      return talk().catch((error: unknown) => {
        if (error instanceof UnreachableError) this.#unreachable.set(origin, error);
        throw error;
      });
    };
    let own: Promise<T> | undefined;
    await this.once(["first contact", origin], () => {
      own = attempt();
      return Promise.allSettled([own]);
    });
    return own ?? attempt();
  }
}

let current = new Session({ credentials: new Map(), cacheFolder: undefined });

/** The CLI and the Action call this as they start. Until then there are no credentials and no cache on disk. */
export function startFetching(access: Access): void {
  current = new Session(access);
}

export function currentSession(): Session {
  return current;
}

export function cacheFolderIn(env: Environment): string | undefined {
  if (env.TEMPLATE_GUARD_CACHE) return resolve(env.TEMPLATE_GUARD_CACHE);
  const caches = env.XDG_CACHE_HOME || env.LOCALAPPDATA || (env.HOME && join(env.HOME, ".cache"));
  return caches ? resolve(caches, "template-guard") : undefined;
}
