/** The values of Coder's own inputs that may give an instance to a block that has none. */
import { isSymbolic, symbol } from "../../core/symbolic.ts";
import type { Build } from "../../tools/terraform/build.ts";
import { parameterInput } from "../../tools/terraform/providers/coder/parameter.ts";
import { STOP } from "../../tools/terraform/providers/coder/stop.ts";
import { WORKSPACE_INPUT } from "../../tools/terraform/situation.ts";
import type { Choice } from "../terraform/choices.ts";
import { isAmount } from "./made-up-values.ts";
import { choicesOf, valuesOf } from "./parameter-choices.ts";
import { formOf, refusalOf } from "./parameter-form.ts";

const PARAMETER = parameterInput("");
const OTHER_STATES: Readonly<Record<string, Choice["value"]>> = {
  ...STOP,
  "workspace.is_prebuild": true,
  "workspace.prebuild_count": 1,
  "workspace.is_prebuild_claim": true,
};

export function otherValues(input: string, sides: readonly Build[]): Choice["value"][] | undefined {
  // Coder always runs in Terraform's default workspace.
  if (input === WORKSPACE_INPUT) return [];
  const state = OTHER_STATES[input];
  if (!input.startsWith(PARAMETER)) return state === undefined ? undefined : [state];
  const { listed = [], current } =
    sides.map((side) => choicesOf(side, input.slice(PARAMETER.length))).findLast(Boolean) ?? {};
  return (listed.length > 0 ? listed : [symbol(input)]).filter((value) => value !== current);
}

/** A made-up text is left out: it is nearly the default, which may be a secret. */
export function heldValues(input: string, side: Pick<Build, "evaluation">): string[] | undefined {
  if (!input.startsWith(PARAMETER)) return input in OTHER_STATES ? [] : undefined;
  const choices = choicesOf(side, input.slice(PARAMETER.length));
  return valuesOf(choices).filter(
    (value) => value !== choices?.current && (isAmount(value) || !choices?.madeUp.includes(value)),
  );
}

export function isOffered({ input, value }: Choice, side: Build): boolean {
  if (!input.startsWith(PARAMETER)) return true;
  const form = formOf(side, input.slice(PARAMETER.length));
  if (!form) return false;
  return isSymbolic(value)
    ? !form.hasOptions || form.isMultiple || form.options.length === 0
    : !refusalOf(form, String(value));
}
