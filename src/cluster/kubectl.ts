import { execFile } from "node:child_process";
import { SetupError } from "../core/errors.ts";
import { code } from "../core/wording.ts";
import type { Environment } from "../source/git.ts";

const AT_ONCE = 4;
/** Stands in for `--request-timeout`, with which kubectl ignores the service account of the pod that it runs in. */
const PROCESS_SECONDS = 120;
const OUTPUT_BYTES = 500 * 1024 * 1024;

export interface Access {
  /** Unset, kubectl finds its own. */
  readonly kubeconfig: string | undefined;
  readonly env: Environment;
}

export interface Reply {
  readonly ok: boolean;
  readonly out: string;
  readonly err: string;
}

/** The only way to a cluster. It has no means of asking for anything but a read or a dry run. */
export class Kubectl {
  readonly #access: Access;
  readonly #lanes: Promise<unknown>[] = Array.from({ length: AT_ONCE }, () => Promise.resolve());
  #turn = 0;

  constructor(access: Access) {
    this.#access = access;
  }

  get(resource: string, options: readonly string[]): Promise<Reply> {
    return this.#queue(["get", "--output=json", ...options, "--", resource]);
  }

  dryRun(verb: "apply" | "create", manifest: string): Promise<Reply> {
    return this.#queue([verb, "--dry-run=server", "--output=name", "--filename=-"], manifest);
  }

  /** Once a request has thrown, those behind it throw the same without waiting for the cluster again. */
  #queue(args: readonly string[], input = ""): Promise<Reply> {
    const lane = this.#turn++ % AT_ONCE;
    const reply = Promise.resolve(this.#lanes[lane]).then(() => this.#run(args, input));
    this.#lanes[lane] = reply;
    return reply;
  }

  #run([verb = "", ...args]: readonly string[], input: string): Promise<Reply> {
    const { kubeconfig, env } = this.#access;
    const access = kubeconfig ? [`--kubeconfig=${kubeconfig}`] : [];
    // A user's `kuberc` could add flags of its own.
    const options = { env: { ...env, KUBERC: "off" }, timeout: PROCESS_SECONDS * 1000, maxBuffer: OUTPUT_BYTES };
    return new Promise((resolve, reject) => {
      const child = execFile("kubectl", [verb, ...access, ...args], options, (error, out, err) => {
        if (error === null || typeof error.code === "number") resolve({ ok: error === null, out, err });
        else reject(new SetupError(failureOf(error.code, error.killed === true)));
      });
      // kubectl may end before it reads, and its exit status says why.
      child.stdin?.on("error", () => {}).end(input);
    });
  }
}

function failureOf(errorCode: string | null | undefined, killed: boolean): string {
  if (errorCode === "ENOENT") return "A cluster is read through `kubectl`. Install it and put it on the PATH.";
  if (killed && !errorCode) return `The cluster did not answer within ${PROCESS_SECONDS} seconds.`;
  return `\`kubectl\` failed: ${code(errorCode ?? "it was stopped")}.`;
}
