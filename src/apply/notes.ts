import { nameOf, namespaceOf } from "../kube/manifest.ts";
import type { Operation } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";
import type { Release } from "../tools/release.ts";
import type { Server } from "./api-server.ts";
import { coverageOf, noteAbout } from "./coverage.ts";
import type { ApplyPolicy } from "./policy.ts";

/** What a reviewer should know was not checked, or was assumed. */
export function notesOn(
  changes: readonly Operation[],
  base: Release | undefined,
  head: Release | undefined,
  server: Server,
  policy: ApplyPolicy,
): string[] {
  const changed = new Set(changes.flatMap(({ action, after }) => (after && action !== "none" ? [after] : [])));
  return [
    ...coverageOf(changes, server.api),
    ...noteAbout(
      changedHooks(base, head, policy),
      (names) => `Made anew on each run, so checked only as new: ${names}.`,
    ),
    ...noteAbout(
      (head?.objects ?? []).filter((object) => base && policy.skipsCreation?.(object) && changed.has(object)),
      (names) => `\`helm upgrade\` does not apply a chart's \`crds\` directory. Apply these yourself: ${names}.`,
    ),
    ...(changes.some(gainsOrLosesNamespace)
      ? [
          "An object that names no namespace is taken to be in `default`. If it is not, set `namespace` in the settings.",
        ]
      : []),
  ];
}

function changedHooks(
  base: Release | undefined,
  head: Release | undefined,
  { isOneOff }: ApplyPolicy,
): RenderedObject[] {
  const old = new Set(base?.objects.flatMap((object) => (isOneOff(object) ? JSON.stringify(object.manifest) : [])));
  return (head?.objects ?? []).filter((hook) => isOneOff(hook) && !old.has(JSON.stringify(hook.manifest)));
}

function gainsOrLosesNamespace({ before, successor }: Operation): boolean {
  if (!before || !successor || nameOf(before.manifest) !== nameOf(successor.manifest)) return false;
  return namespaceOf(before.manifest) === undefined || namespaceOf(successor.manifest) === undefined;
}
