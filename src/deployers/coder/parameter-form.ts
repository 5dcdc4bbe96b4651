/** What a `coder_parameter` accepts. Coder checks a workspace's stored value against this at every build. */
import { LimitError, type SourceError } from "../../core/errors.ts";
import type { Json } from "../../core/json.ts";
import { LIMITS } from "../../core/limits.ts";
import { memoized } from "../../core/memo.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { attempt } from "../../hcl/failure.ts";
import { toJson } from "../../hcl/json.ts";
import { compilePattern } from "../../hcl/regex/compile.ts";
import { findMatches } from "../../hcl/regex/match.ts";
import { getAttribute } from "../../hcl/traverse.ts";
import type { Value } from "../../hcl/value.ts";
import type { Arguments } from "../../tools/terraform/arguments.ts";
import type { Build } from "../../tools/terraform/build.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import { parametersOf } from "../../tools/terraform/providers/coder/parameter.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";

/** A rule that the repository does not hold is unset here, and makes `isWhole` false. */
export interface Rules {
  readonly type: string | undefined;
  /** Those that are known. */
  readonly options: readonly string[];
  readonly hasOptions: boolean;
  readonly hasUnknownOptions: boolean;
  /** Its value is a list of any of its options. */
  readonly isMultiple: boolean;
  readonly min: string | undefined;
  readonly max: string | undefined;
  readonly regex: string | undefined;
  readonly monotonic: string | undefined;
  readonly isWhole: boolean;
}

export interface Form extends Rules {
  readonly instance: ResourceInstance;
  /** Its value in this build. */
  readonly current: string | undefined;
  readonly isMutable: boolean;
  /** It takes its default at every build. */
  readonly isEphemeral: boolean;
  readonly isRequired: boolean;
}

export type Refusal = "option" | "type" | "min" | "max" | "regex";

export function formOf({ evaluation }: Pick<Build, "evaluation">, name: string): Form | undefined {
  const instance = parametersOf(evaluation).get(name);
  return instance && readForm(instance);
}

const readForm = memoized((instance: ResourceInstance): Form | undefined =>
  quietly(() => {
    const written = instance.written();
    const isEphemeral = knownText(written.attributes.get("ephemeral")) === "true";
    return {
      ...rulesIn(written),
      instance,
      current: knownText(getAttribute(instance.value(), "value")),
      isEphemeral,
      isMutable: isEphemeral || knownText(written.attributes.get("mutable")) === "true",
      isRequired: !isEphemeral && !instance.argument("default"),
    };
  }),
);

export function rulesIn({ attributes, blocks }: Arguments): Rules {
  const textIn = (block: Arguments | undefined, key: string): string | undefined =>
    block?.repeated === undefined ? knownText(block?.attributes.get(key)) : undefined;
  const [validation] = blocks.get("validation") ?? [];
  const written = (blocks.get("option") ?? []).map((option) => textIn(option, "value"));
  const options = written.filter((option) => option !== undefined);
  const type = attributes.has("type") ? knownText(attributes.get("type")) : "string";
  const [min, max, regex, monotonic] = ["min", "max", "regex", "monotonic"].map((key) => textIn(validation, key));
  return {
    ...{ type, options, min, max, regex, monotonic },
    hasOptions: written.length > 0,
    hasUnknownOptions: options.length < written.length,
    isMultiple: type === "list(string)" && options.some((option) => !itemsIn(option)),
    isWhole: Object.entries({ min, max, regex }).every(
      ([key, rule]) => rule !== undefined || !validation?.attributes.has(key),
    ),
  };
}

/** Whether they accept the same values. */
export function areSameRules(a: Rules, b: Rules): boolean {
  const keyOf = ({ type, options, min, max, regex }: Rules): string => JSON.stringify([type, options, min, max, regex]);
  return keyOf(a) === keyOf(b);
}

/** The rule that certainly refuses the value, if one does. */
export function refusalOf(rules: Rules, value: string): Refusal | undefined {
  const { type, options, min, max, regex } = rules;
  if (type !== undefined && !isOfType(value, type)) return "type";
  const chosen = rules.isMultiple ? (itemsIn(value) ?? []) : [value];
  if (rules.hasOptions && !rules.hasUnknownOptions && chosen.some((item) => !options.includes(item))) return "option";
  if (min !== undefined && Number(value) < Number(min)) return "min";
  if (max !== undefined && Number(value) > Number(max)) return "max";
  return regex && matches(regex, value) === false ? "regex" : undefined;
}

/** The error, if the pattern does not compile. Undefined if it is too large to try. */
export function matches(regex: string, text: string): boolean | SourceError | undefined {
  try {
    const budget = { steps: LIMITS.evaluationSteps / LIMITS.instances };
    return attempt(() => !findMatches(compilePattern(regex), text, { budget }).next().done);
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

export function accepts(form: Form, value: string): boolean {
  return form.isWhole && refusalOf(form, value) === undefined;
}

/** By Go's parsers, which the provider uses. */
export function isOfType(text: string, type: string): boolean {
  if (type === "number") return /^[-+]?((\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?|0x.+p.+|inf(inity)?|nan)$/i.test(text);
  if (type === "bool") return /^([01tTfF]|[tT]rue|TRUE|[fF]alse|FALSE)$/.test(text);
  return type !== "list(string)" || itemsIn(text) !== undefined;
}

/** Undefined unless the text is a JSON list of strings. */
export function itemsIn(text: string): string[] | undefined {
  try {
    const items: unknown = JSON.parse(text) ?? [];
    const isList = Array.isArray(items) && items.every((item) => item === null || typeof item === "string");
    return isList ? items.map((item) => item ?? "") : undefined;
  } catch {
    return undefined;
  }
}

/** A string, number or bool as the provider reads it. Undefined if it is unset, or not known from the repository. */
export function knownText(value: Value | undefined): string | undefined {
  const json = value && toJson(value);
  return isText(json) ? String(json) : undefined;
}

export function isText(json: Json | undefined): boolean {
  return json !== undefined && typeof json !== "object" && !isSymbolic(json);
}
