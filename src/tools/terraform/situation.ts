import type { Json } from "../../core/json.ts";

/** The circumstances of one evaluation. */
export interface Situation {
  /** Coder's values that differ from the usual samples, by input name: `workspace.name`. */
  readonly samples?: Readonly<Record<string, string | number | boolean>>;
  /** Values of root variables, by label, that are tried in place of their defaults. One may be a symbol. */
  readonly variables?: ReadonlyMap<string, Json>;
  /** Parameter values that the workspace's owner chose. */
  readonly parameters?: ReadonlyMap<string, string>;
  /** The plan that Coder makes of a pushed template. Each parameter has its default, or else is empty. */
  readonly isImport?: boolean;
  /** An owner whose option is no longer offered takes the default. */
  readonly rechooses?: boolean;
  /** Tells one build from another, for what is new on each. */
  readonly build?: string;
  /** `timestamp()` and `uuid()` give new values, though the agent is the same. */
  readonly isLater?: boolean;
}

/** The input of all that is made from `terraform.workspace`. `samples` may give it another value. */
export const WORKSPACE_INPUT = "terraform.workspace";
