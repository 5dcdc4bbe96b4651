import type { JsonObject } from "../core/json.ts";

/** A running cluster, only ever read. Each method throws a `SetupError` if it cannot be reached or forbids the request. */
export interface LiveCluster {
  crds(): Promise<JsonObject[]>;
  /** Every object that selects pods, in all namespaces, and the Namespaces themselves for their labels. */
  selectors(): Promise<JsonObject[]>;
  list(kind: Kind, scope: Scope): Promise<Listing>;
  /** `create` asks as if no such object were there yet. */
  dryRun(manifest: JsonObject, verb: "apply" | "create"): Promise<DryRun>;
}

export interface Kind {
  readonly group: string;
  readonly kind: string;
}

/** Without a namespace, the kubeconfig's own. */
export type Scope = "all" | { readonly namespace: string | undefined };

/** Undefined if the cluster does not serve the kind. */
export type Listing = JsonObject[] | undefined;

/** `reason` is the server's own text, which may quote any value of the object. */
export type DryRun =
  { readonly answer: "accepted" } | { readonly answer: "refused" | "untried"; readonly reason: string };
