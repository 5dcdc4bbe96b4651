/** Follows each value that a parameter may have: through the update, in a new workspace, and when it is changed. */
import { code } from "../../core/wording.ts";
import { parameterInput } from "../../tools/terraform/providers/coder/parameter.ts";
import { guardedInputs, labelsIn } from "../terraform/guarded-inputs.ts";
import { isAmount } from "./made-up-values.ts";
import { choicesOf, valuesOf } from "./parameter-choices.ts";
import { accepts, formOf, refusalOf } from "./parameter-form.ts";
import { conditionOf, type View } from "./parameter-views.ts";
import type { Recipe } from "./scenarios.ts";

/** Those of the view's parameters that can make a difference. */
export function tellingParameters({ fresh, existing, names }: View): string[] {
  const inLabels = labelsIn(fresh, (input) => input.startsWith(parameterInput(""))).flatMap(({ inputs }) => [
    ...inputs,
  ]);
  const sides = existing ? [fresh, existing.before] : [fresh];
  const inputs = new Set([...inLabels, ...sides.flatMap((side) => [...guardedInputs(side)])]);
  return names.filter((name) => inputs.has(parameterInput(name)));
}

export function parameterRecipes(view: View, usual: View): Recipe[] {
  return tellingParameters(view).flatMap((name) => {
    const choices = choicesOf(view.fresh, name);
    const offered = [...(choices?.listed ?? []), ...(choices?.bounds ?? [])];
    const held = heldValues(view, name, offered);
    const unheld = offered.filter((value) => value !== choices?.current && !held.includes(value));
    return [
      ...held.map((value) => ({ ...heldRecipe(view, name, value), needsPrior: !offered.includes(value) })),
      ...unheld.map(
        (value): Recipe => ({
          scenario: { ...chosen(view, name, value), kind: "fresh" },
          second: { parameters: withValue(view, name, value) },
        }),
      ),
      ...(choices?.later ?? []).map((value) => changed(view, name, value, !offered.includes(value))),
      ...hiding(view, usual, name),
    ];
  });
}

/** The update of a workspace that has this value. */
export function heldRecipe(view: View, name: string, value: string): Recipe {
  const parameters = withValue(view, name, value);
  const { before, after } = view.existing ?? {};
  const kept = after && formOf(after, name);
  const madeUp = (before && choicesOf(before, name)?.madeUp) ?? [];
  const isMadeUp = madeUp.includes(value);
  const named = isMadeUp && !isAmount(value) ? otherText(view, name, madeUp.indexOf(value)) : chosen(view, name, value);
  return {
    scenario: { ...named, kind: "variant" },
    first: { parameters },
    second: { parameters: kept && !kept.isEphemeral ? parameters : view.under },
    isMadeUp,
    held: { view, name, value },
  };
}

/** The values, beside the usual one, with which an existing workspace can update. */
function heldValues({ existing }: View, name: string, offered: readonly string[]): string[] {
  const old = existing && formOf(existing.before, name);
  if (!old || old.isEphemeral) return [];
  const kept = formOf(existing.after, name);
  const candidates = [...valuesOf(choicesOf(existing.before, name)), ...offered.filter((value) => accepts(old, value))];
  const isRefused = (value: string): boolean => kept !== undefined && !kept.isEphemeral && !!refusalOf(kept, value);
  return [...new Set(candidates)].filter((value) => value !== old.current && !isRefused(value));
}

function changed(view: View, name: string, value: string, isMadeUp: boolean): Recipe {
  return {
    scenario: {
      id: `parameter ${name} changed`,
      kind: "event",
      phrase: `when its owner changes ${code(name)}${isMadeUp && !isAmount(value) ? "" : ` to ${code(value)}`}`,
      restartsAnyway: true,
    },
    first: view.under.size > 0 ? { parameters: view.under } : undefined,
    second: { parameters: withValue(view, name, value) },
    isMadeUp,
  };
}

/** An owner who changes the choice that a parameter exists under loses that parameter's value too. */
function hiding(view: View, usual: View, name: string): Recipe[] {
  const [gate, shown] = [...view.under].at(-1) ?? [];
  if (gate === undefined || (formOf(view.fresh, name) && formOf(usual.fresh, name))) return [];
  // Either the choice shows the parameter, or the usual workspace has it and the choice hides it.
  const [from, to] = formOf(view.fresh, name) ? [view, formOf(usual.fresh, gate)?.current] : [usual, shown];
  if (to === undefined || !formOf(view.fresh, gate)?.isMutable) return [];
  return valuesOf(choicesOf(from.fresh, name)).map((value) => ({
    ...changed(view, gate, to, true),
    first: { parameters: withValue(from, name, value) },
  }));
}

function chosen(view: View, name: string, value: string): { id: string; phrase: string } {
  const conditions = [...view.under].map(([gate, choice]) => ` ${gate}=${choice}`).join("");
  return {
    id: `parameter ${name}=${value}${conditions}`,
    phrase: `when ${code(name)} is ${code(value)}${conditionOf(view)}`,
  };
}

/** A made-up text is nearly the default, which may be a secret, so it goes by its number. */
function otherText(view: View, name: string, index: number): { id: string; phrase: string } {
  return {
    id: chosen(view, name, `(other text ${index + 1})`).id,
    phrase: `when ${code(name)} is not its default${conditionOf(view)}`,
  };
}

function withValue({ under }: View, name: string, value: string): Map<string, string> {
  return new Map([...under, [name, value]]);
}
