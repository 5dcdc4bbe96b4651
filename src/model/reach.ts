import type { Path } from "../core/json.ts";
import type { Role } from "../kube/selecting/table.ts";
import type { Deployment } from "./deployment.ts";
import type { Gap } from "./gap.ts";
import type { Scenario } from "./plan.ts";
import type { Problem, RenderedObject } from "./resource.ts";

/** What looking across deployments shows about one of them. */
export interface ReachOutcome {
  readonly deployment: Deployment;
  /** The usual update comes first. */
  readonly scenarios: readonly { readonly scenario: Scenario; readonly changes: readonly ReachChange[] }[];
  readonly problems?: readonly Problem[];
  readonly gaps?: readonly Gap[];
}

/** Something to say about one selector. Every text in it is as a report may print it. */
export interface ReachChange {
  readonly type: ReachType;
  readonly selector: Party & {
    readonly role: Role;
    /** The settings name it. */
    readonly isPolicy: boolean;
    /** As `kubectl -l` takes it: empty if it asks for no label, and unset if it selects nothing whatever the labels. */
    readonly text: string | undefined;
    /** Set when it is the selector that changed, and not the labels. */
    readonly was?: { readonly text: string | undefined };
  };
  readonly workloads: readonly Party[];
  /** A few of those that it selects after the change, other than these. If `emptied`, the new ones that it misses. */
  readonly others: readonly Party[];
  /** Why, for the first of the workloads. */
  readonly cause: Cause | undefined;
  /** The repository does not say whether the namespaces match. */
  readonly assumesNamespace: boolean;
  /** The line to point at. */
  readonly location: FieldLocation | undefined;
  /** Base has it too. */
  readonly isInBase: boolean;
}

/**
 * - `lost`, `gained`: it stops or starts selecting workloads that are there before and after.
 * - `joined`: it selects a workload that the change creates.
 * - `doubtful`: it may stop, depending on a value that the repository does not hold.
 * - `lingering`: it selects the new pods, but not those that keep running.
 * - `emptied`: all that it selected is deleted.
 * - `removed`: the selector itself is deleted.
 * - `unmatched`: it selects nothing. `unseen`: likewise, but an operator may make what it is meant for.
 * - `shared`: in a Coder template, it also selects other people's workspaces.
 * - `rewritten`: on a vcluster's host, it misses them only because their key is rewritten.
 * - `missed`: the selector that an audit asks about does not select them.
 */
export type ReachType =
  | "lost"
  | "gained"
  | "joined"
  | "doubtful"
  | "lingering"
  | "emptied"
  | "removed"
  | "unmatched"
  | "unseen"
  | "shared"
  | "rewritten"
  | "missed";

export interface Party {
  /** Empty for a selector that the settings spell out. */
  readonly kind: string;
  readonly name: string;
  readonly address?: string;
  /** Where it is, if not in the template at hand: another template or file, `the settings`, `the cluster`. */
  readonly elsewhere?: string;
}

/** The requirement that decides. */
export interface Cause {
  /** Whose labels it is about: the pods', the object's own, or its namespace's. */
  readonly of: "pods" | "object" | "namespace";
  readonly key: string;
  readonly wanted: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
  readonly isAnnotation: boolean;
  /** The edit that would have met it is refused. */
  readonly isRefused: boolean;
  /** The key on a vcluster's host, and the setting that would keep the original. */
  readonly host?: { readonly key: string; readonly setting: string | undefined };
}

/** `Service/web` */
export function partyName({ kind, name }: Party): string {
  return kind === "" ? name : `${kind}/${name}`;
}

/** Deleting a workload or a selector is no loss, unless another workload takes its place or the settings name it. */
export function isLoss({ type, selector, others }: ReachChange): boolean {
  return type === "lost" || (type === "emptied" && others.length > 0) || (type === "removed" && selector.isPolicy);
}

/** A field of an object on both sides, from which a report finds the line that changed. */
export interface FieldLocation {
  readonly before: RenderedObject | undefined;
  readonly after: RenderedObject | undefined;
  readonly path: Path | undefined;
}
