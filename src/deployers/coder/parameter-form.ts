/** What a `coder_parameter` accepts. Coder checks a workspace's stored value against this at every build. */
import type { Json } from "../../core/json.ts";
import { memoized } from "../../core/memo.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { toJson } from "../../hcl/json.ts";
import { compilePattern } from "../../hcl/regex/compile.ts";
import { findMatches } from "../../hcl/regex/match.ts";
import { getAttribute } from "../../hcl/traverse.ts";
import type { Value } from "../../hcl/value.ts";
import type { Build } from "../../tools/terraform/build.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import { parametersOf } from "../../tools/terraform/providers/coder/parameter.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";

/** A rule that the repository does not hold is unset here, and makes `isWhole` false. */
export interface Form {
  readonly instance: ResourceInstance;
  /** Its value in this build. */
  readonly current: string | undefined;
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
    const { attributes, blocks } = instance.written();
    const rules = blocks.get("validation")?.[0]?.attributes;
    const written = (blocks.get("option") ?? []).map((option) => knownText(option.attributes.get("value")));
    const options = written.filter((option) => option !== undefined);
    const type = attributes.has("type") ? knownText(attributes.get("type")) : "string";
    const [min, max, regex, monotonic] = ["min", "max", "regex", "monotonic"].map((key) => knownText(rules?.get(key)));
    const isEphemeral = knownText(attributes.get("ephemeral")) === "true";
    return {
      ...{ instance, type, options, min, max, regex, monotonic, isEphemeral },
      current: knownText(getAttribute(instance.value(), "value")),
      hasOptions: written.length > 0,
      hasUnknownOptions: options.length < written.length,
      isMultiple: type === "list(string)" && options.some((option) => !itemsIn(option)),
      isWhole: Object.entries({ min, max, regex }).every(([key, rule]) => rule !== undefined || !rules?.has(key)),
      isMutable: isEphemeral || knownText(attributes.get("mutable")) === "true",
      isRequired: !isEphemeral && !instance.argument("default"),
    };
  }),
);

/** The rule that certainly refuses the value, if one does. */
export function refusalOf(form: Form, value: string): Refusal | undefined {
  const { type, options, min, max, regex, instance } = form;
  if (type !== undefined && !isOfType(value, type)) return "type";
  const chosen = form.isMultiple ? (itemsIn(value) ?? []) : [value];
  if (form.hasOptions && !form.hasUnknownOptions && chosen.some((item) => !options.includes(item))) return "option";
  if (min !== undefined && Number(value) < Number(min)) return "min";
  if (max !== undefined && Number(value) > Number(max)) return "max";
  const misses = regex && quietly(() => findMatches(compilePattern(regex), value, instance.scope).next().done);
  return misses ? "regex" : undefined;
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

export function knownText(value: Value | undefined): string | undefined {
  const json = value && toJson(value);
  return isText(json) ? String(json) : undefined;
}

export function isText(json: Json | undefined): boolean {
  return json !== undefined && typeof json !== "object" && !isSymbolic(json);
}
