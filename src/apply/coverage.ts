import { code, listOf } from "../core/wording.ts";
import type { Api } from "../kube/api.ts";
import { builtInKindOf, kindOf } from "../kube/manifest.ts";
import type { Gap } from "../model/gap.ts";
import { named } from "../model/naming.ts";
import type { Operation, Plan } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";

/** Starts the note that a comment folds away, since nearly every repository has it. */
export const NO_CRD = "No CRD is at hand";

/** Names the changed custom resources that have no CRD. */
export function coverageOf(changes: readonly Operation[], api: Api): string[] {
  const changed = changes.flatMap(({ action, after }) => (after && action !== "none" ? [after] : []));
  return noteAbout(
    changed.filter(({ manifest }) => builtInKindOf(manifest) === "" && api.coverage(manifest).schema === "none"),
    (names) => `${NO_CRD} for ${names}, so only metadata is checked there. Name one under \`crds\` in the settings.`,
  );
}

/** Adds a gap for each custom resource whose change is guarded by a rule that cannot be evaluated. */
export function withRuleGaps(plan: Plan<Operation>, api: Api | undefined): Plan<Operation> {
  const gaps = plan.changes.flatMap(({ action, before, after }) => {
    if (!api || !after || action === "none" || action === "rejected") return [];
    return gapOfRules(
      after,
      api.coverage(after.manifest, action === "replace" ? undefined : before?.manifest).unevaluatedRules,
    );
  });
  return gaps.length > 0 ? { ...plan, gaps: [...plan.gaps, ...gaps] } : plan;
}

export function gapOfRules(object: RenderedObject, rules: readonly string[]): Gap[] {
  if (rules.length === 0) return [];
  const reason = `${named(object)} may be refused. Its CRD has rules that cannot be evaluated here: ${listOf(rules.map(code))}.`;
  const remedy = "Try it with `kubectl apply --dry-run=server`.";
  return [{ reason, remedy, range: object.location, inputs: JSON.stringify(object.manifest), mayHideObjects: false }];
}

export function noteAbout(objects: readonly RenderedObject[], sentence: (names: string) => string): string[] {
  const shownName = (object: RenderedObject): string =>
    object.trace(["metadata", "name"]).shown ?? object.trace(["metadata", "generateName"]).shown ?? "";
  const names = new Set(objects.map((object) => code(`${kindOf(object.manifest)}/${shownName(object)}`)));
  return names.size > 0 ? [sentence(listOf([...names], 6))] : [];
}
