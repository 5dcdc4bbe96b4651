import { code, listOf } from "../core/wording.ts";
import type { Api } from "../kube/api.ts";
import { builtInKindOf, kindOf } from "../kube/manifest.ts";
import type { Operation } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";

/** How far the changed custom resources could be checked. */
export function coverageOf(changes: readonly Operation[], api: Api): string[] {
  const changed = changes.flatMap(({ action, after }) => (after && action !== "none" ? [after] : []));
  const custom = changed.filter(({ manifest }) => builtInKindOf(manifest) === "");
  const unevaluated = changes.flatMap(({ before, after }) =>
    after && custom.includes(after) ? api.coverage(after.manifest, before?.manifest).unevaluatedRules : [],
  );
  const rules = [...new Set(unevaluated)];
  return [
    ...noteAbout(
      custom.filter(({ manifest }) => api.coverage(manifest).schema === "none"),
      (names) =>
        `No CRD is at hand for ${names}, so only metadata is checked there. Name one under \`crds\` in the settings.`,
    ),
    ...(rules.length > 0 ? [`These CEL rules are not evaluated: ${listOf(rules.map(code), 6)}.`] : []),
  ];
}

export function noteAbout(objects: readonly RenderedObject[], sentence: (names: string) => string): string[] {
  const shownName = (object: RenderedObject): string =>
    object.trace(["metadata", "name"]).shown ?? object.trace(["metadata", "generateName"]).shown ?? "";
  const names = new Set(objects.map((object) => code(`${kindOf(object.manifest)}/${shownName(object)}`)));
  return names.size > 0 ? [sentence(listOf([...names], 6))] : [];
}
