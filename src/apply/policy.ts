import { type JsonObject, stringAt } from "../core/json.ts";
import { nameOf } from "../kube/manifest.ts";

/** `file` is the one that made the object, from its template's directory, where the tool says so. */
export interface AppliedObject {
  readonly manifest: JsonObject;
  readonly file?: string;
}

/** All in which kubectl, Helm, Flux and Argo CD differ when they apply the same objects. */
export interface ApplyPolicy {
  /** How an update is merged. `either`: client-side, with a warning of what only server-side apply refuses. */
  readonly merge: "client" | "server" | "either";
  /** It is made anew each time, as a hook is, and is never updated or pruned. */
  isOneOff(object: AppliedObject): boolean;
  /** It is deleted when it leaves a deployment that stays. */
  prunes(object: AppliedObject): boolean;
  /** It is deleted and created again when its update is refused. */
  forces(object: AppliedObject): boolean;
  /** It is deleted along with its deployment. Unset if removing the deployment deletes nothing. */
  removes?(object: AppliedObject): boolean;
  /** Once it exists, edits to it are not applied. */
  skipsUpdate?(object: AppliedObject): boolean;
  /** It may be only a few fields to lay over an object that something else has made. */
  mayExist?(object: AppliedObject): boolean;
  /** A refused update makes the deployer take the whole deployment down and install it again. */
  readonly uninstallsOnFailure?: boolean;
  /** An object that another deployment takes over in the same change is not deleted by this one. */
  readonly handsOver: boolean;
}

export function annotationOf(manifest: JsonObject, key: string): string {
  return stringAt(manifest, ["metadata", "annotations", key])?.trim() ?? "";
}

export function hasOnlyGeneratedName(manifest: JsonObject): boolean {
  return nameOf(manifest) === "" && stringAt(manifest, ["metadata", "generateName"]) !== undefined;
}
