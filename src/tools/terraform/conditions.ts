import { code } from "../../core/wording.ts";
import { evaluate } from "../../hcl/evaluate.ts";
import type { Scope } from "../../hcl/scope.ts";
import type { Problem } from "../../model/resource.ts";
import { argumentOf, contentOf, type Declaration } from "./config.ts";
import type { Evaluation } from "./evaluation.ts";
import { quietly } from "./faults.ts";

/** The `validation` or `precondition` blocks whose condition is certainly false. */
export function unmetConditions(
  holder: Pick<Declaration, "bodies">,
  type: "validation" | "precondition",
  scope: Scope,
  evaluation: Evaluation,
): Problem[] {
  const { situation } = evaluation;
  // To refuse some choices and some names is what such a block is for.
  if (!situation.isImport && !situation.variables && (situation.parameters || situation.samples)) return [];
  const blocks = contentOf(holder.bodies, (name) => name === type).blocks.filter((block) => block.type === type);
  return blocks.flatMap(({ body }): Problem[] => {
    const [condition, text] = ["condition", "error_message"].map((name) => argumentOf({ bodies: [body] }, name));
    const value = condition && quietly(() => evaluate(condition.expression, scope));
    if (value?.kind !== "bool" || value.value) return [];
    if (situation.variables) {
      evaluation.refusesVariables = true;
      return [];
    }
    const reason = text?.expression.kind === "string" ? ` (${code(text.expression.value)})` : "";
    const remedy = "Give a value that meets the condition, or correct the condition.";
    return [{ type: "schema", message: `Its ${code(type)} is not met${reason}.`, remedy, range: condition?.range }];
  });
}
