import type { TemplateSettings } from "../config/settings.ts";
import { LimitError, SourceError } from "../core/errors.ts";
import type { SourceRange } from "../core/source-range.ts";
import type { Gap } from "../model/gap.ts";
import type { Scenario, UnshippedEdit } from "../model/plan.ts";
import type { Problem } from "../model/resource.ts";
import { UnreadableError } from "../source/store.ts";
import type { Tree, TreePair } from "../source/tree.ts";
import type { ManifestObject, ManifestRendering } from "./manifests/manifest-object.ts";

/** One side of a chart, an overlay or a directory of YAML, to be rendered. */
export interface Request {
  readonly tree: Tree;
  readonly directory: string;
  readonly settings: TemplateSettings;
  readonly trust: Trust;
  /** Set when the result is to be compared, which takes more than one rendering. */
  readonly change?: TreePair;
}

/** What may be fetched: the sources that `tree` names, and those that start with one of `allowed`. */
export interface Trust {
  readonly tree: Tree;
  readonly allowed: readonly string[];
}

/** A template whose files have been read. Calling it runs the tool, and gives at least one release. */
export type Loaded = () => Promise<readonly Release[]>;

/** One installation. A deployment may have further ones, for values that were tried. */
export interface Release extends ManifestRendering {
  readonly name?: string;
  /** Set if its values were only tried, to run more of the template. */
  readonly trial?: {
    /** Completes a sentence: ``with `ingress.enabled=true` ``. */
    readonly phrase: string;
    /** Nothing that is running can have these values, so it is checked as a first install. */
    readonly isFresh: boolean;
  };
  /** For want of what its gaps name, not even the rest could be rendered. */
  readonly isBlank?: boolean;
  /** The objects of a second run, where they differ from the first. */
  readonly reapplied?: readonly ManifestObject[];
  /** The charts that an overlay takes in, with the versions that it asks for. */
  readonly charts?: readonly { readonly name: string; readonly version: string | undefined }[];
  /** Its deployer does not notice the edit to it. That is judged all the same, since some later update applies it. */
  readonly unshipped?: UnshippedEdit;
  /** Values of its Secrets that the tool may have copied into other objects. */
  readonly secrets?: readonly string[];
  readonly later: readonly Later[];
  /** What it is after an upgrade that is bound to follow, as when its workspace stops. */
  readonly upgraded?: { readonly scenario: Scenario; readonly release: ManifestRendering };
}

/** How a release is rendered after something that is bound to happen. */
export interface Later {
  readonly id: string;
  /** Completes a sentence: `with every new chart version`. */
  readonly phrase: string;
  readonly pairs: readonly (readonly [now: ManifestObject, then: ManifestObject])[];
}

export function withoutObjects(problems: readonly Problem[]): Release {
  return { objects: [], problems, gaps: [], notes: [], later: [] };
}

/** A release of which nothing could be rendered, for want of what the gap names. */
export function unrendered(gap: Gap): Release {
  return { ...withoutObjects([]), gaps: [gap], isBlank: true };
}

export function blank(gaps: readonly Gap[], reason: string): Release {
  return {
    ...withoutObjects([]),
    // Nothing at all is checked, so no change can be said to leave these alone.
    gaps: gaps.map((gap) => ({ ...gap, inputs: undefined })),
    isBlank: true,
    notes: [`Without what is left out, the rest does not render. ${reason}`],
  };
}

/** Anything but a fault in the template's source is thrown again. */
export function failure(error: unknown, fallback: SourceRange): Release {
  if (!(error instanceof SourceError)) throw error;
  return { ...withoutObjects([errorProblem(error, fallback)]), isUnread: leavesUnread(error) };
}

export function errorProblem(error: SourceError, fallback: SourceRange): Problem {
  const smaller = error instanceof LimitError ? "Make the template smaller, or split it." : undefined;
  const remedy = error instanceof UnreadableError ? error.remedy : smaller;
  return { type: "error", message: error.message, remedy, range: error.range ?? { ...fallback, approximate: true } };
}

export function leavesUnread(error: SourceError): boolean {
  return error instanceof LimitError;
}
