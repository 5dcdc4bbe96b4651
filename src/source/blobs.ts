import { LIMITS } from "../core/limits.ts";
import { code } from "../core/wording.ts";
import { type Git, gitError, tryGit } from "./git.ts";
import { fetchObjects, missingIn, notInClone } from "./partial-clone.ts";
import { isTemplateName } from "./paths.ts";
import type { Snapshot } from "./snapshot.ts";
import { tooLarge } from "./store.ts";

/** One run of git is cut off here, so a huge blob is never held. The run after it takes up the rest. */
const BATCH_BYTES = LIMITS.fileBytes + 1024;

/** A repository's file contents by object id, each read at most once. What a partial clone lacks is fetched. */
export class Blobs {
  readonly #git: Git;
  readonly #snapshots: readonly Snapshot[];
  readonly #known = new Map<string, Buffer | "too large">();
  readonly #expected = new Set<string>();
  /** The blobs that the clone lacks and that have not been asked for. Listed when the first is met. */
  #unfetched: Set<string> | undefined;
  #fetchFailure: string | undefined;

  constructor(git: Git, snapshots: readonly Snapshot[]) {
    this.#git = git;
    this.#snapshots = snapshots;
  }

  /** A blob that cannot be had stops the whole check: a `SourceError` could be taken for a broken template. */
  read(id: string, path: string): Buffer {
    if (!this.#known.has(id)) this.#load([id, ...this.#expected]);
    const blob = this.#known.get(id);
    if (blob instanceof Buffer) return blob;
    if (blob === "too large") throw tooLarge(path, id);
    throw gitError(this.#git, notInClone(`The content of ${code(path)}`, this.#fetchFailure));
  }

  /** These are loaded with the next blob that is read, since starting git costs more than reading many. */
  expect(ids: readonly string[]): void {
    for (const id of ids) if (!this.#known.has(id)) this.#expected.add(id);
  }

  isLoaded(id: string): boolean {
    return this.#known.has(id);
  }

  #load(ids: readonly string[]): void {
    this.#expected.clear();
    const absent = this.#loadPresent(ids);
    if (absent.length > 0 && this.#fetch(absent)) this.#loadPresent(absent);
  }

  /** Returns the ids that are left. Some versions of git end at an absent blob, so not all of those need be absent. */
  #loadPresent(ids: readonly string[]): string[] {
    const wanted = [...new Set(ids)].filter((id) => !this.#known.has(id));
    for (let done = 0; done < wanted.length; ) {
      const rest = wanted.slice(done);
      const input = `${rest.join("\n")}\n`;
      const { stdout } = tryGit(this.#git, ["cat-file", "--batch"], { input, maxBuffer: BATCH_BYTES });
      const answered = this.#take(rest, stdout);
      if (answered === 0) break;
      done += answered;
    }
    return wanted.filter((id) => !this.#known.has(id));
  }

  /** Each request is slow, so it also brings every file that is likely to be read later. */
  #fetch(ids: readonly string[]): boolean {
    if (this.#fetchFailure !== undefined) return false;
    const commits = this.#snapshots.map(({ commit }) => commit ?? "HEAD");
    this.#unfetched ??= new Set(missingIn(this.#git, commits, "all"));
    const likely = this.#snapshots.flatMap(({ entries }) =>
      [...entries].flatMap(([path, { kind, id }]) => (id && (kind === "link" || isTemplateName(path)) ? [id] : [])),
    );
    const batch = [...ids, ...likely].filter((id) => this.#unfetched?.delete(id));
    this.#fetchFailure = fetchObjects(this.#git, batch);
    return batch.length > 0 && this.#fetchFailure === undefined;
  }

  /** Stores the answers, each `<id> blob <size>\n<content>\n` or `<id> missing\n`, and counts the complete ones. */
  #take(ids: readonly string[], output: Buffer): number {
    let at = 0;
    for (const [index, id] of ids.entries()) {
      const start = output.indexOf("\n", at) + 1;
      if (start === 0) return index;
      const size = Number(output.toString("latin1", at, start).split(" ")[2]);
      at = Number.isNaN(size) ? start : start + size + 1;
      if (Number.isNaN(size)) continue;
      if (size > LIMITS.fileBytes) this.#known.set(id, "too large");
      else if (at > output.length) return index;
      else this.#known.set(id, output.subarray(start, start + size));
    }
    return ids.length;
  }
}
