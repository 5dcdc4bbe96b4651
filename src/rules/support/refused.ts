import type { Violation } from "../../kube/violation.ts";
import type { Observation } from "../../model/finding.ts";
import { fieldKey, named, when } from "../../model/naming.ts";
import type { Change, Plan } from "../../model/plan.ts";

type Description = Pick<Observation, "remedy" | "subjects" | "source"> & { readonly detail: string };

/** One observation for each flaw of a type that makes an object unacceptable. */
export function refusedFor(
  plan: Plan,
  type: Violation["type"],
  describe: (violation: Violation, change: Change) => Description,
): Observation[] {
  return plan.changes.flatMap((change) =>
    [...change.defects, ...change.refusals]
      .filter((violation) => violation.type === type && !violation.uncertain)
      .map((violation) => {
        const paths = [violation.path];
        const { detail, ...rest } = describe(violation, change);
        const subject = change.after ? named(change.after) : "The object";
        return {
          headline: `${subject} is refused${when(plan, change, paths)}.`,
          detail: [detail, ...aftermath(change)].join(" "),
          subjects: [fieldKey(violation.path)],
          change,
          paths,
          ...rest,
        };
      }),
  );
}

function aftermath({ failsPlan, destroys }: Change): string[] {
  if (failsPlan) return ["Terraform's plan fails, so nothing is applied."];
  return destroys ? ["The old one is destroyed first, so none is left."] : [];
}
