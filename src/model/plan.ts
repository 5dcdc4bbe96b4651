import type { JsonObject, Path } from "../core/json.ts";
import type { SourceRange } from "../core/source-range.ts";
import type { Violation } from "../kube/violation.ts";
import type { Baseline } from "./baseline.ts";
import type { CrdImpact } from "./crd-impact.ts";
import type { Deployment } from "./deployment.ts";
import type { BrokenReference, Cascade, Detachment, Hazard, ScaleDown } from "./effects.ts";
import type { Gap } from "./gap.ts";
import type { PushRefusal } from "./push.ts";
import type { Problem, RenderedObject } from "./resource.ts";

/** All that is known of one deployment, before any rule has looked at it. A deployer's has `Operation`s. */
export interface PlannedDeployment<Step extends Operation = Change> {
  readonly deployment: Deployment;
  /** What applying head does to what base made. */
  readonly update: Plan<Step>;
  /** The further scenarios. */
  readonly others: readonly Plan<Step>[];
  /** Base against itself, in the scenarios with these ids. What the rules find there is older than the change. */
  baseline(scenarios: ReadonlySet<string>): readonly Plan<Step>[];
  /** Head against something else that may be running. Set where many copies run, each on a version of its own. */
  against?(baseline: Baseline): Promise<Plan<Step>>;
  /** What was assumed, and other things worth knowing. What was not checked is a gap instead. */
  readonly notes: readonly string[];
  /** Further rows for the comment's table. */
  readonly checks?: readonly CheckRow[];
  /** A better place for a new finding than `range`, where the author edited only what deploys the template. */
  relocate?(range: SourceRange): Relocation | undefined;
}

export interface Relocation {
  readonly range: SourceRange;
  readonly inBase: boolean;
}

export interface CheckRow {
  readonly name: string;
  readonly result: string;
}

export interface Plan<Step extends Operation = Change> {
  readonly scenario: Scenario;
  /** Terraform replaces what cannot be updated; `kubectl apply` is refused. */
  readonly applier: "terraform" | "kubectl";
  /** Every object of either side, changed or not. */
  readonly changes: readonly Step[];
  /** Head's. After one of type `error`, there are no changes. */
  readonly problems: readonly Problem[];
  readonly gaps: readonly Gap[];
  /** Why a push of the template fails. Only a Coder template's update has it, and it is worked out when asked. */
  pushRefusals?(): readonly PushRefusal[];
  /** The template is applied once for each workspace, and each has a state of its own. */
  readonly isPerWorkspace?: boolean;
  readonly agents?: { readonly before: readonly Agent[]; readonly after: readonly Agent[] };
  /** The labels that its pods are expected to carry, unless the settings name others. */
  readonly standardLabels?: readonly string[];
  readonly blockedUpdates?: readonly BlockedUpdate[];
  readonly unshippedEdits?: readonly UnshippedEdit[];
  readonly predecessor?: Predecessor;
}

/** A deployment that ends, and whose place a new one takes, as when a release is renamed. */
export interface Predecessor {
  readonly name: string;
  /** What becomes of its objects. Its own report lists that. */
  readonly changes: readonly Operation[];
  /** Where the new one is declared. */
  readonly range: SourceRange | undefined;
}

/** Workspaces whose update is refused before anything is planned. */
export interface BlockedUpdate {
  /** Begins a sentence: "Workspaces whose `size` is below 20". */
  readonly who: string;
  readonly detail: string;
  readonly remedy: string;
  /** No answer of their owners can lift it. */
  readonly isFinal: boolean;
  /** The parameter, and the rule that refuses. */
  readonly subject: string;
  readonly address: string;
  readonly range: SourceRange;
}

/** An edit to an input that the deployer ignores, so that no plan shows it. */
export interface UnshippedEdit {
  readonly headline: string;
  readonly detail: string;
  readonly remedy: string;
  readonly address: string;
  readonly range: SourceRange;
}

export interface Scenario {
  /** `update`, `stop`, `parameter size=large`. */
  readonly id: string;
  /**
   * `variant`: the same update, for another workspace. `fresh`: head, for a new workspace.
   * `stop` and `event`: what later happens to a workspace made from head.
   */
  readonly kind: "update" | "variant" | "fresh" | "stop" | "event";
  /** Completes a sentence: `for a 32-character username`, `when the workspace is renamed`. Empty for `update`. */
  readonly phrase: string;
  /** Closer phrases, for a field that depends on just some of the inputs that the scenario varies. */
  readonly phrases?: Readonly<Record<string, string>>;
  /** It may take all the inputs in `phrases` together, as lengths add up, where otherwise any one will do. */
  readonly isCumulative?: boolean;
  /** Few workspaces are like this, so errors are only warnings. */
  readonly unusual?: boolean;
  /** The workspace restarts for this event anyway, so replacing an object that holds no data costs nothing. */
  readonly restartsAnyway?: boolean;
}

export const UPDATE: Scenario = { id: "update", kind: "update", phrase: "" };
export const FRESH: Scenario = { id: "new workspace", kind: "fresh", phrase: "for a new workspace" };
export const NEXT_UPGRADE: Scenario = { id: "next upgrade", kind: "event", phrase: "at the upgrade after this one" };

export interface Agent {
  readonly address: string;
  readonly location: SourceRange;
  /** What a field's `trace` lists among its inputs when it is made from the agent's token or its script. */
  readonly inputs: { readonly token: string; readonly init_script: string };
  /** Something other than a Kubernetes object, such as a virtual machine or a Helm release, uses its token or script. */
  readonly usedElsewhere: boolean;
}

/** `forget`: the object stays in the cluster, and is no longer managed. */
export type Action = "none" | "forget" | "create" | "update" | "replace" | "delete" | "rejected" | "unknown";

/** What a deployer does to one object. */
export interface Operation {
  readonly before: RenderedObject | undefined;
  readonly after: RenderedObject | undefined;
  readonly action: Action;
  readonly fields: readonly FieldChange[];
  /** Why the API server would not take `after` even as a new object. Also set when the object does not change. */
  readonly defects: readonly Violation[];
  /** Why it does not take the step from `before` to `after`. */
  readonly refusals: readonly Violation[];
  /** What only server-side apply refuses. */
  readonly serverSideRefusals?: readonly Violation[];
  /** Why it is refused by some versions or modes of its deployer, and not by others. */
  readonly mayBeRefused?: Cause;
  /** Why Terraform will not do what the edit asks. */
  readonly blocked?: "prevent-destroy" | "move-across-types" | "provider-removed";
  /** Its name is taken. */
  readonly collision?: Collision;
  /** It is now sent to another cluster, which leaves the old object behind. */
  readonly otherCluster?: ClusterMove;
  /** It is a new claim, and the apply goes no further until it is bound. */
  readonly waitsForBinding?: boolean;
  /** A stop of its workspace deletes it, and the next start creates it. */
  readonly goesWithStop?: boolean;
  /** Every build of its workspace replaces it, whatever the change is. */
  readonly isReplacedEachBuild?: boolean;
  /** A stop of its workspace used to end its pods, and no longer does. */
  readonly neverStops?: boolean;
  /** Terraform's plan itself fails on it, so nothing at all is applied. The rest says what would happen otherwise. */
  readonly failsPlan?: boolean;
  /** The entry of `replace_triggered_by` that replaces it. */
  readonly trigger?: SourceRange;
  /** What decides whether the object exists: its `count` or `for_each`. */
  readonly condition?: SourceRange;
  /** Why the action is `unknown`, where no field says so: a full sentence. */
  readonly doubt?: string;
  /** What would remove that doubt. */
  readonly settledBy?: string;
  /** For a deleted object, the new one that seems to be meant as the same. */
  readonly successor?: RenderedObject;
  /** The old object is destroyed: deleted, replaced, or removed to make way for one that is then refused. */
  readonly destroys: boolean;
  /** Why it is destroyed or its edit ignored, where that lies outside the object, as when its release is uninstalled. */
  readonly cause?: Cause;
  /** For an update that is carried out, the object as the API server holds it before and after. */
  readonly write?: { readonly live: JsonObject; readonly stored: JsonObject };
  /** What the cluster holds after the apply. */
  readonly outcome: JsonObject | undefined;
}

export interface Cause {
  readonly detail: string;
  readonly remedy: string;
  readonly range?: SourceRange;
  /** The fields at fault. The first gives the line, unless `range` does. */
  readonly paths?: readonly Path[];
}

export interface Collision extends Omit<Cause, "paths"> {
  /** Where "cannot be created, because it already exists" does not fit. */
  readonly headline?: string;
  /** It depends on timing or on a tool's version, so it is a warning. */
  readonly isUncertain?: boolean;
  /** The name is taken only until the same apply has deleted the object that has it. */
  readonly isRace?: boolean;
}

export interface ClusterMove {
  /** The name of the setting that chooses the cluster. Its value is not printed. */
  readonly setting: string;
  readonly range: SourceRange | undefined;
  readonly isCertain: boolean;
}

/** An operation with its effects, which `apply/effects.ts` adds. */
export interface Change extends Operation {
  /** The place in the manifest that holds its pods' `metadata` and `spec`, if it makes pods. */
  readonly podTemplate: Path | undefined;
  readonly restartsPods: boolean;
  readonly destroysData: boolean;
  /** Its claims are destroyed, and their volumes are `Retain`. */
  readonly leavesVolume?: boolean;
  readonly scaleDown?: ScaleDown;
  /** It is a claim whose StorageClass is known to allow expansion. */
  readonly canGrow?: boolean;
  readonly detachments?: readonly Detachment[];
  readonly cascade?: Cascade;
  readonly hazards?: readonly Hazard[];
  readonly brokenReferences?: readonly BrokenReference[];
  /** For an edited CRD. `flows/crd-impact.ts` adds it. */
  readonly crdImpact?: CrdImpact;
}

/** An operation that does nothing, for the rest to be spread over. */
export function untouched(before: RenderedObject | undefined, after: RenderedObject | undefined): Operation {
  const outcome = (after ?? before)?.manifest;
  return { before, after, action: "none", fields: [], defects: [], refusals: [], destroys: false, outcome };
}

export function deletionOf(before: RenderedObject): Operation {
  return { ...untouched(before, undefined), action: "delete", destroys: true, outcome: undefined };
}

export interface FieldChange {
  readonly path: Path;
  /** False when symbols leave it open. */
  readonly certain: boolean;
  /**
   * `ignored`: planned, yet never sent. `local`: a setting of the provider's own, whose path is its name there.
   * `mended`: base's value was illegal, so no object ever had it.
   */
  readonly effect: "replace" | "update" | "ignored" | "local" | "mended";
}

/** Adds gaps to the usual update. */
export function withUpdateGaps(
  planned: PlannedDeployment<Operation>,
  gaps: readonly Gap[],
): PlannedDeployment<Operation> {
  const { update } = planned;
  return gaps.length > 0 ? { ...planned, update: { ...update, gaps: [...update.gaps, ...gaps] } } : planned;
}
