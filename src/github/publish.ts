import { code, listOf } from "../core/wording.ts";
import type { FailOn } from "../report/gate.ts";
import type { Report } from "../report/report.ts";
import type { Client } from "./client.ts";
import { syncComments } from "./comments.ts";
import { type CommentMode, draftComments } from "./drafts.ts";
import { describeFault, faultOf } from "./faults.ts";
import { Ownership } from "./ownership.ts";
import { OutdatedError, Pull } from "./pulls.ts";
import { type StatusPlace, setStatus, statusOf } from "./status.ts";
import { type ReadText, suggest } from "./suggestions.ts";

export interface Publication {
  readonly place: StatusPlace;
  /** The pull requests whose head is the status's commit. */
  readonly pulls: readonly number[];
  readonly failOn: FailOn;
  readonly comment: CommentMode;
  readonly title: string;
  readonly repositoryUrl: string;
  /** Without it there are no suggestions. */
  readonly readText?: ReadText;
}

export interface Remark {
  readonly level: "notice" | "warning";
  readonly message: string;
}

interface Part {
  readonly name: string;
  readonly permission: string;
  post(): Promise<void>;
}

/** Posts the status, the comments and the suggestions. It never throws: what went wrong comes back as remarks. */
export async function publish(client: Client, report: Report, publication: Publication): Promise<Remark[]> {
  const remarks: Remark[] = [];
  const denied: Part[] = [];
  for (const part of partsOf(client, report, publication)) {
    if (denied.some(({ permission }) => permission === part.permission)) continue;
    try {
      await part.post();
    } catch (error) {
      if (error instanceof OutdatedError) {
        remarks.push({
          level: "notice",
          message: "The pull request has a newer commit, so its comments are left alone.",
        });
        break;
      }
      if (faultOf(error) === "denied") denied.push(part);
      else remarks.push({ level: "warning", message: `Could not post ${part.name}: ${code(describeFault(error))}.` });
    }
  }
  return denied.length === 0 ? remarks : [...remarks, { level: "notice", message: describeDenial(denied) }];
}

/** The status goes first, since it is what blocks a merge. */
function partsOf(client: Client, report: Report, publication: Publication): Part[] {
  const { place, failOn, comment, title, repositoryUrl, readText } = publication;
  const ownership = new Ownership(client, place.context);
  const options = { title, repositoryUrl, headCommit: place.commit, offerLabels: true };
  const permission = "pull-requests: write";
  const onPull = (pull: Pull): Part[] => [
    {
      name: "the comments",
      permission,
      post: () => syncComments(pull, ownership, draftComments(report, comment, failOn, options)),
    },
    ...(readText
      ? [{ name: "the suggestions", permission, post: () => suggest(pull, ownership, report, readText) }]
      : []),
  ];
  const pulls = comment === "off" ? [] : publication.pulls;
  return [
    {
      name: "the status",
      permission: "statuses: write",
      post: () => setStatus(client, place, statusOf(report, failOn)),
    },
    ...pulls.flatMap((number) => onPull(new Pull(client, number, place.commit))),
  ];
}

function describeDenial(parts: readonly Part[]): string {
  const names = listOf(parts.map(({ name }) => name));
  const permissions = listOf(parts.map(({ permission }) => code(permission)));
  return (
    `The token may not post ${names}. That takes ${permissions}, which a pull request from a fork never gets. ` +
    "The job's result, annotations and summary carry the whole report."
  );
}
