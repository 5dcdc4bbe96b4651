import { setTimeout as sleep } from "node:timers/promises";
import { SetupError } from "../../core/errors.ts";

const FIRST_PAUSE = 50;
const LONGEST_PAUSE = 3_000;

export interface Limit {
  /** In milliseconds since 1970. */
  readonly deadline: number;
  readonly signal?: AbortSignal;
}

/** Asks until the answer is the awaited one or the time is up, and returns the last answer. */
export async function poll<Answer>(
  ask: () => Promise<Answer>,
  isAwaited: (answer: Answer) => boolean,
  { deadline, signal }: Limit,
): Promise<Answer> {
  for (let pause = FIRST_PAUSE; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE)) {
    requireUninterrupted(signal);
    const answer = await ask();
    if (isAwaited(answer) || Date.now() >= deadline) return answer;
    await sleep(Math.min(pause, deadline - Date.now()), undefined, { signal }).catch(() => {});
  }
}

export function requireUninterrupted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new SetupError("The trial was interrupted.");
}
