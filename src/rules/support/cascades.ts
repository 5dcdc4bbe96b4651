/** How `data-loss` words a deletion that takes more with it. */
import { code, listOf } from "../../core/wording.ts";
import { isUpdate, pathsWith } from "../../model/change-queries.ts";
import type { Cascade } from "../../model/effects.ts";
import type { Observation } from "../../model/finding.ts";
import { named, onceItPlans, subjectOf, when } from "../../model/naming.ts";
import type { Change, Plan } from "../../model/plan.ts";

export function cascadesIn(plan: Plan): Observation[] {
  const ending = `${when(plan)}${onceItPlans(plan)}.`;
  const subjects = [isUpdate(plan) ? "cascade" : "cascade at a stop"];
  const cascades = plan.changes.flatMap((change): Observation[] => {
    const { cascade, cause } = change;
    // A workspace's own Namespace may well come and go with it.
    if (!cascade || cascade.type === "system" || (!isUpdate(plan) && cascade.type !== "owner")) return [];
    const { headline, detail, ...rest } = describe(change, cascade);
    const why = cause ? `${cause.detail} ${detail}` : detail;
    return [
      { ...rest, headline: headline + ending, detail: why, subjects, change, paths: pathsWith(change, "replace") },
    ];
  });
  const system = isUpdate(plan) ? plan.changes.filter(({ cascade }) => cascade?.type === "system") : [];
  if (system.length === 0) return cascades;
  const names = listOf(system.map((change) => named(subjectOf(change))));
  return [
    ...cascades,
    {
      headline: `${names} ${system.length > 1 ? "are" : "is"} deleted from \`kube-system\`${ending}`,
      detail: "What is there often serves the whole cluster, as its DNS, its network and access to it do.",
      remedy: "Make sure that nothing relies on it. To stop managing it without deleting it, protect it first.",
      severity: "warning",
      subjects,
      change: system[0],
    },
  ];
}

function describe(
  change: Change,
  cascade: Exclude<Cascade, { type: "system" }>,
): Pick<Observation, "headline" | "severity" | "remedy"> & { readonly detail: string } {
  const deleted = `${named(subjectOf(change))} is ${change.after ? "replaced" : "deleted"}`;
  const protect = change.before?.address
    ? "Keep it under its address, or let go of it with a `removed` block that sets `destroy = false`."
    : "Keep it, or first protect it from pruning; in a chart, with `helm.sh/resource-policy: keep`.";
  switch (cascade.type) {
    case "resources":
      return {
        headline: `${deleted}, and with it every ${code(cascade.kind)} in the cluster`,
        detail: "Whatever those resources own goes too.",
        remedy: protect,
        severity: cascade.isFixture ? "warning" : undefined,
      };
    case "namespace": {
      const held = [...cascade.contents.map(named), ...cascade.files.map((file) => `what ${code(file)} puts there`)];
      return {
        headline: `${deleted}, with all that is in it`,
        detail:
          held.length > 0
            ? `That includes ${listOf(held)}.`
            : "That includes whatever others have put there, such as claims.",
        remedy: protect,
        severity: held.length > 0 ? undefined : "warning",
      };
    }
    case "owner":
      return {
        headline: `${deleted}, and its operator may delete ${cascade.data ?? "its volumes"} with it`,
        detail: change.successor
          ? `${named(change.successor)} takes its place, and starts empty.`
          : "Whether the data is kept depends on the operator's settings.",
        remedy: "Keep it under its name, or back the data up first.",
        severity: cascade.data ? "warning" : "notice",
      };
  }
}
