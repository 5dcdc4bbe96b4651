/** Which two commits an event asks us to compare. */
import { SetupError } from "../core/errors.ts";
import { openCommits } from "../source/open.ts";
import { treeOver } from "../source/store-tree.ts";
import type { Tree, TreePair } from "../source/tree.ts";
import type { Checkout } from "./checkout.ts";
import type { Manual, PullRequest, Push, Trigger } from "./event.ts";

export interface Sides {
  /** Unset when nothing came before head. */
  readonly base: string | undefined;
  readonly head: string;
  /** The commit whose settings apply, where that is not `base`. */
  readonly settings?: string;
}

export function sidesOf(checkout: Checkout, trigger: Trigger, base: string | undefined): Sides {
  if (base !== undefined) return { base: checkout.requireCurrent(base), head: checkout.require("HEAD") };
  switch (trigger.kind) {
    case "pull request":
      return pullRequestSides(checkout, trigger);
    case "merge group":
      return { base: checkout.require(trigger.base), head: checkout.require(trigger.commit) };
    case "push":
      return pushSides(checkout, trigger);
    case "manual":
      return trigger.isDefault ? lastCommit(checkout, trigger.commit) : sinceBranching(checkout, trigger);
    case "workflow run":
      throw new SetupError("A `workflow_run` event has no change to check. Set `mode: post`, or name a `base`.");
  }
}

/** The payload's base can be older than the test merge's first parent, and would show other people's changes. */
function pullRequestSides(checkout: Checkout, pull: PullRequest): Sides {
  // The author chooses where a branch starts, and could choose a commit with looser settings.
  const target = checkout.tipOf(pull.target.name) ?? checkout.require(pull.target.commit);
  for (const revision of [pull.merge ?? "HEAD", `refs/pull/${pull.number}/merge`]) {
    const merge = checkout.find(revision);
    const [first, second] = merge === undefined ? [] : checkout.parentsOf(merge);
    // After a change of base branch, GitHub still hands out the merge into the old one.
    if (merge && first && second === pull.commit && checkout.contains(target, first)) {
      return { base: first, head: merge, settings: target };
    }
  }
  const head = checkout.require(pull.commit);
  return { base: checkout.mergeBase(target, head), head, settings: target };
}

/** The sides that a pull request had at `time`, when `commit` was its head. `now` names the branch that it targets. */
export function sidesAsOf(checkout: Checkout, now: Sides, commit: string, time: number): Sides {
  const head = checkout.require(commit);
  const target = now.settings ?? now.base;
  if (target === undefined) return { base: undefined, head };
  const branchPoint = checkout.mergeBase(target, head);
  const base = checkout.tipAsOf(target, time);
  const merge = base && checkout.merge(base, head);
  return merge ? { base, head: merge } : { base: branchPoint, head };
}

/** Even after a force push, `before` is what was there to be deployed. */
function pushSides(checkout: Checkout, push: Push): Sides {
  const head = checkout.require(push.commit);
  if (push.isDefault) return { base: push.before && checkout.require(push.before), head };
  const base = push.before && checkout.find(push.before);
  return base === undefined ? sinceBranching(checkout, push) : { base, head };
}

function sinceBranching(checkout: Checkout, { commit, defaultBranch }: Push | Manual): Sides {
  const head = checkout.require(commit);
  const trunk = checkout.tipOf(defaultBranch) ?? checkout.require(`refs/remotes/origin/${defaultBranch}`);
  return { base: checkout.mergeBase(trunk, head), head, settings: trunk };
}

function lastCommit(checkout: Checkout, commit: string): Sides {
  const head = checkout.require(commit);
  const [parent] = checkout.parentsOf(head);
  return { base: parent && checkout.require(parent), head };
}

export function openSides(checkout: Checkout, { base, head, settings }: Sides): { pair: TreePair; trusted: Tree } {
  checkout.fillIn([base, head, settings].filter((commit) => commit !== undefined));
  const open = (from: string): TreePair =>
    openCommits({
      repo: checkout.directory,
      base: from,
      head,
      env: checkout.env,
      deepen: (commit) => checkout.deepen(commit),
    });
  const pair = base === undefined ? fromNothing(open(head)) : open(base);
  return { pair, trusted: settings === undefined ? pair.base : open(settings).base };
}

function fromNothing({ head, headCommit }: TreePair): TreePair {
  const base = treeOver({ list: (directory) => (directory === "." ? new Map() : undefined), read: () => Buffer.of() });
  return { base, head, headCommit, changed: new Set(head.paths()) };
}
