/** A template version stores a value for each variable: the one sent, or else the active version's, or else the default. */
import { textOf } from "../../core/source-range.ts";
import { symbol } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { fromJson, toJson } from "../../hcl/json.ts";
import { referencesIn } from "../../hcl/references.ts";
import { NO_MARKS, string, unknown, type Value } from "../../hcl/value.ts";
import type { StoredValues } from "../../model/baseline.ts";
import type { UnshippedEdit } from "../../model/plan.ts";
import { argumentOf, type Declaration } from "../../tools/terraform/config.ts";
import { Evaluation } from "../../tools/terraform/evaluation.ts";
import { usesIn } from "../../tools/terraform/expressions.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import type { Template } from "../../tools/terraform/load-template.ts";

/** The version that a push of `head` makes while `active` is the active one. */
export function pushedOver(head: Template, active: Template | undefined): Template {
  const kept = active ? keptValues(head, active) : [];
  return kept.length > 0 ? { ...head, stored: new Map(kept) } : head;
}

/** The values of `active` that take the place of another default. */
function keptValues(head: Template, active: Template): [label: string, value: Value][] {
  return [...head.root.variables].flatMap(([label, variable]): [string, Value][] => {
    const earlier = active.root.variables.get(label);
    if (!earlier || isSent(head, label)) return [];
    if (!isSent(active, label) && defaultTextOf(earlier) === defaultTextOf(variable)) return [];
    const value = valueIn(active, label);
    // Coder cannot store a null.
    return value && value.kind !== "null" ? [[label, value]] : [];
  });
}

/** The version with the values that a server holds for it. They win over all that the repository says. */
export function withStoredValues(template: Template, stored: StoredValues): Template {
  const values = [...stored].map(([label, text]): [string, Value] => [
    label,
    text === undefined
      ? unknown({ text: symbol(`var.${label}`), notNull: true }, { ...NO_MARKS, sensitive: true })
      : string(text),
  ]);
  return withSentValues(template, new Map(values), "values win");
}

/** The template with what a push sends beside its var files and the settings' `variables`. */
export function withSentValues(
  template: Template,
  values: ReadonlyMap<string, Value>,
  precedence: "values win" | "files win",
): Template {
  const sent = [...values].map(([label, value]): [string, Value] => [
    label,
    asTerraformReads(value, template.root.variables.get(label)),
  ]);
  const others = <T>(given: ReadonlyMap<string, T>, isOverridden: boolean): Map<string, T> =>
    new Map([...given].filter(([label]) => !(isOverridden && values.has(label))));
  return {
    ...template,
    tfvars: others(template.tfvars, precedence === "values win"),
    settings: { ...template.settings, variables: others(template.settings.variables, true) },
    sent: new Map([...template.sent, ...sent]),
  };
}

/**
 * What a template that was pushed by hand has stored, judged from the values of the first push that the repository
 * describes. Where one differs from the default, it may be what was always sent, or it may be new.
 */
export function valuesBefore(first: ReadonlyMap<string, Value>, active: Template): Map<string, Value> {
  const values = [...first].flatMap(([label, value]): [string, Value][] => {
    const variable = active.root.variables.get(label);
    if (!variable || isSent(active, label)) return [];
    const fallback = argumentOf(variable, "default") && valueIn(active, label);
    const isSettled =
      !fallback || fallback.kind === "null" || textIn(fallback) === textIn(asTerraformReads(value, variable));
    return [[label, isSettled ? value : unknown({ text: symbol(`var.${label}`), notNull: true }, value.marks)]];
  });
  return new Map(values);
}

/** Coder hands every value to Terraform as text, which Terraform parses if the variable's type is a collection. */
function asTerraformReads(value: Value, variable: Declaration | undefined): Value {
  const type = variable && argumentOf(variable, "type");
  if (value.kind !== "string" || !type || !/\(|\bany\b/.test(textOf(type.expression.range))) return value;
  try {
    return fromJson(JSON.parse(value.value), value.marks);
  } catch {
    return unknown({ text: symbol(variable.name, value.value), notNull: true }, value.marks);
  }
}

/** The edits that a push of `head` ignores: a new default, or a value that is no longer sent. */
export function unshippedEdits(head: Template, active: Template): UnshippedEdit[] {
  return [...head.stored].flatMap(([label, kept]): UnshippedEdit[] => {
    const [earlier, variable] = [active, head].map(({ root }) => root.variables.get(label));
    const fallback = variable && argumentOf(variable, "default");
    if (!earlier || !fallback || !isUsed(head, label)) return [];
    // A variable that was required gets a default for the sake of other deployments.
    if (!isSent(active, label) && !argumentOf(earlier, "default")) return [];
    const wanted = valueIn({ ...head, stored: new Map() }, label);
    if (!wanted || textIn(kept) === textIn(wanted)) return [];
    const isEdited = defaultTextOf(earlier) !== defaultTextOf(variable);
    const name = code(`var.${label}`);
    return [
      {
        headline: `The ${isEdited ? "new " : ""}default of ${name} never reaches a workspace.`,
        detail: "A push keeps the value that the active version has stored, for new workspaces too.",
        remedy: `To ship it, set ${code(label)} in \`terraform.tfvars\`, or make it a local. That change is then checked as an update.`,
        address: `var.${label}`,
        range: fallback.range,
      },
    ];
  });
}

function isSent({ tfvars, settings, sent }: Template, label: string): boolean {
  return tfvars.has(label) || settings.variables.has(label) || sent.has(label);
}

function isUsed({ root }: Template, label: string): boolean {
  return usesIn(root).some(
    ({ owner, expression }) =>
      owner !== `var.${label}` &&
      referencesIn(expression).some(({ names }) => names[0] === "var" && names[1] === label),
  );
}

function defaultTextOf(variable: Declaration): string | undefined {
  const fallback = argumentOf(variable, "default");
  return fallback && textOf(fallback.expression.range);
}

function valueIn(template: Template, label: string): Value | undefined {
  const variable = template.root.variables.get(label);
  return variable && quietly(() => new Evaluation(template).root.variable(label, variable));
}

function textIn(value: Value): string {
  const json = toJson(value);
  return typeof json === "object" ? JSON.stringify(json) : String(json);
}
