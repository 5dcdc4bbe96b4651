/** Which comments are ours. Anyone can post a marker, so the author must match as well. */

import { digestOf } from "../core/digest.ts";
import type { Client } from "./client.ts";
import { faultOf, unlessMissing } from "./faults.ts";

const MARKER = /^<!-- template-guard:([0-9a-f]+):([\w-]*) -->/;

export interface Posted {
  readonly id: number;
  readonly body?: string;
  readonly user: { readonly login: string } | null;
}

export interface Owned {
  readonly id: number;
  readonly body: string;
  /** What the comment is about. */
  readonly key: string;
}

export class Ownership {
  readonly #client: Client;
  readonly #use: string;
  #login: string | undefined;

  /** `use` tells this use of the Action from others in the repository. */
  constructor(client: Client, use: string) {
    this.#client = client;
    this.#use = digest(use);
  }

  /** The first line of a comment. It counts nowhere else, so quoted text cannot claim a comment. */
  marker(key: string): string {
    return `<!-- template-guard:${this.#use}:${Buffer.from(key).toString("base64url")} -->\n`;
  }

  async oursAmong(comments: readonly Posted[]): Promise<Owned[]> {
    const ours: Owned[] = [];
    for (const { id, body = "", user } of comments) {
      const [, use, key = ""] = MARKER.exec(body) ?? [];
      if (use !== this.#use) continue;
      this.#login ??= await loginOf(this.#client);
      if (user?.login !== this.#login && user?.login !== `${this.#login}[bot]`) continue;
      ours.push({ id, body, key: Buffer.from(key, "base64url").toString() });
    }
    return ours;
  }
}

/**
 * Deletes all but the oldest of the comments with one identity, and returns the rest. Every run keeps the same one,
 * so runs that race end with one comment between them.
 */
export async function removeRepeats(
  client: Client,
  comments: readonly Owned[],
  identityOf: (comment: Owned) => string,
  remove: (id: number) => Promise<unknown>,
): Promise<Owned[]> {
  const kept = new Map<string, Owned>();
  for (const comment of comments.toSorted((a, b) => a.id - b.id)) {
    if (!kept.has(identityOf(comment))) kept.set(identityOf(comment), comment);
    else await client.persist(() => remove(comment.id)).catch(unlessMissing);
  }
  return [...kept.values()];
}

export function digest(text: string): string {
  return digestOf(text).slice(0, 12);
}

/** An installation token may only ask GraphQL, and not every server has GraphQL. */
async function loginOf({ api }: Client): Promise<string> {
  const ways = [
    async () => (await api.graphql<{ viewer: { login: string } }>("query { viewer { login } }")).viewer.login,
    async () => (await api.users.getAuthenticated()).data.login,
  ];
  for (const ask of ways) {
    try {
      return await ask();
    } catch (error) {
      // Guessing after a passing fault would disown our comments and post them all again.
      if (faultOf(error) === "outage" || faultOf(error) === "rate limit") throw error;
    }
  }
  return "github-actions[bot]";
}
