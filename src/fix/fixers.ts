import { addLabels } from "../deployers/coder/fixers/add-labels.ts";
import { keepClaimOnStop } from "../deployers/coder/fixers/keep-claim-on-stop.ts";
import type { Fixer } from "../model/fixer.ts";
import { quoteLabel } from "../tools/manifests/fixers/quote-label.ts";
import { restoreYamlSelector } from "../tools/manifests/fixers/restore-yaml-selector.ts";
import { addMoved } from "../tools/terraform/fixers/add-moved.ts";
import { guardClaim } from "../tools/terraform/fixers/guard-claim.ts";
import { labelToAnnotation } from "../tools/terraform/fixers/label-to-annotation.ts";
import { lowerName } from "../tools/terraform/fixers/lower-name.ts";
import { pinSelector } from "../tools/terraform/fixers/pin-selector.ts";
import { restoreSelector } from "../tools/terraform/fixers/restore-selector.ts";
import { restoreType } from "../tools/terraform/fixers/restore-type.ts";
import { splitLabels } from "../tools/terraform/fixers/split-labels.ts";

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
