import { LIMITS } from "../core/limits.ts";
import { code } from "../core/wording.ts";
import { type Git, tryGit } from "./git.ts";
import { tooLarge, UnreadableError } from "./store.ts";

/** One run of git is cut off here, so a huge blob is never held. The run after it takes up the rest. */
const BATCH_BYTES = 2 * LIMITS.fileBytes;

/** A repository's file contents by object id, each read at most once. */
export class Blobs {
  readonly #git: Git;
  readonly #known = new Map<string, Buffer | "missing" | "too large">();

  constructor(git: Git) {
    this.#git = git;
  }

  read(id: string, path: string): Buffer {
    this.load([id]);
    const blob = this.#known.get(id);
    if (blob instanceof Buffer) return blob;
    if (blob === "too large") throw tooLarge(path);
    throw new UnreadableError(
      `The content of ${code(path)} is not in this clone. Clone the repository without a filter, and check again.`,
    );
  }

  load(ids: readonly string[]): void {
    const wanted = [...new Set(ids)].filter((id) => !this.#known.has(id));
    for (let done = 0; done < wanted.length; ) {
      const rest = wanted.slice(done);
      const input = `${rest.join("\n")}\n`;
      const answered = this.#take(
        rest,
        tryGit(this.#git, ["cat-file", "--batch"], { input, maxBuffer: BATCH_BYTES }).stdout,
      );
      // In a partial clone, git dies on an absent blob. Later ones are left until somebody needs them.
      if (answered === 0) return void this.#known.set(rest[0] ?? "", "missing");
      done += answered;
    }
  }

  /** Stores the answers, each `<id> blob <size>\n<content>\n` or `<id> missing\n`, and counts the complete ones. */
  #take(ids: readonly string[], output: Buffer): number {
    let at = 0;
    for (const [index, id] of ids.entries()) {
      const start = output.indexOf("\n", at) + 1;
      if (start === 0) return index;
      const size = Number(output.toString("latin1", at, start).split(" ")[2]);
      at = Number.isNaN(size) ? start : start + size + 1;
      if (Number.isNaN(size)) this.#known.set(id, "missing");
      else if (size > LIMITS.fileBytes) this.#known.set(id, "too large");
      else if (at > output.length) return index;
      else this.#known.set(id, output.subarray(start, start + size));
    }
    return ids.length;
  }
}
