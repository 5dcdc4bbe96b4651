import type { Draft, Drafts } from "./drafts.ts";
import { faultOf } from "./faults.ts";
import type { Owned, Ownership } from "./ownership.ts";
import type { Pull } from "./pulls.ts";

/** GitHub's limit is 65,536 characters, and no character is less than a byte. */
const BODY_BYTES = 65_000;
/** For a second try, should the server's limit be lower. */
const SHORT_BODY_BYTES = 4_000;

/** Makes our comments say what the drafts say. One that GitHub finds invalid does not hold up the others. */
export async function syncComments(pull: Pull, ownership: Ownership, drafts: Drafts): Promise<void> {
  const thread = new Thread(pull, ownership);
  const existing = await pull.client.persist(() => thread.list());
  const missing = [...drafts.byKey].filter(([key, { create }]) => create && !existing.some((one) => one.key === key));
  const work = [
    ...existing.map((old) => ({ key: old.key, draft: drafts.byKey.get(old.key) ?? drafts.resolved(old.key), old })),
    ...missing.map(([key, draft]) => ({ key, draft, old: undefined })),
  ];
  let refusal: unknown;
  for (const { key, draft, old } of work) {
    await thread.write(key, draft, old).catch((error: unknown) => {
      if (faultOf(error) !== "invalid") throw error;
      refusal ??= error;
    });
  }
  if (refusal !== undefined) throw refusal;
}

class Thread {
  readonly #pull: Pull;
  readonly #ownership: Ownership;

  constructor(pull: Pull, ownership: Ownership) {
    this.#pull = pull;
    this.#ownership = ownership;
  }

  async list(): Promise<Owned[]> {
    const { api, repository } = this.#pull.client;
    const query = { ...repository, issue_number: this.#pull.number, per_page: 100 };
    return this.#ownership.oursAmong(await api.paginate(api.issues.listComments, query));
  }

  async write(key: string, draft: Draft, old: Owned | undefined, bytes = BODY_BYTES): Promise<void> {
    const marker = this.#ownership.marker(key);
    const body = marker + draft.print(bytes - marker.length);
    try {
      await (old === undefined ? this.#create(key, body) : this.#update(old, body));
    } catch (error) {
      const fault = faultOf(error);
      if (fault === "invalid" && bytes > SHORT_BODY_BYTES) return this.write(key, draft, old, SHORT_BODY_BYTES);
      if (fault !== "missing" || old === undefined) throw error;
      // Somebody has just deleted it.
      if (draft.create) await this.write(key, draft, undefined, bytes);
    }
  }

  async #create(key: string, body: string): Promise<void> {
    const { client, number } = this.#pull;
    await client.persist(async (again) => {
      if (again && (await this.list()).some((comment) => comment.key === key)) return;
      await this.#pull.requireCurrent();
      await client.api.issues.createComment({ ...client.repository, issue_number: number, body });
    });
  }

  async #update(old: Owned, body: string): Promise<void> {
    if (old.body.trimEnd() === body.trimEnd()) return;
    const { client } = this.#pull;
    await client.persist(async () => {
      await this.#pull.requireCurrent();
      await client.api.issues.updateComment({ ...client.repository, comment_id: old.id, body });
    });
  }
}
