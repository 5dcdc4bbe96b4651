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
    (pushRefusals?.() ?? []).map(({ message, remedy, range, address, unless, subject }) => {
      const fails = `The push to Coder fails${address === undefined ? "" : ` on ${code(address)}`}`;
      return {
        headline: unless === undefined ? `${fails}.` : `${fails}, unless ${unless}.`,
        detail: message,
        severity: unless === undefined ? "error" : "warning",
        subjects: [subject ?? message],
        remedy,
        range,
        address,
      };
    }),
};
