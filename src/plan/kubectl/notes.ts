import { isDeepStrictEqual } from "node:util";
import { positionOf } from "../../core/source-range.ts";
import { code, listOf } from "../../core/wording.ts";
import { builtInKindOf, kindOf, nameOf, namespaceOf } from "../../kube/manifest.ts";
import type { Release } from "../../render/release.ts";
import type { RenderedObject } from "../../render/rendered.ts";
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
  const changed = changes.flatMap(({ action, after }) => (after && action !== "none" ? [after] : []));
  return [
    ...brokenBase(base),
    ...coverageOf(changed, server),
    ...named(changedHooks(base, head), (names) => `Made anew on each run, so checked only as new: ${names}.`),
    ...named(
      (head?.objects ?? []).filter((object) => base && isInstalledOnce(object.file) && changed.includes(object)),
      (names) => `\`helm upgrade\` does not apply a chart's \`crds\` directory. Apply these yourself: ${names}.`,
    ),
    ...(changes.some(gainsOrLosesNamespace)
      ? [
          "An object that names no namespace is taken to be in `default`. If it is not, set `namespace` in the settings.",
        ]
      : []),
  ];
}

function brokenBase(base: Release | undefined): string[] {
  const error = base?.problems.find(({ type }) => type === "error");
  if (!error) return [];
  const place = error.range ? ` (${code(`${error.range.file.path}:${positionOf(error.range).line}`)})` : "";
  return [`Base does not render${place}, so only what could be read of it is compared.`];
}

function coverageOf(changed: readonly RenderedObject[], { api }: Server): string[] {
  const custom = changed.filter(({ manifest }) => builtInKindOf(manifest) === "");
  const rules = [...new Set(custom.flatMap(({ manifest }) => api.coverage(manifest).unevaluatedRules))];
  return [
    ...named(
      custom.filter(({ manifest }) => api.coverage(manifest).schema === "none"),
      (names) =>
        `No CRD is at hand for ${names}, so only metadata is checked there. Name one under \`crds\` in the settings.`,
    ),
    ...(rules.length > 0 ? [`These CEL rules are not evaluated: ${listOf(rules.map(code), 6)}.`] : []),
  ];
}

function changedHooks(base: Release | undefined, head: Release | undefined): RenderedObject[] {
  const old = base?.objects.filter((object) => !isLasting(object)) ?? [];
  return (head?.objects ?? []).filter(
    (hook) => !isLasting(hook) && !old.some(({ manifest }) => isDeepStrictEqual(manifest, hook.manifest)),
  );
}

function gainsOrLosesNamespace({ before, successor }: Change): boolean {
  if (!before || !successor || nameOf(before.manifest) !== nameOf(successor.manifest)) return false;
  return namespaceOf(before.manifest) === undefined || namespaceOf(successor.manifest) === undefined;
}

function named(objects: readonly RenderedObject[], sentence: (names: string) => string): string[] {
  const nameOfObject = (object: RenderedObject): string =>
    object.trace(["metadata", "name"]).shown ?? object.trace(["metadata", "generateName"]).shown ?? "";
  const names = new Set(objects.map((object) => code(`${kindOf(object.manifest)}/${nameOfObject(object)}`)));
  return names.size > 0 ? [sentence(listOf([...names], 6))] : [];
}
