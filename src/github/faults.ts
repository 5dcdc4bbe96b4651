export type Fault = "rate limit" | "denied" | "missing" | "invalid" | "outage";

/** The part of Octokit's errors that tells faults apart. A timeout or a lost connection has status 500. */
interface ApiError {
  readonly status?: number;
  readonly message?: string;
  readonly response?: { readonly headers?: Readonly<Record<string, string | undefined>> };
}

function asApiError(error: unknown): ApiError {
  return error instanceof Error ? error : {};
}

/** Unset for an error that is not a failed request. */
export function faultOf(error: unknown): Fault | undefined {
  const { status, message = "", response } = asApiError(error);
  if (status === undefined) return undefined;
  const headers = response?.headers ?? {};
  const limited = "retry-after" in headers || headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(message);
  if (status === 429 || (status === 403 && limited)) return "rate limit";
  if (status === 401 || status === 403) return "denied";
  if (status === 404) return "missing";
  return status >= 500 ? "outage" : "invalid";
}

/** In milliseconds, by the order of precedence that GitHub documents. */
export function rateLimitWait(error: unknown, now: number, attempt: number): number {
  const headers = asApiError(error).response?.headers ?? {};
  const asked = Number(headers["retry-after"]) * 1_000;
  if (asked >= 0) return asked;
  const untilReset = Number(headers["x-ratelimit-reset"]) * 1_000 - now;
  if (headers["x-ratelimit-remaining"] === "0" && !Number.isNaN(untilReset)) return Math.max(untilReset, 0) + 1_000;
  return 60_000 * attempt;
}

export function describeFault(error: unknown): string {
  const { status, message = String(error), response } = asApiError(error);
  return response === undefined ? message : `${status} ${message}`;
}

/** For `catch`, where it does no harm that somebody else has deleted the thing first. */
export function unlessMissing(error: unknown): void {
  if (faultOf(error) !== "missing") throw error;
}
