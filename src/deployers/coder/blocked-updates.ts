/** Coder refuses an update, before Terraform runs, if head does not accept a value that the workspace holds. */

import type { SourceRange } from "../../core/source-range.ts";
import { code, listOf } from "../../core/wording.ts";
import { validateObject } from "../../kube/validate.ts";
import type { BlockedUpdate } from "../../model/plan.ts";
import { hasErrors } from "../../model/resource.ts";
import { type Build, build } from "../../tools/terraform/build.ts";
import { argumentOf } from "../../tools/terraform/config.ts";
import { parametersOf } from "../../tools/terraform/providers/coder/parameter.ts";
import { textsAround } from "./made-up-values.ts";
import { choicesOf, valuesOf } from "./parameter-choices.ts";
import { accepts, areSameRules, type Form, formOf, type Refusal, refusalOf } from "./parameter-form.ts";
import { conditionOf, type View } from "./parameter-views.ts";

/** Each example of a refused value costs a build of base, to see that a workspace can have it. */
const MOST_BUILDS = 4;

/** Which of all the workspaces that base allows cannot update. */
export function blockedIn(views: readonly View[]): BlockedUpdate[] {
  const found = views.flatMap(({ existing, names, under }) =>
    existing
      ? names.flatMap((name) => {
          const [old, next] = [formOf(existing.before, name), formOf(existing.after, name)];
          if (!next || next.isEphemeral) return [];
          if (!old) return next.isRequired ? [unanswered(name, next)] : [];
          const canBuild = (value: string): boolean => {
            const parameters = new Map([...under, [name, value]]);
            return faultsIn(build(existing.before.evaluation.template, { parameters })) <= faultsIn(existing.before);
          };
          const named = valuesOf(choicesOf(existing.before, name));
          return [...refusedValues(old, next, named, canBuild)].map(([why, values]) =>
            refused(name, next, why, whichOf(why, values, old, next) + conditionOf({ under })),
          );
        })
      : [],
  );
  // The first has the fewest conditions.
  return found.filter((each) => each === found.find(({ subject }) => subject === each.subject));
}

/** Why this one workspace cannot update. */
export function blockedBetween(before: Build, after: Build): BlockedUpdate[] {
  return [...parametersOf(after.evaluation).keys()].flatMap((name) => {
    const [old, next] = [formOf(before, name), formOf(after, name)];
    if (!next || next.isEphemeral) return [];
    if (!old) return next.isRequired ? [unanswered(name, next)] : [];
    const why = old.current === undefined ? undefined : refusalOf(next, old.current);
    return why ? [refused(name, next, why, "has a value that head does not accept")] : [];
  });
}

/** Whether Terraform would fail to plan it, so that no workspace can be like this. */
export function failsPlan(made: Build): boolean {
  return hasErrors(made) || made.objects.some(({ violations }) => violations.length > 0);
}

function faultsIn({ problems, objects }: Build): number {
  return (
    problems.length + objects.flatMap(({ violations, manifest }) => [...violations, ...validateObject(manifest)]).length
  );
}

/** For each of head's rules, values that base accepts and that rule refuses. */
function refusedValues(
  old: Form,
  next: Form,
  named: readonly string[],
  canBuild: (value: string) => boolean,
): Map<Refusal, string[]> {
  const found = new Map<Refusal, string[]>();
  if (areSameRules(old, next)) return found;
  const isListed = old.hasOptions || old.type === "bool";
  const usual = old.current === undefined ? [] : [old.current];
  let builds = 0;
  for (const value of new Set([...usual, ...named, ...(isListed ? [] : probesFor(old, next))])) {
    const why = refusalOf(next, value);
    if (!why || !accepts(old, value) || (!isListed && found.has(why))) continue;
    if (isListed || value === old.current || (builds++ < MOST_BUILDS && canBuild(value)))
      found.set(why, [...(found.get(why) ?? []), value]);
  }
  return found;
}

/** Values just outside head's rules. None is negative, since nobody asks for that much of anything. */
function probesFor(old: Form, next: Form): string[] {
  const outside = [Number(next.min) - 1, Number(next.max) + 1].filter((number) => number >= 0).map(String);
  if (old.type === "number") return [...outside, "1", "2"];
  const words = old.regex?.replace(/\\./g, " ").match(/[\w-]{2,}/g) ?? [];
  const seeds = [...new Set([old.current ?? "", ...words.slice(0, 8), "value", "10"])];
  return [...outside, ...textsAround(seeds.filter((seed) => accepts(old, seed)).slice(0, 4)), ...words];
}

/** Completes "Workspaces whose `size`". */
function whichOf(why: Refusal, values: readonly string[], old: Form, next: Form): string {
  const shown = values.map((value) => code(old.isMultiple ? value.replace(/^\["(.*)"\]$/, "$1") : value));
  const any = listOf(shown).replace(/ and (?=[^,]*$)/, " or ");
  if (old.isMultiple) return why === "option" ? `includes ${any}` : "is a list";
  if (old.hasOptions || old.type === "bool") return `is ${any}`;
  switch (why) {
    case "option":
      return "is none of its new options";
    case "type":
      return `is not a ${code(next.type ?? "")}`;
    case "min":
      return `is below ${Number(next.min)}`;
    case "max":
      return `is above ${Number(next.max)}`;
    case "regex": {
      // The default may be a secret, so the example is not made from it.
      const example = probesFor({ ...old, current: undefined }, next).find(
        (value) => value !== "" && accepts(old, value) && refusalOf(next, value) === "regex",
      );
      return example ? `misses its new pattern, as ${code(example)} does,` : "misses its new pattern";
    }
  }
}

const CAUSES: Readonly<Record<Refusal, string>> = {
  option: "is no longer an option",
  type: "does not fit the new type",
  min: "is below the new minimum",
  max: "is above the new maximum",
  regex: "does not match the pattern",
};

function refused(name: string, form: Form, why: Refusal, which: string): BlockedUpdate {
  const isOneWay = form.monotonic === { max: "increasing", min: "decreasing" }[why as string];
  const isStuck = form.monotonic !== undefined && isOneWay;
  const isFinal = !form.isMutable || isStuck;
  const reason = isStuck ? `it may only be ${form.monotonic}` : "the parameter is not mutable";
  return {
    who: `Workspaces whose ${code(name)} ${which}`,
    detail: `Their stored value ${CAUSES[why]}, ${isFinal ? `and ${reason}` : "so automatic updates fail too"}.`,
    remedy:
      why === "option"
        ? "Keep the option, and mark it as retired in its `name`, until no workspace has it."
        : "Keep accepting the old values until no workspace has them.",
    isFinal,
    subject: `${name} ${why}`,
    address: form.instance.name,
    range: placeOf(form, why),
  };
}

function unanswered(name: string, { instance }: Form): BlockedUpdate {
  return {
    who: "Existing workspaces",
    detail: `The new parameter ${code(name)} has no default, so automatic updates fail too.`,
    remedy: "Give it a `default`.",
    isFinal: false,
    subject: `${name} required`,
    address: instance.name,
    range: instance.declaration.range,
  };
}

function placeOf({ instance: { declaration } }: Form, why: Refusal): SourceRange {
  const validation = declaration.bodies.flatMap(({ blocks }) => blocks.filter(({ type }) => type === "validation"));
  const holder = why === "type" ? declaration : { bodies: validation.map(({ body }) => body) };
  return argumentOf(holder, why)?.range ?? declaration.range;
}
