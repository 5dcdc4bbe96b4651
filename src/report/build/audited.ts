import { isSymbolic, showText } from "../../core/symbolic.ts";
import { labelOf } from "../../selectors/inventory.ts";
import type { SelectedPods } from "../../selectors/selected-by.ts";
import type { AuditedWorkload } from "../audit.ts";

export function auditedWorkload(standing: SelectedPods, required: readonly string[]): AuditedWorkload {
  const { party, labels, annotations, isOpen, selectedBy, answer } = standing;
  const missing = required.filter((key) => labelOf(labels, key) === undefined);
  const known = Object.entries(labels).filter(([key]) => !isSymbolic(key));
  return {
    ...party,
    labels: Object.fromEntries(known.map(([key, value]) => [key, showText(value)])),
    missing,
    onlyAnnotations: missing.filter((key) => annotations.includes(key)),
    hasUnknownLabels: isOpen,
    selectedBy,
    answer,
  };
}
