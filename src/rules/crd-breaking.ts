import { showPath, stringAt } from "../core/json.ts";
import { code, count, listOf } from "../core/wording.ts";
import type { DefinitionEdit } from "../kube/custom/compare-definitions.ts";
import type { InvalidatedResource } from "../model/crd-impact.ts";
import type { Observation, Rule } from "../model/finding.ts";
import { fieldKey, named, subjectOf, when } from "../model/naming.ts";
import type { Change, Plan } from "../model/plan.ts";
import { refusedFor } from "./support/refused.ts";

const MOST_SHOWN = 5;

export const crdBreaking: Rule = {
  id: "crd-breaking",
  severity: "error",
  description:
    "An edit to a CRD is refused, drops a field from stored resources, or invalidates resources in the repository. A warning if it only allows less than before, which may break resources elsewhere.",
  remedy: "Leave the existing version as it is, and make the edit in a new version of the CRD.",
  check: (plan) => [...refused(plan), ...plan.changes.flatMap((change) => accepted(plan, change))],
};

function refused(plan: Plan): Observation[] {
  return refusedFor(plan, "definition", ({ path, detail }, { refusals }) => {
    if (!refusals.some((refusal) => refusal.path === path)) {
      return { detail: `${detail} See ${code(showPath(path))}.`, remedy: "Correct the CRD as the message says." };
    }
    const remedy =
      path.at(-1) === "versions"
        ? "Keep the old version with `storage: false`. Remove it once every resource has been written again and `status.storedVersions` no longer lists it."
        : "Undo the edit. Deleting the CRD to create it again would delete all its resources.";
    return { detail, remedy };
  });
}

function accepted(plan: Plan, change: Change): Observation[] {
  if (!change.crdImpact) return [];
  const { edits, invalidated } = change.crdImpact;
  const crd = subjectOf(change);
  const kind = code(stringAt(crd.manifest, ["spec", "names", "kind"]) ?? "");
  const [drops, narrows] = [
    edits.filter(({ effect }) => effect === "drops"),
    edits.filter(({ effect }) => effect === "narrows"),
  ];
  const about = (own: readonly DefinitionEdit[]): Pick<Observation, "change" | "paths" | "subjects"> => ({
    change,
    paths: own.map(({ path }) => path),
    subjects: own.map(({ subject, predicate }) => `${subject} ${predicate}`),
  });
  const observations: Observation[] = [];
  if (drops.length > 0) {
    observations.push({
      ...about(drops),
      headline: `Stored ${kind} resources lose ${listOf(
        drops.map(({ subject }) => code(subject)),
        MOST_SHOWN,
      )}${when(plan)}.`,
      detail: `The schema of ${named(crd)} no longer has ${drops.length === 1 ? "this field" : "these fields"}. The server hides the value at once, and erases it at the next write.`,
      remedy: "Keep the field in the schema, marked as deprecated, until no resource sets it.",
    });
  }
  if (invalidated.length > 0) {
    observations.push({
      ...about([...drops, ...narrows]),
      headline: `${named(crd)} now refuses ${count(invalidated.length, "resource")} in this repository${when(plan)}.`,
      detail: firstFew(invalidated.map(describe)),
      remedy: "Update those resources in the same change, or keep accepting them.",
      subjects: invalidated.map(({ object, violation }) => `${named(object)} ${fieldKey(violation.path)}`),
      ...(invalidated.every(({ isFixture }) => isFixture) && { severity: "warning" }),
    });
  }
  if (narrows.length > 0) {
    observations.push({
      ...about(narrows),
      headline: `${named(crd)} allows less than before${when(plan)}, so ${kind} resources that are kept elsewhere may break.`,
      detail: firstFew(
        narrows.map(({ subject, predicate }) => `${subject ? code(subject) : "The resource"} ${predicate}.`),
      ),
      remedy: "Check the resources in your clusters first, or make the edit in a new version of the CRD.",
      severity: "warning",
    });
  }
  return observations;
}

function describe({ object, violation: { path, detail } }: InvalidatedResource): string {
  const place = path.length > 0 ? `, at ${code(showPath(path))}` : "";
  return `${named(object)} in ${code(object.location.file.path)}${place}: ${detail}`;
}

function firstFew(sentences: readonly string[]): string {
  const rest = sentences.length - MOST_SHOWN;
  return [...sentences.slice(0, MOST_SHOWN), ...(rest > 0 ? [`And ${rest} more.`] : [])].join(" ");
}
