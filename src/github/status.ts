import { type FailOn, gateFails } from "../report/gate.ts";
import { tally } from "../report/phrases.ts";
import { plain, shorten } from "../report/plain.ts";
import type { Report } from "../report/report.ts";
import type { Client } from "./client.ts";
import { faultOf } from "./faults.ts";

const LONGEST_DESCRIPTION = 140;
const LONGEST_CONTEXT = 255;

export interface StatusPlace {
  readonly commit: string;
  readonly context: string;
  readonly runUrl: string;
  /** When the run that checks the commit started, in milliseconds. */
  readonly startedAt: number;
}

/** A later run speaks for the commit or the pull request, so this one must post no more. */
export class OutdatedError extends Error {}

/** There is no `pending`: a run that died would leave it there for ever. */
export interface Status {
  readonly state: "success" | "failure" | "error";
  readonly description: string;
}

export function statusOf(report: Report, failOn: FailOn): Status {
  const fails = gateFails(report, failOn);
  const surprising = fails ? report.verdict !== "failed" : report.verdict === "failed";
  const description = `${tally(report)}${surprising ? ` (fail-on: ${failOn})` : ""}`;
  return { state: fails ? "failure" : "success", description };
}

/** `pulls` go into the status's link, which records that the commit was their head by then. */
export async function setStatus(
  client: Client,
  place: StatusPlace,
  status: Status,
  pulls: readonly number[],
): Promise<void> {
  await client.persist(async () => {
    await requireLatestRun(client, place);
    await client.api.repos.createCommitStatus({
      ...client.repository,
      sha: place.commit,
      state: status.state,
      context: acceptable(place.context, LONGEST_CONTEXT),
      description: acceptable(status.description, LONGEST_DESCRIPTION),
      target_url: pulls.length === 0 ? place.runUrl : `${place.runUrl}?pr=${pulls.join(",")}`,
    });
  });
}

/** Throws if a run that was triggered after this one has set the status since this one started. */
export async function requireLatestRun(client: Client, place: StatusPlace): Promise<void> {
  const statuses = await statusesOf(client, place.commit).catch((error: unknown) => {
    if (faultOf(error) === undefined) throw error;
    return [];
  });
  const context = acceptable(place.context, LONGEST_CONTEXT);
  // GitHub's times are in whole seconds.
  const isSince = (time: number): boolean => time + 1_000 > place.startedAt;
  if (statuses.some((one) => one.context === context && one.run > runIn(place.runUrl) && isSince(one.time))) {
    throw new OutdatedError("A later run has checked this commit, so its status and comments are left alone.");
  }
}

interface PostedStatus {
  readonly context: string;
  readonly time: number;
  readonly run: number;
  readonly pulls: readonly number[];
}

/** The commit's latest 100 statuses. */
export async function statusesOf({ api, repository }: Client, commit: string): Promise<PostedStatus[]> {
  const { data } = await api.repos.listCommitStatusesForRef({ ...repository, ref: commit, per_page: 100 });
  return data.map(({ context, created_at, target_url }) => ({
    context,
    time: Date.parse(created_at),
    run: runIn(target_url ?? ""),
    pulls:
      /\?pr=([\d,]+)$/
        .exec(target_url ?? "")?.[1]
        ?.split(",")
        .map(Number) ?? [],
  }));
}

function runIn(url: string): number {
  return Number(/\/actions\/runs\/(\d+)/.exec(url)?.[1]);
}

/** GitHub refuses characters of four bytes here. */
function acceptable(text: string, most: number): string {
  return shorten(plain(text).replace(/[\u{10000}-\u{10FFFF}]/gu, "?"), most);
}
