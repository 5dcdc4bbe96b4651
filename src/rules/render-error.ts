import type { Observation, Rule } from "../model/finding.ts";
import { when } from "../model/naming.ts";
import type { Plan } from "../model/plan.ts";

export const renderError: Rule = {
  id: "render-error",
  severity: "error",
  description: "Head does not parse or evaluate, refers to something undeclared, or exceeds a stated limit.",
  remedy:
    "Correct the source at this place. If it only fails with a default that nobody uses, give the real value in the settings.",
  check: errorsIn,
};

export function errorsIn(plan: Pick<Plan, "problems" | "scenario">): Observation[] {
  return plan.problems
    .filter(({ type }) => type === "error")
    .map(({ message, remedy, range }) => ({
      headline: `The template cannot be rendered${when(plan)}.`,
      detail: message,
      remedy,
      range,
      subjects: [message],
    }));
}
