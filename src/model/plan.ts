import type { JsonObject, Path } from "../core/json.ts";
import type { SourceRange } from "../core/source-range.ts";
import type { Violation } from "../kube/violation.ts";
import type { ReachChange } from "./reach.ts";
import type { Problem, RenderedObject } from "./resource.ts";
import type { TemplateDirectory } from "./template.ts";

export interface Planning {
  /** Plan a template even if it reads no changed file. */
  readonly wanted: boolean;
  /** From a live cluster. */
  readonly crds: readonly JsonObject[];
}

/** All that is known of one changed template, before any rule has looked at it. */
export interface PlannedDeployment {
  readonly deployment: TemplateDirectory;
  /** What applying head does to what base made. */
  readonly update: Plan;
  /** The further scenarios. */
  readonly others: readonly Plan[];
  /** Base against itself, in the scenarios with these ids. What the rules find there is older than the change. */
  baseline(scenarios: ReadonlySet<string>): readonly Plan[];
  /** One of these plans again, had no variable's default changed. Only Coder stores them, and only then is this set. */
  withStoredVariables?(plan: Plan): Plan;
  /** What was not checked, and other things that are not findings. */
  readonly notes: readonly string[];
  /** Further rows for the comment's table. */
  readonly checks?: readonly { readonly name: string; readonly result: string }[];
}

export interface Plan {
  readonly scenario: Scenario;
  /** Terraform replaces what cannot be updated; `kubectl apply` is refused. */
  readonly applier: "terraform" | "kubectl";
  /** Every object of either side, changed or not. */
  readonly changes: readonly Change[];
  /** Head's. After one of type `error`, there are no changes. */
  readonly problems: readonly Problem[];
  /** Set only in the plan that is made once every template's own is known. */
  readonly reach?: readonly ReachChange[];
  /** Set for a Coder template. */
  readonly coder?: { readonly before: readonly Agent[]; readonly after: readonly Agent[] };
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
}

export const UPDATE: Scenario = { id: "update", kind: "update", phrase: "" };
export const FRESH: Scenario = { id: "new workspace", kind: "fresh", phrase: "for a new workspace" };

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

export interface Change {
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
  /** Why Terraform will not do what the edit asks. */
  readonly blocked?: "prevent-destroy" | "move-across-types" | "already-exists";
  /** Terraform's plan itself fails on it, so nothing at all is applied. The rest says what would happen otherwise. */
  readonly failsPlan?: boolean;
  /** The entry of `replace_triggered_by` that replaces it. */
  readonly trigger?: SourceRange;
  /** What decides whether the object exists: its `count` or `for_each`. */
  readonly condition?: SourceRange;
  /** Why the action is `unknown`, where no field says so: a full sentence. */
  readonly doubt?: string;
  /** For a deleted object, the new one that seems to be meant as the same. */
  readonly successor?: RenderedObject;
  /** The old object is destroyed: deleted, replaced, or removed to make way for one that is then refused. */
  readonly destroys: boolean;
  readonly restartsPods: boolean;
  readonly destroysData: boolean;
  /** What the cluster holds after the apply. */
  readonly outcome: JsonObject | undefined;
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
