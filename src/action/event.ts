import { type Json, listAt, stringAt, valueAt } from "../core/json.ts";
import type { Branch, PullState } from "../github/pulls.ts";

/** What started the run. `commit` is the one that gets the status. */
export type Trigger = PullRequest | MergeGroup | Push | Manual | WorkflowRun;

export interface PullRequest {
  readonly kind: "pull request";
  readonly commit: string;
  readonly number: number;
  /** The branch that it is to be merged into, and a commit that was once that branch's tip. */
  readonly target: PullState["target"];
  /** The test merge, if the run was started for one. */
  readonly merge: string | undefined;
  readonly labels: readonly string[];
  /** The label whose adding started the run. */
  readonly addedLabel: string | undefined;
}

export interface MergeGroup {
  readonly kind: "merge group";
  readonly commit: string;
  readonly base: string;
  /** The pull request that this entry of the queue adds. */
  readonly number: number | undefined;
}

interface OnBranch {
  readonly commit: string;
  readonly defaultBranch: string;
  readonly isDefault: boolean;
}

export interface Push extends OnBranch {
  readonly kind: "push";
  /** Unset for a new branch. */
  readonly before: string | undefined;
  readonly deleted: boolean;
}

/** `workflow_dispatch`, and any other event that names no change. */
export interface Manual extends OnBranch {
  readonly kind: "manual";
}

export interface WorkflowRun {
  readonly kind: "workflow run";
  readonly commit: string;
  /** Unset unless that run was for a pull request. */
  readonly branch: Branch | undefined;
  readonly runUrl: string;
  readonly startedAt: number;
}

export interface Event {
  readonly name: string;
  readonly payload: Json;
  readonly sha: string;
  readonly ref: string;
}

export function triggerOf({ name, payload, sha, ref }: Event): Trigger {
  const text = (...path: string[]): string => stringAt(payload, path) ?? "";
  if (valueAt(payload, ["pull_request"])) {
    return {
      kind: "pull request",
      commit: text("pull_request", "head", "sha"),
      number: Number(valueAt(payload, ["pull_request", "number"])),
      target: { name: text("pull_request", "base", "ref"), commit: text("pull_request", "base", "sha") },
      merge: ref.startsWith("refs/pull/") ? sha : undefined,
      labels: listAt(payload, ["pull_request", "labels"]).flatMap((label) => stringAt(label, ["name"]) ?? []),
      addedLabel: text("action") === "labeled" ? text("label", "name") : undefined,
    };
  }
  if (name === "merge_group") {
    const number = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(text(name, "head_ref"))?.[1]) || undefined;
    return { kind: "merge group", commit: text(name, "head_sha"), base: text(name, "base_sha"), number };
  }
  if (name === "workflow_run") {
    const commit = text(name, "head_sha");
    const source = { repository: text(name, "head_repository", "full_name"), name: text(name, "head_branch"), commit };
    const branch = text(name, "event") === "pull_request" ? source : undefined;
    const startedAt = Date.parse(text(name, "run_started_at")) || 0;
    return { kind: "workflow run", commit, branch, runUrl: text(name, "html_url"), startedAt };
  }
  // A scheduled run's payload may lack the repository, and is always for the default branch.
  const defaultBranch = text("repository", "default_branch") || ref.replace("refs/heads/", "");
  const onBranch = { commit: sha, defaultBranch, isDefault: ref === `refs/heads/${defaultBranch}` };
  if (name !== "push") return { kind: "manual", ...onBranch };
  const before = /^0*$/.test(text("before")) ? undefined : text("before");
  return { kind: "push", ...onBranch, before, deleted: valueAt(payload, ["deleted"]) === true };
}
