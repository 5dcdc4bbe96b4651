import type { Tree } from "../source/tree.ts";
import type { Side } from "./deployment.ts";
import type { Scenario } from "./plan.ts";

/** Something that may be running in place of base: an older version, or one real workspace. */
export interface Baseline {
  readonly version: Version;
  /** Unset for a sample workspace with the version's defaults. */
  readonly workspace?: Workspace;
  /** The values that the active version holds, which a push of head keeps. Unset, they are base's. */
  readonly activeVariables?: StoredValues;
  /** What the plan is called. Its kind is `update` or `variant`. */
  readonly scenario: Scenario;
  /** What it is updated to. Unset, head. */
  readonly target?: Side;
  /** Is told which values the plan depends on. */
  onDependence?(dependence: Dependence): void;
}

/** Workspaces of one version have the same outcome if they agree in these inputs and in their refusals. */
export interface Dependence {
  /** Such as `parameter.disk` and `owner.name`. */
  readonly inputs: ReadonlySet<string>;
  /** Those that share a field with the name of the workspace or its owner, or decide which fields there are. */
  readonly besideNames: ReadonlySet<string>;
  /** For each parameter of the target, why it refuses the stored value, if it does. */
  refusalsOf(parameters: ReadonlyMap<string, string>): readonly string[];
}

/** A version is loaded once for each of these objects, however many workspaces run it. */
export interface Version {
  readonly tree: Tree;
  readonly directory: string;
  /** Unset, the version has the same values as base. */
  readonly variables?: StoredValues;
}

/** By the variable's name, as text: JSON for a list or a map. A secret that could not be read is `undefined`. */
export type StoredValues = ReadonlyMap<string, string | undefined>;

export interface Workspace {
  readonly id: string;
  readonly name: string;
  readonly owner: { readonly id: string; readonly name: string; readonly email?: string };
  /** The values of its last build, by the parameter's `name`. */
  readonly parameters: ReadonlyMap<string, string>;
  readonly isStopped?: boolean;
}
