import type { Fixer } from "./fixer.ts";
import { addLabels } from "./fixers/add-labels.ts";
import { addMoved } from "./fixers/add-moved.ts";
import { guardClaim } from "./fixers/guard-claim.ts";
import { keepClaimOnStop } from "./fixers/keep-claim-on-stop.ts";
import { labelToAnnotation } from "./fixers/label-to-annotation.ts";
import { lowerName } from "./fixers/lower-name.ts";
import { pinSelector } from "./fixers/pin-selector.ts";
import { quoteLabel } from "./fixers/quote-label.ts";
import { restoreSelector } from "./fixers/restore-selector.ts";
import { restoreType } from "./fixers/restore-type.ts";
import { restoreYamlSelector } from "./fixers/restore-yaml-selector.ts";
import { splitLabels } from "./fixers/split-labels.ts";

/** In the order in which they are tried. */
export const FIXERS: readonly Fixer[] = [
  addMoved,
  restoreType,
  restoreSelector,
  splitLabels,
  pinSelector,
  keepClaimOnStop,
  guardClaim,
  labelToAnnotation,
  lowerName,
  addLabels,
  restoreYamlSelector,
  quoteLabel,
];
