import { stringAt } from "../core/json.ts";
import { replaceSymbols } from "../core/symbolic.ts";
import type { Rule } from "../model/finding.ts";
import { fieldList, shownValue } from "../model/naming.ts";
import { refusedFor } from "./support/refused.ts";

export const nameInvalid: Rule = {
  id: "name-invalid",
  severity: "error",
  description: "The name of an object, or of something in it, is illegal. A warning if only unusual names hit it.",
  remedy: "Use a short name of lower-case letters, digits and `-`.",
  check: (plan) =>
    refusedFor(plan, "name", ({ path, detail }, { after }) => {
      const value = shownValue(after, path);
      const names = [...(after?.trace(path).inputs ?? [])].filter((input) =>
        /^(owner|workspace)\..*(name|email)$/.test(input),
      );
      const isMadeFromNames = names.length > 0;
      const hasCapitals = /[A-Z]/.test(replaceSymbols(stringAt(after?.manifest, path) ?? "", () => ""));
      const advice = hasCapitals
        ? "Pass the name through `lower()`, which changes no name that is legal today."
        : "Make the name from the workspace's `id`, which is always short and legal.";
      return {
        detail: value ? `Its ${fieldList([path])} is ${value}. ${detail}` : detail,
        remedy: isMadeFromNames ? advice : undefined,
        // In a scenario of unusual names, those are at fault, whatever text is around them.
        source: !plan.isPerWorkspace ? undefined : plan.scenario.unusual && isMadeFromNames ? plan.scenario.id : value,
      };
    }),
};
