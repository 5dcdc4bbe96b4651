import type { Rule } from "../model/finding.ts";
import { refusedFor } from "./support/refused.ts";

export const selectorMismatch: Rule = {
  id: "selector-mismatch",
  severity: "error",
  description: "A workload's pod labels do not satisfy its own selector.",
  remedy: "Give the pod template every label that the selector asks for, with the same value.",
  check: (plan) => refusedFor(plan, "selector-mismatch", ({ detail }) => ({ detail })),
};
