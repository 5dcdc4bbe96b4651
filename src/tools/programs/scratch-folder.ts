import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { LimitError, SetupError, SourceError } from "../../core/errors.ts";
import { STOP_SIGNALS } from "../../core/interrupt.ts";
import { LIMITS } from "../../core/limits.ts";
import type { SourceFile } from "../../core/source-range.ts";
import { makeTemporaryFolder } from "../../core/temporary-folder.ts";
import { code } from "../../core/wording.ts";

/** All that a tool gets to see, by path in its folder. There are no links, so it can reach nothing else. */
export class Files extends Map<string, Uint8Array | string> {
  #bytes = 0;

  override set(path: string, content: Uint8Array | string): this {
    this.#bytes += content.length - (this.get(path)?.length ?? 0);
    if (this.size >= LIMITS.toolFiles || this.#bytes > LIMITS.toolInputBytes) {
      const limit = `${LIMITS.toolFiles.toLocaleString("en")} files or ${LIMITS.toolInputBytes / 2 ** 20} MiB`;
      throw new LimitError(`The template reads more than the limit of ${limit}.`);
    }
    return super.set(path, content);
  }
}

/** Any other failure to write, such as a full disk, is the machine's fault and not the template's. */
const CAUSED_BY_NAME = [
  "ENAMETOOLONG",
  "EEXIST",
  "ENOTDIR",
  "EISDIR",
  "ENOENT",
  "EINVAL",
  "EILSEQ",
  "ERR_INVALID_ARG_VALUE",
];

/** For each folder in use, what stops the program that works in it. */
const open = new Map<string, AbortController>();

/** The folder is removed when `work` ends, and when the process does. */
export async function inFolder<T>(
  files: ReadonlyMap<string, Uint8Array | string>,
  work: (folder: string, stop: AbortSignal) => Promise<T>,
): Promise<T> {
  const folder = makeTemporaryFolder();
  if (open.size === 0) listen("on");
  const controller = new AbortController();
  open.set(folder, controller);
  try {
    for (const [path, content] of files) write(folder, path, content);
    return await work(folder, controller.signal);
  } finally {
    close(folder);
  }
}

function write(folder: string, path: string, content: Uint8Array | string): void {
  const location = join(folder, path);
  if (!location.startsWith(folder + sep)) throw new SourceError(`The path ${code(path)} leads out of the repository.`);
  try {
    mkdirSync(dirname(location), { recursive: true });
    writeFileSync(location, content);
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code ?? "";
    if (CAUSED_BY_NAME.includes(reason)) throw new SourceError(`The file ${code(path)} cannot be copied (${reason}).`);
    throw new SetupError(`The temporary folder ${code(dirname(folder))} cannot be written (${reason}).`);
  }
}

function close(folder: string): void {
  open.get(folder)?.abort();
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  open.delete(folder);
  if (open.size === 0) listen("off");
}

function closeAll(): void {
  for (const folder of open.keys()) close(folder);
}

function die(signal: NodeJS.Signals): void {
  closeAll();
  process.kill(process.pid, signal);
}

function listen(method: "on" | "off"): void {
  for (const signal of STOP_SIGNALS) process[method](signal, die);
  process[method]("exit", closeAll);
}

/** Those of a tool's files that are text. */
export function sourceFilesOf(files: ReadonlyMap<string, Uint8Array | string>): SourceFile[] {
  return [...files]
    .map(([path, content]) => ({ path, text: Buffer.from(content).toString() }))
    .filter(({ text }) => !text.includes("\0"));
}
