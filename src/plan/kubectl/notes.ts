import { nameOf, namespaceOf } from "../../kube/manifest.ts";
import type { Release } from "../../render/release.ts";
import type { RenderedObject } from "../../render/rendered.ts";
import { brokenBase, coverageOf, noteAbout } from "../notes.ts";
import type { Change } from "../plan.ts";
import { isLasting } from "./changes.ts";
import { isInstalledOnce } from "./lifecycle.ts";
import type { Server } from "./server.ts";

/** What a reviewer should know was not checked, or was assumed. */
export function notesOn(
  changes: readonly Change[],
  base: Release | undefined,
  head: Release | undefined,
  server: Server,
): string[] {
  const changed = new Set(changes.flatMap(({ action, after }) => (after && action !== "none" ? [after] : [])));
  return [
    ...brokenBase(base),
    ...coverageOf(changes, server.api),
    ...noteAbout(changedHooks(base, head), (names) => `Made anew on each run, so checked only as new: ${names}.`),
    ...noteAbout(
      (head?.objects ?? []).filter((object) => base && isInstalledOnce(object.file) && changed.has(object)),
      (names) => `\`helm upgrade\` does not apply a chart's \`crds\` directory. Apply these yourself: ${names}.`,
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
