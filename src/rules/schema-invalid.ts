import { code } from "../core/wording.ts";
import type { Rule } from "../model/finding.ts";
import { fieldKey, fieldList, shownValue, when } from "../model/naming.ts";
import { refusedFor } from "./support/refused.ts";

export const schemaInvalid: Rule = {
  id: "schema-invalid",
  severity: "error",
  description:
    "A field is unknown, missing, of the wrong type or illegal, by the provider's schema, the API's or a CRD's.",
  remedy: "Correct the field as the message says.",
  check: (plan) => [
    ...plan.problems
      .filter(({ type }) => type === "schema")
      .map(({ message, remedy, range, address }) => ({
        headline: `${address === undefined ? "An object" : code(address)} is refused${when(plan)}.`,
        detail: plan.applier === "terraform" ? `${message} Terraform's plan fails, so nothing is applied.` : message,
        subjects: [message],
        remedy,
        range,
        address,
      })),
    ...refusedFor(plan, "schema", ({ path, detail }, { after }) => {
      if (path.length === 0) return { detail, remedy: "Change the object to meet that rule.", subjects: [detail] };
      const value = shownValue(after, path);
      const isNamed = detail.includes(fieldList([path]));
      const place = isNamed && !value ? "" : `Its ${fieldList([path])} ${value ? `is ${value}` : "is at fault"}. `;
      return { detail: place + detail, subjects: [`${fieldKey(path)} ${detail.replace(/\d+/g, "")}`] };
    }),
  ],
};
