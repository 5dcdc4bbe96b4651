export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** While `work` runs, a signal tells it to wind up and does not end the process. The same signal again does. */
export async function interruptibly<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  for (const name of STOP_SIGNALS) process.once(name, abort);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, abort);
  }
}
