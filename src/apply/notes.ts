import type { JsonObject } from "../core/json.ts";
import { builtInKindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import { asText } from "../kube/values.ts";
import { hasClaims } from "../kube/workloads.ts";
import type { Change } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";
import type { Release } from "../tools/release.ts";
import type { Server } from "./api-server.ts";
import { isLasting } from "./apply-objects.ts";
import { brokenBase, coverageOf, noteAbout } from "./coverage.ts";
import { isCrd } from "./find-crds.ts";
import { isInstalledOnce } from "./lifecycle.ts";

/** What follows from a deletion that destroys no volume in sight. */
const AFTERMATHS: readonly [(manifest: JsonObject) => boolean, (names: string) => string][] = [
  [
    (manifest) => builtInKindOf(manifest) === "Namespace",
    (names) => `Deleting ${names} also deletes whatever others have put there, claims included.`,
  ],
  [isCrd, (names) => `Deleting ${names} also deletes every such resource in the cluster.`],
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

/** What a reviewer should know was not checked, or was assumed. */
export function notesOn(
  changes: readonly Change[],
  base: Release | undefined,
  head: Release | undefined,
  server: Server,
): string[] {
  const changed = new Set(changes.flatMap(({ action, after }) => (after && action !== "none" ? [after] : [])));
  const deleted = changes.flatMap(({ action, before, destroysData }) =>
    before && action === "delete" && !destroysData ? [before] : [],
  );
  return [
    ...brokenBase(base),
    ...coverageOf(changes, server.api),
    ...noteAbout(changedHooks(base, head), (names) => `Made anew on each run, so checked only as new: ${names}.`),
    ...noteAbout(
      (head?.objects ?? []).filter((object) => base && isInstalledOnce(object.file) && changed.has(object)),
      (names) => `\`helm upgrade\` does not apply a chart's \`crds\` directory. Apply these yourself: ${names}.`,
    ),
    ...AFTERMATHS.flatMap(([applies, sentence]) =>
      noteAbout(
        deleted.filter(({ manifest }) => applies(manifest)),
        sentence,
      ),
    ),
    ...(changes.some(gainsOrLosesNamespace)
      ? [
          "An object that names no namespace is taken to be in `default`. If it is not, set `namespace` in the settings.",
        ]
      : []),
  ];
}

function changedHooks(base: Release | undefined, head: Release | undefined): RenderedObject[] {
  const old = new Set(base?.objects.flatMap((object) => (isLasting(object) ? [] : JSON.stringify(object.manifest))));
  return (head?.objects ?? []).filter((hook) => !isLasting(hook) && !old.has(JSON.stringify(hook.manifest)));
}

function gainsOrLosesNamespace({ before, successor }: Change): boolean {
  if (!before || !successor || nameOf(before.manifest) !== nameOf(successor.manifest)) return false;
  return namespaceOf(before.manifest) === undefined || namespaceOf(successor.manifest) === undefined;
}
