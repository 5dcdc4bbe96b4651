import { SourceError } from "../../../core/errors.ts";
import { code } from "../../../core/wording.ts";
import type { PushRefusal } from "../../../model/push.ts";
import type { Arguments } from "../../../tools/terraform/arguments.ts";
import type { Allowed } from "../../../tools/terraform/requirements.ts";
import { isOfType, matches, type Refusal, refusalOf, rulesIn } from "../parameter-form.ts";
import { argumentText, certainBlocks, placeOf } from "./coder-block.ts";
import { isInstalled, unlessOlder } from "./provider-version.ts";

/** The `form_type`s for each type of parameter. */
const FORMS = new Map([
  ["string", { withOptions: ["radio", "dropdown"], without: ["input", "textarea"] }],
  ["number", { withOptions: ["radio", "dropdown"], without: ["input", "slider"] }],
  ["bool", { withOptions: ["radio", "dropdown"], without: ["checkbox", "switch"] }],
  ["list(string)", { withOptions: ["radio", "multi-select"], without: ["tag-select"] }],
]);
const FAULTS: Readonly<Partial<Record<Refusal, string>>> = {
  option: "is not among its options",
  min: "is below its `min`",
  max: "is above its `max`",
  regex: "does not match its `regex`",
};
/** Before this release, the provider took an empty default as no default. */
const CHECKS_EMPTY_DEFAULT = "2.4.0";

/** What the provider refuses when it reads a `coder_parameter` that has no value yet. It stops at the first fault. */
export function checkParameter(parameter: Arguments, allowed: Allowed): PushRefusal[] {
  const type = argumentText(parameter, "type", "string");
  if (type === undefined || !FORMS.has(type)) return [];
  const refusal =
    checkEphemeral(parameter, allowed) ??
    checkForm(parameter, type) ??
    checkOptions(parameter, type) ??
    checkValidation(parameter, type) ??
    checkDefault(parameter, allowed);
  return refusal ? [refusal] : [];
}

function checkEphemeral(parameter: Arguments, allowed: Allowed): PushRefusal | undefined {
  if (argumentText(parameter, "ephemeral") !== "true") return undefined;
  const range = placeOf(parameter, "ephemeral");
  if (argumentText(parameter, "mutable", "false") === "false")
    return { message: "An ephemeral parameter must be mutable.", remedy: "Add `mutable = true`.", range };
  if (parameter.attributes.has("default") || !isInstalled({ since: "0.11.1" }, allowed)) return undefined;
  return { message: "An ephemeral parameter must have a default.", remedy: "Add a `default`.", range };
}

function checkForm(parameter: Arguments, type: string): PushRefusal | undefined {
  const form = argumentText(parameter, "form_type");
  const hasOptions = certainBlocks(parameter, "option").length > 0;
  if (!form || hasOptions !== parameter.blocks.has("option")) return undefined;
  const forms = FORMS.get(type)?.[hasOptions ? "withOptions" : "without"] ?? [];
  if (forms.includes(form)) return undefined;
  const kind = `a ${code(type)} parameter ${hasOptions ? "with" : "without"} options`;
  const message = `The \`form_type\` of ${kind} must be ${forms.map(code).join(" or ")}.`;
  return { message, range: placeOf(parameter, "form_type") };
}

function checkOptions(parameter: Arguments, type: string): PushRefusal | undefined {
  const form = argumentText(parameter, "form_type", "");
  if (form === undefined || form === "multi-select") return undefined;
  const wrong = certainBlocks(parameter, "option").find((option) => {
    const value = argumentText(option, "value");
    return value !== undefined && !isOfType(value, type);
  });
  return wrong && { message: `An option's \`value\` is not a ${code(type)}.`, range: placeOf(wrong, "value") };
}

function checkValidation(parameter: Arguments, type: string): PushRefusal | undefined {
  const [validation] = certainBlocks(parameter, "validation");
  if (!validation) return undefined;
  const misplaced = (type === "number" ? [] : ["min", "max", "monotonic"])
    .concat(type === "string" ? [] : ["regex"])
    .find((name) => argumentText(validation, name));
  if (misplaced) {
    const message = `${code(misplaced)} cannot validate a parameter of type ${code(type)}.`;
    return { message, range: placeOf(validation, misplaced) };
  }
  const regex = argumentText(validation, "regex");
  if (!regex) return undefined;
  const [outcome, range] = [matches(regex, ""), placeOf(validation, "regex")];
  if (outcome instanceof SourceError) return { message: `\`regex\` does not compile. ${outcome.message}`, range };
  return argumentText(validation, "error", "") === ""
    ? { message: "`regex` needs an `error` beside it.", range }
    : undefined;
}

function checkDefault(parameter: Arguments, allowed: Allowed): PushRefusal | undefined {
  const hasDefault = parameter.attributes.has("default");
  const text = argumentText(parameter, "default", "");
  const isValidated = certainBlocks(parameter, "validation").length > 0;
  if (text === undefined || (!hasDefault && !isValidated)) return undefined;
  const always = text === "" ? validationFault(parameter, text) : valueFault(parameter, text);
  const fault = always ?? (isInstalled({ since: CHECKS_EMPTY_DEFAULT }, allowed) && valueFault(parameter, text));
  if (!fault) return undefined;
  return {
    range: placeOf(parameter, "default"),
    message: hasDefault
      ? `Its default ${fault}.`
      : `It has a \`validation\` and no default, so the import validates an empty value, which ${fault}.`,
    remedy: "Give it a default that it accepts.",
    ...(!always && unlessOlder(CHECKS_EMPTY_DEFAULT, allowed)),
  };
}

/** Why a parameter certainly refuses a value: completes "The value". */
export function valueFault(parameter: Arguments, text: string): string | undefined {
  const rules = rulesIn(parameter);
  if (rules.type === undefined || argumentText(parameter, "form_type", "") === undefined) return undefined;
  const why = refusalOf(rules, text);
  if (why === "type") return `is not a ${code(rules.type)}`;
  return why === "option" ? FAULTS.option : validationFault(parameter, text);
}

/** A `validation` block also reads a bool or a number more strictly than its type does. */
function validationFault(parameter: Arguments, text: string): string | undefined {
  if (certainBlocks(parameter, "validation").length === 0) return undefined;
  const rules = rulesIn(parameter);
  if (rules.type === "bool") return text === "true" || text === "false" ? undefined : "is neither `true` nor `false`";
  if (rules.type === "number" && !/^[-+]?\d+$/.test(text)) return "is not a whole number";
  const why = refusalOf({ ...rules, type: undefined, hasOptions: false }, text);
  return why && FAULTS[why];
}
