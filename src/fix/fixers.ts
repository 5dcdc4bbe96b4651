import type { RuleId } from "../core/rule-ids.ts";
import type { Fixer } from "../model/fixer.ts";

/** In the order in which they are tried. A check loads only those whose rules have a finding. */
export const FIXERS: readonly { readonly rules: readonly RuleId[]; load(): Promise<Fixer> }[] = [
  {
    rules: ["data-loss"],
    load: async () => (await import("../deployers/coder/fixers/keep-parameter-name.ts")).keepParameterName,
  },
  { rules: ["unstable-identity"], load: async () => (await import("../deployers/coder/fixers/only-grow.ts")).onlyGrow },
  {
    rules: ["data-loss", "selector-immutable"],
    load: async () => (await import("../tools/terraform/fixers/add-moved.ts")).addMoved,
  },
  {
    rules: ["data-loss", "immutable-field"],
    load: async () => (await import("../tools/terraform/fixers/restore-type.ts")).restoreType,
  },
  {
    rules: ["selector-immutable"],
    load: async () => (await import("../tools/terraform/fixers/restore-selector.ts")).restoreSelector,
  },
  {
    rules: ["selector-immutable"],
    load: async () => (await import("../tools/terraform/fixers/split-labels.ts")).splitLabels,
  },
  {
    rules: ["selector-immutable"],
    load: async () => (await import("../tools/terraform/fixers/pin-selector.ts")).pinSelector,
  },
  {
    rules: ["data-loss"],
    load: async () => (await import("../deployers/coder/fixers/keep-claim-on-stop.ts")).keepClaimOnStop,
  },
  {
    rules: ["data-loss", "unstable-identity", "immutable-field"],
    load: async () => (await import("../tools/terraform/fixers/guard-claim.ts")).guardClaim,
  },
  {
    rules: ["label-invalid"],
    load: async () => (await import("../tools/terraform/fixers/label-to-annotation.ts")).labelToAnnotation,
  },
  { rules: ["name-invalid"], load: async () => (await import("../tools/terraform/fixers/lower-name.ts")).lowerName },
  { rules: ["required-labels"], load: async () => (await import("../deployers/coder/fixers/add-labels.ts")).addLabels },
  {
    rules: ["selector-immutable"],
    load: async () => (await import("../tools/manifests/fixers/restore-yaml-selector.ts")).restoreYamlSelector,
  },
  { rules: ["label-invalid"], load: async () => (await import("../tools/manifests/fixers/quote-label.ts")).quoteLabel },
];
