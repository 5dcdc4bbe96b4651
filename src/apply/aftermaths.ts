import type { JsonObject } from "../core/json.ts";
import { builtInKindOf } from "../kube/manifest.ts";
import { hasClaims } from "../kube/workloads.ts";
import type { Change } from "../model/plan.ts";
import { noteAbout } from "./coverage.ts";

/** Where the data is after a deletion that does not destroy it. */
const AFTERMATHS: readonly [(manifest: JsonObject) => boolean, (names: string) => string][] = [
  [
    (manifest) => builtInKindOf(manifest) === "StatefulSet" && hasClaims(manifest),
    (names) => `The claims of ${names} stay behind. A StatefulSet of another name starts with empty ones.`,
  ],
  [
    (manifest) => builtInKindOf(manifest) === "PersistentVolumeClaim",
    (names) =>
      `The data of ${names} stays on its \`Retain\` volume, which no new claim can bind until its \`claimRef\` is cleared.`,
  ],
];

export function aftermathsOf(changes: readonly Change[]): string[] {
  const deleted = changes.flatMap(({ action, before, destroysData }) =>
    before && action === "delete" && !destroysData ? [before] : [],
  );
  return AFTERMATHS.flatMap(([applies, sentence]) =>
    noteAbout(
      deleted.filter(({ manifest }) => applies(manifest)),
      sentence,
    ),
  );
}
