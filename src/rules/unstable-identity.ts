import { type Path, startsWith } from "../core/json.ts";
import { builtInKindOf } from "../kube/manifest.ts";
import { isWorkload, pathsWith, SELECTOR } from "../model/change-queries.ts";
import type { Observation, Rule } from "../model/finding.ts";
import { fieldList, inputsOf, named, shownValue, subjectOf, when } from "../model/naming.ts";
import { type Change, NEXT_UPGRADE, type Plan } from "../model/plan.ts";
import { lossOf } from "./data-loss.ts";

const IDENTITY: readonly Path[] = [
  ["metadata", "name"],
  ["metadata", "namespace"],
];

export const unstableIdentity: Rule = {
  id: "unstable-identity",
  severity: "warning",
  description:
    "A name or selector depends on something that changes later: a rename, a prebuild's claim, a parameter, a build, a chart version.",
  remedy: "Make it only from values that never change, such as the release's name.",
  check: (plan) => (plan.scenario.kind === "event" ? plan.changes.flatMap((change) => observe(plan, change)) : []),
};

function observe(plan: Plan, change: Change): Observation[] {
  if (!change.before) return [];
  const object = change.before;
  const changed = [...change.fields.filter(({ effect }) => effect !== "ignored"), ...change.refusals].map(
    ({ path }) => path,
  );
  const names = changed.filter((path) => IDENTITY.some((each) => startsWith(path, each)));
  const selectors = isWorkload(change) ? changed.filter((path) => startsWith(path, SELECTOR)) : [];
  const report = (what: string, consequence: string, paths: readonly Path[]): Observation[] => {
    const varied = [...inputsOf(change, paths)].filter((input) => Object.hasOwn(plan.scenario.phrases ?? {}, input));
    return [
      {
        headline: `${consequence}${when(plan, change, paths)}.`,
        detail: cause(change, paths),
        remedy: remedyFor(plan, change, what === "data" ? paths : []),
        subjects: (varied.length > 0 ? varied : [plan.scenario.id]).map((input) => `${what} ${input}`),
        range: change.after ? change.trigger : change.condition,
        ...(paths.length === 0 && change.cause),
        change,
        paths,
      },
    ];
  };
  if (change.destroysData) return report("data", lossOf(change), pathsWith(change, "replace"));
  if (plan.scenario === NEXT_UPGRADE && change.destroys && builtInKindOf(object.manifest) !== "Job")
    return report("object", `${named(object)} is deleted`, []);
  // A flaw of its own has it refused at any time, and another rule says so.
  const isRefused = change.action === "rejected" && change.defects.length === 0;
  const fate = plan.applier === "terraform" && !isRefused ? "is replaced" : "is refused";
  if (plan.scenario.restartsAnyway && !isRefused) return [];
  if (selectors.length > 0) return report("selector", `${named(object)} ${fate}`, selectors);
  // A prebuilt workspace is claimed while it runs, and keeps its agent's token.
  const isMadeAfresh = change.isReplacedEachBuild && plan.scenario.id !== "prebuild claim";
  return names.length > 0 && !isMadeAfresh ? report("name", `${named(object)} ${fate}`, names) : [];
}

function remedyFor({ isPerWorkspace }: Plan, change: Change, claimFields: readonly Path[]): string | undefined {
  if (builtInKindOf(subjectOf(change).manifest) === "Job")
    return "Nothing, if the Job is meant to run each time. Under a fixed name, it cannot be given a new pod template.";
  if (!isPerWorkspace) return undefined;
  if (claimFields.length > 0 && claimFields.every((path) => path.at(-1) === "storage")) {
    return 'Let the size only grow: give its parameter `monotonic = "increasing"` in its `validation`, and no `count`.';
  }
  return claimFields.length > 0
    ? "List the field under `ignore_changes` in the resource's `lifecycle`."
    : "Make it only from values that never change, such as the workspace's `id`.";
}

function cause(change: Change, paths: readonly Path[]): string {
  const [path] = paths;
  if (!path)
    return change.after
      ? "Its `replace_triggered_by` fires then."
      : "Its `count` or `for_each` no longer gives it then.";
  const value = shownValue(subjectOf(change), path);
  return value ? `Its ${fieldList([path])} is ${value}.` : `Its ${fieldList([path])} changes then.`;
}
