import { code } from "../core/wording.ts";
import type { Violation } from "../kube/violation.ts";
import type { Rule } from "../model/finding.ts";
import { fieldKey, fieldList, shownValue } from "../model/naming.ts";
import type { Change, Plan } from "../model/plan.ts";
import { refusedFor } from "./support/refused.ts";

const EXAMPLES = new Map([
  ["owner.email", "an email address such as `first.last@example.com`"],
  ["owner.full_name", "a full name such as `First Last`"],
  ["workspace.access_url", "an address such as `https://coder.example.com`"],
]);

export const labelInvalid: Rule = {
  id: "label-invalid",
  severity: "error",
  description: "A label key or value is illegal. A warning if only unusual names hit it.",
  remedy: "Make it an annotation, whose value may be any text, or keep to 63 letters, digits, `-`, `_` and `.`.",
  check: (plan) => refusedFor(plan, "label", (violation, change) => describe(plan, violation, change)),
};

function describe(
  { scenario }: Plan,
  { path, detail, code: fault }: Violation,
  { after }: Change,
): { detail: string; remedy?: string; subjects: string[] } {
  const isEntry = /(labels|annotations|selector)$/i.test(String(path.at(-2)));
  const key = isEntry ? String(path.at(-1)) : fieldKey(path);
  const subject = isEntry ? code(key) : fieldList([path]);
  // One key in a selector, the pod template and the object's own labels is one mistake.
  const subjects = [key];
  if (fault === "illegal-key") {
    const remedy = "Use a key of letters, digits, `-`, `_` and `.`, with at most one prefix such as `example.com/`.";
    return { detail: `The key ${subject} is illegal. ${detail}`, remedy, subjects };
  }
  const value = shownValue(after, path);
  // A scenario that varies the input has its own example.
  const example = [...EXAMPLES].find(
    ([input]) => after?.trace(path).inputs.has(input) && !scenario.phrases?.[input],
  )?.[1];
  const lead = value
    ? `The label ${subject} is ${value}${example ? `, made from ${example}` : ""}.`
    : `The label ${subject} is illegal.`;
  const remedy = fault === "not-a-string" ? "Put the value in quotes." : undefined;
  return { detail: `${lead} ${detail}`, remedy, subjects };
}
