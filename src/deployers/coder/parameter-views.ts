/** Whether a parameter exists, and what it accepts, may depend on the value of another, so one build does not show them all. */
import { code, listOf } from "../../core/wording.ts";
import { deepMarks } from "../../hcl/marks.ts";
import { hasErrors } from "../../model/resource.ts";
import { argumentsValue } from "../../tools/terraform/arguments.ts";
import { type Build, build } from "../../tools/terraform/build.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import { parameterInput, parametersOf } from "../../tools/terraform/providers/coder/parameter.ts";
import { choicesOf, valuesOf } from "./parameter-choices.ts";
import { accepts, areSameRules, formOf, refusalOf } from "./parameter-form.ts";

const MOST_TRIES = 48;

/** The template as the owners see it who have made some choices. */
export interface View {
  /** Empty for the usual workspace. */
  readonly under: ReadonlyMap<string, string>;
  /** A new workspace. */
  readonly fresh: Build;
  /** An existing one, before and after its update. Unset if there can be none with these choices. */
  readonly existing: { readonly before: Build; readonly after: Build } | undefined;
  /** The parameters that come, go or get other rules with the last of those choices. */
  readonly names: readonly string[];
}

/** The usual view first, and then one for each choice that shows, hides or alters a parameter. */
export function viewsOf(fresh: Build, existing: View["existing"]): View[] {
  const usual = { under: new Map<string, string>(), fresh, existing };
  const views: View[] = [{ ...usual, names: [...new Set(buildsOf(usual).flatMap(namesIn))] }];
  let tries = 0;
  for (const parent of views) {
    const sides = buildsOf(parent);
    for (const gate of new Set(sides.flatMap(gatesIn))) {
      if (parent.under.has(gate) || !(parent.names.includes(gate) || decidesAmong(parent, gate))) continue;
      for (const value of new Set(sides.flatMap((side) => valuesOf(choicesOf(side, gate))))) {
        if (sides.every((side) => formOf(side, gate)?.current === value) || tries++ >= MOST_TRIES) continue;
        const view = viewUnder(parent, gate, value);
        if (view.names.length > 0 && !hasErrors(view.fresh)) views.push(view);
      }
    }
  }
  return views;
}

/** ` and `custom` is `true``, or nothing for the usual view. */
export function conditionOf({ under }: Pick<View, "under">): string {
  const choices = [...under].map(([name, value]) => `${code(name)} is ${code(value)}`);
  return choices.length > 0 ? ` and ${listOf(choices)}` : "";
}

function viewUnder(parent: View, gate: string, value: string): View {
  const parameters = new Map([...parent.under, [gate, value]]);
  const { before: old, after: next } = parent.existing ?? {};
  const [offered, kept] = [old && formOf(old, gate), next && formOf(next, gate)];
  const isHeld = old && offered && accepts(offered, value) && !(kept && refusalOf(kept, value));
  const before = isHeld ? build(old.evaluation.template, { parameters }) : undefined;
  const head = parent.fresh.evaluation.template;
  const existing = before && !hasErrors(before) ? { before, after: build(head, { parameters }, before) } : undefined;
  const fresh = build(head, { parameters });
  const earlier = buildsOf(parent);
  const differing = buildsOf({ fresh, existing }).flatMap((side, index) => {
    const then = earlier[index];
    const differs = (name: string): boolean => {
      const [a, b] = [formOf(side, name), then && formOf(then, name)];
      return a && b ? !areSameRules(a, b) : a !== b;
    };
    return [...namesIn(side), ...(then ? namesIn(then) : [])].filter(differs);
  });
  return { under: parameters, fresh, existing, names: [...new Set(differing)] };
}

/** Whether this gate shares a condition with one that is already chosen, as in `a && b`. */
function decidesAmong({ under, fresh }: View, gate: string): boolean {
  return conditionsIn(fresh).some(
    (inputs) => inputs.has(parameterInput(gate)) && [...under.keys()].some((name) => inputs.has(parameterInput(name))),
  );
}

function buildsOf({ fresh, existing }: Pick<View, "fresh" | "existing">): Build[] {
  return existing ? [fresh, existing.before, existing.after] : [fresh];
}

function namesIn({ evaluation }: Build): string[] {
  return [...parametersOf(evaluation).keys()];
}

/** The parameters that decide which others there are, or what those accept. */
function gatesIn(side: Build): string[] {
  const conditions = [...conditionsIn(side), ...inputsOfRules(side)];
  return namesIn(side).filter((name) => conditions.some((inputs) => inputs.has(parameterInput(name))));
}

function inputsOfRules({ evaluation }: Build): ReadonlySet<string>[] {
  return [...parametersOf(evaluation).values()].flatMap((instance) =>
    [...(quietly(() => instance.written().blocks.values()) ?? [])]
      .flat()
      .map((block) => deepMarks(argumentsValue(block)).inputs),
  );
}

/** The inputs of each `count` or `for_each` on a parameter or a local module. */
function conditionsIn({ evaluation }: Build): ReadonlySet<string>[] {
  return evaluation.root.evaluated().flatMap((holder) => {
    const { resources, calls } = holder.module;
    const parameters = [...resources.values()].filter(({ type }) => type === "coder_parameter");
    return [
      ...parameters.map((each) => quietly(() => holder.resources(each))),
      ...[...calls.values()].map((call) => call.module && quietly(() => holder.children(call))),
    ].flatMap((made) => (made ? [made.expansion.marks.inputs] : []));
  });
}
