/** The format of `generated/provider.json`, which a script derives from the real kubernetes provider. */
export interface ProviderTable {
  readonly versions: { readonly terraform: string; readonly provider: string; readonly kubernetes: string };
  readonly resources: Readonly<Record<string, ResourceEntry>>;
  /** Blocks that are alike in every respect are stored once. */
  readonly blocks: readonly BlockEntry[];
}

export interface ResourceEntry {
  /** Absent for a type that is not one whole object of a fixed kind: `kubernetes_manifest`, `kubernetes_labels`. */
  readonly object?: { readonly apiVersion: string; readonly kind: string; readonly namespaced: boolean };
  readonly block: number;
}

export interface BlockEntry {
  readonly attributes: Readonly<Record<string, AttributeEntry>>;
  readonly blocks: Readonly<Record<string, NestedBlockEntry>>;
}

export interface AttributeEntry {
  /** The type of the value, or of its items. */
  readonly type: "string" | "number" | "bool" | "any";
  readonly collection?: "list" | "set" | "map";
  readonly required?: true;
  /** Left out, it keeps whatever value it has. */
  readonly computed?: true;
  /** Set by the provider alone. */
  readonly readOnly?: true;
  /** Sent, but never stored or compared: a change to it alone plans nothing. */
  readonly writeOnly?: true;
  readonly sensitive?: true;
  readonly default?: string | number | boolean;
  readonly forceNew?: true;
  /** The only values that the provider accepts. */
  readonly allowed?: readonly string[];
  /** The bounds that the provider puts on a number. */
  readonly minimum?: number;
  readonly maximum?: number;
  /** A check by the provider, which fails the whole plan. */
  readonly validator?: "name" | "generateName" | "labels" | "annotations" | "quantity" | "integer" | "mode" | "port";
  /** The API field. Absent for a setting of the provider's own, such as `wait_for_rollout`. */
  readonly api?: string;
  /** How the value, or each item, is sent when that differs from its type here. */
  readonly encoding?: "integer" | "octal" | "intOrString" | "quantity" | "base64" | "boolean";
}

export interface NestedBlockEntry {
  readonly block: number;
  readonly minItems?: number;
  readonly maxItems?: number;
  /** Order does not count. */
  readonly set?: true;
  /** Left out, it keeps whatever value it has. */
  readonly computed?: true;
  /** Changing the number of such blocks forces replacement. Their contents do not inherit it. */
  readonly forceNew?: true;
  readonly api?: string;
  /** In the API it is a list, one object, or (`inline`, without `api`) fields of its parent. Absent if provider-only. */
  readonly shape?: "list" | "object" | "inline";
}
