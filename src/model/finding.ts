import type { Path } from "../core/json.ts";
import type { RuleId, Severity } from "../core/rule-ids.ts";
import type { SourceRange } from "../core/source-range.ts";
import type { Gap } from "./gap.ts";
import type { Change, Plan, Scenario } from "./plan.ts";
import type { ReachChange } from "./reach.ts";

export interface Rule {
  readonly id: RuleId;
  readonly severity: Severity;
  /** When it fires, for the rule reference. */
  readonly description: string;
  /** What to do about it, unless an observation knows better. */
  readonly remedy: string;
  /** Called once for each scenario. */
  check?(plan: Plan, context: RuleContext): Observation[];
  /** Called once every deployment is planned, with what that does to selectors. */
  checkReach?(changes: readonly ReachChange[], scenario: Scenario): Observation[];
}

export interface RuleContext {
  /** Unset means Coder's standard set for Coder templates, and none for others. */
  readonly requiredLabels: readonly string[] | undefined;
}

/** What a rule saw in one plan. It becomes a finding once it is known whether base has it too. */
export interface Observation {
  /** What happens to whom, in one sentence. */
  readonly headline: string;
  /** Why, in further sentences. */
  readonly detail?: string;
  readonly remedy?: string;
  /** Where it differs from the rule's own. */
  readonly severity?: Severity;
  readonly change?: Change;
  /** The Terraform address that it is about, where there is no change. */
  readonly address?: string;
  /** Set if it only says that something was not checked. */
  readonly gap?: Gap;
  /** The fields at fault. The first gives the line, unless `range` does. */
  readonly paths?: readonly Path[];
  readonly range?: SourceRange;
  /** Tell apart what one rule finds in one object. It is older than the change only if base has them all. */
  readonly subjects?: readonly string[];
  /** A rule's observations with the same source are reported as one finding. */
  readonly source?: string;
}

/** An observation, once it is known how much it matters and whether the change brought it. */
export interface Judged extends Observation {
  readonly rule: Rule;
  readonly scenario: Scenario;
  readonly severity: Severity;
  readonly isNew: boolean;
  /** One for each subject: the same in every scenario, and in base. */
  readonly keys: readonly string[];
}

/** One that a plan gave rise to, and that a fixer may therefore act on. */
export interface Judgement extends Judged {
  readonly plan: Plan;
  /** The others with its `source`, which it stands for. */
  readonly alike?: readonly Judgement[];
}
