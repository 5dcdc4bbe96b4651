/** What follows from an operation once the API server has accepted it. `apply/effects.ts` works these out. */
import type { Path } from "../core/json.ts";
import type { Mount } from "../kube/mounts.ts";
import type { Reference } from "../kube/references.ts";
import type { RenderedObject } from "./resource.ts";

/** A claim whose data survives, and that a workload no longer sees where it did. */
export interface Detachment {
  /**
   * - `unmounted`: nothing is at the path any more. `swapped`: another volume is. `orphaned`: the workload is deleted.
   * - `moved`: the data is at another path. `sub-path`: the path shows another directory of the claim.
   * - `set-renamed`: a StatefulSet looks for claims of other names. `left-behind`: the claim is in another namespace.
   * - `superseded`: the workload is left running or ends with its deployment, and its heir has another volume.
   */
  readonly type:
    | "unmounted"
    | "swapped"
    | "orphaned"
    | "moved"
    | "sub-path"
    | "set-renamed"
    | "left-behind"
    | "superseded";
  /** The workload as it runs today, and its mount. */
  readonly workload: RenderedObject;
  readonly was: Mount;
  /** The mount that comes closest afterwards. */
  readonly now?: Mount;
  /** The claim, if the deployment declares it. */
  readonly claim?: RenderedObject;
  /** Why it may be meant, or may not happen at all. */
  readonly excuse?:
    | "container-changed"
    | "other-mounts"
    | "other-containers"
    | "other-pods"
    | "one-off"
    | "unknown-value";
}

/** What a deletion takes with it, beyond the volumes that the object itself spells out. */
export type Cascade =
  | { readonly type: "resources"; readonly kind: string; readonly isFixture: boolean }
  /** `contents` and `files` are what is known to stay in it, in this deployment and in other templates. */
  | { readonly type: "namespace"; readonly contents: readonly RenderedObject[]; readonly files: readonly string[] }
  /** `data` is unset for a kind that is not known, and only mentions storage. */
  | { readonly type: "owner"; readonly data: string | undefined }
  | { readonly type: "system" };

/** How many pods a workload runs, before and after an update that takes some away. */
export interface ScaleDown {
  readonly from: number;
  readonly to: number;
  /** The template no longer gives `replicas`, so `to` is the default. */
  readonly isUnset: boolean;
}

export type Hazard =
  /** `surge`: the new pod starts beside the old one. `replicas`: several run side by side. */
  | { readonly type: "surge" | "replicas"; readonly claim: RenderedObject; readonly isForOnePod: boolean }
  /** It begins to mount a claim for one pod, which `holder` goes on using. */
  | { readonly type: "second-user"; readonly claim: RenderedObject; readonly holder: RenderedObject }
  /** `replicas` is set on a workload that an autoscaler has been sizing. */
  | { readonly type: "fights-autoscaler"; readonly autoscaler: RenderedObject }
  /** An autoscaler now allows fewer pods than may be running. That is deliberate, so it is no finding. */
  | { readonly type: "lower-ceiling" }
  /** `isKnown` is false where only the class's name suggests that it waits for a pod. */
  | { readonly type: "waits-for-pod"; readonly isKnown: boolean }
  | { readonly type: "random-secret"; readonly path: Path; readonly workload: RenderedObject };

/** A reference that resolved before the change, and does not after it. */
export interface BrokenReference {
  readonly reference: Reference;
  readonly source: Party;
  /** What it led to before, or what it still leads to if only a port or key is missing. */
  readonly target: Party;
  /** The keys or the port that the target lacks. Unset if there is no target at all. */
  readonly missing?: readonly string[];
  /** Something that cannot be seen may make the target, or the loss is a small one. */
  readonly isDoubtful: boolean;
}

export interface Party {
  readonly object: RenderedObject;
  /** The deployment that has it, if that is another one. */
  readonly elsewhere?: string;
}
