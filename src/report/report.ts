import type { RuleId, Severity } from "../core/rule-ids.ts";
import type { LineEdit } from "../core/text-lines.ts";
import type { RendererName } from "../model/deployment.ts";
import type { Edit } from "../model/edit.ts";

/** The key of what only allow labels need. JSON leaves it out, since a digest would let a secret be guessed. */
export const UNPRINTED: unique symbol = Symbol("unprinted");

/**
 * The result of a check; `--format json` prints it as it is. Fields may be added, never changed or removed.
 * Prose fields are plain text with `code spans`. Printers treat all of it as untrusted.
 */
export interface Report {
  readonly schemaVersion: 1;
  readonly verdict: Verdict;
  /** Commit ids, where a side is a commit. */
  readonly base?: string;
  readonly head?: string;
  readonly templates: readonly TemplateReport[];
  readonly reach: readonly ReachReport[];
}

export type Verdict = "passed" | "inconclusive" | "failed";

export interface TemplateReport {
  readonly path: string;
  /** Tells apart the deployments of one template: `HelmRelease/team/notes`, `prod.tfvars`. */
  readonly deployment?: string;
  /** Its name in headings, which no other template of the repository has. */
  readonly title?: string;
  /** Where it was in base, if it moved. */
  readonly previousPath?: string;
  readonly renderer: RendererName;
  readonly verdict: Verdict;
  /** With a Coder server: the template's workspaces, and how many of them a new error affects. */
  readonly workspaces?: { readonly total: number; readonly affected: number };
  readonly changes: readonly ChangeReport[];
  /** Most severe first. */
  readonly findings: readonly Finding[];
  /** The rows of the comment's table, such as `Selector` and `unchanged, so no Deployment is replaced`. */
  readonly checks: readonly CheckResult[];
  readonly labelChanges: readonly LabelChange[];
  /** Its share of the report's `reach`. */
  readonly reach?: readonly ReachReport[];
  /** What was not checked. Those that the change touches are `undecidable` findings too. */
  readonly gaps?: readonly { readonly reason: string; readonly file: string; readonly line: number }[];
  /** What was assumed, and other things worth knowing. */
  readonly notes: readonly string[];
  /** Set if the change touches a gap. */
  readonly [UNPRINTED]?: readonly Edit[];
}

export interface CheckResult {
  readonly name: string;
  readonly result: string;
  /** The address of the log that shows it. */
  readonly link?: string;
}

export interface ChangeReport {
  readonly address?: string;
  readonly kind: string;
  readonly name: string;
  readonly action: "create" | "update" | "replace" | "delete" | "rejected" | "unknown";
  readonly restartsPods: boolean;
  readonly destroysData: boolean;
  readonly namespace?: string;
  /** The fields that differ, for an object that both sides have. */
  readonly fields?: readonly FieldReport[];
  /** How many more differ than `fields` lists. */
  readonly moreFields?: number;
}

export interface FieldReport {
  /** `spec.replicas`, or `spec.template.spec.containers[app].image` where the items of a list have names. */
  readonly path: string;
  /** Each is unset where that side lacks the field. */
  readonly before?: string;
  readonly after?: string;
  /** In place of the values, where they may not be printed. */
  readonly masked?: "added" | "removed" | "changed";
}

export interface Finding {
  readonly rule: RuleId;
  readonly severity: Severity;
  readonly status: "new" | "existing" | "allowed";
  /** What happens to whom, in one sentence. `message` starts with it. */
  readonly headline: string;
  readonly message: string;
  readonly remedy: string;
  readonly file: string;
  readonly line: number;
  readonly approximate?: boolean;
  /** The line is in base, as for a resource that the change deletes. */
  readonly inBase?: boolean;
  /** The source line, with the columns to underline (from 1, end exclusive). Literals outside printable fields are masked. */
  readonly excerpt?: { readonly text: string; readonly column: number; readonly endColumn: number };
  /** A Terraform address, or `Kind/name`. */
  readonly object?: string;
  /** `update`, `stop`, `rename` and so on. */
  readonly scenario: string;
  /** With a Coder server, who has it. This changes from day to day, so it is no part of `message`. */
  readonly workspaces?: WorkspacesHit;
  /** Why an `allowed` finding is accepted. */
  readonly waiver?: { readonly reason: string };
  /** The pull request has the label that allows this rule, but the label was not added for this finding. */
  readonly beyondLabel?: boolean;
  /** Edits to head after which the check was run again, and found this gone and nothing new. */
  readonly patch?: { readonly edits: readonly LineEdit[] };
  /** In place of `patch`, where its lines hold a value or a comment that is not printed. Only `fix` can apply it. */
  readonly maskedPatch?: { readonly edits: readonly LineEdit[] };
  readonly [UNPRINTED]?: Identity;
}

/** Tells apart findings that are printed alike. */
export interface Identity {
  /** A digest of its object's namespace, and of its message before anything was concealed. */
  readonly subject: string;
  /** Set for a gap. `inputs` is a digest of all that the unchecked part is given, where that is known. */
  readonly gap?: { readonly inputs: string | undefined };
}

export interface WorkspacesHit {
  readonly affected: number;
  /** `41 of 250 workspaces lose their home disk when they update.` */
  readonly headline: string;
  /** How many of them update by themselves, and which versions they run. */
  readonly detail: string;
  /** Each of them, with its owner and the values at fault. Only if that is asked for. */
  readonly list?: readonly string[];
}

/** One key that differs in an object's selector, pod labels or own labels. */
export interface LabelChange {
  readonly object: string;
  readonly place: "selector" | "pod labels" | "labels";
  readonly key: string;
  readonly before?: string;
  readonly after?: string;
}

export interface ReachReport {
  readonly selector: string;
  readonly lost: readonly string[];
  readonly gained: readonly string[];
}
