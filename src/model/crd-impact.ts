import type { DefinitionEdit } from "../kube/custom/compare-definitions.ts";
import type { Violation } from "../kube/violation.ts";
import type { RenderedObject } from "./resource.ts";

/** What an edit to a CRD does to the resources of its kind. */
export interface CrdImpact {
  readonly edits: readonly DefinitionEdit[];
  readonly invalidated: readonly InvalidatedResource[];
}

/** A resource of the repository that the old CRD accepts and the new one refuses. */
export interface InvalidatedResource {
  readonly object: RenderedObject;
  readonly violation: Violation;
  /** Only tests use it. */
  readonly isFixture: boolean;
}
