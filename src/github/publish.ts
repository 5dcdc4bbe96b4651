import { code, listOf } from "../core/wording.ts";
import type { CommentMode } from "../report/comments.ts";
import type { FailOn } from "../report/gate.ts";
import type { Report } from "../report/report.ts";
import type { Client } from "./client.ts";
import { syncComments } from "./comments.ts";
import { type Drafts, draftComments, draftFailure } from "./drafts.ts";
import { describeFault, faultOf } from "./faults.ts";
import { Ownership } from "./ownership.ts";
import { Pull } from "./pulls.ts";
import { OutdatedError, type Status, type StatusPlace, setStatus, statusOf } from "./status.ts";
import { type ReadText, suggest } from "./suggestions.ts";

export interface Audience {
  readonly place: StatusPlace;
  /** The pull requests whose head is the status's commit. */
  readonly pulls: readonly number[];
  readonly comment: CommentMode;
}

export interface Publication extends Audience {
  readonly failOn: FailOn;
  readonly title: string;
  readonly repositoryUrl: string;
  /** Without it there are no suggestions. */
  readonly readText?: ReadText;
}

export interface Remark {
  readonly level: "notice" | "warning";
  readonly message: string;
}

interface Content {
  readonly status: Status;
  drafts(): Drafts;
  suggestions?(pull: Pull, ownership: Ownership): Promise<void>;
}

interface Part {
  readonly name: string;
  readonly permission: string;
  post(): Promise<void>;
}

/** Posts the status, the comments and the suggestions. It never throws: what went wrong comes back as remarks. */
export function publish(client: Client, report: Report, publication: Publication): Promise<Remark[]> {
  const { place, failOn, comment, title, repositoryUrl, readText } = publication;
  const options = { title, repositoryUrl, headCommit: place.commit, offerLabels: true, standing: true };
  return postParts(
    partsOf(client, publication, {
      status: statusOf(report, failOn),
      drafts: () => draftComments(report, comment, failOn, options),
      suggestions: readText && ((pull, ownership) => suggest(pull, ownership, report, readText)),
    }),
  );
}

/** For a run without a report: an earlier one may have left a green status and PASSED comments. */
export function publishFailure(client: Client, reason: string, audience: Audience): Promise<Remark[]> {
  const status = { state: "error", description: `The check could not run. ${reason}` } as const;
  return postParts(partsOf(client, audience, { status, drafts: () => draftFailure(reason) }));
}

async function postParts(parts: readonly Part[]): Promise<Remark[]> {
  const remarks: Remark[] = [];
  const denied: Part[] = [];
  for (const part of parts) {
    if (denied.some(({ permission }) => permission === part.permission)) continue;
    try {
      await part.post();
    } catch (error) {
      if (error instanceof OutdatedError) {
        remarks.push({ level: "notice", message: error.message });
        break;
      }
      if (faultOf(error) === "denied") denied.push(part);
      else remarks.push({ level: "warning", message: `Could not post ${part.name}: ${code(describeFault(error))}.` });
    }
  }
  return denied.length === 0 ? remarks : [...remarks, { level: "notice", message: describeDenial(denied) }];
}

/** The status goes first, since it is what blocks a merge. */
function partsOf(
  client: Client,
  { place, pulls, comment }: Audience,
  { status, drafts, suggestions }: Content,
): Part[] {
  const ownership = new Ownership(client, place.context);
  const permission = "pull-requests: write";
  const onPull = (pull: Pull): Part[] => [
    { name: "the comments", permission, post: () => syncComments(pull, ownership, drafts()) },
    ...(suggestions ? [{ name: "the suggestions", permission, post: () => suggestions(pull, ownership) }] : []),
  ];
  return [
    { name: "the status", permission: "statuses: write", post: () => setStatus(client, place, status, pulls) },
    ...(comment === "off" ? [] : pulls.flatMap((number) => onPull(new Pull(client, number, place)))),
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
