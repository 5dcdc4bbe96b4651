import type { JsonObject } from "../core/json.ts";
import { builtInKindOf } from "../kube/manifest.ts";
import { asText } from "../kube/values.ts";
import { hasClaims } from "../kube/workloads.ts";
import type { Change } from "../model/plan.ts";
import { noteAbout } from "./coverage.ts";

/** What follows from a deletion that destroys no volume in sight. */
const AFTERMATHS: readonly [(manifest: JsonObject) => boolean, (names: string) => string][] = [
  [
    (manifest) => builtInKindOf(manifest) === "Namespace",
    (names) => `Deleting ${names} also deletes whatever others have put there, claims included.`,
  ],
  [
    (manifest) => builtInKindOf(manifest) === "CustomResourceDefinition",
    (names) => `Deleting ${names} also deletes every such resource in the cluster.`,
  ],
  [
    (manifest) => builtInKindOf(manifest) === "StatefulSet" && hasClaims(manifest),
    (names) => `The claims of ${names} stay behind. A StatefulSet of another name starts with empty ones.`,
  ],
  [
    (manifest) => builtInKindOf(manifest) === "PersistentVolumeClaim",
    (names) =>
      `The data of ${names} stays on its \`Retain\` volume, which no new claim can bind until its \`claimRef\` is cleared.`,
  ],
  [
    (manifest) =>
      builtInKindOf(manifest) === "" && /"(storage|persistence|volumeClaimTemplates?)":/.test(asText(manifest.spec)),
    (names) => `The operator of ${names} may delete its volumes with it. That is not checked.`,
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
