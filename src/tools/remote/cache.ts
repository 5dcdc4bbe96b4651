/** The cache on disk. It only saves time: what is read from it is checked, and a fault in it is a miss. */
import { createHash, randomUUID } from "node:crypto";
import { lstat, mkdir, readdir, readFile, rename, rm, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { code } from "../../core/wording.ts";
import { FetchError } from "./fetch-error.ts";
import { FETCH_LIMITS } from "./limits.ts";
import type { Session } from "./session.ts";

const UNUSED_MILLISECONDS = 30 * 24 * 60 * 60 * 1000;
const ENTRY_NAME = /^(sha256|git|version)-[0-9a-f]{40,64}(\.[0-9a-f-]{36})?$/;

/** `sha256:` and 64 hexadecimal digits. */
export function digestOf(content: Uint8Array | string): string {
  return `sha256:${createHash("sha256").update(content).digest("hex")}`;
}

export function requireDigest(digest: string): string {
  if (/^sha256:[0-9a-f]{64}$/.test(digest)) return digest;
  throw new FetchError(`${code(digest)} is not a SHA-256 digest`);
}

/** The entries for what comes from one address. */
export class Cache {
  readonly #session: Session;
  readonly #folder: string | undefined;
  readonly #source: URL;

  constructor(session: Session, source: URL) {
    this.#session = session;
    this.#folder = session.cacheFolder;
    this.#source = source;
  }

  /** The content with this digest, from the cache or else from `download`. */
  async verified(digest: string, download: () => Promise<Buffer>): Promise<Buffer> {
    const kept = await this.blob(requireDigest(digest));
    if (kept) return kept;
    const content = await download();
    if (digestOf(content) !== digest) {
      throw new FetchError(`what arrived does not have the digest ${code(digest)} that it should have`);
    }
    await this.keepBlob(content);
    return content;
  }

  async blob(digest: string): Promise<Buffer | undefined> {
    const content = await this.read(digest.replace(":", "-"));
    return content && digestOf(content) === digest ? content : undefined;
  }

  keepBlob(content: Buffer): Promise<void> {
    return this.write(digestOf(content).replace(":", "-"), content);
  }

  /** Unchecked. */
  async read(name: string): Promise<Buffer | undefined> {
    if (this.#folder === undefined || !ENTRY_NAME.test(name)) return undefined;
    const file = join(this.#folder, name);
    const stats = await lstat(file).catch(() => undefined);
    if (!stats?.isFile() || stats.size > FETCH_LIMITS.downloadBytes) return undefined;
    await utimes(file, new Date(), new Date()).catch(() => undefined);
    return readFile(file).catch(() => undefined);
  }

  async write(name: string, content: Buffer | string): Promise<void> {
    const folder = this.#folder;
    // A fork's workflow can restore the base branch's cache, so what may be private stays out of it.
    if (folder === undefined || this.#session.mayBePrivate(this.#source)) return;
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      // Another run may be reading, so an entry appears whole.
      const draft = join(folder, `${name}.${randomUUID()}`);
      await writeFile(draft, content);
      await rename(draft, join(folder, name));
      await this.#session.once(["prune"], () => removeUnused(folder));
    } catch {
      // A full or read-only disk must not change the verdict.
    }
  }
}

async function removeUnused(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((each) => ENTRY_NAME.test(each))) {
    const file = join(folder, name);
    if (Date.now() - (await lstat(file)).mtimeMs > UNUSED_MILLISECONDS) await rm(file);
  }
}
