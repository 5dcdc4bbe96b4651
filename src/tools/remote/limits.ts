import { LIMITS } from "../../core/limits.ts";

/** Bounds on one fetch. Passing one leaves the source unfetched, which is a gap and no error of the template. */
export const FETCH_LIMITS = {
  /** Until a host's answer begins. */
  answerSeconds: 10,
  transferSeconds: LIMITS.fetchSeconds,
  downloadBytes: 128 * 1024 * 1024,
  unpackedBytes: 256 * 1024 * 1024,
  files: 50_000,
} as const;

export interface TimeLimits {
  readonly answerSeconds: number;
  readonly transferSeconds: number;
}

/** For a source that the change leaves alone, which must not hold up the check. */
export const BRIEF_LIMITS: TimeLimits = { answerSeconds: 2, transferSeconds: 10 };
