/** The values of Coder's own inputs that may give an instance to a block that has none. */
import { symbol } from "../../core/symbolic.ts";
import type { Build } from "../../tools/terraform/build.ts";
import { parameterInput } from "../../tools/terraform/providers/coder/parameter.ts";
import { WORKSPACE_INPUT } from "../../tools/terraform/situation.ts";
import type { Choice } from "../terraform/choices.ts";
import { choicesOf } from "./parameter-choices.ts";
import { formOf } from "./parameter-form.ts";
import { STOP } from "./stops.ts";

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

export function isOffered({ input, value }: Choice, side: Build): boolean {
  if (!input.startsWith(PARAMETER)) return true;
  return formOf(side, input.slice(PARAMETER.length)) !== undefined && !isWithdrawn({ input, value }, side);
}

function isWithdrawn({ input, value }: Choice, side: Build): boolean {
  const listed = choicesOf(side, input.slice(PARAMETER.length))?.listed ?? [];
  return listed.length > 0 && !listed.includes(String(value));
}
