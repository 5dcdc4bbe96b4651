/** Why something could not be fetched. The message continues "… could not be fetched: ", and holds no secret. */
export class FetchError extends Error {
  readonly remedy: string | undefined;

  constructor(reason: string, remedy?: string) {
    super(reason);
    this.remedy = remedy;
  }
}

/** The host gave no answer at all, so it is not asked again in this run. */
export class UnreachableError extends FetchError {
  constructor(reason: string) {
    super(reason, "Make the host reachable from where the check runs, or commit a copy.");
  }
}

export function tooLarge(what: string, bytes: number): FetchError {
  return new FetchError(`${what} is larger than the limit of ${bytes / 2 ** 20} MiB`);
}
