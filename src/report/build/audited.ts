import { isSymbolic, showText } from "../../core/symbolic.ts";
import type { Standing } from "../../plan/reach/census.ts";
import { labelOf } from "../../plan/reach/footprint.ts";
import type { AuditedWorkload } from "../audit.ts";

export function auditedWorkload(standing: Standing, required: readonly string[]): AuditedWorkload {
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
