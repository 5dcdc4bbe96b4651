import type { Json, Path } from "../../../core/json.ts";
import type { Value } from "../../../hcl/value.ts";
import type { Violation } from "../../../kube/violation.ts";
import type { Arguments } from "../arguments.ts";
import type { ResourceInstance } from "../resource-instance.ts";

/** What a provider does with one type of resource or data source. */
export interface ResourceType {
  decode(instance: ResourceInstance): Arguments;
  /** The edits that take `old` to `wanted`, and the arguments once those that need no replacement are made. */
  plan(old: Arguments, wanted: Arguments): { readonly edits: readonly Edit[]; readonly result: Arguments };
  value(instance: ResourceInstance): Value;
  /** For a type that makes a Kubernetes object. */
  manifest?(values: Arguments): Manifest;
  /** The object's kind, where the type fixes it. */
  readonly kind?: string;
  isImportedBy?(instance: ResourceInstance, id: Json): boolean;
}

export interface Edit {
  /** In the manifest. */
  readonly path: Path;
  readonly certain: boolean;
  /** `ignored`: planned, yet never sent. `local`: a setting of the provider's own, whose path is its name there. */
  readonly effect: "replace" | "update" | "ignored" | "local";
}

export interface Manifest {
  readonly value: Value;
  /** What the provider's own checks refuse, which fails the whole plan. */
  readonly violations: readonly Violation[];
  /** What the provider cannot convert when it comes to send the object. */
  readonly unsendable?: readonly Violation[];
  /** The blocks of a `dynamic` over an unknown collection: there may be none, or several. */
  readonly doubtful?: readonly Path[];
}
