import { objectAt } from "../../../core/json.ts";
import { textOf } from "../../../core/source-range.ts";
import { isSymbolic } from "../../../core/symbolic.ts";
import { SELECTOR } from "../../../model/change-queries.ts";
import type { Fixer } from "../../../model/fixer.ts";
import { quoted } from "../editing/edit.ts";
import { selectorLabelsOf } from "../editing/selector.ts";
import { siteOf } from "../editing/site.ts";

/** Wherever new labels come from, be it a variable or a module's caller, the selector takes only its old keys. */
export const pinSelector: Fixer = ({ change }) => {
  const site = siteOf(change?.after);
  const selector = site && selectorLabelsOf(site);
  const [old = [], next = []] = [change?.before, change?.after].map((side) =>
    Object.keys(objectAt(side?.manifest, [...SELECTOR, "matchLabels"])),
  );
  const onlyGains = old.length > 0 && old.length < next.length && old.every((key) => next.includes(key));
  if (!selector || !onlyGains || old.some(isSymbolic)) return [];
  const keys = old.map(quoted).join(", ");
  const text = `{ for key, value in ${textOf(selector.range)} : key => value if contains([${keys}], key) }`;
  return [[{ range: selector.range, text }]];
};
