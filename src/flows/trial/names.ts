/**
 * All that a trial makes has a name such as `tg-1a2b3c-4d5e6f70-hv0ab-0`. The name alone says whose it is, so it can be
 * cleaned up even if the reply to its creation was lost, or the run was killed.
 */
import { randomBytes } from "node:crypto";
import { digestOf } from "../../core/digest.ts";

export const PREFIX = "tg-";
/** The `message` of a trial's versions. */
export const VERSION_MESSAGE = "A template-guard trial. Do not activate it.";

const NAME = /^tg-([0-9a-f]{6})-([0-9a-f]{8})-([0-9a-z]{5})-([0-9a-z]+)(-active)?$/;
const MINUTE = 60_000;

export interface TrialRun {
  /** The same for the runs of which a later one replaces an earlier one, such as those of one pull request. */
  readonly series: string;
  readonly id: string;
}

export interface TrialName extends TrialRun {
  /** When its run has certainly ended, in milliseconds. */
  readonly expires: number;
  /** Tells apart the templates of a run. */
  readonly index: number;
}

export function newRun(series: string): TrialRun {
  return { series: digestOf(series).slice(0, 6), id: randomBytes(4).toString("hex") };
}

export function nameFor({ series, id, expires, index }: TrialName): string {
  return `${PREFIX}${series}-${id}-${Math.ceil(expires / MINUTE).toString(36)}-${index.toString(36)}`;
}

/** Undefined for a name that no trial gave. */
export function parseName(name: string): TrialName | undefined {
  const [, series, id = "", expires = "", index = ""] = NAME.exec(name) ?? [];
  if (series === undefined) return undefined;
  return { series, id, expires: Number.parseInt(expires, 36) * MINUTE, index: Number.parseInt(index, 36) };
}
