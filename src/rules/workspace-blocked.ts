import type { Rule } from "../model/finding.ts";

export const workspaceBlocked: Rule = {
  id: "workspace-blocked",
  severity: "error",
  description:
    "Coder refuses to update some existing workspaces, because an immutable parameter no longer accepts their value. A warning if their owners can answer again, or must answer a new parameter.",
  remedy: "Keep accepting the values that workspaces hold, and give a new parameter a default.",
  check: ({ blockedUpdates = [] }) =>
    blockedUpdates.map(({ who, isFinal, subject, ...rest }) => ({
      ...rest,
      headline: `${who} ${isFinal ? "can never update" : "cannot update until their owners answer"}.`,
      severity: isFinal ? "error" : "warning",
      subjects: [subject],
    })),
};
