import { code } from "../core/wording.ts";
import type { Rule } from "../model/finding.ts";

export const pushRefused: Rule = {
  id: "push-refused",
  severity: "error",
  description:
    "Terraform, Coder's provider or Coder's server refuses a Coder template when it is pushed. " +
    "A warning if the pipeline can still supply what is missing, such as a variable's value or a file that the upload leaves out.",
  remedy: "Correct the template as the message says.",
  check: ({ pushRefusals }) =>
    (pushRefusals?.() ?? []).map(({ message, remedy, range, address, unless, subject, isUnchecked }) => {
      const fails = `The push to Coder fails${address === undefined ? "" : ` on ${code(address)}`}`;
      const refused = unless === undefined ? `${fails}.` : `${fails}, unless ${unless}.`;
      return {
        headline: isUnchecked ? "Part of the template is too large to check whether Coder takes it." : refused,
        detail: message,
        severity: unless === undefined && !isUnchecked ? "error" : "warning",
        subjects: [subject ?? message],
        remedy: isUnchecked ? "Try it with `coder templates push --activate=false`." : remedy,
        range,
        address,
      };
    }),
};
