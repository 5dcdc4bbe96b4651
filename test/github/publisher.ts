import { Client } from "../../src/github/client.ts";
import { type Publication, publish } from "../../src/github/publish.ts";
import type { Report } from "../../src/report/report.ts";
import { HEAD, REPOSITORY, type StandIn, TOKEN } from "../support/github.ts";

export const PLACE = { commit: HEAD, context: "template-guard", runUrl: "https://github.example/run", startedAt: 0 };

/** One run's posting. Afterwards `github.requests` holds this run's requests only. */
export function post(github: StandIn, report: Report, options: Partial<Publication> = {}) {
  github.requests.length = 0;
  return publish(new Client(github.apiUrl, REPOSITORY, TOKEN, github.network), report, {
    place: PLACE,
    pulls: [7],
    failOn: "error",
    comment: "per-template",
    title: "Validation",
    repositoryUrl: "https://github.example/acme/templates",
    ...options,
  });
}

/** Such as `FAILED for template devbox`. */
export function headings({ comments }: StandIn): string[] {
  return comments.map(({ body }) => /^### \S+ Validation (.*)/m.exec(body)?.[1]?.replaceAll("`", "") ?? body);
}
