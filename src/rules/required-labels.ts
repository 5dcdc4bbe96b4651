import type { Path } from "../core/json.ts";
import { field } from "../core/json.ts";
import { code, count, listOf } from "../core/wording.ts";
import { podLabels } from "../kube/selecting/pods.ts";
import { isAbsent, isOpen } from "../kube/values.ts";
import { isUpdate } from "../model/change-queries.ts";
import type { Observation, Rule, RuleContext } from "../model/finding.ts";
import { named, when } from "../model/naming.ts";
import type { Change, Plan } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";

export const requiredLabels: Rule = {
  id: "required-labels",
  severity: "warning",
  description: "Pods lack a required label. An error if the change removes it.",
  remedy: "Add the labels to the pod template, and not to the selector.",
  check(plan, context) {
    const required = labelsRequiredIn(plan, context);
    if (required.length === 0 || plan.scenario.kind === "stop" || plan.scenario.kind === "event") return [];
    return plan.changes.flatMap((change) => observe(plan, change, required));
  },
};

export function labelsRequiredIn(plan: Plan, context: RuleContext): readonly string[] {
  return context.requiredLabels ?? plan.standardLabels ?? [];
}

/** Undefined if the object makes no pods. */
export function labelsMissingFrom(
  { manifest }: RenderedObject,
  podTemplate: Path | undefined,
  required: readonly string[],
): string[] | undefined {
  const labels = podLabels(manifest, podTemplate);
  return labels && required.filter((key) => isAbsent(field(labels, key)));
}

function observe(plan: Plan, change: Change, required: readonly string[]): Observation[] {
  const { after, podTemplate } = change;
  if (!podTemplate) return [];
  const missing = after && labelsMissingFrom(after, podTemplate, required);
  if (!missing || missing.length === 0) return [];
  const earlier = change.before ? change : plan.changes.find(({ successor }) => successor === after);
  const before = isUpdate(plan) ? earlier?.before : undefined;
  const lackedBefore = (before && labelsMissingFrom(before, earlier?.podTemplate, required)) ?? required;
  const labelsPath = [...podTemplate, "metadata", "labels"];
  const isHidden = isOpen(podLabels(after.manifest, podTemplate));
  const pods = labelsPath.length > 2 ? `The pods of ${named(after)}` : named(after);
  const report = (keys: string[], plural: string, singular: string): Observation => ({
    headline: `${pods} ${isHidden ? `may ${plural}` : labelsPath.length > 2 ? plural : singular} ${count(keys.length, "required label")}${when(plan)}.`,
    detail: `Whatever selects on ${listOf(keys.map(code), 8)} misses ${labelsPath.length > 2 ? "them" : "it"}.${annotated(after, podTemplate, keys)}`,
    subjects: keys,
    paths: keys.map((key) => [...labelsPath, key]),
    change,
  });
  const removed = missing.filter((key) => !lackedBefore.includes(key));
  // Labels from a value that is not in the repository may well hold the rest.
  const lacking = isHidden ? [] : missing.filter((key) => lackedBefore.includes(key));
  const loss = {
    severity: isHidden ? "warning" : "error",
    remedy: "Put the labels back on the pod template.",
  } as const;
  return [
    ...(removed.length > 0 ? [{ ...report(removed, "lose", "loses"), ...loss }] : []),
    ...(lacking.length > 0 ? [report(lacking, "lack", "lacks")] : []),
  ];
}

function annotated(object: RenderedObject, podTemplate: Path, keys: readonly string[]): string {
  const path = [...podTemplate, "metadata", "annotations"];
  const found = keys.filter((key) => object.trace([...path, key]).shown !== undefined);
  if (found.length === 0) return "";
  return ` ${listOf(found.map(code))} ${found.length === 1 ? "is an annotation" : "are annotations"}, which no selector can see.`;
}
