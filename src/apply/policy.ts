import { type JsonObject, stringAt } from "../core/json.ts";
import { nameOf } from "../kube/manifest.ts";
import type { Cause, Scenario } from "../model/plan.ts";

/** `file` is the one that made the object, from its template's directory, where the tool says so. */
export interface AppliedObject {
  readonly manifest: JsonObject;
  readonly file?: string;
}

/** When Helm makes a hook, and when it deletes one. */
export interface Hook {
  readonly runsOnInstall: boolean;
  readonly runsOnUpdate: boolean;
  /** It runs only after the release's own objects are applied. */
  readonly runsLast: boolean;
  readonly isDeletedBefore: boolean;
  readonly isDeletedAfter: boolean;
}

/** Helm's record of the objects that belong to a release. */
export interface Ownership {
  /** Equal for two deployments that are the same release. Unset where nothing names it. */
  readonly name: string | undefined;
  /** It is made without joining the release, as those in `crds/` are. */
  excludes(object: AppliedObject): boolean;
  /** Whether the release may take over an object that exists outside it. */
  adopts(existing: AppliedObject): boolean;
}

/** All in which kubectl, Helm, Flux and Argo CD differ when they apply the same objects. */
export interface ApplyPolicy {
  /** How an update is merged. `either`: client-side, with a warning of what only server-side apply refuses. */
  readonly merge: "client" | "server" | "either";
  /** Set where an object can choose another way than `merge` for itself. */
  mergeOf?(object: AppliedObject): "client" | "server";
  /** It is made anew each time, as a hook is, and is never updated or pruned. */
  isOneOff(object: AppliedObject): boolean;
  hookOf?(object: AppliedObject): Hook | undefined;
  /** It is deleted when it leaves a deployment that stays. */
  prunes(object: AppliedObject): boolean;
  /** It is deleted and created again when its update is refused. */
  forces(object: AppliedObject): boolean;
  /** Set if any edit deletes it and creates it again: why. */
  recreates?(before: AppliedObject, after: AppliedObject): Cause | undefined;
  /** Set if an edit sends it whole in place of a patch: what does that, as the subject of a sentence. */
  sendsWhole?(before: AppliedObject, after: AppliedObject): string | undefined;
  /** Set if a part of the edit is never sent: the object without that part, and why. */
  withholds?(before: AppliedObject, after: AppliedObject): { manifest: JsonObject; cause: Cause } | undefined;
  /** It is deleted along with its deployment. Unset if removing the deployment deletes nothing. */
  removes?(object: AppliedObject): boolean;
  /** Once it exists, edits to it are not applied. */
  skipsUpdate?(object: AppliedObject): boolean;
  /** Only the first apply creates it. It is planned as if somebody applied it by hand, and a note asks for that. */
  skipsCreation?(object: AppliedObject): boolean;
  /** Each object is sent whole in place of a patch: always, or only if it is not applied server-side. */
  readonly overwrites?: "always" | "client-side";
  /** Unset if it takes over whatever it finds under an object's name. */
  readonly ownership?: Ownership;
  /** Set if it can only install a release, and fails on one that exists: what lets it take that over. */
  readonly onlyInstalls?: { readonly remedy: string };
  /** It may be only a few fields to lay over an object that something else has made. */
  mayExist?(object: AppliedObject): boolean;
  /** A refused update makes the deployer take the whole deployment down and install it again. */
  readonly uninstallsOnFailure?: boolean;
  /** Something that is bound to happen takes the whole deployment down, as a stop of its workspace may. */
  readonly uninstalledWhen?: { readonly scenario: Scenario; readonly cause: Cause };
  /** An object that another deployment takes over in the same change is not deleted by this one. */
  readonly handsOver: boolean;
  /** What others call it, and those that have applied a commit before it does. */
  readonly order?: { readonly name: string; readonly after: readonly string[] };
}

export function annotationOf(manifest: JsonObject, key: string): string {
  return stringAt(manifest, ["metadata", "annotations", key])?.trim() ?? "";
}

export function hasOnlyGeneratedName(manifest: JsonObject): boolean {
  return nameOf(manifest) === "" && stringAt(manifest, ["metadata", "generateName"]) !== undefined;
}
