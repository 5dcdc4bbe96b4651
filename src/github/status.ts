import { type FailOn, gateFails } from "../report/gate.ts";
import { tally } from "../report/phrases.ts";
import { plain, shorten } from "../report/plain.ts";
import type { Report } from "../report/report.ts";
import type { Client } from "./client.ts";

const LONGEST_DESCRIPTION = 140;
const LONGEST_CONTEXT = 255;

export interface StatusPlace {
  readonly commit: string;
  readonly context: string;
  readonly runUrl: string;
}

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

export async function setStatus(client: Client, place: StatusPlace, { state, description }: Status): Promise<void> {
  await client.persist(() =>
    client.api.repos.createCommitStatus({
      ...client.repository,
      sha: place.commit,
      state,
      context: acceptable(place.context, LONGEST_CONTEXT),
      description: acceptable(description, LONGEST_DESCRIPTION),
      target_url: place.runUrl,
    }),
  );
}

/** GitHub refuses characters of four bytes here. */
function acceptable(text: string, most: number): string {
  return shorten(plain(text).replace(/[\u{10000}-\u{10FFFF}]/gu, "?"), most);
}
