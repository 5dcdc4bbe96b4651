import { isObject, type Json } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { toJson } from "../../hcl/json.ts";
import { compilePattern } from "../../hcl/regex/compile.ts";
import { findMatches } from "../../hcl/regex/match.ts";
import type { Scope } from "../../hcl/scope.ts";
import { getAttribute } from "../../hcl/traverse.ts";
import type { Value } from "../../hcl/value.ts";
import type { Build } from "../../tools/terraform/build.ts";
import { contentOf, typeOf } from "../../tools/terraform/config.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import { parametersOf } from "../../tools/terraform/providers/coder/parameter.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";
import { valuesLike } from "./made-up-values.ts";

/** What a workspace's owner may choose for one parameter. */
export interface Choices {
  /** The value that the usual workspace has. */
  readonly current: string | undefined;
  /** Its options, or both truth values. */
  readonly listed: readonly string[];
  /** The ends of its range. */
  readonly bounds: readonly string[];
  /** Where it has neither options nor a range, a number above the usual one. */
  readonly larger: readonly string[];
  /** What an existing workspace may change it to. */
  readonly later: readonly string[];
  /** The template names no other value, so `later` holds a made-up one. */
  readonly isLaterMadeUp: boolean;
}

export interface Preset {
  readonly name: string;
  readonly parameters: ReadonlyMap<string, string>;
  readonly hasPrebuilds: boolean;
}

export function choicesOf(build: Build, name: string): Choices | undefined {
  const instance = parametersOf(build.evaluation).get(name);
  return instance && quietly(() => readChoices(instance));
}

function readChoices(instance: ResourceInstance): Choices {
  const { attributes, blocks } = instance.written();
  const rules = blocks.get("validation")?.[0]?.attributes;
  const current = textOf(getAttribute(instance.value(), "value"));
  const type = textOf(attributes.get("type"));
  const options = (blocks.get("option") ?? []).flatMap((option) => textOf(option.attributes.get("value")) ?? []);
  const fits = (value: string): boolean => meetsValidation(value, rules, instance.scope);
  const listed = (type === "bool" ? ["true", "false"] : type === "list(string)" ? [] : options).filter(fits);
  const bounds = listed.length > 0 ? [] : ["min", "max"].flatMap((end) => textOf(rules?.get(end)) ?? []);
  const isMutable = ["mutable", "ephemeral"].some((flag) => textOf(attributes.get(flag)) === "true");
  const direction = textOf(rules?.get("monotonic"));
  const isAllowed = (value: string): boolean =>
    value !== current && (direction === undefined || Number(value) > Number(current) === (direction === "increasing"));
  const hasOptions = blocks.has("option");
  const isFree = listed.length === 0 && bounds.length === 0 && (!hasOptions || type === "list(string)");
  const madeUp = isFree && current !== undefined ? valuesLike(current, type, hasOptions ? options : undefined) : [];
  const later = [...listed, ...bounds, ...madeUp.filter(fits).filter(isAllowed).slice(0, 1)].filter(isAllowed);
  const isFreeNumber = !hasOptions && !rules?.has("max") && /^[1-9]\d*$/.test(current ?? "");
  return {
    current,
    listed,
    bounds,
    larger: isFreeNumber ? [String(Number(current) * 2)].filter(fits) : [],
    later: isMutable ? later : [],
    isLaterMadeUp: isFree,
  };
}

/** A rule that the repository does not hold may refuse any value. */
function meetsValidation(value: string, rules: ReadonlyMap<string, Value> | undefined, scope: Scope): boolean {
  const meets = (name: string, test: (rule: string) => boolean | undefined): boolean => {
    const rule = textOf(rules?.get(name));
    return rule === undefined ? !rules?.has(name) : test(rule) === true;
  };
  return (
    meets("min", (min) => Number(value) >= Number(min)) &&
    meets("max", (max) => Number(value) <= Number(max)) &&
    meets("regex", (regex) => quietly(() => !findMatches(compilePattern(regex), value, scope).next().done))
  );
}

export function presetsOf({ evaluation }: Build): Preset[] {
  const instances = evaluation.instancesOf((each) => "type" in each && each.type === "coder_workspace_preset");
  return instances.flatMap((instance) => quietly(() => readPreset(instance)) ?? []);
}

function readPreset(instance: ResourceInstance): Preset {
  const given = instance.argument("parameters");
  const values = given && toJson(given);
  const entries = Object.entries(isObject(values) ? values : {}).filter(([, value]) => isText(value));
  return {
    name: textOf(instance.argument("name")) ?? instance.name,
    parameters: new Map(entries.map(([name, value]) => [name, String(value)])),
    hasPrebuilds: contentOf(instance.declaration.bodies, (name) => name === "prebuilds").blocks.some(
      (block) => typeOf(block) === "prebuilds",
    ),
  };
}

function textOf(value: Value | undefined): string | undefined {
  const json = value && toJson(value);
  return isText(json) ? String(json) : undefined;
}

function isText(json: Json | undefined): boolean {
  return json !== undefined && typeof json !== "object" && !isSymbolic(json);
}
