import { agentWiring } from "./agent-wiring.ts";
import { danglingReference } from "./dangling-reference.ts";
import { dataLoss } from "./data-loss.ts";
import { immutableField } from "./immutable-field.ts";
import { labelInvalid } from "./label-invalid.ts";
import { nameInvalid } from "./name-invalid.ts";
import { renderError } from "./render-error.ts";
import { requiredLabels } from "./required-labels.ts";
import type { Rule } from "./rule.ts";
import { schemaInvalid } from "./schema-invalid.ts";
import { selectorImmutable } from "./selector-immutable.ts";
import { selectorMismatch } from "./selector-mismatch.ts";
import { selectorReach } from "./selector-reach.ts";
import { silentNoOp } from "./silent-no-op.ts";
import { undecidable } from "./undecidable.ts";
import { unstableIdentity } from "./unstable-identity.ts";

/** Findings of one severity are reported in this order. */
export const RULES: readonly Rule[] = [
  renderError,
  dataLoss,
  selectorImmutable,
  selectorMismatch,
  immutableField,
  labelInvalid,
  nameInvalid,
  schemaInvalid,
  selectorReach,
  requiredLabels,
  agentWiring,
  danglingReference,
  unstableIdentity,
  silentNoOp,
  undecidable,
];
