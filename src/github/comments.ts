import { MOST_COMMENTS } from "../report/comments.ts";
import { withoutCommits } from "../report/markdown.ts";
import { type Draft, type Drafts, pathIn, SUMMARY_KEY } from "./drafts.ts";
import { faultOf, unlessMissing } from "./faults.ts";
import { type Owned, type Ownership, removeRepeats } from "./ownership.ts";
import type { Pull } from "./pulls.ts";

/** GitHub's limit is 65,536 characters, and no character is less than a byte. */
const BODY_BYTES = 65_000;
/** For a second try, should the server's limit be lower. */
const SHORT_BODY_BYTES = 4_000;

/** Makes our comments say what the drafts say. */
export async function syncComments(pull: Pull, ownership: Ownership, drafts: Drafts): Promise<void> {
  const thread = new Thread(pull, ownership);
  const writes = planWrites(await thread.listOnePerKey(), drafts);
  if (writes.every(({ key, old }) => key === old?.key)) return thread.apply(writes);
  // Another run on this commit may be adding the same comments. Whichever adds one last sees both.
  let remaining: Owned[];
  try {
    await thread.apply(writes);
  } finally {
    remaining = await thread.listOnePerKey();
  }
  await thread.apply(
    planWrites(remaining, drafts).filter(({ old }) => old !== undefined && !thread.written.has(old.id)),
  );
}

interface Write {
  readonly key: string;
  /** Unset to delete the comment. */
  readonly draft: Draft | undefined;
  readonly old: Owned | undefined;
}

/** Gives each draft its earlier comment, or one that is no longer needed, or a new one. */
function planWrites(existing: readonly Owned[], { byKey, resolved }: Drafts): Write[] {
  const writes = new Map<Owned, Write>(
    existing.map((old) => [old, { key: old.key, draft: byKey.get(old.key) ?? resolved(old.key), old }]),
  );
  const added: Write[] = [];
  const ofTemplates = existing.filter(({ key }) => key !== SUMMARY_KEY);
  const orphans = ofTemplates.filter(({ key }) => !byKey.has(key));
  const spare = new Set([...orphans, ...ofTemplates.filter(({ key }) => byKey.get(key)?.create === false)]);
  const missing = [...byKey].filter(([key]) => !existing.some((old) => old.key === key));
  const takeOver = (old: Owned, key: string, draft: Draft): void => {
    spare.delete(old);
    writes.set(old, { key, draft, old });
  };

  // A template's comment stays with it when it gains or loses a named deployment.
  const homeless = missing.filter(([key, draft]) => {
    const old = orphans.find((each) => spare.has(each) && pathIn(each.key) === pathIn(key));
    if (old) takeOver(old, key, draft);
    return old === undefined && draft.create;
  });
  for (const [key, draft] of homeless) {
    const [old] = spare;
    if (old && key !== SUMMARY_KEY && ofTemplates.length + added.length >= MOST_COMMENTS) takeOver(old, key, draft);
    else added.push({ key, draft, old: undefined });
  }
  // "Resolved" would be untrue of a path whose deployments have comments of their own.
  const paths = new Set([...byKey.keys()].map(pathIn));
  for (const old of orphans) {
    if (spare.has(old) && paths.has(old.key)) writes.set(old, { key: old.key, draft: undefined, old });
  }
  return [...writes.values(), ...added];
}

class Thread {
  /** The ids of the comments that this run has brought up to date. */
  readonly written = new Set<number>();
  readonly #pull: Pull;
  readonly #ownership: Ownership;

  constructor(pull: Pull, ownership: Ownership) {
    this.#pull = pull;
    this.#ownership = ownership;
  }

  async listOnePerKey(): Promise<Owned[]> {
    const { client } = this.#pull;
    return removeRepeats(
      client,
      await client.persist(() => this.#list()),
      ({ key }) => key,
      (id) => this.#delete(id),
    );
  }

  /** A comment that GitHub finds invalid does not hold up the others. */
  async apply(writes: readonly Write[]): Promise<void> {
    let refusal: unknown;
    for (const { key, draft, old } of writes) {
      try {
        if (draft) await this.#write(key, draft, old);
        else if (old) await this.#pull.requireCurrent().then(() => this.#delete(old.id).catch(unlessMissing));
      } catch (error) {
        if (faultOf(error) !== "invalid") throw error;
        refusal ??= error;
      }
    }
    if (refusal !== undefined) throw refusal;
  }

  async #list(): Promise<Owned[]> {
    const { api, repository } = this.#pull.client;
    const query = { ...repository, issue_number: this.#pull.number, per_page: 100 };
    return this.#ownership.oursAmong(await api.paginate(api.issues.listComments, query));
  }

  async #write(key: string, draft: Draft, old: Owned | undefined, bytes = BODY_BYTES): Promise<void> {
    const marker = this.#ownership.marker(key);
    const body = marker + draft.print(bytes - marker.length);
    try {
      await (old === undefined ? this.#create(key, body) : this.#update(old, body));
    } catch (error) {
      const fault = faultOf(error);
      if (fault === "invalid" && bytes > SHORT_BODY_BYTES) return this.#write(key, draft, old, SHORT_BODY_BYTES);
      if (fault !== "missing" || old === undefined) throw error;
      // Somebody has just deleted it.
      if (draft.create) await this.#write(key, draft, undefined, bytes);
    }
  }

  async #create(key: string, body: string): Promise<void> {
    const { client, number } = this.#pull;
    await client.persist(async (again) => {
      if (again && (await this.#list()).some((comment) => comment.key === key)) return;
      await this.#pull.requireCurrent();
      const { data } = await client.api.issues.createComment({ ...client.repository, issue_number: number, body });
      this.written.add(data.id);
    });
  }

  async #update(old: Owned, body: string): Promise<void> {
    if (withoutCommits(old.body) === withoutCommits(body)) return;
    const { client } = this.#pull;
    await client.persist(async () => {
      await this.#pull.requireCurrent();
      await client.api.issues.updateComment({ ...client.repository, comment_id: old.id, body });
    });
    this.written.add(old.id);
  }

  async #delete(id: number): Promise<void> {
    const { api, repository } = this.#pull.client;
    await api.issues.deleteComment({ ...repository, comment_id: id });
  }
}
