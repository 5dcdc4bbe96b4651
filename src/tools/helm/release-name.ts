import type { Json, JsonObject, Path } from "../../core/json.ts";
import { nameOf } from "../../kube/manifest.ts";
import { childrenOf, type Dependence } from "../manifests/manifest-object.ts";

export const DEFAULT_RELEASE = "release";
/** The input of a label that holds the default name, where the running release may have another. */
export const GUESSED_RELEASE = "release.name";
export const RELEASE_WORD = new RegExp(`\\b${DEFAULT_RELEASE}\\b`, "g");

/** As deep as the labels of a CronJob's pods. */
const DEEPEST_LABEL = 7;

/** An object that has the default name in its own is only ever found in a release of that name. */
export function guessesIn(manifest: JsonObject): Dependence[] {
  const holdsIt = (text: string): boolean => text.search(RELEASE_WORD) >= 0;
  const within = (value: Json, path: Path): Dependence[] => {
    if (typeof value === "string") return holdsIt(value) ? [{ path, input: GUESSED_RELEASE }] : [];
    return path.length < DEEPEST_LABEL ? childrenOf(value).flatMap(([key, item]) => within(item, [...path, key])) : [];
  };
  return holdsIt(nameOf(manifest)) ? [] : within(manifest, []);
}
