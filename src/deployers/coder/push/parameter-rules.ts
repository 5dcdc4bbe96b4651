import { LimitError, SourceError } from "../../../core/errors.ts";
import { LIMITS } from "../../../core/limits.ts";
import { code } from "../../../core/wording.ts";
import { attempt } from "../../../hcl/failure.ts";
import { compilePattern } from "../../../hcl/regex/compile.ts";
import { findMatches } from "../../../hcl/regex/match.ts";
import type { PushRefusal } from "../../../model/push.ts";
import type { Arguments } from "../../../tools/terraform/arguments.ts";
import { isOfType, itemsIn } from "../parameter-form.ts";
import { argumentText, certainBlocks, placeOf } from "./coder-block.ts";
import { type Allowed, isInstalled, unlessOlder } from "./provider-version.ts";

/** The `form_type`s for each type of parameter. */
const FORMS = new Map([
  ["string", { withOptions: ["radio", "dropdown"], without: ["input", "textarea"] }],
  ["number", { withOptions: ["radio", "dropdown"], without: ["input", "slider"] }],
  ["bool", { withOptions: ["radio", "dropdown"], without: ["checkbox", "switch"] }],
  ["list(string)", { withOptions: ["radio", "multi-select"], without: ["tag-select"] }],
]);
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
  const [type, form] = [argumentText(parameter, "type", "string"), argumentText(parameter, "form_type", "")];
  if (type === undefined || form === undefined) return undefined;
  if (!isOfType(text, type)) return `is not a ${code(type)}`;
  const options = (parameter.blocks.get("option") ?? []).map((option) =>
    option.repeated === undefined ? argumentText(option, "value") : undefined,
  );
  if (options.length > 0 && !options.includes(undefined)) {
    const chosen = form === "multi-select" ? (itemsIn(text) ?? []) : [text];
    if (chosen.some((each) => !options.includes(each))) return "is not among its options";
  }
  return validationFault(parameter, text);
}

function validationFault(parameter: Arguments, text: string): string | undefined {
  const [validation] = certainBlocks(parameter, "validation");
  const type = argumentText(parameter, "type", "string");
  if (!validation) return undefined;
  if (type === "bool") return text === "true" || text === "false" ? undefined : "is neither `true` nor `false`";
  if (type === "number") {
    const [min, max] = ["min", "max"].map((name) => Number(argumentText(validation, name)));
    if (!/^[-+]?\d+$/.test(text)) return "is not a whole number";
    if (Number(text) < Number(min)) return "is below its `min`";
    return Number(text) > Number(max) ? "is above its `max`" : undefined;
  }
  const regex = argumentText(validation, "regex");
  return regex && matches(regex, text) === false ? "does not match its `regex`" : undefined;
}

/** The error, if the pattern does not compile. Undefined if it is too large to try. */
function matches(regex: string, text: string): boolean | SourceError | undefined {
  try {
    const budget = { steps: LIMITS.evaluationSteps / LIMITS.instances };
    return attempt(() => !findMatches(compilePattern(regex), text, { budget }).next().done);
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}
