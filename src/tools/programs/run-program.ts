import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { LimitError, SetupError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { code } from "../../core/wording.ts";
import { collectOutput } from "./collect-output.ts";
import { environmentFor } from "./environment.ts";
import { inFolder } from "./scratch-folder.ts";

export interface Run {
  readonly program: string;
  /** Paths in them start at the folder that holds `files`. */
  readonly args: readonly string[];
  readonly files: ReadonlyMap<string, Uint8Array | string>;
  readonly fetches?: boolean;
}

export type Outcome = { readonly output: string; readonly complaint?: undefined } | { readonly complaint: string };

export class MissingTool extends SetupError {}

const WATCH_MILLISECONDS = 50;

let free = availableParallelism();
const waiting: (() => void)[] = [];

/** Runs as many tools at once as there are cores. Throws a `LimitError` if one has to be stopped. */
export async function runTool(run: Run): Promise<Outcome> {
  if (free > 0) free--;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await inFolder(run.files, (folder, stop) => execute(run, folder, stop));
  } finally {
    const next = waiting.shift();
    if (next) next();
    else free++;
  }
}

function execute({ program, args, fetches = false }: Run, folder: string, stop: AbortSignal): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const env = environmentFor(folder, fetches);
    const isGroup = process.platform !== "win32";
    const child = spawn(program, args, { cwd: folder, env, stdio: ["ignore", "pipe", "pipe"], detached: isGroup });
    let passed: string | undefined;
    const kill = (limit?: string): void => {
      passed ??= limit;
      try {
        // The whole group, since Kustomize starts git.
        if (child.pid) process.kill(isGroup ? -child.pid : child.pid, "SIGKILL");
      } catch {
        // It has just ended.
      }
    };
    const abort = (): void => kill();
    stop.addEventListener("abort", abort);

    const seconds = fetches ? LIMITS.fetchSeconds : LIMITS.toolSeconds;
    let ticks = 0;
    // Counting ticks leaves out the time for which this process was too busy to take the tool's output.
    const watch = setInterval(async () => {
      if (++ticks * WATCH_MILLISECONDS > seconds * 1000) kill(`${seconds} seconds`);
      if ((await processorSecondsOf(child.pid)) > LIMITS.toolProcessorSeconds)
        kill(`${LIMITS.toolProcessorSeconds} seconds of processor time`);
      if ((await memoryOf(child.pid)) > LIMITS.toolMemoryBytes)
        kill(`${LIMITS.toolMemoryBytes / 2 ** 20} MiB of memory`);
    }, WATCH_MILLISECONDS);

    const [output = [], errors = []] = collectOutput([child.stdout, child.stderr], LIMITS.toolOutputBytes, () =>
      kill(`${LIMITS.toolOutputBytes / 2 ** 20} MiB of output`),
    );

    child.on("error", (error: NodeJS.ErrnoException) => {
      reject(new MissingTool(`${code(program)} could not be started (${error.code}).`));
    });
    child.on("close", (status, signal) => {
      clearInterval(watch);
      stop.removeEventListener("abort", abort);
      if (passed) reject(new LimitError(`${code(program)} was stopped at the limit of ${passed}.`));
      else if (status === 0) resolve({ output: Buffer.concat(output).toString() });
      else
        resolve({
          complaint: complaintIn(Buffer.concat(errors).toString(), folder) || `ended with ${signal ?? status}`,
        });
    });
  });
}

/** Warnings come before the error. */
function complaintIn(text: string, folder: string): string {
  return text
    .slice(Math.max(0, text.search(/^error: /im)))
    .replace(/^error: /i, "")
    .replaceAll(`${folder}/`, "")
    .trim();
}

async function memoryOf(pid: number | undefined): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => "");
  return 1024 * Number(/^RssAnon:\s*(\d+)/m.exec(status)?.[1] ?? 0);
}

/** Its own and that of the children it has waited for: fields 14 to 17 in proc_pid_stat(5), in hundredths. */
async function processorSecondsOf(pid: number | undefined): Promise<number> {
  const stat = await readFile(`/proc/${pid}/stat`, "utf8").catch(() => "");
  const afterName = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return afterName.slice(11, 15).reduce((total, ticks) => total + Number(ticks), 0) / 100;
}
