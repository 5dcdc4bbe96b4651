/** The routes of the GitHub stand-in, and the rules by which GitHub refuses a request. */
import { Ajv } from "ajv";

export const BOT = "github-actions[bot]";

export interface Comment {
  id: number;
  body: string;
  user: { login: string };
}

export interface ReviewComment extends Comment {
  path: string;
  line: number;
  start_line?: number;
}

export interface PullRequest {
  number: number;
  branch: string;
  head: string;
  target: string;
  labels: string[];
  files: { filename: string; patch?: string }[];
  commits: string[];
  /** Oldest first, as are `pushes`. */
  timeline: { event: string; created_at: string; label?: { name: string } }[];
  pushes: { after: string; timestamp: string; activity_type: string }[];
  mergedAs?: string;
}

export function newPull(number: number, branch: string, head: string): PullRequest {
  return { number, branch, head, target: "main", labels: [], files: [], commits: [], timeline: [], pushes: [] };
}

/** In whole seconds, as GitHub gives it. */
export function timeOn(state: State): string {
  return new Date(state.now()).toISOString().replace(/\.\d+/, "");
}

export interface State {
  /** Who the token is. */
  login: string;
  /** Which of the two ways of asking who the token is work. */
  identity: readonly ("graphql" | "user")[];
  pull: PullRequest;
  /** Pull requests that can only be read. */
  otherPulls: PullRequest[];
  /** The token cannot read a private fork. */
  isForkPrivate: boolean;
  /** The server's time, in milliseconds. */
  now(): number;
  comments: Comment[];
  reviewComments: ReviewComment[];
  statuses: {
    sha: string;
    state: string;
    context: string;
    description: string;
    target_url: string;
    created_at: string;
  }[];
  /** Ids are never used twice. */
  lastId: number;
}

export type Reply = readonly [status: number, body: unknown];

/** A request that GitHub would refuse as invalid. */
export class Invalid extends Error {}

const ajv = new Ajv();
const text = { type: "string", pattern: "\\S" };
const body = { ...text, maxLength: 65_536 };
const line = { type: "integer", minimum: 1 };
const side = { enum: ["LEFT", "RIGHT"] };
const short = (maxLength: number) => ({ type: "string", maxLength, pattern: "^[^\\u{10000}-\\u{10FFFF}]*$" });
const only = (properties: object, required: string[]) => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});

const COMMENT = only({ body }, ["body"]);
const STATUS = only(
  {
    state: { enum: ["error", "failure", "pending", "success"] },
    context: short(255),
    description: short(140),
    target_url: { type: "string", pattern: "^https?://" },
  },
  ["state"],
);
const INLINE = only({ path: text, body, line, side, start_line: line, start_side: side }, ["path", "body", "line"]);
const REVIEW = only(
  { commit_id: text, event: { const: "COMMENT" }, body, comments: { type: "array", items: INLINE } },
  ["event", "body"],
);

function validate(schema: object, value: unknown): void {
  if (!ajv.validate(schema, value)) throw new Invalid(ajv.errorsText());
}

const NOT_FOUND: Reply = [404, { message: "Not Found" }];
export const DENIED: Reply = [403, { message: "Resource not accessible by integration" }];

// biome-ignore lint/suspicious/noExplicitAny: each route validates its own input
type Route = (input: any, parameter: string, query: URLSearchParams) => Reply;

/** Keyed by method and path. `R` is the repository, and `*` one segment. */
export function routesOf(state: State): Record<string, Route> {
  const { number } = state.pull;
  const pulls = [state.pull, ...state.otherPulls];
  const pull = showPull(state.pull);
  const onPull =
    (show: (pull: PullRequest) => unknown): Route =>
    (_, id) => {
      const found = pulls.find((each) => each.number === Number(id));
      return found ? [200, show(found)] : NOT_FOUND;
    };
  const removeFrom =
    (comments: Comment[]): Route =>
    (_, id) => {
      const index = comments.findIndex((each) => each.id === Number(id));
      return index === -1 ? NOT_FOUND : [204, comments.splice(index, 1)];
    };
  const authored = <Input>(input: Input) => ({ ...input, id: ++state.lastId, user: { login: state.login } });
  return {
    "POST /graphql": () =>
      state.identity.includes("graphql") ? [200, { data: { viewer: { login: state.login } } }] : NOT_FOUND,
    "GET /user": () => (state.identity.includes("user") ? [200, { login: state.login }] : DENIED),
    "GET R/pulls": (_, __, query) => [200, query.get("head") === "fork:feature" ? [pull] : []],
    "GET R/pulls/*": onPull(showPull),
    "GET R/pulls/*/commits": onPull(({ commits }) => commits.map((sha) => ({ sha }))),
    "GET R/issues/*/timeline": onPull(({ timeline }) => timeline),
    "GET /repos/fork/templates/activity"(_, __, query) {
      const pushes = pulls.find(({ branch }) => query.get("ref") === `refs/heads/${branch}`)?.pushes ?? [];
      return state.isForkPrivate ? NOT_FOUND : [200, pushes.toReversed()];
    },
    "GET R/commits/*/statuses": (_, sha) => [200, state.statuses.filter((each) => each.sha === sha).reverse()],
    "DELETE R/issues/comments/*": removeFrom(state.comments),
    "DELETE R/pulls/comments/*": removeFrom(state.reviewComments),
    [`GET R/pulls/${number}/files`]: () => [200, state.pull.files],
    [`GET R/pulls/${number}/comments`]: () => [200, state.reviewComments],
    "GET R/commits/*/pulls": (_, sha) => [200, pulls.filter(({ mergedAs = sha }) => mergedAs === sha).map(showPull)],
    [`GET R/issues/${number}/comments`]: () => [200, state.comments],
    [`POST R/issues/${number}/comments`](input) {
      validate(COMMENT, input);
      state.comments.push(authored(input));
      return [201, state.comments.at(-1)];
    },
    "PATCH R/issues/comments/*"(input, id) {
      validate(COMMENT, input);
      const comment = state.comments.find((each) => each.id === Number(id));
      return comment ? [200, Object.assign(comment, input)] : NOT_FOUND;
    },
    "POST R/statuses/*"(input, sha) {
      validate(STATUS, input);
      if (!/^[0-9a-f]{40}$/.test(sha)) throw new Invalid(`No commit found for SHA: ${sha}`);
      state.statuses.push({ sha, ...input, created_at: timeOn(state) });
      return [201, input];
    },
    [`POST R/pulls/${number}/reviews`](input) {
      validate(REVIEW, input);
      if (input.commit_id !== state.pull.head) throw new Invalid("The commit is not the pull request's head");
      for (const comment of input.comments) requireInDiff(state, comment);
      state.reviewComments.push(...input.comments.map(authored));
      return [200, {}];
    },
  };
}

function showPull({ number, branch, head, target, labels, pushes, mergedAs }: PullRequest): object {
  return {
    number,
    head: {
      sha: head,
      ref: branch,
      repo: { full_name: "fork/templates", pushed_at: pushes.at(-1)?.timestamp ?? null },
    },
    base: { ref: target },
    labels: labels.map((name) => ({ name })),
    merged_at: mergedAs ? "2026-01-01T00:00:00Z" : null,
    merge_commit_sha: mergedAs ?? null,
  };
}

function requireInDiff({ pull }: State, { path, line, start_line }: ReviewComment): void {
  if (start_line !== undefined && start_line >= line) throw new Invalid("The start line must precede the end line");
  const patch = pull.files.find(({ filename }) => filename === path)?.patch ?? "";
  const inHunk = [...patch.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)].some(
    ([, start, length = 1]) => (start_line ?? line) >= Number(start) && line < Number(start) + Number(length),
  );
  if (!inHunk) throw new Invalid("The line must be part of the diff");
}
